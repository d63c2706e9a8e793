"""Whether the resident is wandering."""

from typing import Any

from homeassistant.components.binary_sensor import BinarySensorEntity
from homeassistant.core import HomeAssistant
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback

from .entity import TravelPatternsEntity
from .monitor import Change, TravelPatternsConfigEntry
from .rooms import async_room_name
from .texts import local_time

PARALLEL_UPDATES = 0


async def async_setup_entry(
    _hass: HomeAssistant,
    entry: TravelPatternsConfigEntry,
    async_add_entities: AddConfigEntryEntitiesCallback,
) -> None:
    """Add a home's binary sensor."""
    async_add_entities([WanderingSensor(entry.runtime_data, "wandering")])


class WanderingSensor(TravelPatternsEntity, BinarySensorEntity):
    """Off only while wandering would be noticed. No class, since "problem" shows off as "OK"."""

    _shows = (Change.WANDERING, Change.FAILURE, Change.LAYOUT, Change.VISIT)

    @property
    def available(self) -> bool:
        """Whether the engine works, and can see or has a bout open."""
        wandering = self.monitor.wandering
        return not self.monitor.has_failed and (wandering.can_see or wandering.bout is not None)

    @property
    def is_on(self) -> bool | None:
        """Unknown during a visit or a time away, when nothing is judged."""
        monitor = self.monitor
        return (
            None
            if monitor.visits.until or monitor.away.until
            else monitor.wandering.bout is not None
        )

    @property
    def extra_state_attributes(self) -> dict[str, Any] | None:
        """The bout's start, pattern and rooms."""
        if (bout := self.monitor.wandering.bout) is None:
            return None
        return {
            "start": local_time(bout.start).isoformat(),
            "pattern": bout.pattern and bout.pattern.value,
            "rooms": [async_room_name(self.hass, room) for room in bout.rooms],
        }
