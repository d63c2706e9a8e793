"""Lays bouts of wandering into a resident's days."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from datetime import datetime, timedelta, tzinfo
from enum import StrEnum
from itertools import accumulate
from random import Random
from typing import NamedTuple

from travel_patterns.engine.home import DEFAULT_NIGHT
from travel_patterns.engine.simulation.bouts import WANDERING_PATTERNS, Gait, Plan, walk_bout
from travel_patterns.engine.simulation.sensors import Motion
from travel_patterns.engine.travel.rule import Pattern
from travel_patterns.engine.units import HOUR

_BOUT_SECONDS = (300, 1200)
_SHORTEST_REST = 600
_LONGEST_REST = 12 * HOUR  # Any longer is a hole in the log.
_STILL_AROUND_BOUT = 120
_APART = HOUR
_TRIES = 50


class Onset(StrEnum):
    """What a bout begins from."""

    REST = "rest"  # one a night and one a day, inside rests
    ACTIVITY = "activity"  # two a day, which replace what the resident was doing


class LaidBout(NamedTuple):
    """The truth about one bout."""

    start: float
    end: float
    pattern: Pattern
    motions: list[Motion]


def _usual(rng: Random, onset: Onset) -> Gait:
    is_halting = onset is Onset.ACTIVITY and rng.random() < 0.5
    return Gait.halting(rng) if is_halting else Gait.steady(rng)


# All but the first lie outside the range of the walkers that the detector learns from.
WALKERS: dict[str, Callable[[Random, Onset], Gait]] = {
    "usual": _usual,
    "shuffling": lambda rng, _: Gait(rng.uniform(0.12, 0.2), pause_chance=0.1),
    "hurried": lambda rng, _: Gait(rng.uniform(1.3, 1.7), short_pause=0.5, pause_chance=0),
    "resting": lambda rng, _: replace(Gait.steady(rng), pause_chance=0.1, long_pause=(60, 120)),
    "half-seen": lambda rng, _: replace(Gait.steady(rng), unseen=0.45),
}


def lay_bouts(
    rng: Random,
    motions: Sequence[Motion],
    plan: Plan,
    time_zone: tzinfo,
    onset: Onset,
    since: float,
    walker: str,
    every_days: int,
) -> tuple[list[Motion], list[LaidBout]]:
    """Return the motion with bouts in it from `since` on, and the bouts."""
    motions = sorted(motions, key=lambda motion: motion.start)
    find_slots = _rests if onset is Onset.REST else _activity
    slots_by_period = defaultdict(list)
    for slot in find_slots(motions):
        if slot[0] >= since:
            slots_by_period[_period(sum(slot) / 2, time_zone)].append(slot)
    bouts: list[LaidBout] = []
    for (day, is_night), slots in slots_by_period.items():
        if day % every_days:
            continue
        for _ in range(1 if onset is Onset.REST else 0 if is_night else 2):
            seconds = rng.uniform(*_BOUT_SECONDS)
            if (start := _pick_start(rng, slots, seconds, onset, bouts[-2:])) is not None:
                pattern, gait = rng.choice(WANDERING_PATTERNS), WALKERS[walker](rng, onset)
                walked = walk_bout(rng, plan, pattern, start, seconds, gait)
                bouts.append(LaidBout(start, start + seconds, pattern, walked))
    bouts.sort()
    return _replace_motion(motions, bouts), bouts


def _rests(motions: Sequence[Motion]) -> Iterator[tuple[float, float]]:
    still_from = accumulate((motion.end for motion in motions), max)
    for start, following in zip(still_from, motions[1:], strict=False):
        if _SHORTEST_REST <= following.start - start <= _LONGEST_REST:
            yield start, following.start


def _activity(motions: Sequence[Motion]) -> Iterator[tuple[float, float]]:
    return ((motion.start, motion.start) for motion in motions)


def _period(time: float, time_zone: tzinfo) -> tuple[int, bool]:
    """Return the day, counted from the night before, and whether it is night."""
    dusk, dawn = DEFAULT_NIGHT
    local = datetime.fromtimestamp(time, time_zone)
    return (local + timedelta(hours=24 - dusk.hour)).toordinal(), not dawn <= local.time() < dusk


def _pick_start(
    rng: Random,
    slots: Sequence[tuple[float, float]],
    seconds: float,
    onset: Onset,
    others: Sequence[LaidBout],
) -> float | None:
    for _ in range(_TRIES):
        earliest, latest = rng.choice(slots)
        if onset is Onset.REST:
            earliest, latest = earliest + _STILL_AROUND_BOUT, latest - _STILL_AROUND_BOUT - seconds
        start = rng.uniform(earliest, latest)
        if earliest <= latest and all(abs(start - other.start) > _APART for other in others):
            return start
    return None


def _replace_motion(motions: Sequence[Motion], bouts: Sequence[LaidBout]) -> list[Motion]:
    ends = [bout.end for bout in bouts]
    kept = [motion for bout in bouts for motion in bout.motions]
    for motion in motions:
        index = bisect_left(ends, motion.start)
        if index == len(bouts) or motion.end <= bouts[index].start:
            kept.append(motion)
        elif motion.start < bouts[index].start:
            kept.append(motion._replace(end=bouts[index].start))
    return kept
