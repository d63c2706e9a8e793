"""The sensors that need looking at: those that the engine names, and those low on battery."""

import time
from collections.abc import Callable, Iterable, Mapping

from homeassistant.components.sensor.const import SensorDeviceClass
from homeassistant.config_entries import ConfigEntry
from homeassistant.const import ATTR_DEVICE_CLASS, ATTR_UNIT_OF_MEASUREMENT, PERCENTAGE
from homeassistant.core import HomeAssistant, State, callback
from homeassistant.helpers import entity_registry as er

from ..changes import Change, Notify
from ..engine.languages import Language
from ..engine.records import Problem, Record, SensorProblem
from ..engine.units import MINUTE
from ..issues import Issue, IssueSlot
from ..memory.store import Store
from ..rooms import async_word
from ..states import is_on

_STORE_KEY = "low_batteries"
_LOOK_EVERY = 10 * MINUTE
_LOW_PERCENT, _REPLACED_PERCENT = 15, 40  # far apart, since a reported level swings


class SensorHealth:
    """Shows them all in one repair."""

    def __init__(
        self,
        hass: HomeAssistant,
        entry: ConfigEntry,
        store: Store,
        publish: Callable[[Record], None],
        notify: Notify,
    ) -> None:
        self._hass = hass
        self._store = store
        self._publish = publish
        self._notify = notify
        self._issue = IssueSlot(hass, entry)
        self._low = set(store.async_restore(_STORE_KEY, list[str]) or ())  # devices
        self._next_look = 0.0
        self._from_engine: object = None
        self.problems: list[tuple[str, Problem]] = []
        self.sentences: tuple[str, ...] = ()

    @callback
    def async_update(self, sensors: Iterable[str], from_engine: Mapping[str, Problem]) -> None:
        """Look at the batteries now and then, and show what has changed."""
        now = self._hass.loop.time()
        if now < self._next_look and from_engine is self._from_engine:
            return
        self._next_look, self._from_engine = now + _LOOK_EVERY, from_engine
        low = self._async_check_batteries(sensors)
        self.problems = [*from_engine.items(), *((sensor, Problem.LOW_BATTERY) for sensor in low)]
        sentences = self.async_sentences()
        if sentences != self.sentences:
            self.sentences = sentences
            self._issue.async_show(
                Issue("sensor_problems", details=sentences) if sentences else None
            )
            self._notify(Change.HEALTH)

    @callback
    def async_sentences(self, language: Language | None = None) -> tuple[str, ...]:
        """Return a sentence for each problem."""
        reasons = (SensorProblem.of(0, *problem).reason for problem in self.problems)
        return tuple(async_word(self._hass, reason, language) for reason in reasons)

    @callback
    def _async_check_batteries(self, sensors: Iterable[str]) -> list[str]:
        """Return one sensor of each device whose battery is low."""
        registry, sensor_of = er.async_get(self._hass), dict[str, str]()
        for sensor in sensors:
            if (entity := registry.async_get(sensor)) and entity.device_id:
                sensor_of.setdefault(entity.device_id, sensor)
        low = {device: sensor for device, sensor in sensor_of.items() if self._is_low(device)}
        if low.keys() != self._low:
            before, self._low = self._low, set(low)
            self._store.async_keep(_STORE_KEY, list(low))
            for device in sorted(low.keys() - before):
                self._publish(SensorProblem.of(time.time(), low[device], Problem.LOW_BATTERY))
        return list(low.values())

    def _is_low(self, device: str) -> bool:
        """A battery that has stopped reporting stays as it was."""
        was_low = device in self._low
        verdicts = {
            _shows_low(state, _REPLACED_PERCENT if was_low else _LOW_PERCENT)
            for entity in er.async_entries_for_device(er.async_get(self._hass), device)
            if (state := self._hass.states.get(entity.entity_id))
            and state.attributes.get(ATTR_DEVICE_CLASS) == SensorDeviceClass.BATTERY
        }
        return True in verdicts or (was_low and (None in verdicts or not verdicts))


def _shows_low(battery: State, percent: float) -> bool | None:
    if battery.attributes.get(ATTR_UNIT_OF_MEASUREMENT) != PERCENTAGE:
        return is_on(battery)  # A binary sensor of this class is on when low.
    try:
        return float(battery.state) <= percent
    except ValueError:
        return None
