"""A bout that is going on."""

from dataclasses import asdict, dataclass
from typing import Any

from ..travel.rule import Pattern

CALM_SECONDS = 150  # that end a bout


@dataclass(frozen=True, slots=True)
class Bout:
    """All that is needed to carry on after a restart."""

    start: float
    last_seen: float
    rooms: tuple[str, ...]
    pattern: Pattern | None

    def __post_init__(self) -> None:
        if len(self.rooms) < 2:
            raise ValueError("a bout has two rooms at least")

    def as_json(self) -> dict[str, Any]:
        """Return the stored form."""
        return {**asdict(self), "rooms": list(self.rooms)}
