"""How long the resident's rests, stays in the bathroom and outings have lasted."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple, Self

from ..history import REMEMBERED_SECONDS
from ..stored import read
from ..units import DAY, HOUR
from .pace import Crossing, Pace

_REMEMBERED_DAYS = REMEMBERED_SECONDS // DAY  # with movement, so that an absence forgets nothing
_HABIT_TIMES, _HABIT_WITHIN, _HABIT_HOURS = 4, 7 * DAY, 1.5 * HOUR

_BRIEF = 6 * HOUR

OUTING = "outing"
ANYWHERE = "anywhere"  # With a pet, the room of the last movement says little.
NOT_IN_BED = "not in bed"  # those of them that began with nothing seen in a bedroom
RISING = "rising"  # Only its start counts.


def still_in(room: str) -> str:
    """Return the kind of a stretch without movement in a room."""
    return f"still {room}"


def after_work(kind: str) -> str:
    """Return the kind of those rests that follow straight on a busy time. They are shorter."""
    return f"busy {kind}"


def stay_in(room: str) -> str:
    """Return the kind of a stay in a bathroom."""
    return f"stay {room}"


class Stretch(NamedTuple):
    """One rest, stay or outing, in whole seconds."""

    kind: str
    start: int
    seconds: int
    is_ordinary: bool  # A collapse must not become usual.


@dataclass(frozen=True, slots=True)
class Routine:
    """Replaced as a whole each midnight."""

    days: tuple[float, ...] = ()  # the end of each day with movement
    since: Mapping[str, float] = field(default_factory=dict)  # by kind, the first of those days
    stretches: tuple[Stretch, ...] = ()
    pace: Pace = field(default_factory=Pace)

    def days_of(self, kind: str) -> int:
        """Return on how many days a kind of stretch could have been seen."""
        return sum(day >= self.since[kind] for day in self.days) if kind in self.since else 0

    def with_day(
        self,
        end: float,
        kinds: Collection[str],
        added: Iterable[Stretch],
        crossings: Sequence[Crossing],
    ) -> "Routine":
        """Add a day, and forget the oldest and the kinds that the home no longer has."""
        days = (*self.days, end)[-_REMEMBERED_DAYS:]
        oldest = min(days) - DAY
        stretches = [
            each
            for each in (*self.stretches, *added)
            if each.kind in kinds and each.start + each.seconds > oldest
        ]
        odd = [s for s in stretches if not s.is_ordinary and s.start > end - _HABIT_WITHIN]
        habits = {each for each in odd if _is_habit(each, odd)}
        brief = {each for each in odd if each.seconds < _BRIEF}
        if len({each.start for each in brief}) >= _HABIT_TIMES:
            habits |= brief  # So many false alerts would get the true one switched off.
        return Routine(
            days,
            {kind: min(self.since.get(kind, end), end) for kind in kinds},
            tuple(
                each if each.is_ordinary or each not in habits else each._replace(is_ordinary=True)
                for each in stretches
            ),
            self.pace.with_day(crossings),
        )

    def as_json(self) -> dict[str, Any]:
        """Return the stored form."""
        stretches = [list(each) for each in self.stretches]
        return {
            "days": list(self.days),
            "since": dict(self.since),
            "stretches": stretches,
            "pace": self.pace.as_json(),
        }

    @classmethod
    def from_json(cls, stored: Mapping[str, Any]) -> Self:
        """Read the stored form."""
        return replace(read(cls, {**stored, "pace": {}}), pace=Pace.from_json(stored["pace"]))


def _is_habit(stretch: Stretch, odd: Iterable[Stretch]) -> bool:
    """What raises an alert at the same time and place on most days is a new habit."""
    apart = ((other.start - stretch.start) % DAY for other in odd if other.kind == stretch.kind)
    return sum(min(each, DAY - each) < _HABIT_HOURS for each in apart) >= _HABIT_TIMES
