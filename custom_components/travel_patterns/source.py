"""Turns Home Assistant's states and registries into the engine's readings and home."""

import asyncio
import time
from collections.abc import Callable
from typing import Any

from homeassistant.config_entries import ConfigEntry
from homeassistant.const import EVENT_CORE_CONFIG_UPDATE, STATE_OFF, STATE_ON
from homeassistant.core import Event, EventStateChangedData, HomeAssistant, State, callback
from homeassistant.helpers.area_registry import EVENT_AREA_REGISTRY_UPDATED
from homeassistant.helpers.device_registry import EVENT_DEVICE_REGISTRY_UPDATED
from homeassistant.helpers.entity_registry import EVENT_ENTITY_REGISTRY_UPDATED
from homeassistant.helpers.event import async_track_state_change_event
from homeassistant.util import dt as dt_util

from .const import CONF_EPISODE_GAP, CONF_MOTION_SENSORS, CONF_WIDE_VIEW_SENSORS
from .engine.home import DEFAULT_GAP, Home, Sensor, SensorKind
from .engine.readings import Reading
from .rooms import async_room_name, async_room_of

_IS_ON = {STATE_ON: True, STATE_OFF: False}
_LAYOUT_EVENTS: tuple[Any, ...] = (
    EVENT_AREA_REGISTRY_UPDATED,
    EVENT_CORE_CONFIG_UPDATE,
    EVENT_DEVICE_REGISTRY_UPDATED,
    EVENT_ENTITY_REGISTRY_UPDATED,
)


@callback
def async_describe_home(hass: HomeAssistant, entry: ConfigEntry) -> Home:
    """Return the home as its settings and the registries have it now."""
    wide = entry.options.get(CONF_WIDE_VIEW_SENSORS, ())
    sensors = {
        entity_id: Sensor(
            async_room_of(hass, entity_id),
            SensorKind.AREA if entity_id in wide else SensorKind.MOTION,
        )
        for entity_id in entry.data[CONF_MOTION_SENSORS]
    }
    gap = entry.options.get(CONF_EPISODE_GAP, DEFAULT_GAP)
    return Home(sensors, dt_util.get_default_time_zone(), episode_gap=gap)


class SensorSource:
    """Reports a home's readings, and any change to its sensors, rooms or their names."""

    def __init__(
        self,
        hass: HomeAssistant,
        entry: ConfigEntry,
        on_reading: Callable[[Reading], None],
        on_home: Callable[[Home], None],
    ) -> None:
        self._hass = hass
        self._entry = entry
        self._on_reading = on_reading
        self._on_home = on_home
        self._layout: tuple[Home, list[str]] | None = None
        self._tracked: set[str] = set()
        self._stop_tracking: Callable[[], None] = lambda: None
        self._stop_listening: list[Callable[[], None]] = []
        self._look_again: asyncio.Handle | None = None

    @callback
    def async_start(self) -> None:
        """Report the present, and then every change."""
        self._async_check_layout()
        self._stop_listening = [
            self._hass.bus.async_listen(event, self._async_layout_may_change)
            for event in _LAYOUT_EVENTS
        ]

    @callback
    def async_stop(self) -> None:
        """Report nothing more."""
        while self._stop_listening:
            self._stop_listening.pop()()
        if self._look_again:
            self._look_again.cancel()
        self._async_track(set())

    @callback
    def _async_layout_may_change(self, _event: Event[Any]) -> None:
        # Registry events come in bursts, and entities take up a new name only after the event.
        if self._look_again is None:
            self._look_again = self._hass.loop.call_soon(self._async_check_layout)

    @callback
    def _async_check_layout(self) -> None:
        self._look_again = None
        home = async_describe_home(self._hass, self._entry)
        layout = home, [async_room_name(self._hass, s.room) for s in home.sensors.values()]
        if layout != self._layout:
            self._layout = layout
            self._on_home(home)
            self._async_track(set(home.sensors))

    @callback
    def _async_track(self, sensors: set[str]) -> None:
        if sensors == self._tracked:
            return
        added, self._tracked = sensors - self._tracked, sensors
        self._stop_tracking()
        self._stop_tracking = async_track_state_change_event(
            self._hass, sensors, self._async_state_changed
        )
        for sensor in added:
            self._on_reading(Reading(time.time(), sensor, _is_on(self._hass.states.get(sensor))))

    @callback
    def _async_state_changed(self, event: Event[EventStateChangedData]) -> None:
        old, new = event.data["old_state"], event.data["new_state"]
        if (is_on := _is_on(new)) is not _is_on(old):
            self._on_reading(Reading(event.time_fired_timestamp, event.data["entity_id"], is_on))


def _is_on(state: State | None) -> bool | None:
    return _IS_ON.get(state.state) if state else None
