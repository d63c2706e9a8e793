"""The event entities: for walks, alerts and what becomes of them, notices, and daily life."""

from homeassistant.components.event import EventEntity
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback

from .const import ALERT_ENTITY_KEY, NOTICE_ENTITY_KEY, ROUTINE_ENTITY_KEY, WALK_ENTITY_KEY
from .engine.records import (
    ALERT_TYPES,
    NOTICE_TYPES,
    AlertAcknowledged,
    AlertCleared,
    AwayEnded,
    AwayStarted,
    CameHome,
    GotUp,
    LeftHome,
    NightTrip,
    Visitors,
    WentToBed,
)
from .engine.travel.rule import PATTERNS
from .entity import TravelPatternsEntity
from .monitor import Change, HomeMonitor, TravelPatternsConfigEntry
from .walking.details import UNRECORDED_DETAILS, async_walk_details

PARALLEL_UPDATES = 0

_DAILY_LIFE = (GotUp, WentToBed, LeftHome, CameHome, NightTrip, Visitors, AwayStarted, AwayEnded)
_TYPES = {
    ALERT_ENTITY_KEY: [*ALERT_TYPES, AlertAcknowledged.type, AlertCleared.type],
    NOTICE_ENTITY_KEY: list(NOTICE_TYPES),
    ROUTINE_ENTITY_KEY: [record.type for record in _DAILY_LIFE],
}


async def async_setup_entry(
    _hass: HomeAssistant,
    entry: TravelPatternsConfigEntry,
    async_add_entities: AddConfigEntryEntitiesCallback,
) -> None:
    """Add a home's event entities."""
    monitor = entry.runtime_data
    async_add_entities(
        [WalkEvent(monitor, WALK_ENTITY_KEY), *(RecordEvent(monitor, key) for key in _TYPES)]
    )


class WalkEvent(TravelPatternsEntity, EventEntity):
    """Always available, because event.received ignores a change from unavailable."""

    _attr_event_types = [pattern.value for pattern in PATTERNS]  # noqa: RUF012
    _unrecorded_attributes = UNRECORDED_DETAILS
    _shows = (Change.WALK,)

    @callback
    def _async_changed(self) -> None:
        episode = self.monitor.publisher.last_record
        self._trigger_event(episode["pattern"], async_walk_details(self.hass, episode))
        self.async_write_ha_state()


class RecordEvent(TravelPatternsEntity, EventEntity):
    """Always available too. Its attributes are the record's fields."""

    _shows = (Change.RECORD,)

    def __init__(self, monitor: HomeMonitor, key: str) -> None:
        super().__init__(monitor, key)
        self._attr_event_types = _TYPES[key]

    @callback
    def _async_changed(self) -> None:
        record = self.monitor.publisher.last_record
        if record["type"] in self.event_types:
            hidden = ("type", "time", "reason_key", "reason_values")
            self._trigger_event(record["type"], {k: record[k] for k in record if k not in hidden})
            self.async_write_ha_state()
