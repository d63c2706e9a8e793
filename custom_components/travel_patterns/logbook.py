"""Words each record for the logbook."""

from collections.abc import Callable, Mapping
from datetime import date, datetime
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
    NOTICE_TYPES,
    AlertAcknowledged,
    AlertCleared,
    AwayStarted,
    Ending,
    EpisodeRecord,
    StatusChanged,
)
from .rooms import async_room_name
from .texts import async_language, clock_time, local_time
from .walking.details import async_walk_details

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
    text = async_language(hass).text
    match kind := record["type"]:
        case EpisodeRecord.type:
            walk = async_walk_details(hass, record)
            rooms = " → ".join(walk["path"][:_MOST_ROOMS_SHOWN])
            if (more := len(walk["path"]) - _MOST_ROOMS_SHOWN) > 0:
                rooms = text("log_more_rooms", rooms=rooms, count=more)
            pattern, seconds = text(f"pattern_{record['pattern']}"), round(walk["duration"])
            return text(f"log_{kind}", rooms=rooms, pattern=pattern, seconds=seconds)
        case _ if kind in ALERT_TYPES:
            return text("log_alert", alert=text(kind), reason=record["reason"])
        case _ if kind in NOTICE_TYPES:
            return str(record["reason"])
        case AlertAcknowledged.type:
            name = record["by"] or text("someone")
            return text(f"log_{kind}", alert=text(record["alert"]), name=name)
        case AlertCleared.type:
            return text(f"log_alert_{record.get('how', Ending.OVER)}", alert=text(record["alert"]))
        case StatusChanged.type:
            return text(f"log_status_{record['status']}")
        case AwayStarted.type:
            return text(f"log_{kind}", time=local_time(_moment(record, "end")))
    return text(f"log_{kind}", **_async_values(hass, record))


@callback
def _async_values(hass: HomeAssistant, record: Mapping[str, Any]) -> dict[str, object]:
    """Return what a fact's line may show."""
    values = dict(record)
    if "date" in record:
        values["date"] = date.fromisoformat(record["date"])
    if "start" in record:
        values["start"] = clock_time(_moment(record, "start"))
    if "end" in record:
        values["minutes"] = round((_moment(record, "end") - _moment(record, "start")) / 60)
    values["rooms"] = ", ".join(async_room_name(hass, room) for room in record.get("rooms", ()))
    return values


def _moment(record: Mapping[str, Any], field: str) -> float:
    return datetime.fromisoformat(record[field]).timestamp()
