"""The buttons that acknowledge, snooze and test alerts."""

from collections.abc import Awaitable, Callable

from homeassistant.components.button import ButtonEntity
from homeassistant.core import Context, HomeAssistant
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback

from .activities.entities import LearnActivitiesButton
from .alerting.answers import Answers
from .entity import TravelPatternsEntity
from .monitor import HomeMonitor, TravelPatternsConfigEntry

_PRESSES: dict[str, Callable[[Answers, Context | None], Awaitable[None]]] = {
    "acknowledge": Answers.async_acknowledge,
    "snooze": Answers.async_snooze,
    "test_alert": lambda answers, _: answers.async_test(),
}

PARALLEL_UPDATES = 0


async def async_setup_entry(
    _hass: HomeAssistant,
    entry: TravelPatternsConfigEntry,
    async_add_entities: AddConfigEntryEntitiesCallback,
) -> None:
    """Add a home's buttons."""
    async_add_entities(AlertButton(entry.runtime_data, key) for key in _PRESSES)
    async_add_entities([LearnActivitiesButton(entry.runtime_data)])


class AlertButton(TravelPatternsEntity, ButtonEntity):
    """A press that can do nothing says why."""

    def __init__(self, monitor: HomeMonitor, key: str) -> None:
        super().__init__(monitor, key)
        self._press = _PRESSES[key]

    async def async_press(self) -> None:
        """Act in the name of whoever pressed."""
        await self._press(self.monitor.answers, self._context)
