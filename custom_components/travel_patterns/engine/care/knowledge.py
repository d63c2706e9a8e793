"""The parts of care: what callers read of them, and their stored form."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from ..records import (
    AlertCleared,
    CameHome,
    DailyFigures,
    GotUp,
    LeftHome,
    Problem,
    Record,
    WentToBed,
)
from .alarms import Alarms
from .away import Away
from .resident import Resident
from .routine import Routine
from .senses import Listener, Senses
from .sight import Sight
from .signs import Signs
from .state import NEVER, State
from .visitors import VisitorWatch


@dataclass
class Progress(State):
    """What has been told."""

    now_at: float | None = None
    status: str | None = None
    counted_at: float = NEVER
    latest: dict[str, float] = field(default_factory=dict)  # starts, by the type of fact


class Knowledge:
    """All that care knows of the resident and the sensors."""

    def __init__(self, listener: Listener) -> None:
        self.state, self.routine = Progress(), Routine()
        self.records: list[Record] = []  # for the engine to take
        self._senses, self._resident = Senses(listener, self._tell), Resident(self._tell)
        self._signs, self._sight, self._away = Signs(), Sight(), Away()
        self._visitors, self._alarms = VisitorWatch(self._tell), Alarms(self._tell)

    @property
    def open_alerts(self) -> Mapping[str, float]:
        """The start of each incident, by its alert."""
        return self._alarms.state.starts

    @property
    def last_seen(self) -> tuple[float, str] | None:
        """When and where the resident last moved."""
        state = self._resident.state
        return (state.seen_at, state.seen_in) if state.seen_at and state.seen_in else None

    @property
    def latest(self) -> Mapping[str, float]:
        """When the resident last got up, went to bed, left and came home."""
        return self.state.latest

    @property
    def out_since(self) -> float | None:
        """The start of an outing that is going on."""
        return self._resident.state.out_at

    @property
    def problems(self) -> Mapping[str, Problem]:
        """By sensor. It is replaced when it changes."""
        return self._senses.health.problems

    @property
    def today(self) -> str:
        """The date that is being counted."""
        return self._resident.tally.state.date

    @property
    def days_learned(self) -> int:
        """How many days the limits rest on."""
        return len(self.routine.days)

    def figures(self, now: float) -> dict[str, float]:
        """Return the day's figures so far."""
        return self._resident.tally.figures(now, self.out_since, self.routine.pace, is_final=False)

    def guessed_visits(self) -> list[tuple[float, float]]:
        """Return the recent times in which visitors seemed to be there."""
        return [(start, end) for start, end in self._visitors.state.past]

    def times_away(self) -> list[tuple[float, float]]:
        """Return the recent times away. One that is going on has no end."""
        return [(start, end) for start, end in self._away.spans(math.inf)]

    def _tell(self, record: Record) -> None:
        if self._away.state.is_on and not isinstance(record, DailyFigures | AlertCleared):
            return
        self.records.append(record)
        if isinstance(record, GotUp | WentToBed | LeftHome | CameHome):
            self.state.latest[record.type] = record.start

    def _parts(self) -> dict[str, Any]:
        resident = self._resident
        return {
            "progress": self,
            "presence": resident,
            "doors": resident.doors,
            "sleep": resident.sleep,
            "tally": resident.tally,
            "health": self._senses.health,
            "signs": self._signs,
            "sight": self._sight,
            "away": self._away,
            "visitors": self._visitors,
            "alarms": self._alarms,
        }

    def as_json(self) -> dict[str, Any]:
        """Return the stored form."""
        return {name: part.state.as_json() for name, part in self._parts().items()}
