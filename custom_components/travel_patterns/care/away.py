"""The setting for a holiday or a stay in hospital."""

import time
from datetime import date, datetime, timedelta

from homeassistant.config_entries import ConfigEntry
from homeassistant.core import HomeAssistant, callback
from homeassistant.exceptions import ServiceValidationError
from homeassistant.util import dt as dt_util

from ..const import CONF_AWAY, DOMAIN
from ..engine.records import AwayEnded
from ..settings import async_set_option

_LONGEST_DAYS = 180
# From the day's start, an empty home would raise alerts in the night before the journey back.
_ENDS_AT_HOUR = 18


class Away:
    """It always has an end, so that a watch can't stay off by mistake."""

    def __init__(self, hass: HomeAssistant, entry: ConfigEntry) -> None:
        self._hass = hass
        self._entry = entry

    @property
    def until(self) -> float | None:
        """When the time away that is going on ends."""
        span = self._entry.options.get(CONF_AWAY)
        return span[1] if span and time.time() < span[1] else None

    @callback
    def async_begin(self, last_day: date) -> None:
        """Begin a time away, or give it another date."""
        now = dt_util.now()
        end = datetime(
            last_day.year, last_day.month, last_day.day, _ENDS_AT_HOUR, tzinfo=now.tzinfo
        )
        if not now < end <= now + timedelta(_LONGEST_DAYS):
            raise ServiceValidationError(
                translation_domain=DOMAIN,
                translation_key="away_date",
                translation_placeholders={"hour": str(_ENDS_AT_HOUR), "days": str(_LONGEST_DAYS)},
            )
        if end.timestamp() != self.until:
            async_set_option(self._hass, self._entry, CONF_AWAY, [time.time(), end.timestamp()])

    @callback
    def async_cancel(self) -> None:
        """End it now."""
        async_set_option(self._hass, self._entry, CONF_AWAY, None)

    @callback
    def async_note_end(self, ended: AwayEnded) -> None:
        """Drop the setting that the engine has ended, but not a later one."""
        if (span := self._entry.options.get(CONF_AWAY)) and span[0] <= ended.start:
            self.async_cancel()
