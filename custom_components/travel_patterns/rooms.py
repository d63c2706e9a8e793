"""Rooms are Home Assistant's areas. A sensor without one is its own room."""

import logging
from collections.abc import Mapping
from functools import partial
from typing import Any

from homeassistant.core import HomeAssistant, callback, valid_entity_id
from homeassistant.helpers import area_registry as ar
from homeassistant.helpers import entity_registry as er

from .engine.care.signals import describe_signals
from .engine.home import Home
from .engine.languages import Language
from .engine.records import Phrase
from .engine.sensing.report import SensorReport
from .engine.wording import with_reason, word
from .texts import async_language

_LOGGER = logging.getLogger(__name__)


@callback
def async_room_of(hass: HomeAssistant, entity_id: str) -> str:
    """Return the id of a sensor's room."""
    entity = er.async_get(hass).async_get(entity_id)
    return (entity and er.async_get_effective_area_id(hass, entity)) or entity_id


@callback
def async_room_name(hass: HomeAssistant, room: str) -> str:
    """Return what a room is called now, or its id if it is gone."""
    if valid_entity_id(room):
        state = hass.states.get(room)
        return state.name if state else room
    area = ar.async_get(hass).async_get_area(room)
    return area.name if area else room


@callback
def async_with_reason(
    hass: HomeAssistant, record: Mapping[str, Any], language: Language | None = None
) -> dict[str, Any]:
    """Return a stored record with its reason in words, by the rooms' present names."""
    language = language or async_language(hass)
    try:
        return with_reason(record, partial(async_room_name, hass), language)
    except Exception:  # An alert without its reason is better than none.
        _LOGGER.exception("The reason %s could not be worded", record.get("reason_key"))
        return {**record, "reason": language.text("no_reason")}


@callback
def async_advice(hass: HomeAssistant, report: SensorReport) -> tuple[str, ...]:
    """Return the advice on the sensors in words, the most useful first."""
    return tuple(async_word(hass, phrase) for phrase in report.advice)


@callback
def async_signals(hass: HomeAssistant, home: Home) -> tuple[str, ...]:
    """Return in words what a home's sensors allow, and what they don't."""
    return tuple(async_word(hass, phrase) for phrase in describe_signals(home))


@callback
def async_word(hass: HomeAssistant, phrase: Phrase, language: Language | None = None) -> str:
    """Return a sentence of the engine's, with the present names of rooms and sensors."""
    return word(*phrase, partial(async_room_name, hass), language or async_language(hass))
