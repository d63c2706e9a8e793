"""The actions. Those that answer alerts take entities, so that users' permissions apply."""

import probatio
from homeassistant.const import ATTR_CONFIG_ENTRY_ID, Platform
from homeassistant.core import (
    HomeAssistant,
    ServiceCall,
    ServiceResponse,
    SupportsResponse,
    callback,
)
from homeassistant.exceptions import ServiceValidationError
from homeassistant.helpers import config_validation as cv
from homeassistant.helpers.network import NoURLAvailableError, get_url
from homeassistant.helpers.service import (
    async_get_config_entry,
    async_register_admin_service,
    async_register_batched_platform_entity_service,
)

from .activities.entities import async_register_renaming
from .alerting.answers import Answers
from .alerting.messages import SNOOZE_MINUTES
from .const import DOMAIN
from .entity import TravelPatternsEntity
from .memory.erase import async_erase, async_erase_removed
from .memory.export import async_download_link, async_export

_MINUTES = "minutes"
_LONGEST_SNOOZE_MINUTES = 240
_ONE_HOME = probatio.Schema({probatio.Required(ATTR_CONFIG_ENTRY_ID): cv.string})


@callback
def async_register_services(hass: HomeAssistant) -> None:
    """Register the actions."""
    async_register_renaming(hass)
    async_register_batched_platform_entity_service(
        hass, DOMAIN, "acknowledge", entity_domain=Platform.EVENT, func=_acknowledge, schema=None
    )
    minutes = probatio.All(probatio.Coerce(int), probatio.Range(1, _LONGEST_SNOOZE_MINUTES))
    async_register_batched_platform_entity_service(
        hass,
        DOMAIN,
        "snooze",
        entity_domain=Platform.EVENT,
        func=_snooze,
        schema={probatio.Optional(_MINUTES, default=SNOOZE_MINUTES): minutes},
    )
    async_register_admin_service(
        hass, DOMAIN, "export", _export, _ONE_HOME, SupportsResponse.OPTIONAL
    )
    async_register_admin_service(hass, DOMAIN, "erase", _erase, _ONE_HOME)
    async_register_admin_service(hass, DOMAIN, "erase_removed", _erase_removed)


async def _export(call: ServiceCall) -> ServiceResponse:
    hass = call.hass
    entry = async_get_config_entry(hass, DOMAIN, call.data[ATTR_CONFIG_ENTRY_ID])
    async with entry.setup_lock:  # so that erasing waits, and then finds the file
        file = await async_export(hass, entry)
    if call.context.user_id is None:  # There is no login for a link to stand for.
        return {"file": file}
    try:
        address = get_url(hass, require_current_request=True)
    except NoURLAvailableError:
        address = ""
    return {"file": file, "download": address + async_download_link(hass, entry)}


async def _erase(call: ServiceCall) -> None:
    entry = call.hass.config_entries.async_get_entry(call.data[ATTR_CONFIG_ENTRY_ID])
    if entry is None or entry.domain != DOMAIN:  # It need not be loaded.
        raise ServiceValidationError(translation_domain=DOMAIN, translation_key="no_such_home")
    await async_erase(call.hass, entry)


async def _erase_removed(call: ServiceCall) -> None:
    await async_erase_removed(call.hass)


async def _acknowledge(entities: list[TravelPatternsEntity], call: ServiceCall) -> None:
    for answers in _homes_to_answer(entities):
        await answers.async_acknowledge(call.context)


async def _snooze(entities: list[TravelPatternsEntity], call: ServiceCall) -> None:
    for answers in _homes_to_answer(entities):
        await answers.async_snooze(call.context, call.data[_MINUTES])


def _homes_to_answer(entities: list[TravelPatternsEntity]) -> set[Answers]:
    """Pass over homes with nothing to answer, unless that is all of them, which is an error."""
    homes = {entity.monitor.answers for entity in entities}
    return {home for home in homes if home.unanswered} or homes
