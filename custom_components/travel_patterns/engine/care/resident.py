"""Follows the resident: from room to room, into bed, out of the door and back."""

from collections.abc import Callable

from ..home import Home, RoomRole
from ..records import CameHome, GotUp, LeftHome, NightTrip, Record
from ..units import HOUR, MINUTE
from .clock import Clock
from .doors import OUTING_AFTER, Doors
from .limits import LONGEST_LIMIT, SHORTEST_STRETCH
from .overdue import Overdue, Presence
from .routine import OUTING, RISING, Routine, stay_in
from .signals import watched_roles
from .sleep import Sleep
from .tally import Tally

_AT_THE_DOOR = 5 * MINUTE  # between the door and the movement that goes with it
_LOST_TRACK, LOST_DAY = 20 * MINUTE, 2 * HOUR  # of an outage
_TRUSTING_DAYS = 7
_NEAR_MISS = (1.5, 90 * MINUTE)  # times the limit, and beyond it: a false alert to learn from


class Resident:
    """Gives the facts, and keeps the stretches that the limits are learned from."""

    def __init__(self, tell: Callable[[Record], None]) -> None:
        self._tell = tell
        self.state, self.doors, self.tally = Presence(), Doors(), Tally()
        self.sleep = Sleep(self._note_night, self.tally.count_sleep)
        self.is_learning = True

    def configure(self, home: Home, routine: Routine) -> None:
        """Take up the home, and what has been learned of it."""
        self._clock, self._roles, self._routine = Clock(home), watched_roles(home), routine
        self.overdue = Overdue(home, routine)
        self.tally.configure(home)
        if self.state.room not in self._roles:
            self.state.room = None

    def note_movement(self, now: float, start: float, end: float, room: str) -> None:
        """Note the latest sign of the resident."""
        state = self.state
        if state.out_at is not None:
            self._come_home(now, start, state.out_at)
        elif start - state.moved_at >= SHORTEST_STRETCH:
            for kind in self.overdue.still_kinds(state):
                self._keep(kind, state.moved_at, start)
        if room != state.room:
            if state.room and start - state.entered_at >= SHORTEST_STRETCH:
                self._keep(stay_in(state.room), state.entered_at, start)
            state.room = state.seen_in = room
            state.entered_at = start if start > state.moved_at else end
        if end // MINUTE != state.moved_at // MINUTE:
            state.note_minutes(start, end)
        state.moved_at = state.seen_at = end
        role = self._roles.get(room, RoomRole.OTHER)
        if role is RoomRole.ENTRY:
            state.at_entry_at = end
        elif role is RoomRole.BEDROOM:
            state.in_bedroom_at = end
        state.is_interrupted = False
        if self.sleep.state.in_bed_at is not None and role is not RoomRole.BEDROOM:
            self.sleep.note_elsewhere(now, end, role, self._clock)

    @property
    def role(self) -> RoomRole | None:
        """That of the room of the last movement."""
        return self._roles.get(self.state.room or "")

    def _come_home(self, now: float, time: float, out_at: float) -> None:
        state, doorway = self.state, self.doors.state
        is_by_door = out_at < doorway.opened_at > time - _AT_THE_DOOR
        time = min(time, doorway.opened_at) if is_by_door else time
        self._keep(OUTING, out_at, time)
        self.tally.state.out_seconds += self.tally.seconds_today(out_at, time)
        state.out_at = state.room = doorway.night_at = None
        self._tell(CameHome(now, time))

    def review(self, now: float, motion_at: float, *, is_any_on: bool) -> float | None:
        """Conclude that the resident has gone out or to bed, or return when to look again."""
        state = self.state
        if state.out_at is not None:
            return None
        if (left_at := self._may_have_left_at(motion_at)) is not None:
            if now < left_at + OUTING_AFTER or is_any_on:
                return max(left_at + OUTING_AFTER, now + MINUTE * is_any_on)
            self.sleep.note_leaving(now, left_at, self._clock)
            state.out_at = state.moved_at = left_at
            self.tally.state.outings += 1
            self._tell(LeftHome(now, left_at))
        elif self.role is RoomRole.BEDROOM:
            return self.sleep.review(now, state.entered_at, state.moved_at, self._clock)
        return None

    def _may_have_left_at(self, motion_at: float) -> float | None:
        """A door that someone else opens, with nobody near it, must not hide a collapse."""
        state, doorway = self.state, self.doors.state
        if doorway.is_unanswered and motion_at > doorway.used_at - _AT_THE_DOOR:
            return doorway.used_at
        is_by_open_door = doorway.open_at and state.room == doorway.room
        if is_by_open_door and self._roles.get(doorway.room) in {RoomRole.ENTRY, RoomRole.HALL}:
            return state.moved_at
        return None

    def skip(self, start: float, end: float) -> None:
        """Leave a time that wasn't watched out of all durations, unless it was short."""
        state = self.state
        if end - start <= _LOST_TRACK:
            return
        state.moved_at = min(end, state.moved_at + end - start)
        state.room, state.is_interrupted, self.doors.state.is_unanswered = None, True, False
        self.doors.state.night_at = None
        if end - start > LOST_DAY:
            self.tally.state.is_whole = False
            self.sleep.forget()

    def _note_night(self, record: Record) -> None:
        if isinstance(record, NightTrip):
            self.tally.count_trip(record.end)
        elif isinstance(record, GotUp) and self.is_learning:
            self.tally.state.stretches.append((RISING, round(record.start), 0, True))
        self._tell(record)

    def _keep(self, kind: str, start: float, end: float) -> None:
        limits, seconds = self.overdue.limits, end - start
        if kind not in limits.kinds or seconds > LONGEST_LIMIT:
            return
        if self.is_learning and not self.state.is_interrupted:
            limit = limits.of(kind, start).seconds
            is_ordinary = (
                seconds < min(_NEAR_MISS[0] * limit, limit + _NEAR_MISS[1])
                or self._routine.days_of(kind) < _TRUSTING_DAYS
                or kind == OUTING
                or (bool(self.overdue.way_out(self.state)) and not self._clock.is_night(start))
            )
            self.tally.state.stretches.append((kind, round(start), round(seconds), is_ordinary))
