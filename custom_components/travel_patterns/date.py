"""The date until which the resident is away."""

from datetime import date

from homeassistant.components.date import DateEntity
from homeassistant.core import HomeAssistant
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback

from .entity import TravelPatternsEntity
from .monitor import Change, TravelPatternsConfigEntry
from .texts import local_time

PARALLEL_UPDATES = 0


async def async_setup_entry(
    _hass: HomeAssistant,
    entry: TravelPatternsConfigEntry,
    async_add_entities: AddConfigEntryEntitiesCallback,
) -> None:
    """Add a home's "away until"."""
    async_add_entities([AwayUntil(entry.runtime_data, "away_until")])


class AwayUntil(TravelPatternsEntity, DateEntity):
    """Empty while the resident is not away."""

    _shows = (Change.LAYOUT,)

    @property
    def native_value(self) -> date | None:
        """The day on which it ends."""
        until = self.monitor.away.until
        return local_time(until).date() if until else None

    async def async_set_value(self, value: date) -> None:
        """Begin a time away, or give it another date."""
        self.monitor.away.async_begin(value)
