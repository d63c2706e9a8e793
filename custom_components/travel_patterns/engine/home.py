"""What the engine knows of a home: its sensors, their rooms and its clock."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import time, tzinfo
from enum import StrEnum

DEFAULT_GAP = 12  # seconds, in which a slow walker (0.5 m/s) crosses a large room (6 m)
SHORTEST_GAP = 2
LONGEST_GAP = 300
DEFAULT_NIGHT = (time(23), time(6))


class SensorKind(StrEnum):
    """What a sensor watches."""

    MOTION = "motion"
    AREA = "area"  # a wide view that overlaps other sensors
    OBJECT = "object"  # something that the resident operates
    EXIT = "exit"  # a door to the outside


class RoomRole(StrEnum):
    """What a room is used for."""

    BEDROOM = "bedroom"
    BATHROOM = "bathroom"
    KITCHEN = "kitchen"
    LIVING = "living"
    HALL = "hall"
    ENTRY = "entry"
    OTHER = "other"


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
