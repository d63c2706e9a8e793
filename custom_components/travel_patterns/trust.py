"""Whether the engine can be believed, since one that has failed can't be trusted to say so."""

import logging
import time
from collections.abc import Callable

from homeassistant.config_entries import ConfigEntry
from homeassistant.core import callback

_LOGGER = logging.getLogger(__name__)

# One branch of the engine may keep failing between the successes of another.
_DISTRUST_SECONDS = 600
_DISTRUST_AFTER_ALERT = 3600  # or a lasting fault would ring again after each quiet spell


class Trust:
    """Lost at a failure, and regained once the engine has worked and a while has passed."""

    def __init__(self, entry: ConfigEntry, on_change: Callable[[], None]) -> None:
        self._entry = entry
        self._on_change = on_change
        self._last_failure = 0.0
        self._has_worked = False
        self._distrust_seconds = _DISTRUST_SECONDS
        self.lost_at: float | None = None

    def carry_over(self, lost_at: float) -> None:
        """Go on distrusting after a restart, which may have mended nothing."""
        self.lost_at, self._last_failure = lost_at, time.time()

    @callback
    def async_fail(self, error: Exception) -> None:
        """Note a failure."""
        self._last_failure, self._has_worked = time.time(), False
        if self.lost_at is None:
            _LOGGER.error("The analysis of %s failed", self._entry.title, exc_info=error)
            self.lost_at, self._distrust_seconds = self._last_failure, _DISTRUST_SECONDS
        self._on_change()

    def note_success(self, *, has_seen_movement: bool) -> None:
        """Note that the engine has concluded something. After several failures, that needs more."""
        if has_seen_movement or self._last_failure == self.lost_at:
            self._has_worked = True

    def note_alert(self) -> None:
        """Note that the contacts were told of the failure."""
        self._distrust_seconds = _DISTRUST_AFTER_ALERT

    @callback
    def async_review(self) -> None:
        """Trust again, if it is time."""
        if (
            self.lost_at is not None
            and self._has_worked
            and abs(time.time() - self._last_failure) >= self._distrust_seconds
        ):
            _LOGGER.info("The analysis of %s works again", self._entry.title)
            self.lost_at = None
            self._on_change()

    def has_lasted(self, seconds: float) -> bool:
        """Tell whether a failure is that old, and the engine has not simply worked ever since."""
        if self.lost_at is None or abs(time.time() - self.lost_at) < seconds:
            return False
        return not self._has_worked or self._last_failure > self.lost_at
