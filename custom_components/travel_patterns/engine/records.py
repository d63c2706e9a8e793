"""What the engine concludes. These fields go out as JSON Lines and as bus events."""

from dataclasses import dataclass
from datetime import datetime, tzinfo
from typing import Any, ClassVar

from .travel.rule import Pattern


@dataclass(frozen=True, slots=True)
class EpisodeRecord:
    """One walk, classified. Times are seconds since the Unix epoch."""

    type: ClassVar[str] = "episode"

    time: float  # when the walk was known to be over
    start: float
    end: float
    path: tuple[str, ...]
    pattern: Pattern
    confidence: float
    rule_pattern: Pattern

    def as_json(self, time_zone: tzinfo) -> dict[str, Any]:
        """Return the published form, with times on the home's clock."""
        return {
            "type": self.type,
            "time": _iso(self.time, time_zone),
            "start": _iso(self.start, time_zone),
            "end": _iso(self.end, time_zone),
            "path": list(self.path),
            "pattern": self.pattern.value,
            "confidence": self.confidence,
            "rule_pattern": self.rule_pattern.value,
        }


type Record = EpisodeRecord


def _iso(time: float, time_zone: tzinfo) -> str:
    return datetime.fromtimestamp(time, time_zone).isoformat(timespec="microseconds")
