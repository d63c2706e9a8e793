"""What takes the records of all branches: the one status, the daily figures, and slow change."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from datetime import date, timedelta
from typing import Any

from ..home import Home
from ..records import (
    ActivityRecord,
    DailyFigures,
    EpisodeRecord,
    Phrase,
    Record,
    RoutineChange,
    Status,
    StatusChanged,
    WanderingEnded,
    WanderingStarted,
)
from ..sensing.survey import Survey
from ..sensing.timing import is_another_hold
from ..stored import read
from ..travel.rule import PATTERNS
from .signals import signals_allowed
from .state import State
from .trends import ACTIVITY, KEPT_DAYS, Day, Shift, comparable, find_shift

_FEWEST_WALKS = 5  # for their shares to mean anything
_ACTIVITY_LAPSES = 56  # days without it, after which it no longer counts as 0 minutes


@dataclass
class Gathered(State):
    """The counts are since midnight."""

    status: Status = Status.CANNOT_SEE  # but for wandering
    told: str | None = None
    is_wandering: bool = False
    walks: dict[str, int] = field(default_factory=dict)  # by pattern
    wandering_seconds: float = 0
    activity_seconds: dict[str, float] = field(default_factory=dict)  # by measure
    activity_names: dict[str, str] = field(default_factory=dict)
    activity_rooms: dict[str, str] = field(default_factory=dict)  # of those now recognised
    redrawn: list[str] = field(default_factory=list)  # those whose bounds moved today
    usual_since: dict[str, int] = field(default_factory=dict)  # a day, by measure
    holds: dict[str, float] = field(default_factory=dict)  # by room
    has_pet: bool = False
    comparable_since: int = 0  # the first day with these sensors


class Overview:
    """Is given the records in time order."""

    def __init__(self) -> None:
        self.state = Gathered()
        self._latest: tuple[str, Mapping[str, float]] = "", {}
        self._days: list[Day] = []

    def configure(self, home: Home, survey: Survey) -> None:
        """Take up the home, and how its sensors behave."""
        self._home, self._survey = home, survey
        self._sees_wandering = not signals_allowed(home)["wandering"]

    def recall(self, day: Mapping[str, Any]) -> None:
        """Take back a stored record of daily figures. The oldest comes first."""
        stored = read(DailyFigures, {**day, "time": 0})
        self._keep(stored.date, stored.figures, is_whole=stored.is_whole)

    def day_before(self, today: str) -> Mapping[str, float]:
        """Return the figures of the day before a date, if it had any."""
        day, figures = self._latest
        is_it = day and (date.fromisoformat(day) + timedelta(1)).isoformat() == today
        return figures if is_it else {}

    def status(self, but_for_wandering: Status) -> Status:
        """Return the one status."""
        return Status.NEEDS_ATTENTION if self.state.is_wandering else but_for_wandering

    def set_activities(self, rooms: Mapping[str, str]) -> None:
        """Take up a relearning. One that comes or goes moves the time of the others in its room."""
        state, now = self.state, {ACTIVITY + activity: room for activity, room in rooms.items()}
        before, state.activity_rooms = state.activity_rooms, now
        changed = {(before | now)[measure] for measure in before.keys() ^ now.keys()}
        if before:
            redrawn = [m for m, room in now.items() if room in changed or before.get(m) in changed]
            state.redrawn = sorted({*state.redrawn, *redrawn})
        state.activity_names = {m: name for m, name in state.activity_names.items() if m in now}
        state.usual_since = {
            m: day for m, day in state.usual_since.items() if m in now or not m.startswith(ACTIVITY)
        }

    def count_activity(self, record: ActivityRecord) -> None:
        """Add to today's time in an activity, unless it has been dropped meanwhile."""
        state, measure = self.state, ACTIVITY + record.activity
        if measure in state.activity_rooms or not state.activity_rooms:
            seconds = state.activity_seconds.get(measure, 0) + record.end - record.start
            state.activity_seconds[measure], state.activity_names[measure] = seconds, record.name

    def figures(self) -> dict[str, float]:
        """Return today's, so far."""
        state = self.state
        figures: dict[str, float] = {"walks": (walks := sum(state.walks.values()))}
        if walks >= _FEWEST_WALKS:
            figures |= {f"share_{p}": round(state.walks.get(p, 0) / walks, 3) for p in PATTERNS}
        if self._sees_wandering:
            figures["wandering_minutes"] = round(state.wandering_seconds / 60)
        for measure in state.activity_names:
            figures[measure] = round(state.activity_seconds.get(measure, 0) / 60)
        return figures

    def take(self, record: Record) -> Iterator[Record]:
        """Yield what goes out for a record."""
        state = self.state
        match record:
            case EpisodeRecord(pattern=pattern):
                if state.status not in {Status.VISITORS, Status.AWAY}:
                    state.walks[pattern.value] = state.walks.get(pattern, 0) + 1
                yield record
                return
            case StatusChanged():
                state.status = record.status
            case DailyFigures():
                yield from self._end_day(record)
                return
            case WanderingStarted() | WanderingEnded():
                state.is_wandering = isinstance(record, WanderingStarted)
                if isinstance(record, WanderingEnded):
                    state.wandering_seconds += record.end - record.start
                yield record
            case _:
                yield record
                return
        if (status := self.status(state.status)) != state.told:
            state.told = status.value
            yield StatusChanged(record.time, status)

    def _end_day(self, day: DailyFigures) -> Iterator[Record]:
        state, figures = self.state, {**day.figures, **self.figures()}
        state.walks, state.wandering_seconds, state.activity_seconds = {}, 0, {}
        if not figures["active_minutes"]:
            return
        yield replace(day, figures=figures)
        self._keep(day.date, figures, is_whole=day.is_whole)
        self._note_setup(today := date.fromisoformat(day.date).toordinal())
        state.usual_since |= dict.fromkeys(state.redrawn, today + 1)
        state.redrawn = []
        recent = [figures, *(each.figures for each in self._days[-_ACTIVITY_LAPSES:])]
        state.activity_names = {
            measure: name
            for measure, name in state.activity_names.items()
            if any(each.get(measure) for each in recent)
        }
        if shift := find_shift(self._days, state.usual_since, state.comparable_since):
            # The shares add up to one, so they all shift together.
            is_share = shift.measure.startswith("share_")
            told = [f"share_{pattern}" for pattern in PATTERNS] if is_share else [shift.measure]
            state.usual_since |= dict.fromkeys(told, shift.since)
            yield self._notice(day.time, shift)

    def _keep(self, day: str, figures: Mapping[str, float], *, is_whole: bool) -> None:
        ordinal = date.fromisoformat(day).toordinal()
        self._latest = day, figures
        if figures := comparable(figures, is_whole=is_whole):
            self._days = [*self._days[-KEPT_DAYS:], Day(ordinal, figures)]

    def _note_setup(self, today: int) -> None:
        """Other sensors give other figures, with no change in the resident."""
        state, home = self.state, self._home
        holds = {room: timing.hold for room, timing in self._survey.timings(home).items()}
        if (
            holds.keys() != state.holds.keys()
            or home.pet != state.has_pet
            or any(is_another_hold(hold, state.holds[room]) for room, hold in holds.items())
        ):
            state.comparable_since = today + 1 if state.holds else 0
            state.holds, state.has_pet = holds, home.pet

    def _notice(self, time: float, shift: Shift) -> RoutineChange:
        usual, now = round(shift.usual, 3), round(shift.now, 3)
        values = {"usual": usual, "now": now, "days": shift.days, "days_ago": shift.days_ago}
        if shift.measure.startswith(ACTIVITY):
            name = self.state.activity_names.get(shift.measure, shift.measure)
            reason = Phrase("change_activity", {**values, "name": name})
        else:
            reason = Phrase(f"change_{shift.measure}", values)
        return RoutineChange(time, shift.measure, usual, now, reason)
