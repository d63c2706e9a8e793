"""Words each walk for the logbook."""

from collections.abc import Callable
from typing import Any

from homeassistant.components.logbook.const import (
    LOGBOOK_ENTRY_ENTITY_ID,
    LOGBOOK_ENTRY_MESSAGE,
    LOGBOOK_ENTRY_NAME,
)
from homeassistant.components.logbook.models import LazyEventPartialState
from homeassistant.const import ATTR_DEVICE_ID, ATTR_ENTITY_ID
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers import device_registry as dr

from .const import DOMAIN, EVENT_RECORD
from .walk_details import async_walk_details

_MOST_ROOMS_SHOWN = 8

type _Describe = Callable[[LazyEventPartialState], dict[str, Any]]


@callback
def async_describe_events(
    hass: HomeAssistant, async_describe_event: Callable[[str, str, _Describe], None]
) -> None:
    """Describe the bus event."""

    @callback
    def async_describe(event: LazyEventPartialState) -> dict[str, Any]:
        walk = async_walk_details(hass, event.data)
        rooms = " → ".join(walk["path"][:_MOST_ROOMS_SHOWN])
        if (more := len(walk["path"]) - _MOST_ROOMS_SHOWN) > 0:
            rooms += f" and {more} more"
        device = dr.async_get(hass).async_get(event.data[ATTR_DEVICE_ID])
        name = device and (device.name_by_user or device.name)
        return {
            LOGBOOK_ENTRY_NAME: name or "Travel Patterns",
            LOGBOOK_ENTRY_MESSAGE: (f"{rooms} ({event.data['pattern']}, {walk['duration']:.0f} s)"),
            LOGBOOK_ENTRY_ENTITY_ID: event.data[ATTR_ENTITY_ID],
        }

    async_describe_event(DOMAIN, EVENT_RECORD, async_describe)
