"""Turns a home's settings and Home Assistant's registries into the engine's home."""

from datetime import time

from homeassistant.config_entries import ConfigEntry
from homeassistant.core import HomeAssistant, callback
from homeassistant.util import dt as dt_util

from .const import (
    CONF_EPISODE_GAP,
    CONF_MOTION_SENSORS,
    CONF_NIGHT_END,
    CONF_NIGHT_START,
    CONF_SENSITIVITY,
    CONF_WIDE_VIEW_SENSORS,
)
from .engine.home import DEFAULT_NIGHT, Home, Sensitivity, Sensor, SensorKind
from .rooms import async_room_of

NIGHT_KEYS = (CONF_NIGHT_START, CONF_NIGHT_END)


@callback
def async_describe_home(
    hass: HomeAssistant, entry: ConfigEntry, visits: tuple[tuple[float, float], ...]
) -> Home:
    """Return the home as it is now."""
    options = entry.options
    wide = options.get(CONF_WIDE_VIEW_SENSORS, ())
    sensors = {
        entity_id: Sensor(
            async_room_of(hass, entity_id),
            SensorKind.AREA if entity_id in wide else SensorKind.MOTION,
        )
        for entity_id in entry.data[CONF_MOTION_SENSORS]
    }
    night_start, night_end = (
        time.fromisoformat(options[key]) if key in options else default
        for key, default in zip(NIGHT_KEYS, DEFAULT_NIGHT, strict=True)
    )
    return Home(
        sensors,
        dt_util.get_default_time_zone(),
        episode_gap=options.get(CONF_EPISODE_GAP),
        sensitivity=Sensitivity(options.get(CONF_SENSITIVITY, Sensitivity.NORMAL)),
        night=(night_start, night_end),
        visits=visits,
    )


@callback
def async_set_option(hass: HomeAssistant, entry: ConfigEntry, key: str, value: str) -> None:
    """Change one setting. The entry holds it, so that it outlasts a damaged store."""
    hass.config_entries.async_update_entry(entry, options={**entry.options, key: value})
