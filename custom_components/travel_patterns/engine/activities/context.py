"""Describes an event by its place, its time and what goes on around it."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import datetime, time, tzinfo
from functools import cached_property
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from ..history import DAY, History, Times
from ..home import Home, Sensor, SensorKind
from ..sensing.timing import UNKNOWN_TIMING, estimate_timing, whole_intervals
from .events import Events, Source
from .zones import Indexes

type Features = NDArray[np.float32]  # a row for each event

HOUR = 3600
BEHIND, AHEAD = 1800, 50  # seconds of context
_MOST_SOURCES = 200
_ROWS_AT_ONCE = 4096
_WIDE_VIEW = 0.15  # of a signal's weight, since such a sensor also sees its neighbours' spots
_DUSK = HOUR

# Stored representatives depend on these and on their order, so a change needs a migration.
_WEIGHTS = {
    "spot": 1.1,
    "nearby": 1.0,
    "room": 0.5,
    "position": 0.6,
    "recent": 1.0,
    "in_use": 0.8,
    "used": 1.1,
    "clock": 0.2,
    "night": 1.0,
    "bustle": 0.9,
    "dwell": 0.2,
}
# These part the events of one room, but never join those of two.
_WITHIN_ROOM = ("clock", "night", "bustle")
_CLOCK_ALONE = 1.0  # more weight, where nothing else tells two activities in a room apart


@dataclass(frozen=True)
class Context:
    """How one home's events are described. It is kept with what was learned through it."""

    sources: tuple[Source, ...]
    usual_bustle: float = 1  # events in the time behind one

    @classmethod
    def of(cls, home: Home, history: History, since: float, until: float) -> Self:
        """Take the sensors that gave a signal in a period: the busiest, if there are too many."""
        heard: list[tuple[int, Source]] = []
        for sensor_id, sensor in home.sensors.items():
            intervals = history.on_intervals(sensor_id, since, until)
            if signals := int(intervals.began_seen.sum()):
                timing = estimate_timing(whole_intervals(intervals)[1]) or UNKNOWN_TIMING
                heard.append((-signals, Source(sensor_id, sensor, timing.hold)))
        busiest = sorted(heard, key=lambda each: (each[0], each[1].id))[:_MOST_SOURCES]
        return cls(tuple(source for _, source in busiest))

    def fitted(self, events: Events) -> Self:
        """Note how busy the home usually is."""
        counts = _tapered(np.arange(len(events.times) + 1), events.times, events.times, BEHIND, 0)
        return replace(self, usual_bustle=float(np.median(counts)) + 1)

    @cached_property
    def rooms(self) -> list[str]:
        """The rooms that have a source."""
        return list(dict.fromkeys(source.sensor.room for source in self.sources))

    @cached_property
    def room_of(self) -> Indexes:
        """Each source's room."""
        return np.array([self.rooms.index(source.sensor.room) for source in self.sources])

    def describe(self, home: Home, events: Events, chosen: Indexes) -> Iterator[Features]:
        """Yield the features of some of the events, which are in order, a part at a time."""
        for part in np.split(chosen, np.flatnonzero(np.diff(chosen // _ROWS_AT_ONCE)) + 1):
            if len(part):
                times = events.times[part]
                first, last = events.times.searchsorted([times[0] - BEHIND, times[-1] + AHEAD])
                around = Events(events.times[first:last], events.sources[first:last])
                blocks = self._places(around, times) | _times(home, times)
                for name in _WITHIN_ROOM:
                    pairs = blocks["room"][:, :, None] * blocks[name][:, None, :]
                    blocks[name] = pairs.reshape(len(times), -1)
                blocks["dwell"] = self._dwell(around, part - first)[:, None]
                weights = self._weights.items()
                yield np.hstack([blocks[name] * weight for name, weight in weights], dtype="f4")

    @cached_property
    def _weights(self) -> dict[str, float]:
        sparseness = (len(self.rooms) / len(self.sources)) ** 2
        return _WEIGHTS | {"clock": _WEIGHTS["clock"] + _CLOCK_ALONE * sparseness}

    @cached_property
    def _positions(self) -> Times:
        """About the middle, in units of their spread. A sensor without one is in the middle."""
        given = [source.sensor.position for source in self.sources]
        if len(set(filter(None, given))) < 2:
            return np.zeros((len(given), 2))
        positions: Times = np.array([position or (np.nan, np.nan) for position in given])
        positions /= np.nanmax(np.abs(positions))  # in any unit, however large
        positions -= np.nanmean(positions, axis=0)
        positions /= np.sqrt(2 * np.nanmean(positions**2))
        positions[np.isnan(positions)] = 0
        return positions

    def _places(self, events: Events, times: Times) -> dict[str, NDArray[Any]]:
        totals = np.zeros((len(events.times) + 1, len(self.sources)), np.float32)
        totals[np.arange(len(events.times)) + 1, events.sources] = 1
        totals = totals.cumsum(axis=0)
        is_wide = np.array([source.sensor.kind is SensorKind.AREA for source in self.sources])
        trust = np.where(is_wide, _WIDE_VIEW, 1).astype(np.float32)
        is_thing = [not source.sees_motion for source in self.sources]

        def count(behind: float, ahead: float) -> NDArray[np.float32]:
            return _tapered(totals, events.times, times, behind, ahead)

        nearby = count(60, AHEAD) * trust
        nearby /= nearby.sum(axis=1, keepdims=True)
        used, bustle = count(600, 20)[:, is_thing], count(BEHIND, 0).sum(axis=1)
        return {
            "spot": _direction(count(30, 30) * trust),
            "nearby": np.sqrt(nearby),
            "room": _direction(nearby @ np.eye(len(self.rooms))[self.room_of]),
            "position": nearby @ self._positions,
            "recent": _direction(count(600, 0) * trust, faint=10),
            "in_use": _direction(count(120, AHEAD)[:, is_thing], faint=1),
            "used": used / (used + 3),
            "bustle": _turned(bustle / (bustle + self.usual_bustle) / 4),
        }

    def _dwell(self, events: Events, chosen: Indexes) -> Times:
        """Return how long ago the resident was last seen in another room, from 0 to 1."""
        rooms = self.room_of[events.sources]
        elsewhere = np.append(
            -np.inf, np.where(rooms[1:] != rooms[:-1], events.times[:-1], -np.inf)
        )
        seconds = (events.times - np.maximum.accumulate(elsewhere))[chosen]
        dwell: Times = np.sqrt(np.minimum(1, seconds / BEHIND))
        return dwell

    def as_json(self) -> dict[str, Any]:
        """Return the stored form."""
        sources = [
            [sensor_id, sensor.room, sensor.kind.value, sensor.position, hold]
            for sensor_id, sensor, hold in self.sources
        ]
        return {"sources": sources, "usual_bustle": self.usual_bustle}

    @classmethod
    def from_json(cls, stored: Mapping[str, Any]) -> Self:
        """Read the stored form."""
        sources = tuple(
            Source(sensor_id, Sensor(room, SensorKind(kind), position and tuple(position)), hold)
            for sensor_id, room, kind, position, hold in stored["sources"]
        )
        return cls(sources, stored["usual_bustle"])


def local_seconds(times: Times, zone: tzinfo) -> Times:
    """Return what the home's clock shows, as seconds since a midnight long ago."""
    quarters, index = np.unique_inverse(times // 900 * 900)  # Clocks change on one.
    offsets = [datetime.fromtimestamp(each, zone).utcoffset() for each in quarters.tolist()]
    seconds: Times = np.array([offset.total_seconds() if offset else 0 for offset in offsets])
    return times + seconds[index]


def _times(home: Home, times: Times) -> dict[str, NDArray[Any]]:
    seconds = local_seconds(times, home.time_zone) % DAY
    start, end = _seconds(home.night)
    half = (end - start) % DAY / 2
    from_middle = np.abs((seconds - start - half + DAY / 2) % DAY - DAY / 2)
    return {
        "clock": _turned(seconds / DAY),
        "night": _turned(np.clip((half - from_middle) / _DUSK + 0.5, 0, 1) / 2),
    }


def _turned(turns: NDArray[Any]) -> NDArray[Any]:
    """Return points on a circle."""
    return np.column_stack((np.cos(2 * np.pi * turns), np.sin(2 * np.pi * turns)))


def _seconds(clocks: Sequence[time]) -> list[int]:
    return [clock.hour * HOUR + clock.minute * 60 for clock in clocks]


def _tapered(
    totals: NDArray[Any], all_times: Times, times: Times, behind: float, ahead: float
) -> NDArray[np.float32]:
    """Count the events around each time, the nearer ones for more, from running totals."""
    counts: NDArray[np.float32] = np.sum(
        [
            totals[all_times.searchsorted(times + ahead * share)]
            - totals[all_times.searchsorted(times - behind * share)]
            for share in (1, 0.5, 0.25)
        ],
        axis=0,
    )
    return counts / np.float32(3)


def _direction(counts: NDArray[Any], faint: float = 0) -> NDArray[Any]:
    """Scale rows to a length of 1, or less where they hold only about `faint` events."""
    scaled: NDArray[Any] = counts / np.sqrt((counts**2).sum(axis=1, keepdims=True) + faint**2)
    return scaled
