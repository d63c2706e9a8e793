"""Travel Patterns: how a person who lives alone moves through their home."""

from homeassistant.const import Platform
from homeassistant.core import HomeAssistant
from homeassistant.exceptions import ConfigEntryError
from homeassistant.helpers import config_validation as cv
from homeassistant.helpers.singleton import singleton
from homeassistant.helpers.typing import ConfigType
from homeassistant.util.hass_dict import HassKey

from .const import DOMAIN
from .engine.travel.classifier import Classifier
from .engine.travel.model_file import ModelError
from .memory.store import Store
from .monitor import HomeMonitor, TravelPatternsConfigEntry
from .renames import async_follow_renames
from .services import async_register_services

CONFIG_SCHEMA = cv.config_entry_only_config_schema(DOMAIN)
PLATFORMS = [
    Platform.BINARY_SENSOR,
    Platform.BUTTON,
    Platform.EVENT,
    Platform.SELECT,
    Platform.SENSOR,
    Platform.SWITCH,
    Platform.TIME,
]

_CLASSIFIER: HassKey[Classifier] = HassKey(f"{DOMAIN}_classifier")


async def async_setup(hass: HomeAssistant, _config: ConfigType) -> bool:
    """Set up what all homes share."""
    async_follow_renames(hass)
    async_register_services(hass)
    return True


async def async_setup_entry(hass: HomeAssistant, entry: TravelPatternsConfigEntry) -> bool:
    """Start watching a home."""
    try:
        classifier = await _async_get_classifier(hass)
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
    return True


async def async_unload_entry(hass: HomeAssistant, entry: TravelPatternsConfigEntry) -> bool:
    """Stop watching a home, while its entities can still show a walk that was under way."""
    await entry.runtime_data.async_stop()
    return await hass.config_entries.async_unload_platforms(entry, PLATFORMS)


@singleton(_CLASSIFIER, async_=True)
async def _async_get_classifier(hass: HomeAssistant) -> Classifier:
    return await hass.async_add_executor_job(Classifier.load)
