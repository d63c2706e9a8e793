"""The moments at which the sensors show the resident somewhere."""

from collections.abc import Sequence
from typing import NamedTuple, Self

import numpy as np

from ..history import History, OnIntervals, Times
from ..home import Sensor, SensorKind
from .zones import Indexes

BACKDATED = 40  # seconds at most: an event is known this long after its time
LONGEST_ON = 1800  # seconds, beyond which a sensor is stuck, or is a radar that sees a rest
_REPEAT = 10  # seconds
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
        return cls(times[order], sources[order])


def find_events(history: History, sources: Sequence[Source], since: float, until: float) -> Events:
    """Return the events of a period, as far as they were known at its end.

    A sensor gives one when it goes on. A shop's sensor then stays on while the movement lasts,
    so it gives more for as long as it outlasts its hold. One more marks where movement has ceased.
    """
    intervals = [history.on_intervals(source.id, since - _REST, until) for source in sources]
    signals = [_of(index, seen.starts[seen.began_seen]) for index, seen in enumerate(intervals)]
    sees_motion = np.array([source.sees_motion for source in sources])
    onsets = Events.joined([signals[index] for index in np.flatnonzero(sees_motion)]).times
    repeats = [
        _of(index, _repeats(intervals[index], source.hold, onsets, until))
        for index, source in enumerate(sources)
        if source.sees_motion
    ]
    times, found = events = Events.joined([*signals, *repeats])
    is_last = np.diff(times, append=until) > _REST
    times, found = Events.joined([events, Events(times[is_last] + _REST, found[is_last])])
    return Events(times[times >= since], found[times >= since])


def _of(source: int, times: Times) -> Events:
    return Events(times, np.full(len(times), source))


def _repeats(intervals: OnIntervals, hold: float, onsets: Times, until: float) -> Times:
    starts = intervals.starts[intervals.began_seen]
    lengths = np.minimum(intervals.ends[intervals.began_seen], until) - starts
    counts = np.maximum(0, (np.minimum(lengths, LONGEST_ON) - hold) // _REPEAT).astype(np.intp)
    numbers = np.arange(counts.sum()) - np.repeat(counts.cumsum() - counts, counts) + 1
    moved = np.repeat(starts, counts) + numbers * _REPEAT
    # A long hold tells of a movement so late that the resident may have been seen elsewhere since.
    times: Times = moved + max(0, hold - BACKDATED)
    return np.compress(onsets.searchsorted(moved) == onsets.searchsorted(times), times)
