"""What the engine is told: a sensor's state at a moment."""

from typing import NamedTuple


class Reading(NamedTuple):
    """One state of one sensor."""

    time: float  # seconds since the Unix epoch
    sensor: str
    is_on: bool | None  # None while it is unavailable or unknown
