"""Gives each record to the store, the event entities and the bus."""

from datetime import tzinfo
from typing import Any

from homeassistant.config_entries import ConfigEntry
from homeassistant.const import ATTR_DEVICE_ID, ATTR_ENTITY_ID, Platform
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers import entity_registry as er

from .changes import Change, Notify
from .const import (
    ALERT_ENTITY_KEY,
    DOMAIN,
    EVENT_RECORD,
    NOTICE_ENTITY_KEY,
    ROUTINE_ENTITY_KEY,
    WALK_ENTITY_KEY,
)
from .device import unique_id
from .engine.records import (
    ALERT_TYPES,
    NOTICE_TYPES,
    AlertAcknowledged,
    AlertCleared,
    EpisodeRecord,
    Record,
    WanderingEnded,
)
from .memory.store import Store
from .rooms import async_with_reason

_ENTITY_KEYS = {
    EpisodeRecord.type: WALK_ENTITY_KEY,
    **dict.fromkeys(NOTICE_TYPES, NOTICE_ENTITY_KEY),
    **dict.fromkeys(
        (*ALERT_TYPES, WanderingEnded.type, AlertAcknowledged.type, AlertCleared.type),
        ALERT_ENTITY_KEY,
    ),
}


class Publisher:
    """A record is stored first and announced last, so that an automation finds all up to date."""

    def __init__(
        self, hass: HomeAssistant, entry: ConfigEntry, store: Store, device_id: str, notify: Notify
    ) -> None:
        self._hass = hass
        self._entry = entry
        self._store = store
        self._device_id = device_id
        self._notify = notify
        self.last_record: dict[str, Any] = {}

    @callback
    def async_store(self, record: Record, time_zone: tzinfo) -> dict[str, Any]:
        """Keep a record, and return its stored form."""
        stored = record.as_json(time_zone)
        self._store.async_add_record(record.time, stored)
        return stored

    @callback
    def async_announce(self, stored: dict[str, Any]) -> None:
        """Tell the event entities and the bus."""
        key = _ENTITY_KEYS.get(stored["type"], ROUTINE_ENTITY_KEY)
        record = self.last_record = async_with_reason(self._hass, stored)
        self._notify(Change.WALK if key == WALK_ENTITY_KEY else Change.RECORD)
        # The recorder's exclusions and the logbook's filters find an event by its entity.
        entity_id = er.async_get(self._hass).async_get_entity_id(
            Platform.EVENT, DOMAIN, unique_id(self._entry, key)
        )
        self._hass.bus.async_fire(
            EVENT_RECORD, {**record, ATTR_DEVICE_ID: self._device_id, ATTR_ENTITY_ID: entity_id}
        )
