"""The event entities: one for walks, and one for alerts and what becomes of them."""

from homeassistant.components.event import EventEntity
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback

from .const import ALERT_ENTITY_KEY, WALK_ENTITY_KEY
from .engine.records import ALERT_TYPES, AlertAcknowledged, AlertCleared
from .engine.travel.rule import PATTERNS
from .entity import TravelPatternsEntity
from .monitor import Change, TravelPatternsConfigEntry
from .walk_details import UNRECORDED_DETAILS, async_walk_details

PARALLEL_UPDATES = 0


async def async_setup_entry(
    _hass: HomeAssistant,
    entry: TravelPatternsConfigEntry,
    async_add_entities: AddConfigEntryEntitiesCallback,
) -> None:
    """Add a home's event entities."""
    monitor = entry.runtime_data
    async_add_entities([WalkEvent(monitor, WALK_ENTITY_KEY), AlertEvent(monitor, ALERT_ENTITY_KEY)])


class WalkEvent(TravelPatternsEntity, EventEntity):
    """Always available, because event.received ignores a change from unavailable."""

    _attr_event_types = [pattern.value for pattern in PATTERNS]  # noqa: RUF012
    _unrecorded_attributes = UNRECORDED_DETAILS
    _shows = (Change.WALK,)

    @callback
    def _async_changed(self) -> None:
        episode = self.monitor.tally.last_episode
        assert episode is not None
        self._trigger_event(episode["pattern"], async_walk_details(self.hass, episode))
        self.async_write_ha_state()


class AlertEvent(TravelPatternsEntity, EventEntity):
    """Always available too. Its attributes are the record's fields."""

    _attr_event_types = [*ALERT_TYPES, AlertAcknowledged.type, AlertCleared.type]  # noqa: RUF012
    _shows = (Change.RECORD,)

    @callback
    def _async_changed(self) -> None:
        record = self.monitor.last_record
        if record["type"] in self.event_types:
            hidden = ("type", "time", "reason_key", "reason_values")
            self._trigger_event(record["type"], {k: record[k] for k in record if k not in hidden})
            self.async_write_ha_state()
