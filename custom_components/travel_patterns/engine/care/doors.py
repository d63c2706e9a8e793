"""What follows the use of an exit door: an outing, a parcel, or an exit at night."""

import math
from collections.abc import Collection
from dataclasses import dataclass, field

from ..home import Home
from ..records import NightExit, Phrase
from ..units import MINUTE
from .alarms import Due
from .clock import Clock
from .state import NEVER, State

_NIGHT_EXIT_AFTER = 170  # seconds, so that the alert is out within three minutes
_LINGERS, _PET_AT_DOOR = MINUTE, 5 * MINUTE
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
        if time - state.used_at <= (_NIGHT_EXIT_AFTER if room in haunted else leaving):
            return False
        state.is_unanswered = False
        if not state.open_at:
            state.night_at = None
        return True

    def night_exit(self, now: float, home: Home, clock: Clock) -> Due | None:
        """Return the alert that comes unless something happens first."""
        state, wait = self.state, min(_NIGHT_EXIT_AFTER, home.ceilings.night_exit or math.inf)
        if (start := state.night_at) is not None:
            sensor, due = state.sensor, start if home.pet else start + wait
            key = "night_exit" if state.is_unanswered else "night_door_open"
            key = "night_exit_pet" if home.pet else key
        elif state.open_at:
            start, sensor = min((time, door) for door, time in state.open_at.items())
            due, key = max(now, start + wait), "night_door_open"
            due = due if clock.is_night(due) else clock.next(clock.night[0], due)
        else:
            return None
        values = {"sensor": sensor, "clock": clock.text(start), "seconds": round(due - start)}
        return Due(due, NightExit.type, start, Phrase(key, values))

    def is_back_in(self, start: float, moved_at: float, *, has_pet: bool) -> bool:
        """Tell whether an exit at night is over. The first movement after it may be a pet's."""
        state = self.state
        is_sure = not has_pet or moved_at - state.used_at > _PET_AT_DOOR or state.opened_at > start
        if is_back := is_sure and not (state.is_unanswered or state.open_at):
            state.night_at = None
        return is_back
