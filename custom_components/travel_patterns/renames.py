"""Keeps the sensors in each home's settings when their entity ids change."""

from collections.abc import Mapping
from typing import Any

from homeassistant.core import Event, HomeAssistant, callback
from homeassistant.helpers import entity_registry as er

from .const import (
    CONF_EXIT_DOORS,
    CONF_MOTION_SENSORS,
    CONF_OBJECT_SENSORS,
    CONF_ROLES,
    CONF_WIDE_VIEW_SENSORS,
    DOMAIN,
)

_SENSOR_LISTS = (CONF_MOTION_SENSORS, CONF_EXIT_DOORS, CONF_OBJECT_SENSORS, CONF_WIDE_VIEW_SENSORS)


@callback
def async_follow_renames(hass: HomeAssistant) -> None:
    """Follow renames in every home, even one that is not loaded just now.

    This listens before any home does, so a home finds its settings already changed.
    """

    @callback
    def async_registry_updated(event: Event[er.EventEntityRegistryUpdatedData]) -> None:
        if event.data["action"] != "update" or "old_entity_id" not in event.data:
            return
        old, new = event.data["old_entity_id"], event.data["entity_id"]
        for entry in hass.config_entries.async_entries(DOMAIN):
            hass.config_entries.async_update_entry(
                entry,
                data=_renamed(entry.data, old, new),
                options=_renamed(entry.options, old, new),
            )

    hass.bus.async_listen(er.EVENT_ENTITY_REGISTRY_UPDATED, async_registry_updated)


def _renamed(settings: Mapping[str, Any], old: str, new: str) -> dict[str, Any]:
    renamed = dict(settings)
    for key in settings.keys() & _SENSOR_LISTS:
        renamed[key] = list(dict.fromkeys(new if each == old else each for each in settings[key]))
    if old in (roles := settings.get(CONF_ROLES, {})):  # A sensor without an area is its own room.
        renamed[CONF_ROLES] = {new if room == old else room: role for room, role in roles.items()}
    return renamed
