"""Keeps care's time: its deadlines, its days, a clock that is set, and restarts."""

import math
from collections.abc import Mapping
from typing import Any

from ..home import Home
from ..readings import Reading
from ..records import DailyFigures, Status
from ..sensing.survey import Survey
from ..units import MINUTE
from .follower import Follower
from .judge import Judge
from .knowledge import Knowledge
from .resident import LOST_DAY
from .routine import Routine, Stretch
from .state import NEVER

_SET_BACK = MINUTE  # Any less is readings that overtook each other.
_FIRST_STATES = 2  # seconds, in which all sensors report after a start
_LIVED_IN = 30  # active minutes, in a day to learn from


class CareWatch(Knowledge):
    """Concludes the same however late it is woken, since it takes each deadline at its time."""

    def __init__(self, home: Home, stored: Mapping[str, Any] | None = None) -> None:
        follower = Follower(self._review)
        if stored is not None:
            follower.parts.restore(stored)
        super().__init__(follower.parts)
        self._judge = Judge(follower)
        self.home, self.status = home, Status.CANNOT_SEE
        self.wake_at = self.midnight = math.inf
        self._review_by: float | None = None  # for a changed home
        self._is_running = False
        self._started_at = self._turn_at = NEVER
        self.take_up(self.routine)
        self.configure(home, Survey())

    def limits(self, now: float) -> dict[str, float]:
        """Return the seconds from its start after which each pending alert would come."""
        dues = sorted(self._judge.overdues(now), key=lambda due: -due.time)
        return {due.alert: round(due.time - due.start) for due in dues}

    def configure(self, home: Home, survey: Survey) -> None:
        """Take up a changed home, or what has been learned of it."""
        is_another, self.home, self._turn_at = home is not self.home, home, NEVER
        self._parts.configure(home, survey)
        if is_another:
            self.take_up(self.routine)
        if self._is_running and (now := self.now_at) is not None:
            self._find_day(now)
            self.wake_at = min(self.wake_at, self.midnight)

    def take_up(self, routine: Routine) -> None:
        """Go by another routine."""
        self._parts.resident.configure(self.home, routine)
        self.routine = routine

    def review_soon(self) -> None:
        """Have all looked at again, at the time that is given next. The last may be hours old."""
        if self._review_by is None and self._is_running and (now := self.now_at) is not None:
            self._review_by, self.wake_at = self.wake_at, now

    def observe(self, reading: Reading) -> None:
        """Move on to a reading of one of the home's sensors, and take it in."""
        time, sensor, is_on = reading
        state = self._parts.state
        if not self._is_running:
            self._start(time)
        if time > self.wake_at or time < (state.now_at or time):
            self.advance(time)
            time = state.now_at or time
        state.now_at = time
        self._parts.senses.observe(time, sensor, is_on)

    def note_failure(self, now: float) -> None:
        """Claim nothing until a review has worked, and try one soon."""
        if self.status not in {Status.AWAY, Status.NEEDS_ATTENTION}:
            self.status = Status.CANNOT_SEE
        if not now < self.wake_at < now + MINUTE:
            self.wake_at = now + MINUTE

    def note_flood(self, time: float, sensor: str) -> None:
        """Note that a sensor changes too fast to be listened to."""
        self._parts.senses.health.note_flood(time, sensor)

    def advance(self, time: float) -> None:
        """Take the deadlines before `time`. One at that very moment may yet get more readings."""
        state = self._parts.state
        if not self._is_running or state.now_at is None:
            return
        if time < state.now_at - _SET_BACK:
            self.shift(time - state.now_at)
        if self._review_by is not None and time > self.wake_at:
            self.wake_at = max(self.wake_at, min(self._review_by, math.nextafter(time, -math.inf)))
            self._review_by = None
        while (now := self.wake_at) < time:
            state.now_at = now
            if now >= self.midnight:
                self._end_day(now)
            self._review(now)
        state.now_at = max(time, state.now_at)

    def shift(self, seconds: float) -> None:
        """Follow a clock that was set, so that no duration changes."""
        self._parts.shift(seconds)
        self._started_at, self._turn_at = self._started_at + seconds, NEVER
        if self._is_running and (now := self.now_at) is not None:
            self._find_day(now)
            self.wake_at, self._review_by = now, None

    def restored(self, stored: Mapping[str, Any]) -> "CareWatch":
        """Return a watch of the same home and routine, in a stored state."""
        watch = CareWatch(self.home, stored)
        watch.configure(self.home, self._parts.survey)
        watch.take_up(self.routine)
        return watch

    def resume(self, alive_at: float, now: float) -> None:
        """Carry on after a time in which nothing was watched, as the first readings come."""
        outage = self._parts.sight.state
        self._parts.senses.start_afresh()
        self._is_running, self.status = False, Status.CANNOT_SEE
        if self.now_at is None:
            return
        stopped_at = max(alive_at, self.now_at)
        if now < stopped_at - _SET_BACK:
            self.shift(now - stopped_at)
        elif outage.dark_at is None:
            outage.dark_at = stopped_at
        if outage.began_at is not None:
            outage.began_at = now
        self._start(now)

    def _start(self, now: float) -> None:
        if self.now_at is None:
            self._parts.resident.state.moved_at = now
        self._is_running, self._parts.state.now_at, self._started_at = True, now, now
        self.wake_at = now + _FIRST_STATES
        self._find_day(now)
        if self.midnight == now:
            self._end_day(now)

    def _review(self, now: float) -> None:
        if self._parts.senses.unheard and now < self._started_at + _FIRST_STATES:
            self.wake_at = self._started_at + _FIRST_STATES
            return
        if now >= self._turn_at:
            clock = self._parts.clock
            self._turn_at = min(clock.next(hour, now) for hour in (*clock.night, *clock.bedtime))
        self.status, times = self._judge.review(now)
        soonest = min([t for t in (*times, self.midnight, self._turn_at) if t and t > now])
        # One that is too early costs little, and the caller's timer stays as it is.
        if self.wake_at <= now or soonest < self.wake_at:
            self.wake_at = soonest

    def _find_day(self, now: float) -> None:
        clock = self._parts.clock
        self.midnight = now if clock.date(now).isoformat() > self.today else clock.next(0, now)

    def _end_day(self, now: float) -> None:
        parts, clock, resident = self._parts, self._parts.clock, self._parts.resident
        self.midnight = clock.next(0, now)
        counts, today, is_on_time = resident.tally.state, clock.date(now), clock.hour(now) < 2
        if today.isoformat() == counts.date:  # The clock or the zone was set back over midnight.
            return
        parts.count_company(now)
        out_at, crossings = self.out_since if is_on_time else None, resident.tally.crossings
        figures = resident.tally.figures(now, out_at, self.routine.pace, is_final=True)
        is_watched = not (parts.away.state.is_on or self.open_alerts)
        resident.tally.begin_day(now, is_whole=is_on_time and is_watched)
        if "" < counts.date < today.isoformat():
            dark_at = parts.sight.state.dark_at or now
            is_whole = counts.is_whole and is_on_time and now - dark_at < LOST_DAY
            parts.tell(DailyFigures(now, counts.date, figures, is_whole))
        if counts.active_minutes >= _LIVED_IN:
            kinds, stretches = resident.overdue.limits.kinds, map(Stretch._make, counts.stretches)
            self.take_up(self.routine.with_day(now, kinds, stretches, crossings))
