"""What the engine knows of a home: its sensors, their rooms and its clock."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import time, tzinfo
from enum import StrEnum
from typing import NamedTuple

from .roles import RoomRole as RoomRole
from .roles import guess_role

DEFAULT_GAP = 12  # seconds, in which a slow walker (0.5 m/s) crosses a large room (6 m)
SHORTEST_GAP = 2
LONGEST_GAP = 300
DEFAULT_NIGHT = (time(23), time(6))
CANNOT_SEE_AFTER = 600  # seconds, so that a restart wakes nobody
# The least and the most that the owner may set.
CEILING_MINUTES = {
    "inactivity": (15, 1440),
    "inactivity_in_bed": (60, 1440),
    "long_bathroom_stay": (10, 240),
    "long_outing": (15, 2880),
    "night_exit": (1, 3),
    "cannot_see": (2, 10),
}


class SensorKind(StrEnum):
    """What a sensor watches."""

    MOTION = "motion"
    AREA = "area"  # a wide view that overlaps other sensors
    OBJECT = "object"  # something that the resident operates
    EXIT = "exit"  # a door to the outside


class Sensitivity(StrEnum):
    """How soon wandering is raised, at the price of false alerts."""

    LOW = "low"
    NORMAL = "normal"
    HIGH = "high"


@dataclass(frozen=True, slots=True)
class Sensor:
    """Where a sensor is, and what it watches."""

    room: str
    kind: SensorKind = SensorKind.MOTION
    position: tuple[float, float] | None = None


class Ceilings(NamedTuple):
    """The seconds after which each alert comes at the latest, whatever has been learned."""

    inactivity: float | None = None
    inactivity_in_bed: float | None = None  # in place of that, during the night's sleep
    long_bathroom_stay: float | None = None
    long_outing: float | None = None
    night_exit: float | None = None
    cannot_see: float | None = None


@dataclass(frozen=True, slots=True)
class Home:
    """One home with one resident."""

    sensors: Mapping[str, Sensor]
    time_zone: tzinfo
    roles: Mapping[str, RoomRole] = field(default_factory=dict)
    episode_gap: float | None = None  # None fits it to the sensors
    sensitivity: Sensitivity = Sensitivity.NORMAL
    night: tuple[time, time] = DEFAULT_NIGHT
    visits: tuple[tuple[float, float], ...] = ()  # from start to end, someone else was there
    pet: bool = False
    away: tuple[float, float] | None = None  # from when it was set, until its date
    ceilings: Ceilings = field(default_factory=Ceilings)

    def role_of(self, room: str) -> RoomRole:
        """Return a room's role, which is guessed from its name unless it was given."""
        return self.roles.get(room) or guess_role(room)

    def locating_sensors(self) -> dict[str, str]:
        """Return the room of each sensor that tells where the resident is.

        A wide view also sees its neighbours' spots, which looks like walking to and fro,
        so it counts only in a room that has nothing better.
        """
        covered = {s.room for s in self.sensors.values() if s.kind is SensorKind.MOTION}
        return {
            sensor_id: sensor.room
            for sensor_id, sensor in self.sensors.items()
            if sensor.kind is SensorKind.MOTION
            or (sensor.kind is SensorKind.AREA and sensor.room not in covered)
        }
