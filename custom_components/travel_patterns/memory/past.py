"""Keeps the sensors' readings, and gives the engine their past: from the store and the recorder."""

import logging
import sqlite3
import time
from collections.abc import Collection, Iterator
from functools import partial

from homeassistant.config_entries import ConfigEntry
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers.start import async_at_started

from ..const import CONF_ERASED_AT
from ..engine.core import Engine
from ..engine.flood import Floodgate
from ..engine.history import REMEMBERED_SECONDS
from ..engine.readings import Reading
from ..runner import EngineRunner
from .recorded import async_read_recorded
from .store import Store
from .tables import readings_between

_LOGGER = logging.getLogger(__name__)


class Past:
    """The store knows a sensor by its id in the entity registry, which survives a rename."""

    def __init__(
        self,
        hass: HomeAssistant,
        entry: ConfigEntry,
        store: Store,
        engine: Engine,
        runner: EngineRunner,
    ) -> None:
        self._hass = hass
        self._entry = entry
        self._store = store
        self._engine = engine
        self._runner = runner
        self._gate = Floodgate()
        self._held: list[Reading] | None = []
        self.lasting_ids: dict[str, str] = {}  # by entity id
        self.watched_until = 0.0  # by the stored readings, before this start

    @callback
    def async_add(self, reading: Reading) -> None:
        """Keep a live reading, unless its sensor floods."""
        if admitted := self._gate.admit(reading):
            self._async_keep(admitted)

    @callback
    def async_catch_up(self) -> None:
        """Keep the states of sensors that have stopped flooding."""
        while self._gate.opens_at < time.time():
            self._async_keep(self._gate.release())

    @callback
    def _async_keep(self, reading: Reading) -> None:
        moment, sensor, is_on = reading
        lasting = Reading(moment, self.lasting_ids[sensor], is_on)
        if self._held is None:
            self._store.async_add_readings([lasting])
        else:
            self._held.append(lasting)

    @callback
    def async_begin_keeping(self) -> None:
        """Call it once care has saved that it was down.

        Stored any sooner, the first readings would make downtime pass for an outage of the sensors,
        if another kill followed.
        """
        self._store.async_add_readings(self._held or ())
        self._held = None

    @callback
    def async_set_sensors(self, sensors: Collection[str], now: float) -> None:
        """Note the end of the watch for sensors that go, and recall those that come."""
        before, registry = self.lasting_ids, er.async_get(self._hass)
        for sensor in before.keys() - sensors:
            self._async_keep(Reading(now, sensor, None))
        self._gate.set_sensors(sensors)
        self.lasting_ids = {
            sensor: entity.id if (entity := registry.async_get(sensor)) else sensor
            for sensor in sensors
        }
        if added := {key: value for key, value in self.lasting_ids.items() if key not in before}:
            self._runner.async_submit(
                partial(self._async_recall, added, now, must_learn=bool(before))
            )

    async def _async_recall(self, ids: dict[str, str], now: float, *, must_learn: bool) -> None:
        stored = _Stored(ids, now)
        # The engine is idle meanwhile, and takes the rows one by one, which saves memory.
        await self._store.async_read(lambda connection: self._engine.recall(stored.of(connection)))
        self._store.async_add_readings(_renamed(stored.gaps, ids))
        self.watched_until = stored.last_time
        until = dict.fromkeys(ids, now) | stored.first_times
        must_learn &= bool(stored.first_times)

        @callback
        def async_begin_backfill(hass: HomeAssistant) -> None:
            backfill = self._async_backfill(ids, until, must_learn=must_learn)
            self._entry.async_create_background_task(hass, backfill, "read the recorder")

        self._entry.async_on_unload(async_at_started(self._hass, async_begin_backfill))

    async def _async_backfill(
        self, ids: dict[str, str], until: dict[str, float], *, must_learn: bool
    ) -> None:
        hass = self._hass
        since = max(time.time() - REMEMBERED_SECONDS, self._entry.data.get(CONF_ERASED_AT, 0))
        try:
            recorded = await async_read_recorded(hass, since, until)
        except Exception:  # Any kind of database may be behind it, and the watch needs none.
            _LOGGER.exception("The recorder's history could not be read")
            recorded = []
        if recorded:
            self._store.async_add_readings(
                await hass.async_add_executor_job(_renamed, recorded, ids)
            )
            self._runner.async_submit_work(partial(self._engine.recall, recorded))
        if recorded or must_learn:
            self._runner.async_submit_work(partial(self._engine.learn, time.time()))


class _Stored:
    """The stored readings of some sensors, and what is noticed in going through them."""

    def __init__(self, lasting_ids: dict[str, str], until: float) -> None:
        self._names = {lasting_id: sensor for sensor, lasting_id in lasting_ids.items()}
        self._until = until
        self.first_times: dict[str, float] = {}
        self.last_time = 0.0
        self.gaps: list[Reading] = []

    def of(self, connection: sqlite3.Connection) -> Iterator[Reading]:
        """Yield them in order. After a kill, nothing is known from the last one on."""
        states: dict[str, bool | None] = {}
        since = self._until - REMEMBERED_SECONDS
        for moment, lasting_id, is_on in readings_between(connection, since, self._until):
            if sensor := self._names.get(lasting_id):
                self.first_times.setdefault(sensor, moment)
                states[sensor], self.last_time = is_on, moment
                yield Reading(moment, sensor, is_on)
        self.gaps = [Reading(self.last_time, s, None) for s in states if states[s] is not None]
        yield from self.gaps


def _renamed(readings: list[Reading], names: dict[str, str]) -> list[Reading]:
    return [Reading(moment, names[sensor], is_on) for moment, sensor, is_on in readings]
