"""Logs once when sensors of a home are lost, and once when all are back."""

import logging
from collections.abc import Collection

from homeassistant.config_entries import ConfigEntry

_LOGGER = logging.getLogger(__name__)


class OutageLog:
    """Explains in the log why a home's entities are unavailable."""

    def __init__(self, entry: ConfigEntry) -> None:
        self._entry = entry
        self._is_logged = False

    def note(self, unavailable: Collection[str]) -> None:
        """Take up the sensors that are unavailable now."""
        home = self._entry.title
        if unavailable and not self._is_logged:
            _LOGGER.info("Sensors of %s are unavailable: %s", home, ", ".join(sorted(unavailable)))
        elif self._is_logged and not unavailable:
            _LOGGER.info("All sensors of %s are available again", home)
        self._is_logged = bool(unavailable)
