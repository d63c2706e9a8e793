"""Runs the parts of care: hears the sensors, keeps the deadlines, and gives the status."""

import math
from collections.abc import Iterator, Mapping
from typing import Any

from ..home import Home, RoomRole
from ..readings import Reading
from ..records import (
    AwayStarted,
    CannotSee,
    DailyFigures,
    Ending,
    NightExit,
    Return,
    Status,
    StatusChanged,
)
from ..sensing.survey import Survey
from .alarms import Due
from .clock import MINUTE, Clock
from .knowledge import Knowledge
from .resident import LOST_DAY
from .routine import Routine, Stretch
from .signals import exit_doors
from .state import NEVER

RESTS_AFTER = 10 * MINUTE  # No limit is shorter, so most movement changes no deadline.
_SET_BACK = MINUTE  # Any less is readings that overtook each other.
_FIRST_STATES = 2  # seconds, in which all sensors report after a start
_LIVED_IN = 30  # active minutes, in a day to learn from


class CareWatch(Knowledge):
    """Concludes the same however late it is woken, since it takes each deadline at its time."""

    def __init__(self, home: Home) -> None:
        super().__init__(self)
        self.home, self.status = home, Status.CANNOT_SEE
        self.wake_at = self.midnight = math.inf
        self._review_by: float | None = None  # for a changed home
        self._is_calm = self._is_running = self._has_company = False
        self._started_at = self._turn_at = NEVER
        self._resident.configure(home, self.routine)
        self.configure(home, Survey())

    def limits(self, now: float) -> dict[str, float]:
        """Return the seconds from its start after which each pending alert would come."""
        dues = sorted(self._overdues(now), key=lambda due: -due.time)
        return {due.alert: round(due.time - due.start) for due in dues}

    def configure(self, home: Home, survey: Survey) -> None:
        """Take up a changed home, or what has been learned of it."""
        is_another = home is not self.home
        self.home, self._survey = home, survey
        self._clock, self._doors = Clock(home), exit_doors(home)
        for part in (self._senses, self._signs, self._visitors):
            part.configure(home, survey)
        self._sight.configure(home)
        if is_another:
            self._resident.configure(home, self.routine)
        doorway = self._resident.doors.state
        doorway.open_at = {door: at for door, at in doorway.open_at.items() if door in self._doors}
        self._turn_at, self._is_calm = NEVER, False
        if self._is_running and (now := self.state.now_at) is not None:
            self._find_day(now)
            self.wake_at = min(self.wake_at, self.midnight)

    def take_up(self, routine: Routine) -> None:
        """Go by another routine."""
        self.routine = routine
        self._resident.configure(self.home, routine)

    def review_soon(self) -> None:
        """Have all looked at again, at the time that is given next. The last may be hours old."""
        if self._review_by is None and self._is_running and (now := self.state.now_at) is not None:
            self._review_by, self.wake_at = self.wake_at, now

    # Time

    def advance(self, time: float) -> None:
        """Take the deadlines before `time`. One at that very moment may yet get more readings."""
        state = self.state
        if not self._is_running or state.now_at is None:
            return
        if time < state.now_at - _SET_BACK:
            self.shift(time - state.now_at)
        if self._review_by is not None and time > self.wake_at:
            self.wake_at = max(self.wake_at, min(self._review_by, math.nextafter(time, -math.inf)))
            self._review_by = None
        while (now := self.wake_at) < time:
            state.now_at = now
            try:
                if now >= self.midnight:
                    self._end_day(now)
                self._review(now)
            except Exception:
                self.wake_at = time + MINUTE
                raise
        state.now_at = max(time, state.now_at)

    def shift(self, seconds: float) -> None:
        """Follow a clock that was set, so that no duration changes."""
        for part in self._parts().values():
            part.state.shift(seconds)
        self._senses.shift(seconds)
        self._started_at, self._turn_at = self._started_at + seconds, NEVER
        if self._is_running and (now := self.state.now_at) is not None:
            self._find_day(now)
            self.wake_at, self._review_by = now, None

    def _find_day(self, now: float) -> None:
        is_later = self._clock.date(now).isoformat() > self._resident.tally.state.date
        self.midnight = now if is_later else self._clock.next(0, now)

    def _end_day(self, now: float) -> None:
        resident, is_on_time = self._resident, self._clock.hour(now) < 2
        self.midnight = self._clock.next(0, now)
        counts = resident.tally.state
        today = self._clock.date(now)
        if today.isoformat() == counts.date:  # The clock or the zone was set back over midnight.
            return
        self._count_company(now)
        out_at, crossings = self.out_since if is_on_time else None, resident.tally.crossings
        figures = resident.tally.figures(now, out_at, self.routine.pace, is_final=True)
        is_watched = not (self._away.state.is_on or self.open_alerts)
        resident.tally.begin_day(now, is_whole=is_on_time and is_watched)
        if "" < counts.date < today.isoformat():
            dark_at = self._sight.state.dark_at or now
            is_whole = counts.is_whole and is_on_time and now - dark_at < LOST_DAY
            self._tell(DailyFigures(now, counts.date, figures, is_whole))
        if counts.active_minutes >= _LIVED_IN:
            stretches = [Stretch(*each) for each in counts.stretches]
            self.take_up(
                self.routine.with_day(now, resident.overdue.limits.kinds, stretches, crossings)
            )

    # The sensors

    def observe(self, reading: Reading) -> None:
        """Move on to a reading of one of the home's sensors, and take it in."""
        time, sensor, is_on = reading
        state = self.state
        if not self._is_running:
            self._start(time)
        if time > self.wake_at or time < (state.now_at or time):
            self.advance(time)
            time = state.now_at or time
        state.now_at = time
        self._senses.observe(time, sensor, is_on)

    def _start(self, now: float) -> None:
        if self.state.now_at is None:
            self._resident.state.moved_at = now
        self._is_running, self.state.now_at, self._started_at = True, now, now
        self._find_day(now)
        if self.midnight == now:
            self._end_day(now)
        self.wake_at = now + _FIRST_STATES

    def note_motion(self, now: float, start: float, end: float, room: str) -> None:
        """There was motion throughout a time. It is a new signal if that begins `now`."""
        if self._signs.is_doubtful(start, room):
            self._follow_resident(now, room)
        if self._take_motion(now, start, end, room, is_edge=True):
            self._review(now)

    def _follow_resident(self, now: float, room: str) -> None:
        """A way that leads on from the resident's own movement is theirs, whatever the hold."""
        self._take_ongoing(now)
        resident = self._resident
        is_leaving = resident.role is RoomRole.BATHROOM and room != resident.state.room
        if is_leaving and resident.state.room in set(self._senses.rooms_on(now - MINUTE)):
            self._signs.note_hand(now)  # however still they had been in there

    def _take_motion(
        self, now: float, start: float, end: float, room: str, *, is_edge: bool
    ) -> bool:
        """Tell whether it may have changed more than the time of the last movement."""
        resident, alarms = self._resident, self._alarms.state
        presence = resident.state
        is_unexpected = presence.out_at is not None or bool(alarms.starts and self._is_urgent)
        if end < presence.moved_at:
            return False
        is_stray = (
            room != presence.room
            and resident.role in {RoomRole.BEDROOM, RoomRole.LIVING}
            and (room in self._signs.haunted or self._visitors.are_apart(presence.room or "", room))
        )
        if not self._signs.is_resident(
            start, end, room, is_unexpected=is_unexpected, is_stray=is_stray
        ):
            return False
        is_news = not self._is_calm
        if is_edge and resident.doors.state.is_unanswered:
            is_news |= resident.doors.is_answered_by(end, room, self._signs.haunted)
        if room != presence.room and presence.room:
            is_news |= resident.sleep.state.in_bed_at is not None
            is_news |= bool(self._senses.unavailable_at)
            is_news |= self._visitors.note_step(
                presence.moved_at, end, presence.room, room, self._senses.rooms_on
            )
        if self._away.state.is_on:
            self._away.note_movement(
                end,
                start - presence.moved_at,
                was_out=presence.out_at is not None,
                was_in_bed=resident.sleep.is_asleep,
            )
        else:
            self._senses.check_health(now)
            if not self._has_company:
                resident.tally.count_movement(start, end)
                if start == now:
                    resident.tally.count_entry(now, room)
        resident.note_movement(now, start, end, room)
        if alarms.overdue and room != alarms.must_leave:
            self._alarms.clear(now, alarms.overdue)
            presence.entered_at = start  # or the same incident would pass the next limit at once
        return is_news

    def note_object(self, now: float) -> None:
        """Someone operated something."""
        presence = self._resident.state
        if presence.room and presence.out_at is None:
            self._signs.note_hand(now)
            self.note_motion(now, now, now, presence.room)

    def note_door(self, now: float, sensor: str, *, is_open: bool, is_seen: bool) -> None:
        """An exit door opened or closed, or was found so after an outage."""
        doors = self._resident.doors
        doors.note_state(now, sensor, is_open=is_open)
        if is_seen:
            self._take_ongoing(now)
            self._signs.note_hand(now)
            at_night = is_open and self._clock.is_night(now) and not self._away.state.is_on
            doors.note_use(now, sensor, self._doors[sensor], is_open=is_open, at_night=at_night)
            self._review(now)

    def note_sight(self, now: float) -> None:
        """A sensor became unavailable, or is back."""
        self._review(now)

    # The conclusions

    @property
    def _is_urgent(self) -> bool:
        return bool(self._alarms.state.overdue) or NightExit.type in self._alarms.state.starts

    def _review(self, now: float) -> None:
        if self._senses.unheard and now < self._started_at + _FIRST_STATES:
            self.wake_at = self._started_at + _FIRST_STATES
            return
        if now >= self._turn_at:
            hours = (*self._clock.night, *self._clock.bedtime)
            self._turn_at = min(self._clock.next(hour, now) for hour in hours)
        self._review_away(now)
        resident, visits = self._resident, self.home.visits
        is_dark = self._review_sight(now)
        times = [self.midnight, self._turn_at, self._visitors.review(now), *(self.home.away or ())]
        times += [time for visit in visits for time in visit]
        is_visited = self._visitors.state.is_there or any(a <= now < b for a, b in visits)
        self._count_company(now)
        self._has_company = is_visited
        resident.is_learning = not (is_visited or self._away.state.is_on)
        if not is_dark:
            is_any_on = self._take_ongoing(now)
            if not self._alarms.state.overdue:
                times.append(resident.review(now, self._senses.motion_at, is_any_on=is_any_on))
        if not self._away.state.is_on:
            for due in self._dues(now, is_dark=is_dark):
                if due.time <= now:
                    self._raise(now, due)
                times.append(due.time)
        rests_at = (resident.state.seen_at or NEVER) + RESTS_AFTER
        is_active = now < rests_at
        self._set_status(now, is_active=is_active)
        self._is_calm = is_active and not (
            self._is_urgent or resident.state.out_at is not None or self._away.state.is_on
        )
        soonest = min(time for time in (*times, rests_at) if time is not None and time > now)
        # One that is too early costs little, and the caller's timer stays as it is.
        if self.wake_at <= now or soonest < self.wake_at:
            self.wake_at = soonest

    def _take_ongoing(self, now: float) -> bool:
        """Take in the motion that keeps sensors on, and tell whether there may be more."""
        presence, may_go_on = self._resident.state, False
        for start, end, room, is_believed in self._senses.ongoing(now):
            may_go_on |= is_believed
            if end > max(start, presence.moved_at) and presence.out_at is None:
                self._take_motion(now, start, end, room, is_edge=False)
        occupied = () if may_go_on else self._senses.rooms_occupied()
        if occupied and presence.room not in occupied and not self.home.pet:
            presence.room, presence.entered_at = occupied[-1], presence.moved_at
        return may_go_on

    def _review_away(self, now: float) -> None:
        if (change := self._away.review(now, self.home.away)) is None:
            return
        self.records.append(change)
        self._resident.tally.state.is_whole = False
        if isinstance(change, AwayStarted):
            for alert in list(self.open_alerts):
                self._alarms.clear(now, alert, Ending.AWAY)
            self._resident.doors.state.night_at = None
        elif change.how is not Return.BACK:
            self._resident.skip(self._resident.state.moved_at, now)  # All limits count afresh.
            if self._sight.state.began_at is not None:
                self._sight.state.began_at = now

    def _review_sight(self, now: float) -> bool:
        """Tell whether no room can be seen."""
        sight, unavailable = self._sight, self._senses.unavailable_at
        if not unavailable and sight.is_clear:
            return False
        is_night = self._clock.is_night(now) or self._resident.sleep.is_asleep
        room, is_raised = self._resident.state.room, CannotSee.type in self.open_alerts
        sight.review(now, unavailable, room, is_night=is_night, is_raised=is_raised)
        if sight.state.began_at is None:
            self._alarms.clear(now, CannotSee.type)
        if sight.is_dark(unavailable):
            sight.state.dark_at = now if sight.state.dark_at is None else sight.state.dark_at
        elif sight.state.dark_at is not None:
            self._resident.skip(sight.state.dark_at, now)
            sight.state.dark_at = None
        return sight.state.dark_at is not None

    def _dues(self, now: float, *, is_dark: bool) -> Iterator[Due]:
        home, doors, starts = self.home, self._resident.doors, self.open_alerts
        if CannotSee.type not in starts and (
            due := self._sight.cannot_see(home.ceilings.cannot_see)
        ):
            yield due
        if (start := starts.get(NightExit.type)) is None:
            if due := doors.night_exit(now, home, self._clock):
                yield due
        elif doors.is_back_in(start, self._resident.state.moved_at, has_pet=home.pet):
            self._alarms.clear(now, NightExit.type)
        if not is_dark and not self._alarms.state.overdue:
            yield min(self._overdues(now), key=lambda due: due.time)

    def _overdues(self, now: float) -> Iterator[Due]:
        resident, unseen = self._resident, {*self._senses.unavailable_at, *self.problems}
        rooms = self._sight.rooms_without(unseen) if unseen else ()
        return resident.overdue.dues(now, resident.state, rooms, resident.sleep.asleep_since)

    def _raise(self, now: float, due: Due) -> None:
        self._alarms.raise_alert(now, due)
        if due.alert != NightExit.type:
            self._resident.tally.state.is_whole = False

    def _set_status(self, now: float, *, is_active: bool) -> None:
        resident = self._resident
        self.status = next(
            status
            for status, applies in (
                (Status.AWAY, self._away.state.is_on),
                (Status.NEEDS_ATTENTION, self._is_urgent),
                (Status.CANNOT_SEE, self._sight.state.began_at is not None),
                (Status.OUT, resident.state.out_at is not None),
                (Status.ASLEEP, resident.sleep.is_asleep),
                (Status.VISITORS, self._has_company),
                (Status.ACTIVE, is_active),
                (Status.RESTING, True),
            )
            if applies
        )
        if self.status != self.state.status:
            self.state.status = self.status.value
            self.records.append(StatusChanged(now, self.status))

    def _count_company(self, now: float) -> None:
        if self._has_company:
            tally = self._resident.tally
            tally.state.visitor_seconds += tally.seconds_today(self.state.counted_at, now)
        self.state.counted_at = now

    # Restarts

    def restore(self, stored: Mapping[str, Any]) -> None:
        """Go back to a stored state."""
        parts = self._parts()
        states = {name: part.state.from_json(stored[name]) for name, part in parts.items()}
        for name, part in parts.items():
            part.state = states[name]
        self._senses.motion_at = self._resident.state.moved_at
        self._resident.configure(self.home, self.routine)
        self.configure(self.home, self._survey)

    def resume(self, alive_at: float, now: float) -> None:
        """Carry on after a time in which nothing was watched, as the first readings come."""
        outage = self._sight.state
        self._senses.start_afresh()
        self._is_running, self.status = False, Status.CANNOT_SEE
        if self.state.now_at is None:
            return
        stopped_at = max(alive_at, self.state.now_at)
        if now < stopped_at - _SET_BACK:
            self.shift(now - stopped_at)
        elif outage.dark_at is None:
            outage.dark_at = stopped_at
        if outage.began_at is not None:
            outage.began_at = now
        self._start(now)
