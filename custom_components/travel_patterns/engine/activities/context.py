"""Describes an event by its place, its time and what goes on around it."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import time
from functools import cached_property
from itertools import chain
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from ..history import History
from ..home import Home, RoomRole, Sensor, SensorKind
from ..local_time import local_seconds
from ..products import product
from ..sensing.timing import UNKNOWN_TIMING, estimate_timing, whole_intervals
from ..stored import read
from ..units import DAY, HOUR, Times
from .events import Events, Source
from .zones import Indexes

type Features = NDArray[np.float32]  # a row for each event

BEHIND, AHEAD = 1200, 50  # seconds of context
_MOST_SOURCES = 200
_ROWS_AT_ONCE, _COUNTS_AT_ONCE = 1024, 50_000
_WIDE_VIEW = 0.15  # of a signal's weight, since such a sensor also sees its neighbours' spots
_DUSK = 1.5 * HOUR  # over which day turns into night
_LIE_IN = HOUR / 2  # after the night's hours, which still belongs to the night

# Stored representatives depend on these and on their order, so a change needs a migration.
_WEIGHTS = {
    "nearby": 2.0,
    "next": 1.5,
    "recent": 0.7,
    "room": 0.9,
    "rooms_before": 1.8,
    "position": 0.3,
    "dwell": 0.3,
    "things_in_use": 1.4,
    "things_used": 0.8,
    "things_before": 1.6,
    "clock": 0.25,
    "night": 3.5,
}
# In a room with one sensor the clock counts for more. In a kitchen, it alone tells the meals apart.
_CLOCK_ALONE, _CLOCK_FOR_MEALS = 3, 8


@dataclass(frozen=True)
class Context:
    """How one home's events are described. It is kept with what was learned through it."""

    sources: tuple[Source, ...]

    @classmethod
    def of(cls, home: Home, history: History, since: float, until: float) -> Self:
        """Take the sensors that gave a signal in a period: the busiest, if there are too many."""
        heard: list[tuple[int, Source]] = []
        for sensor_id, sensor in home.sensors.items():
            intervals = history.on_intervals(sensor_id, since, until)
            if signals := int(intervals.began_seen.sum()):
                timing = estimate_timing(whole_intervals(intervals)[1]) or UNKNOWN_TIMING
                source = Source(sensor_id, sensor, timing.hold, _clock_weight(home, sensor.room))
                heard.append((-signals, source))
        busiest = sorted(heard, key=lambda each: (each[0], each[1].id))[:_MOST_SOURCES]
        return cls(tuple(source for _, source in busiest))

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
        rows = min(_ROWS_AT_ONCE, _COUNTS_AT_ONCE // len(self.sources))
        for part in np.split(chosen, np.flatnonzero(np.diff(chosen // rows)) + 1):
            if len(part):
                times = events.times[part]
                first, last = events.times.searchsorted([times[0] - BEHIND, times[-1] + AHEAD])
                around = Events(events.times[first:last], events.sources[first:last])
                blocks = self._places(around, times)
                # The time parts the events of one room, but never joins those of two.
                clock, night = _times(home, times)
                blocks["clock"] = _paired(blocks["room"] * self._clock_weights, clock)
                blocks["night"] = _paired(blocks["room"], night)
                blocks["dwell"] = self._dwell(around, part - first)[:, None]
                weights = _WEIGHTS.items()
                yield np.hstack([blocks[name] * weight for name, weight in weights], dtype="f4")

    def describe_at_once(self, home: Home, events: Events, chosen: Indexes) -> Features:
        """Return those parts as one, without holding them twice."""
        row = np.dtype((np.float32, self.count_features(home, events)))
        return np.fromiter(
            chain.from_iterable(self.describe(home, events, chosen)), row, len(chosen)
        )

    def count_features(self, home: Home, events: Events) -> int:
        """Return how many describe an event."""
        return int(next(self.describe(home, events, np.zeros(1, np.intp))).shape[1])

    @cached_property
    def _clock_weights(self) -> Times:
        weights = np.ones(len(self.rooms))
        np.maximum.at(weights, self.room_of, [source.clock_weight for source in self.sources])
        return weights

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
        totals.cumsum(axis=0, out=totals)
        is_wide = np.array([source.sensor.kind is SensorKind.AREA for source in self.sources])
        trust = np.where(is_wide, _WIDE_VIEW, 1).astype(np.float32)
        is_thing = [not source.sees_motion for source in self.sources]
        in_room = np.eye(len(self.rooms), dtype=np.float32)[self.room_of]

        def count(behind: float, ahead: float) -> NDArray[Any]:
            """Count each source's events around each time, the nearer ones for more."""
            counts = np.zeros((len(times), len(trust)), np.float32)
            for share in (1, 0.5, 0.25):
                counts += totals.take(events.times.searchsorted(times + ahead * share), axis=0)
                counts -= totals.take(events.times.searchsorted(times - behind * share), axis=0)
            counts *= trust / 3
            return counts

        nearby, recent = _shares(count(60, AHEAD)), count(600, 20)
        before = (count(900, 0) - count(150, 0))[:, is_thing]
        return {
            "nearby": np.sqrt(nearby),
            "next": _direction(count(5, AHEAD)),
            "recent": _direction(recent, faint=40),
            "room": _direction(product(nearby, in_room)),
            "rooms_before": np.sqrt(_shares(product(count(BEHIND, 1), in_room))),
            "position": product(nearby, self._positions),
            "things_in_use": _direction(count(120, AHEAD)[:, is_thing], faint=1),
            "things_used": _direction(recent[:, is_thing], faint=3),
            "things_before": before / (before + 4),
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
            [sensor_id, sensor.room, sensor.kind.value, sensor.position, *rest]
            for sensor_id, sensor, *rest in self.sources
        ]
        return {"sources": sources}

    @classmethod
    def from_json(cls, stored: Mapping[str, Any]) -> Self:
        """Read the stored form."""
        row = tuple[str, str, SensorKind, tuple[float, float] | None, float, float]
        sources = tuple(
            Source(sensor_id, Sensor(room, kind, position), hold, weight)
            for sensor_id, room, kind, position, hold, weight in read(list[row], stored["sources"])
        )
        return cls(sources)


def _clock_weight(home: Home, room: str) -> float:
    if list(home.locating_sensors().values()).count(room) > 1:
        return 1
    return _CLOCK_FOR_MEALS if home.role_of(room) is RoomRole.KITCHEN else _CLOCK_ALONE


def _times(home: Home, times: Times) -> tuple[NDArray[Any], NDArray[Any]]:
    """Return the time of day on a circle, and how far it is night."""
    seconds = local_seconds(times, home.time_zone) % DAY
    start, end = _seconds(home.night)
    half = ((end - start) % DAY + _LIE_IN) / 2
    from_middle = np.abs((seconds - start - half + DAY / 2) % DAY - DAY / 2)
    night = np.clip((half - from_middle) / _DUSK + 0.5, 0, 1)
    angles = seconds * (2 * np.pi / DAY)
    return np.column_stack((np.cos(angles), np.sin(angles))), night[:, None]


def _paired(one: NDArray[Any], other: NDArray[Any]) -> NDArray[Any]:
    """Multiply each column of one by each of the other."""
    pairs: NDArray[Any] = one[:, :, None] * other[:, None, :]
    return pairs.reshape(len(one), -1)


def _seconds(clocks: Sequence[time]) -> list[int]:
    return [clock.hour * HOUR + clock.minute * 60 for clock in clocks]


def _shares(counts: NDArray[Any]) -> NDArray[Any]:
    shares: NDArray[Any] = counts / counts.sum(axis=1, keepdims=True)
    return shares


def _direction(counts: NDArray[Any], faint: float = 0) -> NDArray[Any]:
    """Scale rows to a length of 1, or less where they hold only about `faint` events."""
    scaled: NDArray[Any] = counts / np.sqrt((counts**2).sum(axis=1, keepdims=True) + faint**2)
    return scaled
