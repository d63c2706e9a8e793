"""The switches for visitors, a time away and a pet."""

from datetime import timedelta
from typing import Any

from homeassistant.components.switch import SwitchEntity
from homeassistant.const import EntityCategory
from homeassistant.core import HomeAssistant
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback
from homeassistant.util import dt as dt_util

from .const import CONF_PET
from .entity import TravelPatternsEntity
from .monitor import Change, TravelPatternsConfigEntry
from .settings import async_set_option
from .texts import local_time

PARALLEL_UPDATES = 0


async def async_setup_entry(
    _hass: HomeAssistant,
    entry: TravelPatternsConfigEntry,
    async_add_entities: AddConfigEntryEntitiesCallback,
) -> None:
    """Add a home's switches."""
    monitor = entry.runtime_data
    async_add_entities(
        [
            VisitorSwitch(monitor, "visitors"),
            AwaySwitch(monitor, "away"),
            PetSwitch(monitor, CONF_PET),
        ]
    )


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
        return _until(self.monitor.visits.until)

    async def async_turn_on(self, **_: object) -> None:
        """Begin a visit, or extend it."""
        self.monitor.visits.async_begin()

    async def async_turn_off(self, **_: object) -> None:
        """End the visit."""
        self.monitor.visits.async_end()


class AwaySwitch(TravelPatternsEntity, SwitchEntity):
    """Pauses all alerts and all learning."""

    _shows = (Change.LAYOUT,)

    @property
    def is_on(self) -> bool:
        """Whether the resident is away."""
        return self.monitor.away.until is not None

    @property
    def extra_state_attributes(self) -> dict[str, Any] | None:
        """When it ends."""
        return _until(self.monitor.away.until)

    async def async_turn_on(self, **_: object) -> None:
        """Begin a time away that lasts until tomorrow, for a longer one takes a date."""
        if not self.is_on:
            self.monitor.away.async_begin(dt_util.now().date() + timedelta(1))

    async def async_turn_off(self, **_: object) -> None:
        """End it."""
        self.monitor.away.async_cancel()


class PetSwitch(TravelPatternsEntity, SwitchEntity):
    """Keeps an animal's movement from passing for the resident's."""

    _attr_entity_category = EntityCategory.CONFIG
    _shows = (Change.LAYOUT,)

    @property
    def is_on(self) -> bool:
        """The setting that the engine has."""
        return self.monitor.home.pet

    async def async_turn_on(self, **_: object) -> None:
        """Allow for a pet."""
        async_set_option(self.hass, self.monitor.entry, CONF_PET, True)

    async def async_turn_off(self, **_: object) -> None:
        """Take all movement as a person's."""
        async_set_option(self.hass, self.monitor.entry, CONF_PET, False)


def _until(moment: float | None) -> dict[str, Any] | None:
    return {"until": local_time(moment).isoformat()} if moment else None
