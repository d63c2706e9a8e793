"""The demo's generated resident: ordinary days, and what befalls them."""

from bisect import bisect
from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import UTC, date, timedelta, tzinfo
from functools import cached_property
from random import Random

import numpy as np

from custom_components.travel_patterns.engine.home import Home, Sensor, SensorKind
from custom_components.travel_patterns.engine.readings import Reading
from custom_components.travel_patterns.engine.report.days import midnight
from travel_patterns.engine.local_time import local_seconds
from travel_patterns.engine.sensing.timing import Timing
from travel_patterns.engine.simulation.bouts import WANDERING_PATTERNS, Gait, walk, walk_bout
from travel_patterns.engine.simulation.sensors import Motion, sense
from travel_patterns.engine.spans import Spans
from travel_patterns.engine.travel.rule import Pattern
from travel_patterns.engine.units import DAY, HOUR, MINUTE
from travel_patterns.simulation.residents import Resident

ROOM_NAMES = {
    "bedroom": "Bedroom",
    "hall": "Hall",
    "kitchen": "Kitchen",
    "living": "Living room",
    "bathroom": "Bathroom",
}
DOOR = "binary_sensor.front_door"
SENSORS = {room: f"binary_sensor.{room}_motion" for room in ROOM_NAMES}

_PLAN = {
    "bedroom": ["hall"],
    "hall": ["bedroom", "kitchen", "living", "bathroom"],
    "kitchen": ["hall", "living"],
    "living": ["hall", "kitchen"],
    "bathroom": ["hall"],
}
_SEED = 3
_TIMINGS = dict.fromkeys(_PLAN, Timing(hold=3, blind=0)) | {DOOR: Timing(hold=0.1, blind=0)}
_DOOR_SECONDS = 6
_GAIT = Gait(speed=0.7, pause_chance=0, unseen=0)
_CALM_SECONDS = 90
_DAYS_AHEAD = 14  # for which a demo can be left running

# In days before today, some with an hour.
_SWITCHED_OFF = (52, 48)
_WORSE_NIGHTS = 30
_TRIP_HOURS = (0.2, 1.2, 2.2, 3.2, 4.2, 5.2)
_NIGHT_EXIT, _LONG_BATH = (23, 2.5), (11, 10.5)
_BOUTS = {40: 17.5, 27: 2.5, 19: 16.5, 12: 18.2, 6: 1.5, 1: 17.5}


class _Seen(Resident):
    """One whom no sensor misses, so that the demo's alerts are those of its story."""

    def __init__(self, midnight: float) -> None:
        super().__init__(Random(_SEED), _PLAN, midnight)
        self._gait = replace(self._gait, unseen=0)


@dataclass(frozen=True)
class Scene:
    """What the resident does in place of the ordinary."""

    start: float
    end: float
    motions: list[Motion]


