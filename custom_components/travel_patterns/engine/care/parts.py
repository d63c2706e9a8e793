"""The parts of care, and their stored form."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from ..home import Home
from ..records import AlertCleared, CameHome, DailyFigures, GotUp, LeftHome, Record, WentToBed
from ..sensing.survey import Survey
from .alarms import Alarms
from .away import Away
from .clock import Clock
from .resident import Resident
from .senses import Listener, Senses
from .sight import Sight
from .signals import exit_doors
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


class Parts:
    """Each knows of one thing. `Follower` tells them what moves, and `Judge` concludes."""

    def __init__(self, listener: Listener) -> None:
        self.state = Progress()
        self.records: list[Record] = []
        self.senses, self.resident = Senses(listener, self.tell), Resident(self.tell)
        self.signs, self.sight, self.away = Signs(), Sight(), Away()
        self.visitors, self.alarms = VisitorWatch(self.tell), Alarms(self.tell)
        self.has_company = False
        self.is_calm = False  # More movement of the same kind would change no deadline.

    def configure(self, home: Home, survey: Survey) -> None:
        """Take up the home, and how its sensors behave."""
        self.home, self.survey, self.is_calm = home, survey, False
        self.clock, self.exit_doors = Clock(home), exit_doors(home)
        for part in (self.senses, self.signs, self.visitors):
            part.configure(home, survey)
        self.sight.configure(home)
        doorway = self.resident.doors.state
        doorway.open_at = {d: at for d, at in doorway.open_at.items() if d in self.exit_doors}

    def tell(self, record: Record) -> None:
        """Pass on a record, unless the resident is away."""
        if self.away.state.is_on and not isinstance(record, DailyFigures | AlertCleared):
            return
        self.records.append(record)
        if isinstance(record, GotUp | WentToBed | LeftHome | CameHome):
            self.state.latest[record.type] = record.start

    def count_company(self, now: float) -> None:
        """Add to today's time with visitors."""
        if self.has_company:
            tally = self.resident.tally
            tally.state.visitor_seconds += tally.seconds_today(self.state.counted_at, now)
        self.state.counted_at = now

    def shift(self, seconds: float) -> None:
        """Follow a clock that was set."""
        for part in self._by_name().values():
            part.state.shift(seconds)
        self.senses.shift(seconds)

    def as_json(self) -> dict[str, Any]:
        """Return the stored form."""
        return {name: part.state.as_json() for name, part in self._by_name().items()}

    def restore(self, stored: Mapping[str, Any]) -> None:
        """Go back to a stored state."""
        for name, part in self._by_name().items():
            part.state = part.state.from_json(stored[name])
        self.senses.motion_at = self.resident.state.moved_at

    def _by_name(self) -> dict[str, Any]:
        resident = self.resident
        return {
            "progress": self,
            "presence": resident,
            "doors": resident.doors,
            "sleep": resident.sleep,
            "tally": resident.tally,
            "health": self.senses.health,
            "signs": self.signs,
            "sight": self.sight,
            "away": self.away,
            "visitors": self.visitors,
            "alarms": self.alarms,
        }
