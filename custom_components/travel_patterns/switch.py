"""The visitor switch."""

from typing import Any

from homeassistant.components.switch import SwitchEntity
from homeassistant.core import HomeAssistant
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback

from .entity import TravelPatternsEntity
from .monitor import Change, TravelPatternsConfigEntry
from .texts import local_time

PARALLEL_UPDATES = 0


async def async_setup_entry(
    _hass: HomeAssistant,
    entry: TravelPatternsConfigEntry,
    async_add_entities: AddConfigEntryEntitiesCallback,
) -> None:
    """Add a home's visitor switch."""
    async_add_entities([VisitorSwitch(entry.runtime_data, "visitors")])


class VisitorSwitch(TravelPatternsEntity, SwitchEntity):
    """Pauses wandering alerts, and turns itself off."""

    _shows = (Change.VISIT,)

    @property
    def is_on(self) -> bool:
        """Whether a visit is going on."""
        return self.monitor.visits.until is not None

    @property
    def extra_state_attributes(self) -> dict[str, Any] | None:
        """When it expires."""
        until = self.monitor.visits.until
        return {"until": local_time(until).isoformat()} if until else None

    async def async_turn_on(self, **_: object) -> None:
        """Begin a visit, or extend it."""
        self.monitor.visits.async_begin()

    async def async_turn_off(self, **_: object) -> None:
        """End the visit."""
        self.monitor.visits.async_end()
