"""Finds the days on which a log's paths are those of more people than usual."""

from collections import Counter
from collections.abc import Mapping, Sequence
from datetime import date
from itertools import pairwise
from statistics import median

type _Movement = tuple[str, str]

_NEIGHBOUR_SHARE = 0.1  # of either sensor's movements
_FEWEST_JUMPS = 10
_LEAST_SHARE = 0.02  # of a day's movements
_TIMES_USUAL = 3


def find_visitor_days(paths_by_day: Mapping[date, Sequence[Sequence[str]]]) -> set[date]:
    """Look for two jumps in a row between sensors that aren't neighbours.

    One person makes a single jump when a sensor misses them. Two people make it to and fro.
    """
    neighbours = _neighbours([path for paths in paths_by_day.values() for path in paths])
    jumps, shares = {}, {}
    for day, paths in paths_by_day.items():
        jumps[day] = sum(
            one not in neighbours and following not in neighbours
            for path in paths
            for one, following in pairwise(pairwise(path))
        )
        shares[day] = jumps[day] / sum(len(path) - 1 for path in paths)
    least_share = max(_LEAST_SHARE, _TIMES_USUAL * median(shares.values() or [0]))
    return {day for day in jumps if jumps[day] >= _FEWEST_JUMPS and shares[day] >= least_share}


def _neighbours(paths: Sequence[Sequence[str]]) -> set[_Movement]:
    between = Counter(movement for path in paths for movement in pairwise(path))
    between += Counter({(b, a): count for (a, b), count in between.items()})
    of_sensor: Counter[str] = Counter()
    for (sensor, _), count in between.items():
        of_sensor[sensor] += count
    return {
        (a, b)
        for (a, b), count in between.items()
        if count >= _NEIGHBOUR_SHARE * min(of_sensor[a], of_sensor[b])
    }