@dataclass(frozen=True)
class Life:
    """So many days before today, and a fortnight more. The same fields give the same life."""

    days: int
    today: date
    zone: tzinfo

    @property
    def home(self) -> Home:
        """The flat, with the ids that it has in the demo's Home Assistant."""
        sensors = {sensor: Sensor(room) for room, sensor in SENSORS.items()}
        return Home(sensors | {DOOR: Sensor("hall", SensorKind.EXIT)}, self.zone)

    def at(self, days_ago: int, hour: float = 0) -> float:
        """Return a moment of the story."""
        return midnight(self.today - timedelta(days_ago), self.zone) + hour * HOUR

    def times_watched(self, until: float) -> list[tuple[float, float]]:
        """Return when Home Assistant was running. It was off for some days."""
        first, off, on = self.at(self.days), *(self.at(ago, 14) for ago in _SWITCHED_OFF)
        return [(first, off), (on, until)] if first < off else [(first, until)]

    @cached_property
    def readings(self) -> list[Reading]:
        """What the sensors report."""
        return self._sensed(list(self._story()))

    def restless_readings(self, since: float) -> list[Reading]:
        """Return those from a moment on, if a bout and a long stay in the bathroom follow soon."""
        readings = self._sensed([*self._story(), *self._restless(since + _CALM_SECONDS)])
        return [reading for reading in readings if reading.time >= since]

    def _sensed(self, scenes: list[Scene]) -> list[Reading]:
        played = Spans.of((scene.start, scene.end) for scene in scenes)
        starts, ends = np.array([motion[1:] for motion in self._ordinary]).T
        is_replaced = played.cover(starts) | played.cover(ends)
        motions = [m for m, is_gone in zip(self._ordinary, is_replaced, strict=True) if not is_gone]
        motions += [motion for scene in scenes for motion in scene.motions]
        return [
            Reading(time, SENSORS.get(room, room), is_on)
            for time, room, is_on in sense(motions, _TIMINGS)
        ]

    @cached_property
    def _lived(self) -> tuple[list[Motion], list[Motion]]:
        """The motion and the outings, on the home's clock."""
        resident = _Seen(midnight(self.today - timedelta(self.days), UTC))
        motions = resident.live(self.days + _DAYS_AHEAD)
        return self._in_zone(motions), self._in_zone(resident.outings)

    def _in_zone(self, motions: list[Motion]) -> list[Motion]:
        starts = np.array([motion.start for motion in motions])
        offsets = (local_seconds(starts, self.zone) - starts).tolist()
        return [
            Motion(room, start - offset, end - offset)
            for (room, start, end), offset in zip(motions, offsets, strict=True)
        ]

    @cached_property
    def _ordinary(self) -> list[Motion]:
        motions, outings = self._lived
        return [*motions, *(_door(time) for _, *times in outings for time in times)]

    def _story(self) -> Iterator[Scene]:
        rng = Random(_SEED)
        for ago in range(min(self.days, _WORSE_NIGHTS), -_DAYS_AHEAD, -1):
            event = _NIGHT_EXIT[1] if ago == _NIGHT_EXIT[0] else _BOUTS.get(ago, 12)
            for hour in rng.sample([each for each in _TRIP_HOURS if abs(each - event) > 1], 2):
                start = self.at(ago, hour + rng.random() / 2)
                yield self._in_bathroom(rng, start, rng.uniform(2, 5))
        for turn, (ago, hour) in enumerate(_BOUTS.items()):
            if ago < self.days:
                pattern = WANDERING_PATTERNS[turn % len(WANDERING_PATTERNS)]
                yield self._bout(rng, self.at(ago, hour), pattern, rng.uniform(8, 22))
        if self.days > _LONG_BATH[0]:
            yield self._in_bathroom(rng, self.at(*_LONG_BATH), 75)
        if self.days > _NIGHT_EXIT[0]:
            yield self._outside(rng, self.at(*_NIGHT_EXIT), 18)

    def _restless(self, since: float) -> Iterator[Scene]:
        rng = Random(_SEED)
        for turn, start in enumerate(np.arange(since, since + DAY, 2 * HOUR).tolist()):
            yield self._bout(rng, start, WANDERING_PATTERNS[turn % len(WANDERING_PATTERNS)], 10)
            yield self._in_bathroom(rng, start + 20 * MINUTE, 75)

    def _bout(self, rng: Random, start: float, pattern: Pattern, minutes: float) -> Scene:
        start = self._at_home(start, minutes)
        bout = walk_bout(rng, _PLAN, pattern, start + 20, minutes * MINUTE, _GAIT)
        return self._scene(rng, start, bout)

    def _in_bathroom(self, rng: Random, start: float, minutes: float) -> Scene:
        start = self._at_home(start, minutes)
        stirs = np.arange(start + 15, start + minutes * MINUTE, 40).tolist()
        return self._scene(rng, start, [Motion("bathroom", time, time + 2) for time in stirs])

    def _outside(self, rng: Random, start: float, minutes: float) -> Scene:
        left, back = start + 30, start + minutes * MINUTE
        out = [Motion("hall", start + 15, left - 8), _door(left), _door(back)]
        return self._scene(rng, start, [*out, Motion("hall", back, back + 15)])

    def _scene(self, rng: Random, start: float, motions: list[Motion]) -> Scene:
        """Add the way there from where the resident is, and on to where they would be."""
        end = motions[-1].end
        there = walk(rng, iter((self._room_at(start), "hall")), start, 15, _GAIT)
        back = walk(rng, iter(("hall", self._room_at(end + 30))), end, 30, _GAIT)
        return Scene(start, end + 30, [*there, *motions, *back])

    def _at_home(self, start: float, minutes: float) -> float:
        """Put a scene off until no outing is in its way."""
        margin = 2 * MINUTE
        for _, left, back in self._lived[1]:
            if left - minutes * MINUTE - margin < start < back + margin:
                start = back + margin
        return start

    def _room_at(self, time: float) -> str:
        motions = self._lived[0]
        return motions[max(0, bisect(motions, time, key=lambda motion: motion.start) - 1)].room


def _door(closes_at: float) -> Motion:
    return Motion(DOOR, closes_at - _DOOR_SECONDS, closes_at)
