"""The times when someone else was in the home, as told by the visitor switch."""

import time
from collections.abc import Callable

from homeassistant.config_entries import ConfigEntry
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers.event import async_call_later

from ..const import CONF_VISIT_HOURS
from ..engine.history import REMEMBERED_SECONDS
from ..memory.store import Store

DEFAULT_VISIT_HOURS = 4
LONGEST_VISIT_HOURS = 48

_STORE_KEY = "visits"


class Visits:
    """A visit is stored with its end from the start, so that it expires whatever happens."""

    def __init__(
        self, hass: HomeAssistant, entry: ConfigEntry, store: Store, on_change: Callable[[], None]
    ) -> None:
        self._hass = hass
        self._entry = entry
        self._store = store
        self._on_change = on_change
        self._cancel_timer: Callable[[], None] = lambda: None
        self.spans = tuple(store.async_restore(_STORE_KEY, list[tuple[float, float]]) or ())

    @callback
    def async_start(self) -> None:
        """Report the expiry of a visit from before a restart too."""
        self._entry.async_on_unload(lambda: self._cancel_timer())
        self._async_changed()

    @property
    def until(self) -> float | None:
        """When the visit that is going on expires."""
        now = time.time()
        return next((end for start, end in self.spans if start <= now < end), None)

    @callback
    def async_begin(self) -> None:
        """Begin a visit, or give the present one its whole length again."""
        now, hours = time.time(), self._entry.options.get(CONF_VISIT_HOURS, DEFAULT_VISIT_HOURS)
        self._async_set(*self._cut_off(now), (now, now + hours * 3600))

    @callback
    def async_end(self) -> None:
        """End the visit."""
        self._async_set(*self._cut_off(time.time()))

    def _cut_off(self, now: float) -> list[tuple[float, float]]:
        return [
            (start, min(end, now))
            for start, end in self.spans
            if start < now < end + REMEMBERED_SECONDS
        ]

    @callback
    def _async_set(self, *spans: tuple[float, float]) -> None:
        self.spans = spans
        self._store.async_keep(_STORE_KEY, spans)
        self._store.async_commit()
        self._async_changed()

    @callback
    def _async_changed(self, _now: object = None) -> None:
        self._cancel_timer()
        if self.spans and (left := self.spans[-1][1] - time.time()) > 0:
            # No longer than a minute, so that the switch follows a clock that is being set.
            self._cancel_timer = async_call_later(self._hass, min(left, 60), self._async_changed)
        self._on_change()
