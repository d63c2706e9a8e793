"""When the night starts and ends, and when the morning's messages go out."""

from datetime import time

from homeassistant.components.time import TimeEntity
from homeassistant.const import EntityCategory
from homeassistant.core import HomeAssistant
from homeassistant.exceptions import ServiceValidationError
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback

from .const import CONF_MORNING, DOMAIN
from .entity import TravelPatternsEntity
from .monitor import Change, HomeMonitor, TravelPatternsConfigEntry
from .settings import NIGHT_KEYS, async_set_option, morning_of

PARALLEL_UPDATES = 0


async def async_setup_entry(
    _hass: HomeAssistant,
    entry: TravelPatternsConfigEntry,
    async_add_entities: AddConfigEntryEntitiesCallback,
) -> None:
    """Add a home's times."""
    monitor = entry.runtime_data
    async_add_entities(
        [*(NightTime(monitor, key) for key in NIGHT_KEYS), MorningTime(monitor, CONF_MORNING)]
    )


class NightTime(TravelPatternsEntity, TimeEntity):
    """One end of the night."""

    _attr_entity_category = EntityCategory.CONFIG
    _shows = (Change.LAYOUT,)

    def __init__(self, monitor: HomeMonitor, key: str) -> None:
        super().__init__(monitor, key)
        self._end = NIGHT_KEYS.index(key)

    @property
    def native_value(self) -> time:
        """The time that the engine has."""
        return self.monitor.home.night[self._end]

    async def async_set_value(self, value: time) -> None:
        """Change the time, unless that leaves no night."""
        if value == self.monitor.home.night[1 - self._end]:
            raise ServiceValidationError(translation_domain=DOMAIN, translation_key="no_night")
        async_set_option(self.hass, self.monitor.entry, NIGHT_KEYS[self._end], value.isoformat())


class MorningTime(TravelPatternsEntity, TimeEntity):
    """When the morning summary goes out, with the notices that have waited."""

    _attr_entity_category = EntityCategory.CONFIG

    @property
    def native_value(self) -> time:
        """The time."""
        return morning_of(self.monitor.entry)

    async def async_set_value(self, value: time) -> None:
        """Change the time."""
        async_set_option(self.hass, self.monitor.entry, CONF_MORNING, value.isoformat())
        self.async_write_ha_state()
