"""The figures of the day that come straight from the movement."""

from dataclasses import dataclass, field
from datetime import date

from ..home import Home
from ..units import HOUR, MINUTE
from .clock import Clock
from .pace import CROSSING, Crossing, Pace, Way
from .signals import signals_allowed
from .state import NEVER, State

_EVENING = 16  # From this hour on, sleep belongs to the night that ends tomorrow.
_SHORTEST_NIGHT, _LONGEST_IN_BED = 3 * HOUR, 18 * HOUR
_MOST_CROSSINGS, _TIMED_EVERY = 400, 10


@dataclass
class Counts(State):
    """Since midnight, and for the night since the evening before."""

    date: str = ""
    began_at: float = NEVER
    is_whole: bool = False  # All of the day was seen, and it was an ordinary one.
    active_minutes: int = 0
    minute: int = 0  # the last of them, since the epoch
    out_seconds: float = 0
    outings: int = 0
    visitor_seconds: float = 0
    sleep_seconds: list[float] = field(default_factory=lambda: [0, 0])  # last night, and tonight
    trips: list[int] = field(default_factory=lambda: [0, 0])
    stretches: list[tuple[str, int, int, bool]] = field(default_factory=list)

    def __post_init__(self) -> None:
        if self.date:
            date.fromisoformat(self.date)
        if len(self.sleep_seconds) != 2 or len(self.trips) != 2:
            raise ValueError("a day has two nights")


class Tally:
    """Counts one day at a time."""

    def __init__(self) -> None:
        self.state = Counts()
        self.crossings: list[Crossing] = []  # Their median does without those before a restart.
        self._way: Way = ("",)
        self._entered_at = NEVER
        self._timed: tuple[int, float | None] = 0, None  # so many of them, and their time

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

    def count_entry(self, time: float, room: str) -> None:
        """Note a new signal. In another room than the last, it times the way there."""
        way, entered_at = self._way, self._entered_at
        if room != way[-1]:
            self._way, self._entered_at = (*way[-2:], room), time
            is_crossing = CROSSING[0] < time - entered_at < CROSSING[1]
            if is_crossing and len(self.crossings) < _MOST_CROSSINGS:
                self.crossings.append((self._way, time - entered_at))

    def count_sleep(self, start: float, end: float) -> None:
        """Count a time in bed."""
        if 0 < end - start < _LONGEST_IN_BED:
            self.state.sleep_seconds[self._night_of(end)] += end - start

    def count_trip(self, time: float) -> None:
        """Count a trip to the bathroom."""
        self.state.trips[self._night_of(time)] += 1

    def _night_of(self, time: float) -> int:
        is_today = self._clock.date(time).isoformat() == self.state.date
        return int(is_today and self._clock.hour(time) >= _EVENING)

    def seconds_today(self, start: float | None, end: float) -> float:
        """Return how much of a time lies in this day."""
        return 0 if start is None else max(0, end - max(start, self.state.began_at))

    def figures(
        self, now: float, out_at: float | None, pace: Pace, *, is_final: bool
    ) -> dict[str, float]:
        """Return what is known, with an outing that is going on."""
        state = self.state
        figures: dict[str, float] = {"active_minutes": state.active_minutes}
        if is_final or len(self.crossings) >= self._timed[0] + _TIMED_EVERY:
            self._timed = len(self.crossings), pace.seconds(self.crossings)
        if typical := self._timed[1]:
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
        old, self.crossings, self._timed = self.state, [], (0, None)
        self.state = Counts(
            self._clock.date(now).isoformat(),
            now,
            is_whole,
            minute=old.minute,
            sleep_seconds=[old.sleep_seconds[1], 0],
            trips=[old.trips[1], 0],
        )
