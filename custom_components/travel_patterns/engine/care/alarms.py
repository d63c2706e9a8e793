"""The alerts that are open, so that each incident raises one and clears it once."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NamedTuple

from ..records import (
    AlertCleared,
    CannotSee,
    Ending,
    Inactivity,
    LongBathroomStay,
    LongOuting,
    NightExit,
    Phrase,
    Record,
)
from .state import State

_OVERDUE = (Inactivity.type, LongBathroomStay.type, LongOuting.type)
_WITHOUT_ROOM: dict[str, type[LongOuting | NightExit | CannotSee]] = {
    each.type: each for each in (LongOuting, NightExit, CannotSee)
}


class Due(NamedTuple):
    """An alert that comes unless the resident moves first."""

    time: float
    alert: str
    start: float
    reason: Phrase


@dataclass
class Incidents(State):
    """An incident is known by its start, which therefore doesn't follow a clock that is set."""

    starts: dict[str, float] = field(default_factory=dict)  # by alert
    overdue: str | None = None  # One collapse passes several limits, but is one incident.
    must_leave: str | None = None  # a room in which mere movement doesn't end that one

    def __post_init__(self) -> None:
        if self.overdue != next((alert for alert in _OVERDUE if alert in self.starts), None):
            raise ValueError("an incident could never be cleared")


class Alarms:
    """Raises and clears."""

    def __init__(self, tell: Callable[[Record], None]) -> None:
        self.state, self._tell = Incidents(), tell

    @property
    def is_urgent(self) -> bool:
        """Whether an open alert is about the resident, and not about the sensors."""
        return bool(self.state.overdue) or NightExit.type in self.state.starts

    def raise_alert(self, now: float, due: Due) -> None:
        """Open an incident."""
        state, (_, alert, start, reason) = self.state, due
        room = reason.values.get("room")
        state.starts[alert] = start
        if alert in _OVERDUE:
            is_stay = alert == LongBathroomStay.type or reason.key.startswith("not_up")
            state.overdue, state.must_leave = alert, room if is_stay else None
        if alert == Inactivity.type:
            self._tell(Inactivity(now, start, room, reason))
        elif alert == LongBathroomStay.type:
            self._tell(LongBathroomStay(now, start, str(room), reason))
        else:
            self._tell(_WITHOUT_ROOM[alert](now, start, reason))

    def clear(self, now: float, alert: str, how: Ending = Ending.OVER) -> None:
        """Close an incident, if it is open."""
        state = self.state
        if alert in state.starts:
            self._tell(AlertCleared(now, alert, state.starts.pop(alert), how))
            if alert == state.overdue:
                state.overdue = state.must_leave = None
