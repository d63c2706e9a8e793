"""All that a home has learned."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Self


@dataclass(frozen=True, slots=True)
class Learned:
    """Replaced as a whole by each learning."""

    time: float | None = None

    def as_json(self) -> dict[str, Any]:
        """Return the stored form."""
        return {"time": self.time}

    @classmethod
    def from_json(cls, stored: Mapping[str, Any]) -> Self:
        """Read the stored form."""
        return cls(stored["time"])
