"""Tells movement from other changes of state, and knows where it was last seen."""

from .home import Home
from .readings import Reading
from .sensing.timing import LONGEST_HOLD


class Whereabouts:
    """The sensors' present states, and the room of the last movement."""

    def __init__(self, home: Home) -> None:
        self._is_on: dict[str, bool | None] = {}
        self._last_movement: Reading | None = None
        self.last_room: str | None = None
        self.set_home(home)

    def set_home(self, home: Home) -> None:
        """Take up new sensors or rooms, and forget those that are gone."""
        self._room_of = home.locating_sensors()
        self._is_on = {sensor: self._is_on.get(sensor) for sensor in home.sensors}
        self.blind_sensors = {sensor for sensor, is_on in self._is_on.items() if is_on is None}
        if self.last_room not in self._room_of.values():
            self.last_room = None

    def observe(self, reading: Reading) -> bool:
        """Note a reading, and tell whether it shows movement.

        Only off to on does. After a restart or a bridge drop, "on" is a cached state.
        """
        _, sensor, is_on = reading
        if sensor not in self._is_on:
            return False
        was_on = self._is_on[sensor]
        self._is_on[sensor] = is_on
        if is_on is None:
            self.blind_sensors.add(sensor)
            if self.last_room not in self.watched_rooms:
                self.last_room = None  # It could be left unseen.
        elif was_on is None:
            self.blind_sensors.discard(sensor)
        if not is_on or was_on is not False:
            return False
        if sensor in self._room_of:
            self._last_movement, self.last_room = reading, self._room_of[sensor]
        return True

    def held_sensor(self, time: float) -> str | None:
        """Return the sensor of the last movement, if it is too slow to show another yet."""
        last = self._last_movement
        is_held = last and self._is_on.get(last.sensor) and 0 <= time - last.time <= LONGEST_HOLD
        return last.sensor if last and is_held and self.last_room else None

    @property
    def sensors_on(self) -> list[str]:
        """The sensors that are on now."""
        return [sensor for sensor, is_on in self._is_on.items() if is_on]

    @property
    def watched_rooms(self) -> set[str]:
        """The rooms in which movement would be seen now."""
        return {room for sensor, room in self._room_of.items() if self._is_on[sensor] is not None}
