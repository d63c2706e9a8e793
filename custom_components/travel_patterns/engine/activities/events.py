"""The moments at which the sensors show the resident somewhere."""

import math
from collections.abc import Sequence
from typing import NamedTuple, Self

import numpy as np

from ..history import History, OnIntervals
from ..home import Sensor, SensorKind
from ..spans import ranges
from ..units import HOUR, Times
from .zones import Indexes

BACKDATED = 40  # seconds at most: an event is known this long after its time
_REPEAT, _LONGEST_MOVEMENT = 10, 1800  # seconds
_REMINDER, _LONGEST_PRESENCE = 600, 12 * HOUR  # seconds
_SETTLING_DOWN = 120  # seconds
_REST = 45  # seconds


class Source(NamedTuple):
    """A sensor as it was when the activities were learned."""

    id: str
    sensor: Sensor
    hold: float
    clock_weight: float  # how much the time of day counts in its room

    @property
    def sees_motion(self) -> bool:
        """Whether it is not a thing that the resident operates."""
        return self.sensor.kind in {SensorKind.MOTION, SensorKind.AREA}


class Events(NamedTuple):
    """In time order."""

    times: Times
    sources: Indexes

    @classmethod
    def joined(cls, parts: Sequence["Events"]) -> Self:
        """Sort several into one."""
        times = np.concatenate([np.empty(0), *(part.times for part in parts)])
        sources = np.concatenate([np.empty(0, np.intp), *(part.sources for part in parts)])
        order = np.lexsort((sources, times))
        times = times[order]
        return cls(times, sources[order])


def find_events(history: History, sources: Sequence[Source], since: float, until: float) -> Events:
    """Return the events of a period, as far as they were known at its end.

    A sensor gives one when it goes on. A shop's sensor then stays on while the movement lasts,
    so it gives more for as long as it outlasts its hold. One more marks where movement has ceased.
    """
    times, found = events = _heard(history, sources, since - _LONGEST_PRESENCE - _REST, until)
    is_last = np.diff(times, append=until) > _REST
    times, found = Events.joined([events, Events(times[is_last] + _REST, found[is_last])])
    first = times.searchsorted(since)
    return Events(times[first:], found[first:])


def _heard(history: History, sources: Sequence[Source], since: float, until: float) -> Events:
    intervals = [history.on_intervals(source.id, since, until) for source in sources]
    signals = [_of(index, seen.starts[seen.began_seen]) for index, seen in enumerate(intervals)]
    sees_motion = np.array([source.sees_motion for source in sources])
    onsets = Events.joined([signals[index] for index in np.flatnonzero(sees_motion)]).times
    repeats = [
        _of(index, _repeats(intervals[index], source.hold, onsets, until))
        for index, source in enumerate(sources)
        if source.sees_motion
    ]
    every, rooms = Events.joined(signals), np.array([source.sensor.room for source in sources])
    reminders = [
        _of(index, _reminders(seen, every.times[(rooms != room)[every.sources]], until))
        for index, (seen, room) in enumerate(zip(intervals, rooms, strict=True))
        if (np.minimum(seen.ends, until) - seen.starts > _LONGEST_MOVEMENT).any()
    ]
    del intervals, onsets, every  # Joining takes as much memory again.
    return Events.joined([*signals, *repeats, *reminders])


def next_without_reading(history: History, source: Source, since: float, until: float) -> float:
    """Return the first time, from `since`, at which staying on may give a sensor an event."""
    starts = history.on_intervals(source.id, since, until).starts
    if not len(starts) or since - (start := float(starts[-1])) > _LONGEST_PRESENCE:
        return math.inf
    if source.sees_motion and since - start <= _LONGEST_MOVEMENT:
        return since
    return start + max(1, math.ceil((since - start) / _REMINDER)) * _REMINDER


def _of(source: int, times: Times) -> Events:
    return Events(times, np.full(len(times), source))


def _repeats(intervals: OnIntervals, hold: float, onsets: Times, until: float) -> Times:
    starts = intervals.starts[intervals.began_seen]
    lengths = np.minimum(intervals.ends[intervals.began_seen], until) - starts
    counts = np.maximum(0, (np.minimum(lengths, _LONGEST_MOVEMENT) - hold) // _REPEAT).astype(
        np.intp
    )
    numbers = ranges(np.ones_like(counts), counts)
    moved = np.repeat(starts, counts) + numbers * _REPEAT
    # A long hold tells of a movement so late that the resident may have been seen elsewhere since.
    times: Times = moved + max(0, hold - BACKDATED)
    return np.compress(onsets.searchsorted(moved) == onsets.searchsorted(times), times)


def _reminders(intervals: OnIntervals, elsewhere: Times, until: float) -> Times:
    """A radar or a bed mat stays on through a rest. One that is stuck does so after they left."""
    starts, ends = intervals.starts[intervals.began_seen], intervals.ends[intervals.began_seen]
    left = np.append(elsewhere, until)[elsewhere.searchsorted(starts + _SETTLING_DOWN)]
    lengths = np.minimum(ends, left) - starts
    is_long = lengths > _LONGEST_MOVEMENT
    delays = np.arange(_LONGEST_MOVEMENT + _REMINDER, _LONGEST_PRESENCE, _REMINDER)
    times: Times = (starts[is_long, None] + delays)[delays < lengths[is_long, None]]
    return times
