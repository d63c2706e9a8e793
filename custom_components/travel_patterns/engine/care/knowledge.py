"""What callers read of care."""

import math
from collections.abc import Mapping
from typing import Any

from ..records import Problem
from .parts import Parts
from .routine import Routine


class Knowledge:
    """All that care knows of the resident and the sensors."""

    def __init__(self, parts: Parts) -> None:
        self._parts, self.routine = parts, Routine()
        self.records = parts.records  # for the engine to take out

    @property
    def now_at(self) -> float | None:
        """The time that care has reached."""
        return self._parts.state.now_at

    @property
    def open_alerts(self) -> Mapping[str, float]:
        """The start of each incident, by its alert."""
        return self._parts.alarms.state.starts

    @property
    def last_seen(self) -> tuple[float, str] | None:
        """When and where the resident last moved."""
        state = self._parts.resident.state
        return (state.seen_at, state.seen_in) if state.seen_at and state.seen_in else None

    @property
    def latest(self) -> Mapping[str, float]:
        """When the resident last got up, went to bed, left and came home."""
        return self._parts.state.latest

    @property
    def out_since(self) -> float | None:
        """The start of an outing that is going on."""
        return self._parts.resident.state.out_at

    @property
    def problems(self) -> Mapping[str, Problem]:
        """By sensor. It is replaced when it changes."""
        return self._parts.senses.health.problems

    @property
    def today(self) -> str:
        """The date that is being counted."""
        return self._parts.resident.tally.state.date

    @property
    def days_learned(self) -> int:
        """How many days the limits rest on."""
        return len(self.routine.days)

    def figures(self, now: float) -> dict[str, float]:
        """Return the day's figures so far."""
        tally = self._parts.resident.tally
        return tally.figures(now, self.out_since, self.routine.pace, is_final=False)

    def guessed_visits(self) -> list[tuple[float, float]]:
        """Return the recent times in which visitors seemed to be there."""
        return list(self._parts.visitors.state.past)

    def times_away(self) -> list[tuple[float, float]]:
        """Return the recent times away. One that is going on has no end."""
        return self._parts.away.spans(math.inf)

    def as_json(self) -> dict[str, Any]:
        """Return the stored form."""
        return self._parts.as_json()
