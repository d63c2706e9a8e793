"""The event loop's side of a home's file: batches, the file's thread, and its repairs."""

import asyncio
import math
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
from ..issues import Issue, IssueSlot, async_raise_issue
from .database import Batch, Database
from .files import path_of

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
        self.saved: dict[str, Any] = {}  # what had been kept under each key, when it was opened

    @property
    def fault(self) -> str | None:
        """Why nothing is being saved, if so."""
        fault = self._database.fault
        return fault[0].value if fault else None

    async def async_open(self) -> None:
        """Open the file, or go on without it."""
        self._open_stores.add(self)
        await self._async_run(self._database.set_frozen, self._is_backing_up)
        self.saved = await self._async_run(self._database.read_state)

    async def async_close(self) -> None:
        """Write what is left, and end the thread."""
        if self in self._open_stores:
            self._open_stores.remove(self)
            await self.async_flush()
            await self._async_run(self._database.close)
            await self._hass.async_add_executor_job(self._thread.shutdown)

    async def async_heed_backup(self) -> None:
        """Take up that a backup starts or has ended."""
        await asyncio.gather(
            self.async_flush(), self._async_run(self._database.set_frozen, self._is_backing_up)
        )

    async def async_read[T](self, work: Callable[[sqlite3.Connection], T]) -> T | None:
        """Run `work` on the file's thread, with the records and readings that still wait.

        Returns None if the file is closed or can't be used.
        """
        if self not in self._open_stores:
            return None
        waiting = Batch(self._batch.records.copy(), self._batch.readings.copy())
        return await self._async_run(self._database.read, work, waiting)

    async def async_read_records(self, kind: str, most: int) -> list[dict[str, Any]]:
        """Return the latest records of a type, the oldest first."""
        return await self._async_run(self._database.read_records, kind, most)

    @callback
    def async_add_readings(self, readings: Iterable[Reading]) -> None:
        """Keep readings for as long as the engine remembers them."""
        self._batch.readings += readings
        self.async_commit(within=_BATCH_SECONDS)

    @callback
    def async_add_record(self, time: float, record: dict[str, Any]) -> None:
        """Keep a record for good."""
        self._batch.records.append((time, record))
        self.async_commit(within=_BATCH_SECONDS)

    @callback
    def async_keep(self, key: str, value: object) -> None:
        """Keep JSON that won't change, or a function that gives it on the file's thread."""
        self._batch.state[key] = value
        self.async_commit(within=_BATCH_SECONDS)

    @callback
    def async_commit(self, *, within: float = 0) -> None:
        """See that the batch is written in so many seconds at the latest."""
        if self not in self._open_stores:
            return
        loop = self._hass.loop
        due_in = self._timer.when() - loop.time() if self._timer else math.inf
        if within == 0:
            self._entry.async_create_task(
                self._hass, self._async_flush_if_open(), eager_start=False
            )
        elif within < due_in:
            self._async_cancel_timer()
            self._timer = loop.call_later(within, self.async_commit)

    @property
    def _is_backing_up(self) -> bool:
        return self._hass.data.get(_IS_BACKING_UP, False)

    @callback
    def _async_cancel_timer(self) -> None:
        if self._timer:
            self._timer.cancel()
        self._timer = None

    async def _async_flush_if_open(self) -> None:
        if self in self._open_stores:
            await self.async_flush()

    async def async_flush(self) -> None:
        """Write the batch now."""
        self._async_cancel_timer()
        batch, self._batch = self._batch, Batch()
        if batch != Batch() or self.fault:
            await self._async_run(self._database.write, batch)
        if self.fault:
            self.async_commit(within=_BATCH_SECONDS)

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
