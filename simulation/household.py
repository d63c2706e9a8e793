"""A home with one shop's sensor in each room, and what those sensors report."""

import math
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import UTC, tzinfo
from random import Random
from typing import Self

import numpy as np

from travel_patterns.engine.home import Home, RoomRole, Sensor, SensorKind
from travel_patterns.engine.readings import Reading
from travel_patterns.engine.sensing.layout import study_layout
from travel_patterns.engine.sensing.movement import Movement
from travel_patterns.engine.sensing.timing import Timing, estimate_timing
from travel_patterns.engine.simulation.bouts import Plan
from travel_patterns.engine.simulation.sensors import SENSOR_MODELS, Motion, sense, sensed_spans
from travel_patterns.engine.units import DAY

from .disturbances import DISTURBANCES
from .homes import ROLES, generate_plan
from .laying import LaidBout, Onset, lay_bouts
from .residents import Resident

MIX = "mix"
SENSOR_CHOICES = (*SENSOR_MODELS, MIX)

_DOOR_SECONDS = 6
_MIX_BY_ROLE = {
    RoomRole.BATHROOM: "hue",
    RoomRole.KITCHEN: "hue",
    RoomRole.BEDROOM: "p1",
    RoomRole.LIVING: "p1",
    RoomRole.HALL: "aqara",
}
_MIX_ELSEWHERE = "snzb-03"
_RESEARCH_HOLD = 1.5  # seconds
_FIRST_MIDNIGHT = 1_767_571_200  # Monday 2026-01-05, in UTC

type _Intervals = dict[str, list[tuple[float, float]]]  # in which each sensor was on


@dataclass(frozen=True, slots=True)
class Household:
    """The motion in a home, before any sensor has seen it."""

    plan: Plan
    roles: Mapping[str, RoomRole]
    time_zone: tzinfo
    motions: Sequence[Motion]
    bouts: Sequence[LaidBout] = ()
    openings: Sequence[Motion] = ()  # of the exit doors, by their rooms
    has_door_sensors: bool = False

    @classmethod
    def generate(cls, seed: int, rooms: int, days: int, busyness: float = 1) -> Self:
        """Make up a home and its resident."""
        rng = Random(seed)
        plan = generate_plan(rng, rooms)
        resident = Resident(rng, plan, _FIRST_MIDNIGHT, busyness)
        motions = resident.live(days)
        openings = [
            Motion(room, time - _DOOR_SECONDS, time)
            for room, *times in resident.outings
            for time in times
            if time < motions[-1].end
        ]
        return cls(plan, {room: ROLES[room] for room in plan}, UTC, motions, openings=openings)

    @classmethod
    def from_log(cls, home: Home, readings: Iterable[Reading]) -> Self:
        """Take all that a room's sensors saw as its motion."""
        intervals = _on_intervals(home, readings)
        motions = _motions_in(home, intervals)
        openings = [
            Motion(sensor.room, *interval)
            for sensor_id, sensor in home.sensors.items()
            if sensor.kind is SensorKind.EXIT
            for interval in intervals[sensor_id]
        ]
        rooms = sorted({motion.room for motion in motions})
        roles = {room: home.role_of(room) for room in rooms}
        return cls(_plan_of(roles, motions), roles, home.time_zone, motions, openings=openings)

    def day_starts(self) -> list[float]:
        """Return when each day with motion begins, counted from the first motion."""
        first = min(motion.start for motion in self.motions)
        return [
            first + day * DAY for day in sorted({(m.start - first) // DAY for m in self.motions})
        ]

    def with_bouts(
        self, seed: int, onset: Onset, since: float, walker: str = "usual", every_days: int = 1
    ) -> Self:
        """Let the resident wander."""
        motions, bouts = lay_bouts(
            Random(seed), self.motions, self.plan, self.time_zone, onset, since, walker, every_days
        )
        return replace(self, motions=motions, bouts=bouts)

    def disturbed(self, seed: int, by: str) -> Self:
        """Add one of the `DISTURBANCES`."""
        motions = sorted(self.motions, key=lambda motion: motion.start)
        added = DISTURBANCES[by](Random(seed), self.plan, motions, self.day_starts())
        return replace(self, motions=[*motions, *added])

    @property
    def home(self) -> Home:
        """The home, with each sensor named after its room."""
        doors = {_door_of(room): Sensor(room, SensorKind.EXIT) for room, *_ in self._seen_openings}
        return Home({room: Sensor(room) for room in self.plan} | doors, self.time_zone, self.roles)

    @property
    def _seen_openings(self) -> Sequence[Motion]:
        return self.openings if self.has_door_sensors else ()

    def readings(self, sensors: str) -> list[Reading]:
        """Return what one of the `SENSOR_CHOICES` reports, from a start with all sensors off."""
        timing_of = {
            room: SENSOR_MODELS[
                _MIX_BY_ROLE.get(role, _MIX_ELSEWHERE) if sensors == MIX else sensors
            ]
            for room, role in self.roles.items()
        }
        openings = [each._replace(room=_door_of(each.room)) for each in self._seen_openings]
        timing_of |= {door: Timing(hold=0.1, blind=0) for door, *_ in openings}
        readings = sense([*self.motions, *openings], timing_of)
        first = readings[0].time - 1
        return [Reading(first, sensor, is_on=False) for sensor in self.home.sensors] + readings


def _door_of(room: str) -> str:
    return f"{room} door"


def _on_intervals(home: Home, readings: Iterable[Reading]) -> _Intervals:
    on_since: dict[str, float] = {}
    intervals: _Intervals = {sensor: [] for sensor in home.sensors}
    for time, sensor, is_on in readings:
        if is_on:
            on_since.setdefault(sensor, time)
        elif (start := on_since.pop(sensor, None)) is not None and sensor in intervals:
            intervals[sensor].append((start, start if is_on is None else time))
    return intervals


def _motions_in(home: Home, intervals: _Intervals) -> list[Motion]:
    motions: list[Motion] = []
    for sensor, seen in intervals.items():
        if home.sensors[sensor].kind not in {SensorKind.MOTION, SensorKind.AREA}:
            continue
        # A shop's sensor was on for longer than there was motion.
        timing = estimate_timing(np.array([end - start for start, end in seen]))
        hold = timing.hold if timing and timing.hold > 5 else _RESEARCH_HOLD
        room = home.sensors[sensor].room
        motions += [Motion(room, start, max(start, end - hold)) for start, end in seen]
    return motions


def _plan_of(roles: Mapping[str, RoomRole], motions: Sequence[Motion]) -> Plan:
    """Every room adjoins the hall alone. Without just one hall, go by the order of the motion."""
    rooms = list(roles)
    is_hall = np.array([role is RoomRole.HALL for role in roles.values()])
    if len(rooms) < 2 or is_hall.sum() == 1:
        doors = is_hall[:, None] != is_hall
    else:
        timings = dict.fromkeys(rooms, Timing(hold=2, blind=0))
        seen = sensed_spans(motions, timings)
        chances = study_layout(Movement({r: seen[r] for r in rooms}, timings)).door_chances
        doors = chances >= min(0.5, chances.max(initial=-math.inf))
    return {
        room: [rooms[other] for other in np.flatnonzero(row)]
        for room, row in zip(rooms, doors, strict=True)
    }
