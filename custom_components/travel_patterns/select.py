"""The sensitivity to wandering."""

from homeassistant.components.select import SelectEntity
from homeassistant.const import EntityCategory
from homeassistant.core import HomeAssistant
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback

from .const import CONF_SENSITIVITY
from .engine.home import Sensitivity
from .entity import TravelPatternsEntity
from .monitor import Change, TravelPatternsConfigEntry
from .settings import async_set_option

PARALLEL_UPDATES = 0


async def async_setup_entry(
    _hass: HomeAssistant,
    entry: TravelPatternsConfigEntry,
    async_add_entities: AddConfigEntryEntitiesCallback,
) -> None:
    """Add a home's sensitivity."""
    async_add_entities([SensitivitySelect(entry.runtime_data, CONF_SENSITIVITY)])


class SensitivitySelect(TravelPatternsEntity, SelectEntity):
    """Trades early alerts against false ones."""

    _attr_entity_category = EntityCategory.CONFIG
    _attr_options = [level.value for level in Sensitivity]  # noqa: RUF012
    _shows = (Change.LAYOUT,)

    @property
    def current_option(self) -> str:
        """The setting that the engine has."""
        return self.monitor.home.sensitivity.value

    async def async_select_option(self, option: str) -> None:
        """Change the setting."""
        async_set_option(self.hass, self.monitor.entry, CONF_SENSITIVITY, option)
