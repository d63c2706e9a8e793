"""What all of a home's entities share."""

from typing import ClassVar

from homeassistant.components.sensor import SensorEntity
from homeassistant.core import callback
from homeassistant.helpers.device_registry import DeviceInfo
from homeassistant.helpers.entity import Entity

from .device import unique_id
from .monitor import Change, HomeMonitor


class TravelPatternsEntity(Entity):
    """An entity of a home's device."""

    _attr_has_entity_name = True
    _attr_should_poll = False
    _shows: ClassVar[tuple[Change, ...]] = ()

    def __init__(self, monitor: HomeMonitor, key: str) -> None:
        self.monitor = monitor
        self._attr_translation_key = key
        self._attr_unique_id = unique_id(monitor.entry, key)
        self._attr_device_info = DeviceInfo(identifiers=monitor.device.identifiers)

    async def async_added_to_hass(self) -> None:
        """Listen for the changes that this entity shows."""
        await super().async_added_to_hass()
        for change in self._shows:
            self.async_on_remove(self.monitor.async_listen(change, self._async_changed))

    @callback
    def _async_changed(self) -> None:
        self.async_write_ha_state()


class PlainSensor(TravelPatternsEntity, SensorEntity):
    """Has no attributes of its own, so it can cheaply tell that there is nothing to write."""

    _written: object = None

    @callback
    def _async_changed(self) -> None:
        if (shown := (self.available, self.native_value, self.last_reset)) != self._written:
            self._written = shown
            self.async_write_ha_state()
