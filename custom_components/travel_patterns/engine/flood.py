"""Keeps out a sensor that changes faster than any movement can make it."""

import math
from collections.abc import Iterable

from .readings import Reading
from .units import MINUTE

MOST_CHANGES = 300  # in a minute


class Floodgate:
    """Such a sensor counts as unavailable, so it neither fills the memory nor hides a collapse."""

    def __init__(self) -> None:
        self._counts: dict[str, int] = {}
        self._counted_from: dict[str, float] = {}
        self.held: dict[str, Reading] = {}  # the latest state, with the time to let it through

    def set_sensors(self, sensors: Iterable[str]) -> None:
        """Take up the home's sensors."""
        self._counts = {sensor: self._counts.get(sensor, 0) for sensor in sensors}
        self._counted_from = {s: self._counted_from.get(s, -math.inf) for s in self._counts}
        self.held = {sensor: self.held[sensor] for sensor in self.held if sensor in self._counts}

    def admit(self, reading: Reading) -> Reading | None:
        """Return what to take in for a reading. That is nothing for another home's sensor."""
        time, sensor, is_on = reading
        if (count := self._counts.get(sensor)) is None:
            return None
        self._counts[sensor] = (count + 1) % MOST_CHANGES
        held = self.held.get(sensor)
        if not count:
            since, self._counted_from[sensor] = self._counted_from[sensor], time
            if abs(time - since) < MINUTE:
                self.held[sensor] = Reading(time + MINUTE, sensor, is_on)
                return None if held else Reading(time, sensor, None)
        if held is None:
            return reading
        self.held[sensor] = Reading(min(held.time, time + MINUTE), sensor, is_on)
        return None

    def shift(self, seconds: float) -> None:
        """Follow a clock that was set."""
        self.held = {s: each._replace(time=each.time + seconds) for s, each in self.held.items()}

    @property
    def opens_at(self) -> float:
        """When the next sensor will have calmed down."""
        return min(self.held.values()).time if self.held else math.inf

    def release(self) -> Reading:
        """Return that sensor's state."""
        return self.held.pop(min(self.held.values()).sensor)
