"""Spells: the runs of looks in which several rooms are in use. Nearly all are ordinary."""

import math

import numpy as np
from numpy.typing import NDArray

from ..sensing.movement import Movement
from ..sensing.timing import BRIEF_HOLD
from ..spans import count_until, ranges
from ..units import Times
from .features import LOOK_EVERY

LONGEST_PAUSE = 180  # seconds without motion, through which a spell goes on

_FLICKER_WINDOW = 40  # seconds
_QUICKEST_ROOM = 1.5  # seconds; faster changes are two sensors that see one spot
_STILL = 15  # seconds with all sensors off
_TRIP_STEPS = 5  # bedroom, hall, bathroom, hall, bedroom


def count_recent(events: Times, looks: Times, seconds: float) -> NDArray[np.intp]:
    """Count the events in so many seconds up to each look. Both are in order."""
    return count_until(events, looks) - count_until(events, looks - seconds)


def is_on_the_move(movement: Movement, look: float) -> bool:
    """Tell whether a bout may be opened: not after the walking, and not for one trip and back."""
    looks, rooms = np.array([look]), movement.spans.items()
    if not any(spans.cover(looks, _STILL) for _, spans in rooms):
        return False
    slow = (spans for room, spans in rooms if movement.timings[room].hold > BRIEF_HOLD)
    may_hide_steps = any(spans.cover(looks, LONGEST_PAUSE) for spans in slow)
    steps = int(count_recent(movement.steps[0], looks, 2 * LONGEST_PAUSE)[0])
    return may_hide_steps or steps > _TRIP_STEPS


def is_judged(movement: Movement, times: Times) -> NDArray[np.bool_]:
    """Tell at which times someone may be walking about."""
    return movement.in_several_rooms(times, LONGEST_PAUSE) & _is_no_flicker(movement, times)


def looks_between(movement: Movement, after: float, until: float) -> Times:
    """Return the looks at which there is something to judge."""
    spells = movement.several_rooms(LONGEST_PAUSE)
    starts, ends = spells.starts[1:], spells.ends[1:]
    firsts = np.maximum(np.ceil(starts / LOOK_EVERY), np.floor(after / LOOK_EVERY) + 1)
    beyond = np.minimum(np.ceil(ends / LOOK_EVERY), until // LOOK_EVERY + 1)
    counts = np.maximum(beyond - firsts, 0)
    looks: Times = ranges(firsts.astype(np.intp), counts.astype(np.intp)).astype(float)
    looks *= LOOK_EVERY
    return looks[_is_no_flicker(movement, looks)]


def _is_no_flicker(movement: Movement, looks: Times) -> NDArray[np.bool_]:
    steps = count_recent(movement.steps[0], looks, _FLICKER_WINDOW)
    return steps <= _FLICKER_WINDOW / _QUICKEST_ROOM


class Suspicion:
    """The sum of the gains of a spell's looks, which never falls below 0."""

    def __init__(self) -> None:
        self.level = self.since = 0.0
        self._next_look = -math.inf

    def add(self, look: float, gain: float) -> float:
        """Take the next look, and return the level."""
        if look != self._next_look or not self.level:
            self.level, self.since = 0, look
        level, self._next_look = self.level + gain, look + LOOK_EVERY
        self.level = level = level if level > 0 else 0
        return level


class Spells:
    """Looks, grouped into their spells."""

    def __init__(self, looks: Times) -> None:
        self.looks = looks
        self._is_first = np.diff(looks, prepend=-np.inf) > LOOK_EVERY
        self._firsts = np.flatnonzero(self._is_first)
        self.of_look = np.cumsum(self._is_first) - 1
        self.starts, self.ends = looks[self._firsts], self.highest(looks)

    def highest(self, values: Times) -> Times:
        """Return the highest of each spell's values."""
        return np.maximum.reduceat(values, self._firsts)

    def suspicion(self, gains: Times) -> Times:
        """Return how high the suspicion rises in each spell."""
        levels = map(Suspicion().add, self.looks.tolist(), gains.tolist())
        return self.highest(np.fromiter(levels, float, len(gains)))

    def sustained(self, values: Times, count: int) -> Times:
        """Return each spell's highest mean over `count` looks, or minus infinity if it is short."""
        means = np.convolve(values, np.ones(count) / count)[: len(values)]
        is_whole = np.arange(len(values)) - self._firsts[self.of_look] >= count - 1
        return self.highest(np.where(is_whole, means, -np.inf))

    def leading_rooms(self, movement: Movement) -> list[tuple[str, str]]:
        """Return the two rooms that each spell used most, in the order of their ids."""
        visits, rooms = movement.visits(self.starts - LOOK_EVERY, self.ends), list(movement.spans)
        leading = np.sort(np.argsort(visits, axis=0)[-2:], axis=0)
        return [(rooms[one], rooms[other]) for one, other in leading.T.tolist()]
