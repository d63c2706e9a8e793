"""The recent readings of each sensor, and the times at which it was on."""

import math
import sys
from array import array
from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Collection, Iterable
from operator import itemgetter
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from .readings import Reading
from .units import DAY, Times

REMEMBERED_SECONDS = 56 * DAY

_BLIND, _OFF, _ON = -1, 0, 1
_STATES = {None: _BLIND, False: _OFF, True: _ON}
_IS_ON = {state: is_on for is_on, state in _STATES.items()}
_OPEN_END, _UNKNOWN = array("d", [math.inf]), array("b", [_BLIND])


class OnIntervals(NamedTuple):
    """When one sensor was on. An interval that is still open ends at infinity."""

    starts: Times
    ends: Times
    began_seen: NDArray[np.bool_]  # from off, and not as a state cached over an outage
    ended_seen: NDArray[np.bool_]


class _Changes:
    __slots__ = ("is_on", "states", "times")

    def __init__(self) -> None:
        self.times, self.states = array("d", [-math.inf]), array("b", [_BLIND])
        self.is_on: bool | None = None


class History:
    """Each sensor's changes of state, in time order."""

    def __init__(self, most: int = sys.maxsize) -> None:
        """Of a sensor with more than `most` changes, the oldest are dropped."""
        self._most = most
        self._changes: defaultdict[str, _Changes] = defaultdict(_Changes)
        # From its start to when it was last seen. After a kill, readings alone can't show that.
        self.interrupted_bout = (math.inf, -math.inf)

    def add(self, reading: Reading) -> bool | None:
        """Note the newest reading, and return the sensor's state before it."""
        time, sensor, is_on = reading
        changes = self._changes[sensor]
        was_on, changes.is_on = changes.is_on, is_on
        times, states = changes.times, changes.states
        if time < times[-1]:  # The clock was set back.
            later = bisect_right(times, time)
            del times[later:], states[later:]
        if (state := _STATES[is_on]) != states[-1]:
            times.append(time)
            states.append(state)
            if len(times) > self._most:
                del times[1 : self._most // 10], states[1 : self._most // 10]
        return was_on

    def state(self, sensor: str) -> bool | None:
        """Return a sensor's present state."""
        return self._changes[sensor].is_on if sensor in self._changes else None

    def recall(self, readings: Iterable[Reading]) -> None:
        """Add those of the readings that are older than all that is known of their sensor."""
        past = History(self._most)
        for reading in readings:
            past.add(reading)
        for sensor, older in past._changes.items():
            known = self._changes[sensor]
            kept = bisect_left(older.times, known.times[1] if len(known.times) > 1 else math.inf)
            times, states = older.times[:kept], older.states[:kept]
            if states[-1] != _BLIND:  # Nothing is known of the time in between.
                times.append(times[-1])
                states.append(_BLIND)
            known.times[:1], known.states[:1] = times, states

    def forget(self, before: float, sensors: Collection[str]) -> None:
        """Drop old readings, and all but those of `sensors`."""
        for sensor, changes in list(self._changes.items()):
            if sensor not in sensors:
                del self._changes[sensor]
            stale = slice(1, max(1, bisect_left(changes.times, before) - 1))
            del changes.times[stale], changes.states[stale]

    def states_at(self, time: float) -> dict[str, bool | None]:
        """Return each sensor's state at a moment."""
        return {
            sensor: _IS_ON[changes.states[bisect_right(changes.times, time) - 1]]
            for sensor, changes in self._changes.items()
        }

    def readings_after(self, time: float) -> list[Reading]:
        """Return the later changes, in order."""
        readings: list[Reading] = []
        for sensor, changes in self._changes.items():
            later = slice(bisect_right(changes.times, time), None)
            states = zip(changes.times[later], changes.states[later], strict=True)
            readings += [Reading(moment, sensor, _IS_ON[state]) for moment, state in states]
        return sorted(readings, key=itemgetter(0))

    def first_seen(self, sensor: str) -> float:
        """Return the time of a sensor's oldest state, or minus infinity if it has had none."""
        return self._changes[sensor].times[:2][-1]

    def was_blind(self, sensor: str, since: float, until: float) -> bool:
        """Tell whether a sensor was unavailable at any moment of a period."""
        changes = self._changes[sensor]
        period = slice(bisect_right(changes.times, since) - 1, bisect_right(changes.times, until))
        return _BLIND in changes.states[period]

    def on_intervals(self, sensor: str, since: float, until: float) -> OnIntervals:
        """Return the intervals that touch a period, as they were known at its end."""
        changes = self._changes[sensor]
        first = max(0, bisect_left(changes.times, since) - 2)
        known = slice(first, bisect_right(changes.times, until))
        times = np.frombuffer(changes.times[known] + _OPEN_END)
        states = np.frombuffer(changes.states[known] + _UNKNOWN, np.int8)
        on = ((states[1:-1] == _ON) & (times[2:] >= since)).nonzero()[0]
        is_off = states == _OFF
        return OnIntervals(times[1:][on], times[2:][on], is_off[on], is_off[2:][on])
