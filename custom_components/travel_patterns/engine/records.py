"""What the engine concludes. These fields go out as JSON Lines and as bus events."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime, tzinfo
from enum import Enum
from typing import Any, ClassVar, NamedTuple

from .travel.rule import Pattern

ALERT_TYPES = (
    "wandering_started",
    "inactivity",
    "night_exit",
    "long_bathroom_stay",
    "long_outing",
    "cannot_see",
)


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


@dataclass(frozen=True, slots=True)
class AlertAcknowledged(_Record):
    """Someone has taken on an incident."""

    type: ClassVar[str] = "alert_acknowledged"

    alert: str
    start: float
    by: str | None


type Record = EpisodeRecord | WanderingStarted | WanderingEnded | AlertCleared | AlertAcknowledged
