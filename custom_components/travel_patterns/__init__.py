"""Travel Patterns: how a person who lives alone moves through their home."""

from homeassistant.const import Platform
from homeassistant.core import HomeAssistant
from homeassistant.exceptions import ConfigEntryError
from homeassistant.helpers import config_validation as cv
from homeassistant.helpers.start import async_at_started
from homeassistant.helpers.typing import ConfigType

from .alerting.farewell import async_leave_open, async_say_farewell
from .blueprints import async_install_blueprints
from .cards import async_serve_cards
from .const import DOMAIN
from .dashboard.commands import async_register_commands
from .dashboard.moves import async_keep_moves
from .engine.travel.model_file import ModelError
from .memory.export import ExportView
from .memory.removed import async_keep_history
from .memory.store import Store
from .monitor import HomeMonitor, TravelPatternsConfigEntry
from .own_model import async_get_classifier
from .renames import async_follow_renames
from .services import async_register_services

CONFIG_SCHEMA = cv.config_entry_only_config_schema(DOMAIN)
PLATFORMS = [
    Platform.BINARY_SENSOR,
    Platform.BUTTON,
    Platform.DATE,
    Platform.EVENT,
    Platform.SELECT,
    Platform.SENSOR,
    Platform.SWITCH,
    Platform.TIME,
]


async def async_setup(hass: HomeAssistant, _config: ConfigType) -> bool:
    """Set up what all homes share."""
    async_follow_renames(hass)
    async_register_services(hass)
    await async_serve_cards(hass)
    async_register_commands(hass)
    hass.http.register_view(ExportView)
    async_at_started(hass, async_install_blueprints)
    return True


async def async_setup_entry(hass: HomeAssistant, entry: TravelPatternsConfigEntry) -> bool:
    """Start watching a home."""
    try:
        classifier = await async_get_classifier(hass, entry)
    except ModelError as error:
        raise ConfigEntryError(
            translation_domain=DOMAIN,
            translation_key="unusable_model",
            translation_placeholders={"cause": str(error)},
        ) from error
    store = Store(hass, entry)
    entry.async_on_unload(store.async_close)
    await store.async_open()
    entry.runtime_data = HomeMonitor(hass, entry, classifier, store)
    # The entities come first, so that they miss no record.
    await hass.config_entries.async_forward_entry_setups(entry, PLATFORMS)
    entry.runtime_data.async_start()
    async_keep_moves(hass, entry.runtime_data)
    return True


async def async_unload_entry(hass: HomeAssistant, entry: TravelPatternsConfigEntry) -> bool:
    """Stop watching a home, while its entities can still show a walk that was under way."""
    await entry.runtime_data.async_stop()
    await async_leave_open(hass, entry, entry.runtime_data.alerts.open.values())
    return await hass.config_entries.async_unload_platforms(entry, PLATFORMS)


async def async_remove_entry(hass: HomeAssistant, entry: TravelPatternsConfigEntry) -> None:
    """Keep the history, since removing and adding a home again is a routine fix."""
    await async_say_farewell(hass, entry)
    await async_keep_history(hass, entry)
