"""Words each record for the logbook."""

from collections.abc import Callable, Mapping
from datetime import datetime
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
from .engine.records import (
    ALERT_TYPES,
    AlertAcknowledged,
    AlertCleared,
    EpisodeRecord,
    WanderingEnded,
)
from .rooms import async_room_name
from .texts import async_text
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
        device = dr.async_get(hass).async_get(event.data[ATTR_DEVICE_ID])
        name = device and (device.name_by_user or device.name)
        return {
            LOGBOOK_ENTRY_NAME: name or "Travel Patterns",
            LOGBOOK_ENTRY_MESSAGE: _async_message(hass, event.data),
            LOGBOOK_ENTRY_ENTITY_ID: event.data[ATTR_ENTITY_ID],
        }

    async_describe_event(DOMAIN, EVENT_RECORD, async_describe)


@callback
def _async_message(hass: HomeAssistant, record: Mapping[str, Any]) -> str:
    match kind := record["type"]:
        case EpisodeRecord.type:
            walk = async_walk_details(hass, record)
            rooms = " → ".join(walk["path"][:_MOST_ROOMS_SHOWN])
            if (more := len(walk["path"]) - _MOST_ROOMS_SHOWN) > 0:
                rooms = async_text(hass, "log_more_rooms", rooms=rooms, count=more)
            return f"{rooms} ({record['pattern']}, {walk['duration']:.0f} s)"
        case WanderingEnded.type:
            start, end = (datetime.fromisoformat(record[key]) for key in ("start", "end"))
            rooms = ", ".join(async_room_name(hass, room) for room in record["rooms"])
            minutes = round((end - start).total_seconds() / 60)
            return async_text(hass, "log_wandering_ended", minutes=minutes, rooms=rooms)
        case AlertAcknowledged.type | AlertCleared.type:
            name = record.get("by") or async_text(hass, "someone")
            return async_text(
                hass, f"log_{kind}", alert=async_text(hass, record["alert"]), name=name
            )
        case _ if kind in ALERT_TYPES:
            return async_text(
                hass, "log_alert", alert=async_text(hass, kind), reason=record["reason"]
            )
    return str(kind)
