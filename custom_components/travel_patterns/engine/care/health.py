"""Finds sensors that are silent, stuck or flapping."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, field

from ..home import Home, SensorKind
from ..records import Problem, Record, SensorProblem
from ..units import DAY, HOUR, MINUTE
from .state import NEVER, State

# Silence is counted in hours in which the resident moved, so a holiday is none. A day has about 16.
_SILENT_HOURS, _SILENT_HOURS_UNUSED = 20, 50
_SILENT_CONTACT = {SensorKind.EXIT: 120, SensorKind.OBJECT: 250}
_WELL_KNOWN_HOURS = 100
_STUCK, _STUCK_RADAR = 3 * HOUR, 20 * HOUR
_CLEARS = 15 * MINUTE
_UNAVAILABLE = 3 * HOUR
_DROPS = 6  # none of them more than `_DROPS_APART` after the one before
_DROPS_APART = 4 * HOUR
_CHATTER, _CHATTER_PAUSE = 4 * HOUR, 4 * MINUTE
_TOLD_AGAIN_AFTER = 7 * DAY


@dataclass
class Ailments(State):
    """Each mapping is by sensor."""

    hours: int = 0  # with movement, ever
    hour: int = 0  # the last of them, since the epoch
    checked_at: float = NEVER
    first_known: dict[str, int] = field(default_factory=dict)  # in `hours`, as are the next two
    last_heard: dict[str, int] = field(default_factory=dict)
    longest_silence: dict[str, int] = field(default_factory=dict)
    drops: dict[str, int] = field(default_factory=dict)
    dropped_at: dict[str, float] = field(default_factory=dict)
    problems: dict[str, Problem] = field(default_factory=dict)
    told_at: dict[str, float] = field(default_factory=dict)  # by problem and sensor


class Health:
    """Tells of each problem once, and of one that keeps coming back once a week."""

    def __init__(self, tell: Callable[[Record], None]) -> None:
        self.state, self._tell = Ailments(), tell
        self.problems: Mapping[str, Problem] = {}
        self._floods: set[str] = set()
        self._runs: dict[str, list[float]] = {}  # the first and last signal without a pause

    def configure(self, home: Home) -> None:
        """Take up the home's sensors, and forget those that are gone."""
        state = self.state
        self._contacts = {
            key: hours for key, s in home.sensors.items() if (hours := _SILENT_CONTACT.get(s.kind))
        }
        state.first_known = {s: state.first_known.get(s, state.hours) for s in home.sensors}
        state.last_heard = {s: state.last_heard.get(s, state.hours) for s in home.sensors}
        state.longest_silence = {s: state.longest_silence.get(s, 0) for s in home.sensors}
        self._set({s: p for s, p in state.problems.items() if s in home.sensors})

    def note_signal(self, time: float, sensor: str) -> bool:
        """Tell whether to believe it: nobody sets a sensor off for hours without a pause."""
        state = self.state
        if silence := state.hours - state.last_heard[sensor]:
            patience, state.last_heard[sensor] = self._patience(sensor), state.hours
            if self.problems.get(sensor) is Problem.SILENT:
                self._end(sensor)
                silence = min(silence, patience)  # It may have had a new battery, or no use.
            state.longest_silence[sensor] = max(silence, state.longest_silence[sensor])
        run = self._runs.get(sensor)
        if run is None or not 0 <= time - run[1] < _CHATTER_PAUSE:
            self._runs[sensor] = [time, time]
            return True
        run[1] = time
        if time - run[0] < _CHATTER:
            return True
        state.dropped_at[sensor] = time
        self._begin(time, sensor, Problem.FLAPPING)
        return False

    def note_cleared(self, sensor: str) -> None:
        """Note that a sensor with a problem went off."""
        if self.problems[sensor] is Problem.STUCK:
            self._end(sensor)

    def note_drop(self, time: float, sensor: str) -> None:
        """Note that a sensor became unavailable."""
        state = self.state
        is_again = time - state.dropped_at.get(sensor, NEVER) < _DROPS_APART
        state.drops[sensor] = state.drops.get(sensor, 0) + 1 if is_again else 1
        state.dropped_at[sensor] = time
        if state.drops[sensor] >= _DROPS:
            self._begin(time, sensor, Problem.FLAPPING)

    def note_flood(self, time: float, sensor: str) -> None:
        """Note that a sensor counts as unavailable because it changes too fast."""
        self._floods.add(sensor)
        self.state.dropped_at[sensor] = time
        self._begin(time, sensor, Problem.FLAPPING)

    def check(
        self,
        time: float,
        on_at: Mapping[str, float],
        unavailable_at: Mapping[str, float],
        radars: Collection[str],
    ) -> None:
        """Look at all sensors, in each new hour in which the resident moves."""
        state = self.state
        checked_at, state.checked_at = state.checked_at, time
        state.hours, state.hour = state.hours + 1, int(time // HOUR)
        self._floods.intersection_update(unavailable_at)
        for sensor, heard in state.last_heard.items():
            if sensor in self._floods:
                state.dropped_at[sensor] = time
            elif sensor in on_at and sensor not in self._contacts:
                state.last_heard[sensor] = state.hours
                # As of the last check, since a radar is still on as the resident walks away.
                seconds = checked_at - on_at[sensor] if time - checked_at > _CLEARS else 0
                if seconds > (_STUCK_RADAR if sensor in radars else _STUCK):
                    self._begin(time, sensor, Problem.STUCK)
            elif time - unavailable_at.get(sensor, time) > _UNAVAILABLE or (
                state.hours - heard > _SILENT_HOURS and state.hours - heard > self._patience(sensor)
            ):
                self._begin(time, sensor, Problem.SILENT)
            elif self.problems.get(sensor) is Problem.SILENT and sensor not in unavailable_at:
                self._end(sensor)
        for sensor, problem in self.problems.items():
            if problem is Problem.FLAPPING and time - state.dropped_at.get(sensor, NEVER) > DAY:
                self._end(sensor)

    def _patience(self, sensor: str) -> int:
        """Return the hours of silence that are ordinary."""
        state = self.state
        heard = state.last_heard[sensor]
        if sensor in self._contacts:
            least = self._contacts[sensor]
        else:
            is_known = heard - state.first_known[sensor] > _WELL_KNOWN_HOURS
            least = _SILENT_HOURS if is_known else _SILENT_HOURS_UNUSED
        return max(least, 5 * state.longest_silence[sensor] // 2)

    def _begin(self, time: float, sensor: str, problem: Problem) -> None:
        if self.problems.get(sensor) is problem:
            return
        self._set({**self.problems, sensor: problem})
        if time - self.state.told_at.get(key := f"{problem} {sensor}", NEVER) > _TOLD_AGAIN_AFTER:
            self.state.told_at[key] = time
            self._tell(SensorProblem.of(time, sensor, problem))

    def _end(self, sensor: str) -> None:
        self._set({other: problem for other, problem in self.problems.items() if other != sensor})

    def _set(self, problems: dict[str, Problem]) -> None:
        self.state.problems = dict(problems)
        if problems != self.problems:
            self.problems = problems
