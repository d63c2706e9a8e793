"""What a home's sensors can show, and what would help most."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum

from ..records import Phrase
from .timing import Timing


class Sight(StrEnum):
    """How much the sensors show."""

    LEARNING = "learning"
    PATTERNS = "patterns"  # wandering, and its pattern
    WANDERING = "wandering"  # but not its pattern
    LIMITED = "limited"  # wandering is seen late, or not at all


@dataclass(frozen=True, slots=True)
class SensorReport:
    """For the owner."""

    level: Sight
    advice: tuple[Phrase, ...]  # the most useful first
    timings: Mapping[str, Timing]  # of the sensors that have shown theirs
    episode_gap: float
    days_learned: float
