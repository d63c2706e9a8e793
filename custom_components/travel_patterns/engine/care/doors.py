"""What follows the use of an exit door: an outing, a parcel, or an exit at night."""

from collections.abc import Collection
from dataclasses import dataclass, field

from ..records import Phrase
from .clock import MINUTE, Clock
from .state import NEVER, State

NIGHT_EXIT_AFTER = 170  # seconds, so that the alert is out within three minutes
_LINGERS = MINUTE
OUTING_AFTER = 5 * MINUTE  # Taking out the rubbish is none.
# Seconds after the door in which a sensor may still report someone who is leaving.
_LEAVING_HERE, _LEAVING_ELSEWHERE = 15, 5


@dataclass
class Doorway(State):
    """The last use of any exit door."""

    used_at: float = NEVER
    opened_at: float = NEVER
    sensor: str = ""
    room: str = ""
    is_unanswered: bool = False  # by movement inside
    night_at: float | None = None  # the first opening at night that is unanswered
    open_at: dict[str, float] = field(default_factory=dict)  # by door


class Doors:
    """Goes by new movement alone, since a slow sensor stays on behind someone who has left."""

    def __init__(self) -> None:
        self.state = Doorway()

    def note_state(self, time: float, sensor: str, *, is_open: bool) -> None:
        """Note how a door stands."""
        if is_open:
            self.state.open_at.setdefault(sensor, time)
        else:
            self.state.open_at.pop(sensor, None)

    def note_use(
        self, time: float, sensor: str, room: str, *, is_open: bool, at_night: bool
    ) -> None:
        """Note that a door was seen to open or close. Only an opening is `at_night`."""
        state = self.state
        if is_open:
            state.opened_at = time
        elif state.night_at is not None and not state.is_unanswered:
            # Someone stood at the open door, and may only now have gone in or out.
            state.night_at = time if time - state.opened_at > _LINGERS else state.night_at
        state.used_at, state.sensor, state.room, state.is_unanswered = time, sensor, room, True
        if at_night and state.night_at is None:
            state.night_at = time

    def is_answered_by(self, time: float, room: str, haunted: Collection[str]) -> bool:
        """Tell whether some movement shows that someone is inside, and note that."""
        state = self.state
        leaving = _LEAVING_HERE if room == state.room else _LEAVING_ELSEWHERE
        if time - state.used_at <= (NIGHT_EXIT_AFTER if room in haunted else leaving):
            return False
        state.is_unanswered = False
        if not state.open_at:
            state.night_at = None
        return True

    def night_exit(
        self, now: float, wait: float, clock: Clock, *, has_pet: bool
    ) -> tuple[float, float, Phrase] | None:
        """Return when an alert is due, with its start and its reason, unless all is well."""
        state = self.state
        if (start := state.night_at) is not None:
            values = {"sensor": state.sensor, "clock": clock.text(start)}
            if has_pet:
                return start, start, Phrase("night_exit_pet", values)
            key = "night_exit" if state.is_unanswered else "night_door_open"
            return start + wait, start, Phrase(key, {**values, "seconds": round(wait)})
        if not state.open_at:
            return None
        start, sensor = min((time, sensor) for sensor, time in state.open_at.items())
        due = max(now, start + wait)
        if not clock.is_night(due):
            due = clock.next(clock.night[0], due)
        values = {"sensor": sensor, "clock": clock.text(start)}
        return due, start, Phrase("night_door_open", {**values, "seconds": round(due - start)})
