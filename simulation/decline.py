"""Slow changes in a resident, laid into their days."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import accumulate
from random import Random

import numpy as np

from travel_patterns.engine.simulation.sensors import Motion
from travel_patterns.engine.units import DAY, HOUR

_STILL_AROUND_TRIP = 720
_HOLE = 6 * HOUR
_PAUSE = 30  # seconds, beyond which the resident rests


def with_trips_doubled(
    rng: Random, motions: Sequence[Motion], trips: Iterable[tuple[float, float, float, float]]
) -> list[Motion]:
    """Repeat each trip in a rest of its night. Each is given with when that began and ended."""
    motions = sorted(motions, key=lambda motion: motion.start)
    for start, end, in_bed, up in trips:
        starts = [motion.start for motion in motions]
        trip = motions[bisect_left(starts, start - 20) : bisect_left(starts, end + 60)]
        night = motions[bisect_left(starts, in_bed) : bisect_left(starts, up) + 1]
        rests = [
            (still_from + _STILL_AROUND_TRIP, latest)
            for still_from, following in zip(
                accumulate((motion.end for motion in night), max), night[1:], strict=False
            )
            if (latest := following.start - _STILL_AROUND_TRIP - (end - start))
            > still_from + _STILL_AROUND_TRIP
        ]
        if rests:
            (rest,) = rng.choices(rests, [latest - earliest for earliest, latest in rests])
            later = rng.uniform(*rest) - start
            motions += [Motion(room, since + later, until + later) for room, since, until in trip]
            motions.sort(key=lambda motion: motion.start)
    return motions


def reordered(rng: Random, motions: Sequence[Motion], first: float, days: int) -> list[Motion]:
    """Draw whole days at random, which leaves a real resident no drift of their own."""
    by_day = defaultdict(list)
    for motion in sorted(motions, key=lambda motion: motion.start):
        by_day[int((motion.start - first) // DAY)].append(motion)
    whole = [
        day
        for day, its in by_day.items()
        if np.diff([0, *((m.start - first) % DAY for m in its), DAY]).max() < _HOLE
    ]
    return [
        Motion(room, start + (place - day) * DAY, end + (place - day) * DAY)
        for place, day in enumerate(rng.choices(whole, k=days))
        for room, start, end in by_day[day]
    ]


def slowed(motions: Sequence[Motion], since: float, until: float, by: float) -> list[Motion]:
    """Draw all movement out, by a share that grows over a period. The rests make up the time."""
    times = np.unique([time for _, *both in motions for time in both])
    shares = by * np.clip((times[:-1] - since) / (until - since), 0, 1)
    lags = [0.0]
    for gap, share in zip(np.diff(times).tolist(), shares.tolist(), strict=True):
        lags.append(max(0, lags[-1] + share * min(gap, _PAUSE) - max(0, gap - 2 * _PAUSE) / 2))
    moved = np.interp([both for _, *both in motions], times, times + lags).tolist()
    return [Motion(motion.room, *both) for motion, both in zip(motions, moved, strict=True)]
