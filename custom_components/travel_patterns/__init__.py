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
from .monitor import HomeMonitor, TravelPatternsConfigEntry
from .renames import async_follow_renames
from .tally import Tally

CONFIG_SCHEMA = cv.config_entry_only_config_schema(DOMAIN)
PLATFORMS = [Platform.EVENT, Platform.SENSOR]

_CLASSIFIER: HassKey[Classifier] = HassKey(f"{DOMAIN}_classifier")


async def async_setup(hass: HomeAssistant, _config: ConfigType) -> bool:
    """Set up what all homes share."""
    async_follow_renames(hass)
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
    tally = Tally(hass, entry.entry_id)
    await tally.async_load()
    entry.runtime_data = HomeMonitor(hass, entry, classifier, tally)
    entry.runtime_data.async_start()
    await hass.config_entries.async_forward_entry_setups(entry, PLATFORMS)
    return True


async def async_unload_entry(hass: HomeAssistant, entry: TravelPatternsConfigEntry) -> bool:
    """Stop watching a home, while its entities can still show a walk that was under way."""
    await entry.runtime_data.async_stop()
    return await hass.config_entries.async_unload_platforms(entry, PLATFORMS)


async def async_remove_entry(hass: HomeAssistant, entry: TravelPatternsConfigEntry) -> None:
    """Delete a removed home's counts."""
    await Tally(hass, entry.entry_id).async_remove()


@singleton(_CLASSIFIER, async_=True)
async def _async_get_classifier(hass: HomeAssistant) -> Classifier:
    return await hass.async_add_executor_job(Classifier.load)
