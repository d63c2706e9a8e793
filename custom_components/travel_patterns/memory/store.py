"""The event loop's side of a home's file: batches, the file's thread, and its repairs."""

import asyncio
import logging
import sqlite3
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from typing import Any

from homeassistant.config_entries import ConfigEntry
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers.issue_registry import IssueSeverity
from homeassistant.util.hass_dict import HassKey

from ..const import DOMAIN
from ..engine.readings import Reading
from ..engine.stored import read
from ..issues import Issue, IssueSlot, async_raise_issue
from .database import Database
from .files import path_of
from .tables import Batch, state_texts

_LOGGER = logging.getLogger(__name__)

_BATCH_SECONDS = 60  # Many homes run from an SD card, which each write wears.

_OPEN_STORES: HassKey[set["Store"]] = HassKey(f"{DOMAIN}_stores")
_IS_BACKING_UP: HassKey[bool] = HassKey(f"{DOMAIN}_is_backing_up")


async def async_set_backing_up(hass: HomeAssistant, *, is_backing_up: bool) -> None:
    """Make all homes' files safe to copy, or end that."""
    hass.data[_IS_BACKING_UP] = is_backing_up
    await asyncio.gather(*(store.async_heed_backup() for store in hass.data.get(_OPEN_STORES, ())))


class Store:
    """All that is added in one turn of the event loop is committed together."""

    def __init__(self, hass: HomeAssistant, entry: ConfigEntry) -> None:
        self._hass = hass
        self._entry = entry
        self._database = Database(path_of(hass, entry, "db"))
        self._thread = ThreadPoolExecutor(1, thread_name_prefix=DOMAIN)
        self._open_stores = hass.data.setdefault(_OPEN_STORES, set())
        self._issue = IssueSlot(hass, entry)
        self._batch = Batch()
        self._timer: asyncio.TimerHandle | None = None
        self._writing: asyncio.Task[None] | None = None
        self._is_unread = False
        self.saved: dict[str, Any] = {}  # what had been kept under each key, until it is taken

    @property
    def fault(self) -> str | None:
        """Why nothing is being saved, if so."""
        fault = self._database.fault
        return fault[0].value if fault else None

    async def async_open(self) -> None:
        """Open the file, or go on without it."""
        self._open_stores.add(self)
        await self._async_run(self._database.set_frozen, self._is_backing_up)
        saved = await self._async_run(self._database.read_state)
        self.saved, self._is_unread = saved or {}, saved is None

    async def async_close(self) -> None:
        """Write what is left, and end the thread."""
        if self in self._open_stores:
            self._async_write()
            self._open_stores.remove(self)
            await self.async_flush()
            await self._async_run(self._database.close)
            await self._hass.async_add_executor_job(self._thread.shutdown)

    async def async_heed_backup(self) -> None:
        """Take up that a backup starts or has ended."""
        self._async_write()
        await self._async_run(self._database.set_frozen, self._is_backing_up)

    @callback
    def async_restore[T](self, key: str, kind: type[T]) -> T | None:
        """Take what had been kept under a key, unless it is not of that kind."""
        if (saved := self.saved.pop(key, None)) is None:
            return None
        try:
            return read(kind, saved)
        except Exception as error:
            self.async_report_unreadable(error)
            self.async_keep(key, None)
            return None

    @callback
    def async_report_unreadable(self, error: Exception) -> None:
        """Say that the watch goes on without some of what had been kept."""
        _LOGGER.error("Some of %s is unreadable", self._database.path, exc_info=error)
        async_raise_issue(self._hass, self._entry, Issue("state_damaged"), until_confirmed=True)

    async def async_read[T](self, work: Callable[[sqlite3.Connection], T]) -> T | None:
        """Run `work` on the file's thread, with the records and readings that still wait.

        Returns None if the file is closed or can't be read.
        """
        if self not in self._open_stores:
            return None
        waiting = Batch(self._batch.records.copy(), self._batch.readings.copy())
        return await self._async_run(self._database.read, work, waiting)

    @callback
    def async_add_readings(self, readings: Iterable[Reading]) -> None:
        """Keep readings for as long as the engine remembers them."""
        self._batch.readings += readings
        self._async_commit_in_time()

    @callback
    def async_add_record(self, time: float, record: dict[str, Any]) -> None:
        """Keep a record for good."""
        self._batch.records.append((time, record))
        self._async_commit_in_time()

    @callback
    def async_keep(self, key: str, value: object) -> None:
        """Keep JSON or dataclasses that won't change, or a function for the file's thread."""
        self._batch.state[key] = value
        self._async_commit_in_time()

    @callback
    def async_keep_learned(self, key: str, value: object) -> None:
        """Keep it likewise, but not in place of weeks of learning that could not be read."""
        if not self._is_unread:
            self.async_keep(key, value)

    @callback
    def async_commit(self, *, within: float = 0) -> None:
        """See that the batch is written in so many seconds at the latest."""
        loop = self._hass.loop
        if self not in self._open_stores:
            return
        if within == 0:
            self._entry.async_create_task(self._hass, self.async_flush(), eager_start=False)
        elif not self._timer or loop.time() + within < self._timer.when():
            self._async_cancel_timer()
            self._timer = loop.call_later(within, self._async_write)

    async def async_flush(self) -> None:
        """Write the batch now, and wait until all before it is written too."""
        self._async_write()
        if self._writing:
            await asyncio.shield(self._writing)

    @property
    def _is_backing_up(self) -> bool:
        return self._hass.data.get(_IS_BACKING_UP, False)

    @callback
    def _async_commit_in_time(self) -> None:
        if not self._timer:
            self.async_commit(within=_BATCH_SECONDS)

    @callback
    def _async_cancel_timer(self) -> None:
        if self._timer:
            self._timer.cancel()
        self._timer = None

    @callback
    def _async_write(self) -> None:
        self._async_cancel_timer()
        if self in self._open_stores and (self._batch or self.fault):
            batch, self._batch = self._batch, Batch()
            self._writing = self._entry.async_create_task(self._hass, self._async_send(batch))

    async def _async_send(self, batch: Batch) -> None:
        await self._async_run(self._database.write, batch)
        if self.fault:
            self._async_commit_in_time()
        elif self._is_unread and await self.async_read(state_texts) is not None:
            # The file works again, so take back what was learned.
            self._hass.config_entries.async_schedule_reload(self._entry.entry_id)

    async def _async_run[*Ts, T](self, work: Callable[[*Ts], T], *arguments: *Ts) -> T:
        result = await asyncio.shield(
            self._hass.loop.run_in_executor(self._thread, work, *arguments)
        )
        database = self._database
        if aside := database.set_aside:
            database.set_aside = None
            issue = Issue("store_damaged", details=(str(aside),))
            async_raise_issue(self._hass, self._entry, issue, until_confirmed=True)
        fault = database.fault
        self._issue.async_show(
            fault and Issue(fault[0].value, IssueSeverity.ERROR, (f"{database.path}: {fault[1]}",))
        )
        return result
