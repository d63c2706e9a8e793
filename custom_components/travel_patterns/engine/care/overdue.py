"""When a rest, a stay in the bathroom or an outing has lasted too long, and how to say so."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from operator import attrgetter

from ..home import Home, RoomRole
from ..records import Inactivity, LongBathroomStay, LongOuting, Phrase
from ..units import HOUR, MINUTE
from .alarms import Due
from .clock import Clock
from .limits import SHORTEST_STRETCH, Limit, Limits
from .routine import ANYWHERE, NOT_IN_BED, OUTING, Routine, after_work, stay_in, still_in
from .signals import watched_roles
from .slots import with_movement
from .state import NEVER, State

_LIES_IN = 2 * HOUR  # in the bedroom, at least, for not getting up
_LAST_MINUTES, _BUSY_MINUTES = 15, 9
_LEAVING = 90  # seconds after the entry saw someone, in which other rooms still may
_PET_PASSES, _PET_FOLLOWS = 3 * MINUTE, 5 * MINUTE


@dataclass
class Presence(State):
    """Where the resident is thought to be."""

    room: str | None = None
    entered_at: float = NEVER  # that room
    moved_at: float = NEVER
    seen_at: float | None = None  # Unlike `moved_at`, no outage moves it on.
    seen_in: str | None = None
    minutes: int = 0  # a bit for each of the last few with movement, the latest lowest
    at_entry_at: float = NEVER
    in_bedroom_at: float = NEVER
    out_at: float | None = None
    is_interrupted: bool = False  # Part of this rest or outing wasn't watched.

    def note_minutes(self, start: float, end: float) -> None:
        """Note movement that ends in a later minute than `moved_at`."""
        later = int(end // MINUTE - self.moved_at // MINUTE)
        touched = int(end // MINUTE - start // MINUTE) + 1
        self.minutes = with_movement(self.minutes, later, touched, _LAST_MINUTES)


class Overdue:
    """Applies the limits, and the owner's ceilings."""

    def __init__(self, home: Home, routine: Routine) -> None:
        self._home, self._clock = home, Clock(home)
        self._roles, self.limits = watched_roles(home), Limits(home, routine)

    def still_kinds(self, presence: Presence) -> list[str]:
        """Return the kinds of the rest that began with the last movement."""
        if ANYWHERE in self.limits.kinds:
            is_up = presence.room and presence.moved_at - presence.in_bedroom_at > _PET_FOLLOWS
            return (
                [ANYWHERE, NOT_IN_BED] if is_up and NOT_IN_BED in self.limits.kinds else [ANYWHERE]
            )
        if presence.room is None:
            return []
        kind = still_in(self.way_out(presence) or presence.room)
        is_busy = presence.minutes.bit_count() >= _BUSY_MINUTES
        return (
            [kind, busy] if is_busy and (busy := after_work(kind)) in self.limits.kinds else [kind]
        )

    def way_out(self, presence: Presence) -> str | None:
        """Return the room by which the resident may just have left, with no door to tell."""
        if presence.room in self.limits.ways_out:
            return presence.room
        was_there = presence.moved_at - presence.at_entry_at < _LEAVING
        return min(self.limits.ways_out, default=None) if was_there else None

    def dues(
        self,
        now: float,
        presence: Presence,
        unseen: Collection[str],
        asleep_since: float | None,
        *,
        is_active: bool,
    ) -> Iterator[Due]:
        """Yield all that is pending. The resident may have gone into an `unseen` room.

        While they are active, no rest has begun to count.
        """
        room, ceilings = presence.room, self._home.ceilings
        if presence.out_at is not None:
            limit = self.limits.of(OUTING, presence.moved_at)
            start = presence.moved_at if presence.is_interrupted else presence.out_at
            due = self._due(LongOuting.type, "long_outing", start, limit, ceilings.long_outing)
            seconds, clock = round(due.time - presence.out_at), self._clock.text(presence.out_at)
            values = {**due.reason.values, "seconds": seconds, "clock": clock}
            yield due._replace(start=presence.out_at, reason=Phrase(due.reason.key, values))
            return
        is_bathroom = stay_in(room or "") in self.limits.kinds
        if self._home.pet and presence.moved_at - presence.entered_at < _PET_PASSES:
            is_bathroom = False
        if room and is_bathroom:
            limit, ceiling = (
                self.limits.of(stay_in(room), presence.entered_at),
                ceilings.long_bathroom_stay,
            )
            start = presence.entered_at
            yield self._due(LongBathroomStay.type, "bathroom", start, limit, ceiling, room)
        if not is_active:
            is_asleep = asleep_since is not None
            yield self._still(now, presence, unseen, is_asleep=is_asleep, is_bathroom=is_bathroom)
        if asleep_since is not None and room:
            yield self._not_up(asleep_since, presence.entered_at, room)

    def _still(
        self,
        now: float,
        presence: Presence,
        unseen: Collection[str],
        *,
        is_asleep: bool,
        is_bathroom: bool,
    ) -> Due:
        room, start, ceilings = presence.room, presence.moved_at, self._home.ceilings
        halls = {each for each, role in self._roles.items() if role is RoomRole.HALL}
        if room and room not in halls and room not in unseen and halls.difference(unseen):
            unseen = ()  # The hall would have seen the way there.
        rooms = [room, *unseen] if room else list(self._roles)
        seconds = attrgetter("seconds")
        own = [self.limits.of(kind, start) for kind in self.still_kinds(presence)]
        limits = [min(own, key=seconds)] if own else []
        if not self._home.pet:
            limits += [self.limits.unseen(still_in(each), start) for each in sorted(unseen)]
            limits += [self.limits.of(still_in(each), start) for each in rooms if not room]
        limit = max(limits, key=seconds)
        if limit in own and (usual := own[0].usual) and usual < limit.seconds:
            limit = limit._replace(usual=usual)  # A reader thinks of all rests there.
        may_be_in_bed = (
            self._home.pet
            or RoomRole.BEDROOM not in self._roles.values()
            or any(self._roles[each] is RoomRole.BEDROOM for each in rooms)
        )
        is_in_bed = is_asleep or (may_be_in_bed and self._clock.is_bedtime(now))
        ceiling = ceilings.inactivity_in_bed if is_in_bed else ceilings.inactivity
        if is_bathroom and not self._home.pet:
            return self._due(LongBathroomStay.type, "still", start, limit, ceiling, room)
        key = "still_pet" if self._home.pet else "still" if room else "still_anywhere"
        key = "still_or_out" if key == "still" and self.way_out(presence) else key
        due = self._due(Inactivity.type, key, start, limit, ceiling, room)
        if presence.is_interrupted and (seen_at := presence.seen_at) and presence.seen_in:
            values = {"room": presence.seen_in, "clock": self._clock.text(seen_at)}
            reason = Phrase("still_unwatched", {**values, "seconds": round(due.time - seen_at)})
            return due._replace(start=seen_at, reason=reason)
        return due

    def _not_up(self, asleep_since: float, entered_at: float, room: str) -> Due:
        """Stirring in bed isn't getting up."""
        limits, clock = self.limits, self._clock
        time = max(clock.next(limits.latest_rising, asleep_since), entered_at + _LIES_IN)
        values = {"room": room, "clock": clock.text(time), "seconds": round(time - entered_at)}
        if limits.usual_rising is None:
            return Due(time, Inactivity.type, entered_at, Phrase("not_up_new", values))
        values["usual_clock"] = clock.text(clock.next(limits.usual_rising, asleep_since))
        return Due(time, Inactivity.type, entered_at, Phrase("not_up", values))

    def _due(
        self,
        alert: str,
        key: str,
        start: float,
        limit: Limit,
        ceiling: float | None,
        room: str | None = None,
    ) -> Due:
        seconds = min(limit.seconds, ceiling or limit.seconds)
        values: dict[str, object] = {"seconds": round(seconds), "clock": self._clock.text(start)}
        if room:
            values["room"] = room
        if seconds < limit.seconds:
            key += "_ceiling"
        elif limit.usual is None:
            key += "_new"
        elif limit.usual < SHORTEST_STRETCH:
            key += "_rare"
        else:
            values["usual_seconds"] = round(min(limit.usual, seconds))
        return Due(start + seconds, alert, start, Phrase(key, values))
