"""What the engine concludes. These fields go out as JSON Lines and as bus events."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime, tzinfo
from enum import Enum, StrEnum
from typing import Any, ClassVar, NamedTuple, Self

from .travel.rule import Pattern

ALERT_TYPES = (
    "wandering_started",
    "inactivity",
    "night_exit",
    "long_bathroom_stay",
    "long_outing",
    "cannot_see",
)
NOTICE_TYPES = ("routine_change", "sensor_problem")


class Status(StrEnum):
    """The answer to "is she all right?"."""

    ACTIVE = "active"
    RESTING = "resting"
    ASLEEP = "asleep"
    OUT = "out"
    VISITORS = "visitors"
    NEEDS_ATTENTION = "needs_attention"
    CANNOT_SEE = "cannot_see"
    AWAY = "away"


class Ending(StrEnum):
    """Why an alert was cleared."""

    OVER = "over"
    AWAY = "away"
    UNSEEN = "unseen"  # The sensors that could tell were taken out.


class Return(StrEnum):
    """What ended a time away."""

    DATE = "date"
    BACK = "back"
    CANCELLED = "cancelled"


class Problem(StrEnum):
    """What is wrong with a sensor."""

    SILENT = "silent"
    STUCK = "stuck"
    FLAPPING = "flapping"
    LOW_BATTERY = "low_battery"


class Phrase(NamedTuple):
    """A sentence before it is worded: its key and its values."""

    key: str
    values: Mapping[str, Any]


@dataclass(frozen=True, slots=True)
class _Record:
    """Times are seconds since the Unix epoch."""

    type: ClassVar[str]

    time: float  # when the live system knew it

    def as_json(self, time_zone: tzinfo) -> dict[str, Any]:
        """Return the stored form, with times on the home's clock."""
        fields: dict[str, Any] = {"type": self.type}
        for name in self.__match_args__:
            match value := getattr(self, name):
                case _ if name in {"time", "start", "end"}:
                    moment = datetime.fromtimestamp(value, time_zone)
                    fields[name] = moment.isoformat(timespec="microseconds")
                case Enum():
                    fields[name] = value.value
                case Phrase():
                    fields |= {f"{name}_key": value.key, f"{name}_values": dict(value.values)}
                case dict():
                    fields[name] = dict(value)
                case tuple():
                    fields[name] = list(value)
                case _:
                    fields[name] = value
        return fields


@dataclass(frozen=True, slots=True)
class EpisodeRecord(_Record):
    """One walk, classified."""

    type: ClassVar[str] = "episode"

    start: float
    end: float
    path: tuple[str, ...]
    pattern: Pattern
    confidence: float
    rule_pattern: Pattern


@dataclass(frozen=True, slots=True)
class WanderingStarted(_Record):
    """The alert for a bout that is going on."""

    type: ClassVar[str] = "wandering_started"

    start: float
    pattern: Pattern | None  # None where the sensors are too slow to tell
    rooms: tuple[str, ...]
    reason: Phrase


@dataclass(frozen=True, slots=True)
class WanderingEnded(_Record):
    """A bout as a whole."""

    type: ClassVar[str] = "wandering_ended"

    start: float
    end: float
    pattern: Pattern | None
    rooms: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class AlertCleared(_Record):
    """The end of an incident, which is known by its alert's type and start."""

    type: ClassVar[str] = "alert_cleared"

    alert: str
    start: float
    how: Ending = Ending.OVER


@dataclass(frozen=True, slots=True)
class AlertAcknowledged(_Record):
    """Someone has taken on an incident."""

    type: ClassVar[str] = "alert_acknowledged"

    alert: str
    start: float
    by: str | None


@dataclass(frozen=True, slots=True)
class Inactivity(_Record):
    """At home, and still for longer than is usual."""

    type: ClassVar[str] = "inactivity"

    start: float
    room: str | None  # None if the last movement was not seen
    reason: Phrase


@dataclass(frozen=True, slots=True)
class NightExit(_Record):
    """An exit door opened at night, and no movement followed or it stayed open."""

    type: ClassVar[str] = "night_exit"

    start: float
    reason: Phrase


