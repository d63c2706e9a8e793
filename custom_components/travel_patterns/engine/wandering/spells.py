"""Spells: the runs of looks in which several rooms are in use. Nearly all are ordinary."""

import numpy as np
from numpy.typing import NDArray

from ..history import Times
from ..sensing.movement import Movement
from ..sensing.timing import BRIEF_HOLD
from ..spans import Spans
from .features import LOOK_EVERY

LONGEST_PAUSE = 180  # seconds without motion, through which a spell goes on

_FLICKER_WINDOW = 40  # seconds
_QUICKEST_ROOM = 1.5  # seconds; faster changes are two sensors that see one spot
_STILL = 15  # seconds with all sensors off
_TRIP_STEPS = 5  # bedroom, hall, bathroom, hall, bedroom
_RESET = -1e6


def count_recent(events: Times, looks: Times, seconds: float | Times) -> NDArray[np.intp]:
    """Count the events, which are in order, in so many seconds up to each look."""
    return events.searchsorted(looks, "right") - events.searchsorted(looks - seconds, "right")


def is_on_the_move(movement: Movement, looks: Times) -> NDArray[np.bool_]:
    """Tell when a bout may be opened: not after the walking, and not for one trip and back."""
    is_moving = Spans.union(movement.spans.values()).cover(looks, _STILL)
    shows_each_step = np.ones(len(looks), bool)
    for room, spans in movement.spans.items():
        if movement.timings[room].hold > BRIEF_HOLD:
            shows_each_step &= ~spans.cover(looks, LONGEST_PAUSE)
    steps = count_recent(movement.steps[0], looks, 2 * LONGEST_PAUSE)
    is_moving &= ~shows_each_step | (steps > _TRIP_STEPS)
    return is_moving


def is_judged(movement: Movement, times: Times) -> NDArray[np.bool_]:
    """Tell at which times someone may be walking about."""
    is_spell = movement.in_several_rooms(times, LONGEST_PAUSE)
    recent = count_recent(movement.steps[0], times[is_spell], _FLICKER_WINDOW)
    is_spell[is_spell] = recent <= _FLICKER_WINDOW / _QUICKEST_ROOM
    return is_spell


def looks_between(movement: Movement, after: float, until: float) -> Times:
    """Return the looks at which there is something to judge."""
    if not len(movement.signals):
        return np.empty(0)
    last_on = max(spans.ends[-1] for spans in movement.spans.values())
    first = max(after, movement.signals[0] - LOOK_EVERY) // LOOK_EVERY + 1
    last = min(until, last_on + LONGEST_PAUSE) // LOOK_EVERY
    looks: Times = np.arange(first, last + 1) * float(LOOK_EVERY)
    return looks[is_judged(movement, looks)]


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
        """Return how high the gains add up in each spell, where the sum never falls below 0."""
        sums = np.cumsum(gains + self._is_first * _RESET)
        return self.highest(sums - np.minimum(sums, np.minimum.accumulate(sums - gains)))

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
