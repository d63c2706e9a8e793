"""A bout that is going on."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass
from typing import Any, Self

from ..travel.rule import Pattern

CALM_SECONDS = 150  # that end a bout


@dataclass(frozen=True, slots=True)
class Bout:
    """All that is needed to carry on after a restart."""

    start: float
    last_seen: float
    rooms: tuple[str, ...]
    pattern: Pattern | None

    def as_json(self) -> dict[str, Any]:
        """Return the stored form."""
        return {**asdict(self), "rooms": list(self.rooms)}

    @classmethod
    def from_json(cls, stored: Mapping[str, Any]) -> Self:
        """Read the stored form."""
        pattern = stored["pattern"] and Pattern(stored["pattern"])
        return cls(stored["start"], stored["last_seen"], tuple(stored["rooms"]), pattern)
