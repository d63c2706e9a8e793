"""Keeps one card up to date, through reloads of its home and changes to its user's rights."""

import asyncio
import logging
from collections.abc import Mapping
from datetime import timedelta
from typing import Any

from homeassistant.auth import EVENT_USER_UPDATED
from homeassistant.components.websocket_api.connection import ActiveConnection
from homeassistant.config_entries import (
    SIGNAL_CONFIG_ENTRY_CHANGED,
    ConfigEntry,
    ConfigEntryChange,
    ConfigEntryState,
)
from homeassistant.core import CALLBACK_TYPE, HomeAssistant, callback
from homeassistant.helpers.dispatcher import async_dispatcher_connect
from homeassistant.helpers.event import async_track_time_interval

from ..changes import Change
from ..const import DOMAIN
from ..monitor import HomeMonitor
from .access import async_home
from .request import Json, Request, View
from .rows import UnreadableError

_LOGGER = logging.getLogger(__name__)

NO_HOME, NOT_LOADED, UNREADABLE = "no_home", "not_loaded", "unreadable"


@callback
def async_monitor_of(entry: ConfigEntry | None) -> HomeMonitor | None:
    """Return a home's monitor, if it is running."""
    return entry.runtime_data if entry and entry.state is ConfigEntryState.LOADED else None


def describe_home(entry: ConfigEntry) -> Json:
    """Return a home as the cards know it."""
    return {"id": entry.entry_id, "name": entry.title}


class Subscription:
    """Calling it ends it. Home Assistant's debouncer would drop a change during slow work."""

    def __init__(
        self,
        hass: HomeAssistant,
        connection: ActiveConnection,
        message: Mapping[str, Any],
        view: View,
    ) -> None:
        self._hass, self._connection, self._message, self._view = hass, connection, message, view
        self._monitor: HomeMonitor | None = None
        self._unfollow: list[CALLBACK_TYPE] = []
        self._busy: asyncio.Task[None] | asyncio.TimerHandle | None = None  # working or pausing
        self._is_stale = self._has_failed = False
        self._sent: Json | None = None
        refresh = self._async_refresh
        self._unlisten = [
            async_dispatcher_connect(hass, SIGNAL_CONFIG_ENTRY_CHANGED, self._async_entry_changed),
            hass.bus.async_listen(EVENT_USER_UPDATED, refresh),
            async_track_time_interval(
                hass, refresh, timedelta(seconds=view.every), cancel_on_shutdown=True
            ),
        ]
        refresh()

    @callback
    def __call__(self) -> None:
        """Send nothing more."""
        self._async_follow(None)
        for unlisten in self._unlisten:
            unlisten()
        if self._busy:
            self._busy.cancel()

    @callback
    def _async_entry_changed(self, _change: ConfigEntryChange, entry: ConfigEntry) -> None:
        if entry.domain == DOMAIN:
            self._async_refresh()

    @callback
    def _async_refresh(self, _cause: object = None) -> None:
        self._is_stale = True
        if self._busy is None:
            self._async_go_on()

    @callback
    def _async_go_on(self) -> None:
        self._busy = None
        if self._is_stale:
            # Not eagerly, so that all that changes in one turn of the loop comes in one message.
            self._busy = self._hass.async_create_background_task(
                self._async_send(), f"{DOMAIN} card", eager_start=False
            )

    async def _async_send(self) -> None:
        self._is_stale = False
        entry = self._async_entry()
        self._async_follow(async_monitor_of(entry))
        update: Json = {"obstacle": NO_HOME}
        if entry:
            update = await self._async_make() | {"home": describe_home(entry)}
        if self._async_entry() is not entry or async_monitor_of(entry) is not self._monitor:
            # The permission or the home has gone meanwhile.
            self._is_stale = True
        elif update != self._sent:
            self._sent = update
            self._connection.send_event(self._message["id"], update)
        self._busy = self._hass.loop.call_later(self._view.pause, self._async_go_on)

    @callback
    def _async_entry(self) -> ConfigEntry | None:
        return async_home(self._hass, self._connection.user, self._message.get("home"))

    async def _async_make(self) -> Json:
        if (monitor := self._monitor) is None:
            return {"obstacle": NOT_LOADED}
        try:
            request = Request(self._hass, self._connection.user, monitor, self._message)
            data = await self._view.async_make(request)
        except UnreadableError:
            return {"obstacle": UNREADABLE}
        except Exception:  # The card must not go on showing what it was last told.
            if not self._has_failed:
                _LOGGER.exception("A card of %s can't be given its data", monitor.entry.title)
            self._has_failed = True
            return {"obstacle": UNREADABLE}
        return {"data": data}

    @callback
    def _async_follow(self, monitor: HomeMonitor | None) -> None:
        if monitor is self._monitor:
            return
        while self._unfollow:
            self._unfollow.pop()()
        self._monitor = monitor
        if monitor:
            changes = {*self._view.follows, Change.LAYOUT, Change.DAY}
            self._unfollow = [monitor.async_listen(each, self._async_refresh) for each in changes]
