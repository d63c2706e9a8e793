"""Turns Home Assistant's states and registries into the engine's readings and home."""

import time
from collections.abc import Callable, Mapping
from typing import Any

from homeassistant.const import EVENT_CORE_CONFIG_UPDATE
from homeassistant.core import Event, EventStateChangedData, HomeAssistant, callback
from homeassistant.helpers.area_registry import EVENT_AREA_REGISTRY_UPDATED
from homeassistant.helpers.device_registry import EVENT_DEVICE_REGISTRY_UPDATED
from homeassistant.helpers.entity_registry import EVENT_ENTITY_REGISTRY_UPDATED
from homeassistant.helpers.event import async_track_state_change_event

from .engine.home import Home
from .engine.readings import Reading
from .rooms import async_room_name
from .states import is_on


class SensorSource:
    """Reports a home's readings, and any change to its sensors, rooms or their names."""

    def __init__(
        self,
        hass: HomeAssistant,
        describe_home: Callable[[], Home],
        on_reading: Callable[[Reading], None],
        on_home: Callable[[Home], None],
    ) -> None:
        self._hass = hass
        self._describe_home = describe_home
        self._on_reading = on_reading
        self._on_home = on_home
        self._layout: tuple[Home, list[str]] | None = None
        self._tracked: set[str] = set()
        self._stop_tracking: Callable[[], None] = lambda: None
        self._stop_listening: list[Callable[[], None]] = []

    @callback
    def async_start(self) -> None:
        """Report the present, and then every change."""
        listen, check = self._hass.bus.async_listen, self.async_check_layout
        self._stop_listening = [
            listen(EVENT_CORE_CONFIG_UPDATE, check),
            listen(EVENT_AREA_REGISTRY_UPDATED, check),
            listen(EVENT_DEVICE_REGISTRY_UPDATED, check, _async_may_have_moved),
            listen(EVENT_ENTITY_REGISTRY_UPDATED, check, self._async_is_our_sensor),
        ]
        check()

    @callback
    def async_stop(self) -> None:
        """Report nothing more."""
        while self._stop_listening:
            self._stop_listening.pop()()
        self._async_track(set())

    @callback
    def _async_is_our_sensor(self, data: Mapping[str, Any]) -> bool:
        return data.get("old_entity_id", data["entity_id"]) in self._tracked

    @callback
    def async_check_layout(self, _event: Event[Any] | None = None) -> None:
        """Report the home if it has changed."""
        if not self._stop_listening:
            return
        home = self._describe_home()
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
            self._on_reading(Reading(time.time(), sensor, is_on(self._hass.states.get(sensor))))

    @callback
    def _async_state_changed(self, event: Event[EventStateChangedData]) -> None:
        old, new = event.data["old_state"], event.data["new_state"]
        if new and (old is None or old.name != new.name):
            self.async_check_layout()  # A sensor without an area lends its name to its room.
        if (state := is_on(new)) is not is_on(old):
            self._on_reading(Reading(event.time_fired_timestamp, event.data["entity_id"], state))


@callback
def _async_may_have_moved(data: Mapping[str, Any]) -> bool:
    return not {"area_id", "parent_device_id"}.isdisjoint(data.get("changes", ()))
