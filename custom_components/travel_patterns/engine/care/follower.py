"""Hears the sensors, and tells the parts of care what the resident did."""

from collections.abc import Callable

from ..home import RoomRole
from ..units import HOUR, MINUTE
from .parts import Parts

_RESTED_IN = {RoomRole.BEDROOM, RoomRole.LIVING}


class Follower:
    """Calls for a review whenever more may have changed than the time of the last movement."""

    def __init__(self, review: Callable[[float], None]) -> None:
        self._review = review
        self.parts = Parts(self)

    def note_motion(self, now: float, start: float, end: float, room: str) -> None:
        """There was motion throughout a time. It is a new signal if that begins `now`."""
        if self.parts.signs.is_doubtful(start, room):
            self._follow_resident(now, room)
        if self._take_motion(now, start, end, room, is_edge=True):
            self._review(now)

    def note_object(self, now: float) -> None:
        """Someone operated something."""
        presence = self.parts.resident.state
        if presence.room and presence.out_at is None:
            self.parts.signs.note_hand(now)
            self.note_motion(now, now, now, presence.room)

    def note_door(self, now: float, sensor: str, *, is_open: bool, is_seen: bool) -> None:
        """An exit door opened or closed, or was found so after an outage."""
        parts, doors = self.parts, self.parts.resident.doors
        doors.note_state(now, sensor, is_open=is_open)
        if is_seen:
            self.take_ongoing(now)
            parts.signs.note_hand(now)
            at_night = is_open and parts.clock.is_night(now) and not parts.away.state.is_on
            room = parts.exit_doors[sensor]
            doors.note_use(now, sensor, room, is_open=is_open, at_night=at_night)
            self._review(now)

    def note_sight(self, now: float) -> None:
        """A sensor became unavailable, or is back."""
        self._review(now)

    def take_ongoing(self, now: float) -> bool:
        """Take in the motion that keeps sensors on, and tell whether there may be more."""
        senses, presence, may_go_on = self.parts.senses, self.parts.resident.state, False
        for start, end, room, is_believed in senses.ongoing(now):
            may_go_on |= is_believed
            if end > max(start, presence.moved_at) and presence.out_at is None:
                self._take_motion(now, start, end, room, is_edge=False)
        occupied = () if may_go_on else senses.rooms_occupied()
        if occupied and presence.room not in occupied and not self.parts.home.pet:
            presence.room, presence.entered_at = occupied[-1], presence.moved_at
        return may_go_on

    def _follow_resident(self, now: float, room: str) -> None:
        """A way that leads on from the resident's own movement is theirs, whatever the hold."""
        self.take_ongoing(now)
        parts, resident = self.parts, self.parts.resident
        is_leaving = resident.role is RoomRole.BATHROOM and room != resident.state.room
        if is_leaving and resident.state.room in set(parts.senses.rooms_on(now - MINUTE)):
            parts.signs.note_hand(now)  # however still they had been in there

    def _take_motion(
        self, now: float, start: float, end: float, room: str, *, is_edge: bool
    ) -> bool:
        """Tell whether it calls for a review."""
        parts = self.parts
        resident, alarms, signs = parts.resident, parts.alarms, parts.signs
        presence = resident.state
        if end < presence.moved_at:
            return False
        source, is_out = (
            None if room == presence.room else presence.room,
            presence.out_at is not None,
        )
        is_stray = (
            source is not None
            and resident.role in _RESTED_IN
            and (room in signs.haunted or parts.visitors.are_apart(source, room))
        )
        is_unexpected = is_out or bool(alarms.state.starts and alarms.is_urgent)
        if not signs.is_resident(start, end, room, is_unexpected=is_unexpected, is_stray=is_stray):
            return False
        is_news = not parts.is_calm
        if is_edge and resident.doors.state.is_unanswered:
            is_news |= resident.doors.is_answered_by(end, room, signs.haunted)
        if source:
            is_news |= resident.sleep.state.in_bed_at is not None
            is_news |= bool(parts.senses.unavailable_at)
            is_news |= parts.visitors.note_step(
                presence.moved_at, end, source, room, parts.senses.rooms_on
            )
        if parts.away.state.is_on:
            pause, is_asleep = start - presence.moved_at, resident.sleep.is_asleep
            parts.away.note_movement(end, pause, was_out=is_out, was_in_bed=is_asleep)
        else:
            if now // HOUR != parts.senses.health.state.hour:
                parts.senses.check_health(now)
            if not parts.has_company:
                resident.tally.count_movement(start, end)
                if start == now:
                    resident.tally.count_entry(now, room)
        resident.note_movement(now, start, end, room)
        if (overdue := alarms.state.overdue) and room != alarms.state.must_leave:
            alarms.clear(now, overdue)
            presence.entered_at = start  # or the same incident would pass the next limit at once
        return is_news
