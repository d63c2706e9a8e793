"""Turns readings into movement, uses of the exit doors, and outages."""

from collections.abc import Callable, Iterator
from typing import Protocol

from ..home import Home, SensorKind
from ..readings import Reading
from ..records import Problem, Record
from ..sensing.survey import Survey
from ..sensing.timing import LONGEST_HOLD
from ..units import MINUTE
from .health import Health
from .state import NEVER

_JITTER = 2  # seconds, by which a hold varies
_KEPT_ON = (10 * MINUTE, 30 * MINUTE)  # the least and the most for which "on" is movement
_BY_HAND = 10 * MINUTE  # after motion. Otherwise a timer or a thermostat may have switched it.


class Listener(Protocol):
    """Who is told."""

    def note_motion(self, now: float, start: float, end: float, room: str) -> None:
        """There was motion throughout a time. It is a new signal if that begins `now`."""

    def note_object(self, now: float) -> None:
        """Someone operated something."""

    def note_door(self, now: float, sensor: str, *, is_open: bool, is_seen: bool) -> None:
        """An exit door opened or closed, or was found so after an outage."""

    def note_sight(self, now: float) -> None:
        """A sensor became unavailable, or is back."""


class Senses:
    """A sensor that stays on shows motion only for a while, and a radar not at all."""

    def __init__(self, listener: Listener, tell: Callable[[Record], None]) -> None:
        self._listener, self.health = listener, Health(tell)
        self.motion_at = NEVER  # anyone's
        self.unavailable_at: dict[str, float] = {}
        self.unheard: set[str] = set()  # since the start
        self._is_on: dict[str, bool | None] = {}
        self._on_at: dict[str, float] = {}
        self._off_at: dict[str, float] = {}  # by room
        self._is_believed: dict[str, bool] = {}  # that motion made it go on

    def configure(self, home: Home, survey: Survey) -> None:
        """Take up the home, and how its sensors behave."""
        self._radars = {sensor for sensor, habits in survey.habits.items() if habits.is_radar}
        # The room, how long ago it saw motion if it is on, and for how long that is believed.
        self._sensors: dict[str, tuple[SensorKind, str, float, float]] = {}
        for key, sensor in home.sensors.items():
            hold, habits = survey.hold(key) or LONGEST_HOLD, survey.habits.get(key)
            kept_on = min(max(1.5 * habits.longest if habits else 0, _KEPT_ON[0]), _KEPT_ON[1])
            kind = SensorKind.MOTION if sensor.kind is SensorKind.AREA else sensor.kind
            lag = 1.03 * hold + _JITTER
            self._sensors[key] = kind, sensor.room, lag, 0 if key in self._radars else kept_on
        self.unheard = home.sensors.keys() - self._is_on.keys()
        for sensor_id in self._is_on.keys() - home.sensors.keys():
            del self._is_on[sensor_id]
            self._on_at.pop(sensor_id, None)
            self.unavailable_at.pop(sensor_id, None)
        self.health.configure(home)

    def start_afresh(self) -> None:
        """Forget the sensors' states, as a restart does."""
        self.unheard = set(self._sensors)
        for known in (self._is_on, self._on_at, self.unavailable_at):
            known.clear()

    def shift(self, seconds: float) -> None:
        """Follow a clock that was set."""
        self.motion_at += seconds
        for times in (self._on_at, self._off_at, self.unavailable_at):
            times.update({sensor: time + seconds for sensor, time in times.items()})

    def observe(self, now: float, sensor: str, is_on: bool | None) -> None:
        """Take in a reading."""
        was_on = self._is_on.get(sensor)
        if was_on is None or is_on is None:
            self._observe_outage(Reading(now, sensor, is_on), was_on)
            return
        if is_on is was_on:
            return
        self._is_on[sensor] = is_on
        kind, room, lag, kept_on = self._sensors[sensor]
        if is_on:
            self._on_at[sensor] = now
            self._is_believed[sensor] = self.health.note_signal(now, sensor)
        else:
            start, self._off_at[room] = self._on_at.pop(sensor), now
            if sensor in self.health.problems:
                self.health.note_cleared(sensor)
        if kind is not SensorKind.MOTION:
            self._observe_contact(now, sensor, kind, is_on=is_on)
        elif not self._is_believed[sensor]:
            return
        elif is_on:
            self.motion_at = now
            self._listener.note_motion(now, now, now, room)
        elif start < (end := now - lag) <= start + kept_on:
            self.motion_at = max(self.motion_at, end)
            self._listener.note_motion(now, start, end, room)

    def _observe_contact(self, now: float, sensor: str, kind: SensorKind, *, is_on: bool) -> None:
        if kind is SensorKind.EXIT:
            self._listener.note_door(now, sensor, is_open=is_on, is_seen=True)
        elif is_on and self._is_believed[sensor] and now - self.motion_at < _BY_HAND:
            self._listener.note_object(now)

    def _observe_outage(self, reading: Reading, was_on: bool | None) -> None:
        now, sensor, is_on = reading
        if is_on is was_on and sensor not in self.unheard:
            return
        self._is_on[sensor] = is_on
        self.unheard.discard(sensor)
        self._is_believed[sensor] = False
        self._on_at.pop(sensor, None)
        self.unavailable_at.pop(sensor, None)
        if is_on is None:
            self.unavailable_at[sensor] = now
            if was_on is not None:
                self.health.note_drop(now, sensor)
        else:
            if is_on:
                self._on_at[sensor] = now
            if self._sensors[sensor][0] is SensorKind.EXIT:
                self._listener.note_door(now, sensor, is_open=is_on, is_seen=False)
        self._listener.note_sight(now)

    def check_health(self, now: float) -> None:
        """Call this in each new hour in which the resident moves."""
        self.health.check(now, self._on_at, self.unavailable_at, self._radars)

    def ongoing(self, now: float) -> Iterator[tuple[float, float, str, bool]]:
        """Yield the motion that keeps sensors on: start, end, room, and if more may be believed."""
        for sensor, start in self._on_at.items():
            if self._is_believed[sensor] and self._sensors[sensor][0] is SensorKind.MOTION:
                _, room, lag, kept_on = self._sensors[sensor]
                end = max(start, min(now - lag, start + kept_on))
                self.motion_at = max(self.motion_at, end)
                yield start, end, room, now - lag < start + kept_on

    def rooms_on(self, since: float) -> Iterator[str]:
        """Yield the rooms in which someone could have passed since then without a new signal."""
        yield from (self._sensors[sensor][1] for sensor in (*self._on_at, *self.unavailable_at))
        yield from (room for room, off_at in self._off_at.items() if off_at > since)

    def rooms_occupied(self) -> list[str]:
        """Return the rooms in which a radar sees someone."""
        return [
            self._sensors[sensor][1]
            for sensor in self._on_at
            if sensor in self._radars and self.health.problems.get(sensor) is not Problem.STUCK
        ]
