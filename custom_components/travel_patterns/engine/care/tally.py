"""The figures of the day that come straight from the movement."""

import math
from dataclasses import dataclass, field
from typing import Any

from ..home import Home
from .clock import HOUR, MINUTE, Clock
from .signals import signals_allowed
from .state import NEVER, State

_EVENING = 16  # From this hour on, sleep belongs to the night that ends tomorrow.
_SHORTEST_NIGHT = 3 * HOUR
_CROSSING = (0.5, 20)  # seconds; any longer was a stop
_FEWEST_CROSSINGS = 10


@dataclass
class Counts(State):
    """Since midnight, and for the night since the evening before."""

    date: str = ""
    began_at: float = NEVER
    is_whole: bool = False  # All of the day was seen, and it was an ordinary one.
    active_minutes: int = 0
    minute: int = 0  # the last of them, since the epoch
    crossings: int = 0
    crossing_logs: float = 0
    entered_at: float = NEVER  # a room, seen as it happened
    out_seconds: float = 0
    outings: int = 0
    visitor_seconds: float = 0
    sleep_seconds: list[float] = field(default_factory=lambda: [0, 0])  # last night, and tonight
    trips: list[int] = field(default_factory=lambda: [0, 0])
    stretches: list[list[Any]] = field(default_factory=list)


class Tally:
    """Counts one day at a time."""

    def __init__(self) -> None:
        self.state = Counts()

    def configure(self, home: Home) -> None:
        """Take up which figures the sensors allow."""
        self._clock, self._lacks = Clock(home), signals_allowed(home)

    def count_movement(self, start: float, end: float) -> None:
        """Count the minutes that it touches."""
        state, last = self.state, int(end // MINUTE)
        if last != state.minute:
            is_new = last > state.minute
            state.active_minutes += is_new and last - max(state.minute, int(start // MINUTE) - 1)
            state.minute = last

    def count_entry(self, time: float) -> None:
        """Note the signal of another room. Soon after the last, it times the way between."""
        state = self.state
        if _CROSSING[0] < (seconds := time - state.entered_at) < _CROSSING[1]:
            state.crossings += 1
            state.crossing_logs += math.log(seconds)
        state.entered_at = time

    def count_sleep(self, start: float, end: float) -> None:
        """Count a time in bed."""
        self.state.sleep_seconds[self._night_of(end)] += max(0, end - start)

    def count_trip(self, time: float) -> None:
        """Count a trip to the bathroom."""
        self.state.trips[self._night_of(time)] += 1

    def _night_of(self, time: float) -> int:
        is_today = self._clock.date(time).isoformat() == self.state.date
        return int(is_today and self._clock.hour(time) >= _EVENING)

    def seconds_today(self, start: float | None, end: float) -> float:
        """Return how much of a time lies in this day."""
        return 0 if start is None else max(0, end - max(start, self.state.began_at))

    def figures(self, now: float, out_at: float | None) -> dict[str, float]:
        """Return what is known, with an outing that is going on."""
        state = self.state
        figures: dict[str, float] = {"active_minutes": state.active_minutes}
        if state.crossings >= _FEWEST_CROSSINGS:
            typical = math.exp(state.crossing_logs / state.crossings)
            figures["seconds_between_rooms"] = round(typical, 2)
        if state.sleep_seconds[0] >= _SHORTEST_NIGHT:
            figures["sleep_minutes"] = round(state.sleep_seconds[0] / MINUTE)
            if not self._lacks["night_trips"]:
                figures["night_trips"] = state.trips[0]
        if not self._lacks["outings"]:
            seconds = state.out_seconds + self.seconds_today(out_at, now)
            figures["out_minutes"] = round(seconds / MINUTE)
            figures["outings"] = state.outings
        if state.visitor_seconds:
            figures["visitor_minutes"] = round(state.visitor_seconds / MINUTE)
        return figures

    def begin_day(self, now: float, *, is_whole: bool) -> None:
        """Keep only tonight's figures."""
        old = self.state
        self.state = Counts(
            self._clock.date(now).isoformat(),
            now,
            is_whole,
            minute=old.minute,
            sleep_seconds=[old.sleep_seconds[1], 0],
            trips=[old.trips[1], 0],
        )
