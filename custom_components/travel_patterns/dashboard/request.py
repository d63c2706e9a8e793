"""What a view is made from, and what makes a view."""

import time
from collections.abc import Awaitable, Callable, Mapping
from datetime import date
from typing import Any, NamedTuple

from homeassistant.auth.models import User
from homeassistant.const import Platform
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers import area_registry as ar

from ..changes import Change
from ..engine.languages import language_for
from ..engine.report.days import day_of
from ..engine.report.stored import Names
from ..monitor import HomeMonitor
from ..rooms import async_room_name
from .access import async_control

type Json = dict[str, Any]


class Request:
    """One user's question about one home, at one moment. Only the loop may read the monitor."""

    def __init__(
        self, hass: HomeAssistant, user: User, monitor: HomeMonitor, query: Mapping[str, Any]
    ) -> None:
        self.hass, self.user, self.monitor, self.query = hass, user, monitor, query
        self.home, self.zone = monitor.home, monitor.home.time_zone
        self.now = time.time()
        self.today = day_of(self.now, self.zone)
        language = language_for(query.get("language", hass.config.language), query.get("hour12"))
        rooms = (sensor.room for sensor in self.home.sensors.values())
        places = {*self.home.sensors, *rooms, *ar.async_get(hass).areas}
        catalogue = monitor.activities.catalogue
        known = catalogue.repertoire
        self.names = Names(
            language,
            {key: async_room_name(hass, key) for key in places},
            {
                activity.id: catalogue.async_name(activity, language)
                for activity in (known.activities + known.dormant if known else ())
            },
        )

    @property
    def day(self) -> date:
        """The day that was asked for."""
        day: date = self.query.get("date", self.today)
        return day

    @callback
    def async_control(self, platform: Platform, key: str) -> str | None:
        """Return the entity that an action takes, if this user may call it."""
        return async_control(self.hass, self.user, self.monitor.entry, platform, key)


class View(NamedTuple):
    """One card's data."""

    async_make: Callable[[Request], Awaitable[Json]]
    follows: tuple[Change, ...]
    every: float  # seconds, after which it is made again in any case
    pause: float  # seconds, in which it isn't made again whatever changes
