"""The actions that answer alerts. They take entities, so that users' permissions apply."""

import probatio
from homeassistant.const import Platform
from homeassistant.core import HomeAssistant, ServiceCall, callback
from homeassistant.helpers.service import async_register_batched_platform_entity_service

from .alerting.answers import Answers
from .alerting.messages import SNOOZE_MINUTES
from .const import DOMAIN
from .entity import TravelPatternsEntity

_MINUTES = "minutes"
_LONGEST_SNOOZE_MINUTES = 240


@callback
def async_register_services(hass: HomeAssistant) -> None:
    """Register the actions."""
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
