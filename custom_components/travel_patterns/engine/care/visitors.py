"""Guesses at visitors, from movement in rooms too far apart for one person."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from itertools import permutations

from ..history import REMEMBERED_SECONDS
from ..home import Home, RoomRole
from ..records import Record, Visitors
from ..sensing.survey import Survey
from ..units import MINUTE
from .signals import signals_allowed, watched_roles
from .state import NEVER, State

_KNOWS_PLAN_AFTER = 2  # days
_PRIVATE, _SHARED = {RoomRole.BEDROOM, RoomRole.BATHROOM}, {RoomRole.KITCHEN, RoomRole.LIVING}
_SAME_TIME = 180  # seconds
_FADES = 10 * MINUTE  # in which one jump is forgotten
_ENOUGH_JUMPS = 5
_STEP_WEIGHT = 0.5  # One walker is missed in a passage now and then, but is mostly seen there.
_LEFT_AFTER = 30 * MINUTE
_MOST_KEPT = 100


@dataclass
class Company(State):
    """The evidence, and the visit that it points to."""

    jumps: float = 0
    first_at: float = NEVER
    last_at: float = NEVER
    is_there: bool = False
    past: list[tuple[float, float]] = field(default_factory=list)  # starts and ends


class VisitorWatch:
    """A jump is movement in two rooms that don't adjoin, with none seen on the way between."""

    def __init__(self, tell: Callable[[Record], None]) -> None:
        self.state, self._tell = Company(), tell

    def configure(self, home: Home, survey: Survey) -> None:
        """Take up which rooms are apart."""
        roles = watched_roles(home)
        self._neighbours: dict[str, set[str]] = {room: set() for room in roles}
        near = [*survey.doors, *survey.overlaps, *survey.echoes.items()]
        if survey.days < _KNOWS_PLAN_AFTER:
            near = [
                (one, other)
                for one, other in permutations(roles, 2)
                if not (
                    {roles[one], roles[other]} & _PRIVATE and {roles[one], roles[other]} & _SHARED
                )
                or RoomRole.HALL not in roles.values()
            ]
        for one, other in near:
            if one in roles and other in roles:
                self._neighbours[one].add(other)
                self._neighbours[other].add(one)
        self._rooms = {room for room, others in self._neighbours.items() if others}
        self._placed = set(self._rooms if survey.days >= _KNOWS_PLAN_AFTER else ())
        self._rooms -= set(roles if signals_allowed(home)["visitors"] else survey.haunted)

    def are_apart(self, one: str, other: str) -> bool:
        """Tell whether nobody gets from one room to the other without passing a third."""
        return one in self._placed and other in self._placed and other not in self._neighbours[one]

    def note_step(
        self,
        since: float,
        time: float,
        source: str,
        room: str,
        rooms_on: Callable[[float], Iterable[str]],
    ) -> bool:
        """Note movement that follows some in another room. Tell whether a visit begins."""
        state = self.state
        if source not in self._rooms or room not in self._rooms:
            return False
        if source in (neighbours := self._neighbours[room]):
            state.jumps = max(0, state.jumps - _STEP_WEIGHT)
            return False
        if time - since > _SAME_TIME or not neighbours.isdisjoint(rooms_on(since)):
            return False
        left = max(0, state.jumps - (time - state.last_at) / _FADES)
        if not left and not state.is_there:
            state.first_at = time
        state.jumps, state.last_at = min(left + 1, _ENOUGH_JUMPS), time
        if state.is_there or state.jumps < _ENOUGH_JUMPS:
            return False
        state.is_there = True
        return True

    def review(self, now: float) -> float | None:
        """End a visit that shows no more, or return when to look again."""
        state = self.state
        if not state.is_there:
            return None
        if now < (due := state.last_at + _LEFT_AFTER):
            return due
        past = [visit for visit in state.past if visit[1] > now - REMEMBERED_SECONDS]
        visit = round(state.first_at) - 1.0, round(state.last_at) + 1.0
        self.state = Company(past=[*past, visit][-_MOST_KEPT:])
        self._tell(Visitors(now, state.first_at, state.last_at))
        return None
