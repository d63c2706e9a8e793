"""The event entity, which fires once for each walk."""

from homeassistant.components.event import EventEntity
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback

from .const import WALK_ENTITY_KEY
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
    """Add a home's event entity."""
    async_add_entities([WalkEvent(entry.runtime_data, WALK_ENTITY_KEY)])


class WalkEvent(TravelPatternsEntity, EventEntity):
    """Always available, because event.received ignores a change from unavailable."""

    _attr_event_types = [pattern.value for pattern in PATTERNS]  # noqa: RUF012
    _unrecorded_attributes = UNRECORDED_DETAILS
    _shows = (Change.WALK,)

    @callback
    def _async_changed(self) -> None:
        episode = self._monitor.tally.last_episode
        assert episode is not None
        self._trigger_event(episode["pattern"], async_walk_details(self.hass, episode))
        self.async_write_ha_state()
