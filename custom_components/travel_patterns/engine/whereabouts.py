"""Knows where movement was last seen, and which sensors can't be heard."""

from .history import History
from .home import Home
from .sensing.timing import LONGEST_HOLD


class Whereabouts:
    """The room of the last movement. The sensors' states are the history's."""

    def __init__(self, history: History, home: Home) -> None:
        self._history = history
        self._last_sensor, self._last_time = "", 0.0
        self.last_room: str | None = None
        self.set_home(home)

    def set_home(self, home: Home) -> None:
        """Take up new sensors or rooms, and forget those that are gone."""
        self._room_of = home.locating_sensors()
        self.blind_sensors = {s for s in home.sensors if self._history.state(s) is None}
        if self.last_room not in self._room_of.values():
            self.last_room = None

    def note_signal(self, time: float, sensor: str) -> None:
        """Note that a sensor went from off to on."""
        if (room := self._room_of.get(sensor)) is not None:
            self._last_sensor, self._last_time, self.last_room = sensor, time, room

    def note_sight(self, sensor: str, *, is_blind: bool) -> None:
        """Note that a sensor is unavailable, or back."""
        if not is_blind:
            self.blind_sensors.discard(sensor)
            return
        self.blind_sensors.add(sensor)
        if self.last_room not in self.watched_rooms:
            self.last_room = None  # It could be left unseen.

    def held_sensor(self, time: float, signalling: str) -> str | None:
        """Return the sensor of the last movement, if it is too slow to show another yet."""
        sensor = self._last_sensor
        is_recent = self.last_room and 0 <= time - self._last_time <= LONGEST_HOLD
        is_held = is_recent and sensor != signalling and self._history.state(sensor)
        return sensor if is_held else None

    @property
    def watched_rooms(self) -> set[str]:
        """The rooms in which movement would be seen now."""
        return {room for sensor, room in self._room_of.items() if sensor not in self.blind_sensors}
