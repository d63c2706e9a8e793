"""The last pattern, the current room, and today's count of each pattern."""

from datetime import datetime
from typing import Any

from homeassistant.components.sensor import SensorDeviceClass, SensorEntity, SensorStateClass
from homeassistant.const import MAX_LENGTH_STATE_STATE
from homeassistant.core import HomeAssistant
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback

from .engine.travel.rule import PATTERNS, Pattern
from .entity import TravelPatternsEntity
from .monitor import Change, HomeMonitor, TravelPatternsConfigEntry
from .rooms import async_room_name
from .walk_details import UNRECORDED_DETAILS, async_walk_details

PARALLEL_UPDATES = 0


async def async_setup_entry(
    _hass: HomeAssistant,
    entry: TravelPatternsConfigEntry,
    async_add_entities: AddConfigEntryEntitiesCallback,
) -> None:
    """Add a home's sensors."""
    monitor = entry.runtime_data
    async_add_entities(
        [
            LastPatternSensor(monitor, "last_pattern"),
            CurrentRoomSensor(monitor, "current_room"),
            *[CountSensor(monitor, pattern) for pattern in PATTERNS],
        ]
    )


class LastPatternSensor(TravelPatternsEntity, SensorEntity):
    """The pattern of the last walk."""

    _attr_device_class = SensorDeviceClass.ENUM
    _attr_options = [pattern.value for pattern in PATTERNS]  # noqa: RUF012
    _unrecorded_attributes = UNRECORDED_DETAILS
    _shows = (Change.WALK, Change.LAYOUT, Change.FAILURE)

    @property
    def available(self) -> bool:
        """An older walk must not pass for the last one."""
        return not self._monitor.has_failed

    @property
    def native_value(self) -> str | None:
        """The network's answer."""
        episode = self._monitor.tally.last_episode
        return episode["pattern"] if episode else None

    @property
    def extra_state_attributes(self) -> dict[str, Any] | None:
        """The walk's path, confidence and times."""
        episode = self._monitor.tally.last_episode
        return async_walk_details(self.hass, episode) if episode else None


class CurrentRoomSensor(TravelPatternsEntity, SensorEntity):
    """The room of the last movement, for as long as it can be seen."""

    _shows = (Change.SIGHT,)

    @property
    def available(self) -> bool:
        """Whether any room can be seen."""
        return bool(self._monitor.whereabouts.watched_rooms)

    @property
    def native_value(self) -> str | None:
        """The room's name."""
        room = self._monitor.whereabouts.last_room
        return room and async_room_name(self.hass, room)[:MAX_LENGTH_STATE_STATE]

    @property
    def extra_state_attributes(self) -> dict[str, Any]:
        """The room's lasting id, and the sensors past which someone could have gone unseen."""
        whereabouts = self._monitor.whereabouts
        return {
            "room_id": whereabouts.last_room,
            "unavailable_sensors": sorted(whereabouts.blind_sensors),
        }


class CountSensor(TravelPatternsEntity, SensorEntity):
    """The walks of one pattern since midnight."""

    _attr_state_class = SensorStateClass.TOTAL
    _shows = (Change.WALK, Change.DAY)

    def __init__(self, monitor: HomeMonitor, pattern: Pattern) -> None:
        super().__init__(monitor, f"{pattern}_today")
        self._pattern = pattern

    @property
    def native_value(self) -> int:
        """The count."""
        return self._monitor.tally.counts[self._pattern]

    @property
    def last_reset(self) -> datetime:
        """The start of the day that is being counted."""
        return self._monitor.tally.since
