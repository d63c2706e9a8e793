"""Reviews all that care knows: raises and clears the alerts, and gives the status."""

from collections.abc import Iterator
from operator import attrgetter

from ..records import AwayStarted, CannotSee, Ending, NightExit, Return, Status, StatusChanged
from ..units import MINUTE
from .alarms import Due
from .follower import Follower
from .state import NEVER

RESTS_AFTER = 10 * MINUTE  # No limit is shorter, so most movement changes no deadline.


class Judge:
    """Has no state of its own."""

    def __init__(self, follower: Follower) -> None:
        self._follower, self._parts = follower, follower.parts

    def review(self, now: float) -> tuple[Status, list[float | None]]:
        """Return the status, and the times at which anything may change without a reading."""
        parts = self._parts
        resident, visits = parts.resident, parts.home.visits
        self._review_away(now)
        is_away, is_dark = parts.away.state.is_on, self._review_sight(now)
        times = [parts.visitors.review(now), *(parts.home.away or ())]
        times += [time for visit in visits for time in visit]
        parts.count_company(now)
        parts.has_company = parts.visitors.state.is_there or any(a <= now < b for a, b in visits)
        resident.is_learning = not (parts.has_company or is_away)
        if not is_dark:
            is_any_on = self._follower.take_ongoing(now)
            if not parts.alarms.state.overdue:
                times.append(resident.review(now, parts.senses.motion_at, is_any_on=is_any_on))
        rests_at = (resident.state.seen_at or NEVER) + RESTS_AFTER
        is_active = now < rests_at
        for due in () if is_away else self._dues(now, is_dark=is_dark, is_active=is_active):
            if due.time <= now:
                self._raise(now, due)
            times.append(due.time)
        is_out = resident.state.out_at is not None
        parts.is_calm = is_active and not (parts.alarms.is_urgent or is_out or is_away)
        return self._tell_status(now, is_active=is_active), [*times, rests_at]

    def overdues(self, now: float, *, is_active: bool = False) -> Iterator[Due]:
        """Yield the pending alerts of a rest, a stay or an outing."""
        parts, resident = self._parts, self._parts.resident
        unseen = {*parts.senses.unavailable_at, *parts.senses.health.problems}
        rooms = parts.sight.rooms_without(unseen) if unseen else ()
        asleep_since = resident.sleep.asleep_since
        return resident.overdue.dues(now, resident.state, rooms, asleep_since, is_active=is_active)

    def _review_away(self, now: float) -> None:
        parts, resident = self._parts, self._parts.resident
        if (change := parts.away.review(now, parts.home.away)) is None:
            return
        parts.records.append(change)
        resident.tally.state.is_whole = False
        if isinstance(change, AwayStarted):
            for alert in list(parts.alarms.state.starts):
                parts.alarms.clear(now, alert, Ending.AWAY)
            resident.doors.state.night_at = None
        elif change.how is not Return.BACK:
            resident.skip(resident.state.moved_at, now)  # All limits count afresh.
            if parts.sight.state.began_at is not None:
                parts.sight.state.began_at = now

    def _review_sight(self, now: float) -> bool:
        """Tell whether no room can be seen."""
        parts, resident = self._parts, self._parts.resident
        sight, unavailable = parts.sight, parts.senses.unavailable_at
        if not unavailable and sight.is_clear:
            return False
        is_night = parts.clock.is_night(now) or resident.sleep.is_asleep
        is_raised = CannotSee.type in parts.alarms.state.starts
        sight.review(now, unavailable, resident.state.room, is_night=is_night, is_raised=is_raised)
        if sight.state.began_at is None:
            parts.alarms.clear(now, CannotSee.type)
        if sight.is_dark(unavailable):
            sight.state.dark_at = now if sight.state.dark_at is None else sight.state.dark_at
        elif sight.state.dark_at is not None:
            resident.skip(sight.state.dark_at, now)
            sight.state.dark_at = None
        return sight.state.dark_at is not None

    def _dues(self, now: float, *, is_dark: bool, is_active: bool) -> Iterator[Due]:
        parts, resident, home = self._parts, self._parts.resident, self._parts.home
        starts = parts.alarms.state.starts
        if CannotSee.type not in starts and (
            due := parts.sight.cannot_see(home.ceilings.cannot_see)
        ):
            yield due
        if (start := starts.get(NightExit.type)) is None:
            if due := resident.doors.night_exit(now, home, parts.clock):
                yield due
        elif resident.doors.is_back_in(start, resident.state.moved_at, has_pet=home.pet):
            parts.alarms.clear(now, NightExit.type)
        if not is_dark and not parts.alarms.state.overdue:
            yield from sorted(self.overdues(now, is_active=is_active), key=attrgetter("time"))[:1]

    def _raise(self, now: float, due: Due) -> None:
        self._parts.alarms.raise_alert(now, due)
        if due.alert != NightExit.type:
            self._parts.resident.tally.state.is_whole = False

    def _tell_status(self, now: float, *, is_active: bool) -> Status:
        parts = self._parts
        applies = (
            (parts.away.state.is_on, Status.AWAY),
            (parts.alarms.is_urgent, Status.NEEDS_ATTENTION),
            (parts.sight.state.began_at is not None, Status.CANNOT_SEE),
            (parts.resident.state.out_at is not None, Status.OUT),
            (parts.resident.sleep.is_asleep, Status.ASLEEP),
            (parts.has_company, Status.VISITORS),
            (is_active, Status.ACTIVE),
        )
        status = next((status for is_so, status in applies if is_so), Status.RESTING)
        if status != parts.state.status:
            parts.state.status = status.value
            parts.records.append(StatusChanged(now, status))
        return status
