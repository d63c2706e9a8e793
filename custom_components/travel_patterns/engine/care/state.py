"""The base of all that care carries over a restart."""

from collections.abc import Mapping
from copy import copy
from typing import Any, Self

from ..stored import read

NEVER = -1e10  # a time long ago that JSON can hold


class State:
    """A dataclass of plain JSON values. A name that ends in `_at` holds a time, or several."""

    def as_json(self) -> dict[str, Any]:
        """Return a copy that later changes leave alone."""
        return {
            name: copy(value) if isinstance(value, dict | list) else value
            for name, value in vars(self).items()
        }

    @classmethod
    def from_json(cls, stored: Mapping[str, Any]) -> Self:
        """Read the stored form."""
        return read(cls, stored)

    def shift(self, seconds: float) -> None:
        """Follow a clock that was set, so that all durations stay what they were."""
        for name, value in vars(self).items():
            if name.endswith("_at") and isinstance(value, dict):
                setattr(self, name, {key: time + seconds for key, time in value.items()})
            elif name.endswith("_at") and value is not None:
                setattr(self, name, value + seconds)
