"""Turns a home's settings and Home Assistant's registries into the engine's home."""

from collections.abc import Mapping
from datetime import time
from typing import Any

from homeassistant.config_entries import ConfigEntry
from homeassistant.core import HomeAssistant, callback
from homeassistant.util import dt as dt_util

from .const import (
    CONF_AWAY,
    CONF_CEILINGS,
    CONF_EPISODE_GAP,
    CONF_EXIT_DOORS,
    CONF_MORNING,
    CONF_MOTION_SENSORS,
    CONF_NIGHT_END,
    CONF_NIGHT_START,
    CONF_OBJECT_SENSORS,
    CONF_PET,
    CONF_ROLES,
    CONF_SENSITIVITY,
    CONF_WIDE_VIEW_SENSORS,
)
from .engine.home import DEFAULT_NIGHT, Ceilings, Home, RoomRole, Sensitivity, Sensor, SensorKind
from .engine.roles import guess_role
from .rooms import async_room_name, async_room_of

NIGHT_KEYS = (CONF_NIGHT_START, CONF_NIGHT_END)

_DEFAULT_MORNING = "09:00"
_KINDS = {
    CONF_MOTION_SENSORS: SensorKind.MOTION,
    CONF_EXIT_DOORS: SensorKind.EXIT,
    CONF_OBJECT_SENSORS: SensorKind.OBJECT,
}


@callback
def async_describe_home(
    hass: HomeAssistant,
    data: Mapping[str, Any],
    options: Mapping[str, Any],
    visits: tuple[tuple[float, float], ...] = (),
) -> Home:
    """Return the home as it is now."""
    wide = options.get(CONF_WIDE_VIEW_SENSORS, ())
    sensors = {
        entity_id: Sensor(
            async_room_of(hass, entity_id),
            SensorKind.AREA if kind is SensorKind.MOTION and entity_id in wide else kind,
        )
        for key, kind in _KINDS.items()
        for entity_id in data.get(key, ())
    }
    chosen = data.get(CONF_ROLES, {})
    night_start, night_end = (
        time.fromisoformat(options[key]) if key in options else default
        for key, default in zip(NIGHT_KEYS, DEFAULT_NIGHT, strict=True)
    )
    away = options.get(CONF_AWAY)
    return Home(
        sensors,
        dt_util.get_default_time_zone(),
        roles={
            room: RoomRole(chosen.get(room) or guess_role(async_room_name(hass, room)))
            for room in {sensor.room for sensor in sensors.values()}
        },
        episode_gap=options.get(CONF_EPISODE_GAP),
        sensitivity=Sensitivity(options.get(CONF_SENSITIVITY, Sensitivity.NORMAL)),
        night=(night_start, night_end),
        visits=visits,
        pet=options.get(CONF_PET, False),
        away=(away[0], away[1]) if away else None,
        ceilings=Ceilings(
            **{name: minutes * 60 for name, minutes in options.get(CONF_CEILINGS, {}).items()}
        ),
    )


def morning_of(entry: ConfigEntry) -> time:
    """Return when the morning summary goes out, with the notices that have waited."""
    return time.fromisoformat(entry.options.get(CONF_MORNING, _DEFAULT_MORNING))


@callback
def async_set_option(hass: HomeAssistant, entry: ConfigEntry, key: str, value: object) -> None:
    """Change one setting, or drop it. The entry holds it, so that it outlasts a damaged store."""
    options = {**entry.options, key: value}
    if value is None:
        del options[key]
    hass.config_entries.async_update_entry(entry, options=options)
