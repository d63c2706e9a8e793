"""The time from room to room, free of which ways the resident happened to take that day."""

import math
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache
from itertools import accumulate
from statistics import median
from typing import Any, Self

from ..stored import read

CROSSING = (0.5, 20)  # seconds; any longer was a stop
_FEWEST_CROSSINGS = 10  # in a day
_FEWEST_TIMES, _MOST_TIMES = 5, 31  # that make a way's own time
_MOST_WAYS = 300
_LARGEST_LOG = 20
_SPREAD = 0.1  # of any way, at least

type Way = tuple[str, ...]  # from a room, through another, into a third
type Crossing = tuple[Way, float]  # and its seconds


@dataclass(frozen=True, slots=True)
class Pace:
    """Each way is compared with its own first times, which never change, so no drift is lost."""

    typical: float | None = None  # seconds, on the first day
    ways: Mapping[Way, tuple[float, ...]] = field(default_factory=dict)  # logs, at that day's pace

    def seconds(self, crossings: Sequence[Crossing]) -> float | None:
        """Return the typical time at the pace of these, if there are enough."""
        if self.typical is None:
            is_enough = len(crossings) >= _FEWEST_CROSSINGS
            return median(seconds for _, seconds in crossings) if is_enough else None
        own = {
            way: _middle_and_weight(logs)
            for way in {way for way, _ in crossings}
            if len(logs := self.ways.get(way, ())) >= _FEWEST_TIMES
        }
        slower = [
            (math.log(seconds) - own[way][0], own[way][1])
            for way, seconds in crossings
            if way in own
        ]
        if len(slower) < _FEWEST_CROSSINGS:
            return None
        logs, weights = zip(*sorted(slower), strict=True)
        sums = list(accumulate(weights))
        return self.typical * math.exp(logs[bisect_left(sums, sums[-1] / 2)])

    def with_day(self, crossings: Sequence[Crossing]) -> "Pace":
        """Add to the times of the ways that have too few."""
        today = self.seconds(crossings)
        typical, ways = self.typical or today, defaultdict(tuple, self.ways)
        slower = today / typical if today and typical else 1
        for way, seconds in crossings:
            if (way in ways or len(ways) < _MOST_WAYS) and len(ways[way]) < _MOST_TIMES:
                ways[way] = (*ways[way], round(math.log(seconds / slower), 2))
        return Pace(typical, dict(ways))

    def as_json(self) -> dict[str, Any]:
        """Return the stored form."""
        ways = [[list(way), list(logs)] for way, logs in self.ways.items()]
        return {"typical": self.typical, "ways": ways}

    @classmethod
    def from_json(cls, stored: Mapping[str, Any]) -> Self:
        """Read the stored form."""
        ways = read(list[tuple[Way, tuple[float, ...]]], stored["ways"])
        if any(abs(log) > _LARGEST_LOG for _, logs in ways for log in logs):
            raise ValueError("no way takes such a time")
        return replace(read(cls, {**stored, "ways": {}}), ways=dict(ways))


@lru_cache(_MOST_WAYS)
def _middle_and_weight(logs: tuple[float, ...]) -> tuple[float, float]:
    """A way that always takes the same time says the most of the pace."""
    middle = median(logs)
    return middle, (median(abs(log - middle) for log in logs) + _SPREAD) ** -2