@dataclass(frozen=True, slots=True)
class LongBathroomStay(_Record):
    """In a bathroom for longer than is usual."""

    type: ClassVar[str] = "long_bathroom_stay"

    start: float
    room: str
    reason: Phrase


@dataclass(frozen=True, slots=True)
class LongOuting(_Record):
    """No movement since an exit door was used, for longer than is usual."""

    type: ClassVar[str] = "long_outing"

    start: float
    reason: Phrase


@dataclass(frozen=True, slots=True)
class CannotSee(_Record):
    """The sensors that matter are unavailable, or the engine has failed."""

    type: ClassVar[str] = "cannot_see"

    start: float
    reason: Phrase


@dataclass(frozen=True, slots=True)
class StatusChanged(_Record):
    """The new status."""

    type: ClassVar[str] = "status"

    status: Status


@dataclass(frozen=True, slots=True)
class LeftHome(_Record):
    """An outing began."""

    type: ClassVar[str] = "left_home"

    start: float


@dataclass(frozen=True, slots=True)
class CameHome(_Record):
    """An outing ended."""

    type: ClassVar[str] = "came_home"

    start: float


@dataclass(frozen=True, slots=True)
class GotUp(_Record):
    """The night's sleep ended."""

    type: ClassVar[str] = "got_up"

    start: float


@dataclass(frozen=True, slots=True)
class WentToBed(_Record):
    """The night's sleep began."""

    type: ClassVar[str] = "went_to_bed"

    start: float


@dataclass(frozen=True, slots=True)
class NightTrip(_Record):
    """From the bed to a bathroom, and back."""

    type: ClassVar[str] = "night_trip"

    start: float
    end: float


@dataclass(frozen=True, slots=True)
class Visitors(_Record):
    """A time in which more than one person seemed to be there."""

    type: ClassVar[str] = "visitors"

    start: float
    end: float


@dataclass(frozen=True, slots=True)
class AwayStarted(_Record):
    """Nothing is learned or raised until `end`, or until the resident is back."""

    type: ClassVar[str] = "away_started"

    start: float
    end: float


@dataclass(frozen=True, slots=True)
class AwayEnded(_Record):
    """The watch goes on."""

    type: ClassVar[str] = "away_ended"

    start: float
    how: Return


@dataclass(frozen=True, slots=True)
class ActivityRecord(_Record):
    """One stretch of an activity."""

    type: ClassVar[str] = "activity"

    start: float
    end: float
    activity: str  # a stable id
    name: str


@dataclass(frozen=True, slots=True)
class DailyFigures(_Record):
    """One calendar day, with the night that ended on it. What isn't known is left out."""

    type: ClassVar[str] = "daily_figures"

    date: str
    figures: Mapping[str, float]
    is_whole: bool = True  # All of it was watched, and it had no alert and no time away.


@dataclass(frozen=True, slots=True)
class RoutineChange(_Record):
    """A daily figure has shifted."""

    type: ClassVar[str] = "routine_change"

    measure: str
    usual: float
    now: float
    reason: Phrase


@dataclass(frozen=True, slots=True)
class SensorProblem(_Record):
    """A sensor needs looking at."""

    type: ClassVar[str] = "sensor_problem"

    sensor: str
    problem: Problem
    reason: Phrase

    @classmethod
    def of(cls, time: float, sensor: str, problem: Problem) -> Self:
        """Give it its reason."""
        return cls(time, sensor, problem, Phrase(f"sensor_{problem}", {"sensor": sensor}))


type Record = (
    EpisodeRecord
    | WanderingStarted
    | WanderingEnded
    | AlertCleared
    | AlertAcknowledged
    | Inactivity
    | NightExit
    | LongBathroomStay
    | LongOuting
    | CannotSee
    | StatusChanged
    | LeftHome
    | CameHome
    | GotUp
    | WentToBed
    | NightTrip
    | Visitors
    | AwayStarted
    | AwayEnded
    | ActivityRecord
    | DailyFigures
    | RoutineChange
    | SensorProblem
)
