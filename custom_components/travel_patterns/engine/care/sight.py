"""Whether the sensors that matter can be heard."""

from collections.abc import Collection
from dataclasses import dataclass, field

from ..home import CANNOT_SEE_AFTER, Home, RoomRole
from ..records import CannotSee, Phrase
from .alarms import Due
from .signals import exit_doors, watched_roles
from .state import State

_MOST_NAMED = 3


@dataclass
class Outage(State):
    """What can't be seen."""

    began_at: float | None = None  # for the sensors that matter
    sensors: list[str] = field(default_factory=list)  # those
    dark_at: float | None = None  # for all rooms


class Sight:
    """One sensor of many may fail unnoticed by any alert, until the resident depends on it."""

    def __init__(self) -> None:
        self.state = Outage()

    def configure(self, home: Home) -> None:
        """Take up the home's sensors."""
        self._sensors_in: dict[str, set[str]] = {}
        for sensor, room in home.locating_sensors().items():
            self._sensors_in.setdefault(room, set()).add(sensor)
        roles = watched_roles(home)
        self._bedrooms = {room for room, role in roles.items() if role is RoomRole.BEDROOM}
        self._doors = set(exit_doors(home))

    def rooms_without(self, sensors: Collection[str]) -> set[str]:
        """Return the rooms that have no sensor but these."""
        return {room for room, its in self._sensors_in.items() if its.issubset(sensors)}

    @property
    def is_clear(self) -> bool:
        """Whether nothing was amiss at the last review."""
        return bool(self._sensors_in) and self.state.began_at is self.state.dark_at is None

    def is_dark(self, unavailable: Collection[str]) -> bool:
        """Tell whether no room can be seen."""
        return len(self.rooms_without(unavailable)) == len(self._sensors_in)

    def cannot_see(self, ceiling: float | None) -> Due | None:
        """Return the alert that comes unless the sensors are back first."""
        if (start := self.state.began_at) is None:
            return None
        sensors, seconds = self.state.sensors, min(CANNOT_SEE_AFTER, ceiling or CANNOT_SEE_AFTER)
        if not sensors:
            reason = Phrase("no_sensors", {})
        elif len(sensors) > _MOST_NAMED:
            reason = Phrase("unavailable_many", {"count": len(sensors), "seconds": round(seconds)})
        else:
            reason = Phrase("unavailable", {"sensors": sensors, "seconds": round(seconds)})
        return Due(start + seconds, CannotSee.type, start, reason)

    def review(
        self,
        now: float,
        unavailable: Collection[str],
        room: str | None,
        *,
        is_night: bool,
        is_raised: bool,
    ) -> None:
        """Begin or end an outage. Once it is raised, it lasts until its sensors are back."""
        state, blind = self.state, self.rooms_without(unavailable)
        if 2 * len(blind) < len(self._sensors_in):
            needed = self._bedrooms if is_night and self._bedrooms <= blind else set()
            blind &= {room, *needed}
        sensors = {sensor for each in blind for sensor in self._sensors_in[each]}
        if is_night:
            sensors |= self._doors.intersection(unavailable)
        if not is_raised or not all(sensor in unavailable for sensor in state.sensors):
            state.sensors = sorted(sensors)
        if not state.sensors and self._sensors_in:
            state.began_at = None
        elif state.began_at is None:
            state.began_at = now
