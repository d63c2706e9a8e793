"""What all of a home's entities share."""

import asyncio
from typing import ClassVar

from homeassistant.components.sensor import SensorEntity
from homeassistant.core import callback
from homeassistant.helpers.device_registry import DeviceInfo
from homeassistant.helpers.entity import Entity

from .device import unique_id
from .engine.units import HOUR
from .monitor import Change, HomeMonitor


class TravelPatternsEntity(Entity):
    """An entity of a home's device."""

    _attr_has_entity_name = True
    _attr_should_poll = False
    _shows: ClassVar[tuple[Change, ...]] = ()
    _shows_later: ClassVar[tuple[Change, ...]] = ()  # Each state is a row in the recorder.
    _lag: ClassVar[float] = 0
    _lags_after: ClassVar[float] = HOUR  # from the start, so that one can walk about and watch
    _lagging: asyncio.TimerHandle | None = None
    _lags_from = 0.0

    def __init__(self, monitor: HomeMonitor, key: str) -> None:
        self.monitor = monitor
        self._attr_translation_key = key
        self._attr_unique_id = unique_id(monitor.entry, key)
        self._attr_device_info = DeviceInfo(identifiers=monitor.device.identifiers)

    async def async_added_to_hass(self) -> None:
        """Listen for the changes that this entity shows."""
        await super().async_added_to_hass()
        listeners = dict.fromkeys(self._shows, self._async_show_now)
        if self._shows_later:
            self._lags_from = self.hass.loop.time() + self._lags_after
            listeners |= dict.fromkeys(self._shows_later, self._async_show_later)
            listeners[Change.CATCH_UP] = self._async_catch_up
            self.async_on_remove(self._async_cancel_lag)
        for change, listener in listeners.items():
            self.async_on_remove(self.monitor.async_listen(change, listener))

    @property
    def _is_news(self) -> bool:
        """Whether a change that could lag must not."""
        return False

    @callback
    def _async_changed(self) -> None:
        self.async_write_ha_state()

    @callback
    def _async_show_now(self) -> None:
        self._async_cancel_lag()
        self._async_changed()

    @callback
    def _async_show_later(self) -> None:
        if self._is_news or (not self._lagging and self.hass.loop.time() < self._lags_from):
            self._async_show_now()
        elif not self._lagging:
            self._lagging = self.hass.loop.call_later(self._lag, self._async_show_now)

    @callback
    def _async_catch_up(self) -> None:
        if self._lagging:
            self._async_show_now()

    @callback
    def _async_cancel_lag(self) -> None:
        if self._lagging:
            self._lagging.cancel()
            self._lagging = None


class PlainSensor(TravelPatternsEntity, SensorEntity):
    """Has no attributes of its own, so it can cheaply tell that there is nothing to write."""

    _written: object = None

    @callback
    def _async_changed(self) -> None:
        if (shown := (self.available, self.native_value, self.last_reset)) != self._written:
            self._written = shown
            self.async_write_ha_state()
