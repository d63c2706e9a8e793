"""The time of day, which may be set while Home Assistant runs: a Pi boots without a clock."""

import asyncio
import time
from collections.abc import Callable

from homeassistant.core import HomeAssistant, callback

from .engine.units import MINUTE

WAS_SET = MINUTE  # by which the time of day must leave the loop's own clock


class Clock:
    """Ticks at each full minute, and stands still once the time of day has been set."""

    def __init__(
        self, hass: HomeAssistant, on_minute: Callable[[], None], on_set: Callable[[], None]
    ) -> None:
        self._loop = hass.loop
        self._on_minute = on_minute
        self._on_set = on_set
        self._offset = time.time() - hass.loop.time()
        self._timer: asyncio.TimerHandle | None = None
        self._stood_at = 0.0
        self.jump = 0.0  # the seconds by which it was set

    @callback
    def async_start(self) -> None:
        """Wait for the next minute on the loop's own clock, which nobody can set back."""
        self._timer = self._loop.call_later(MINUTE - time.time() % MINUTE, self._async_tick)

    @callback
    def async_stop(self) -> None:
        """Tick no more."""
        if self._timer:
            self._timer.cancel()

    @callback
    def async_now(self) -> float:
        """Return the time, or the last one before it was set."""
        if self.jump:
            return self._stood_at
        now = time.time()
        before, self._offset = self._offset, now - self._loop.time()
        if abs(jump := self._offset - before) <= WAS_SET:
            return now
        self.jump, self._stood_at = jump, now - jump
        self._on_set()
        return self._stood_at

    @callback
    def async_is_steady(self) -> bool:
        """Tell whether it has never been set."""
        self.async_now()
        return not self.jump

    @callback
    def _async_tick(self) -> None:
        if self.async_is_steady():
            self.async_start()
            self._on_minute()
