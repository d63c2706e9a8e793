"""Keeps the sensors' readings, and gives the engine their past: from the store and the recorder."""

import logging
import time
from collections.abc import Collection
from functools import partial

from homeassistant.config_entries import ConfigEntry
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers.start import async_at_started

from ..const import CONF_ERASED_AT
from ..engine.core import Engine
from ..engine.history import REMEMBERED_SECONDS
from ..engine.readings import Reading
from ..runner import EngineRunner
from .recorded import async_read_recorded
from .store import Store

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
        self._lasting_ids: dict[str, str] = {}

    @callback
    def async_add(self, reading: Reading) -> None:
        """Keep a live reading."""
        moment, sensor, is_on = reading
        if lasting_id := self._lasting_ids.get(sensor):
            self._store.async_add_readings([Reading(moment, lasting_id, is_on)])

    @callback
    def async_set_sensors(self, sensors: Collection[str]) -> None:
        """Note the end of the watch for sensors that go, and recall those that come."""
        now, before, registry = time.time(), self._lasting_ids, er.async_get(self._hass)
        for sensor in before.keys() - sensors:
            self.async_add(Reading(now, sensor, None))
        self._lasting_ids = {
            sensor: entity.id if (entity := registry.async_get(sensor)) else sensor
            for sensor in sensors
        }
        if added := {key: value for key, value in self._lasting_ids.items() if key not in before}:
            self._runner.async_submit(
                partial(self._async_recall, added, time.time(), must_learn=bool(before))
            )

    async def _async_recall(self, ids: dict[str, str], now: float, *, must_learn: bool) -> None:
        names = {lasting_id: sensor for sensor, lasting_id in ids.items()}
        stored = await self._store.async_read_readings(names, now)
        first, unclosed = await self._hass.async_add_executor_job(_survey, stored)
        # After a kill, nothing is known from the last reading on.
        gaps = [Reading(stored[-1].time, sensor, None) for sensor in unclosed]
        self._store.async_add_readings(_renamed(gaps, ids))
        await self._hass.async_add_executor_job(self._engine.recall, stored + gaps)
        until = dict.fromkeys(ids, now) | first

        @callback
        def async_begin_backfill(hass: HomeAssistant) -> None:
            backfill = self._async_backfill(ids, until, must_learn=must_learn and bool(stored))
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


def _survey(readings: list[Reading]) -> tuple[dict[str, float], list[str]]:
    """Return each sensor's first time, and the sensors whose readings don't end in a gap."""
    last = {reading.sensor: reading.is_on for reading in readings}
    return (
        {reading.sensor: reading.time for reading in reversed(readings)},
        [sensor for sensor, is_on in last.items() if is_on is not None],
    )


def _renamed(readings: list[Reading], names: dict[str, str]) -> list[Reading]:
    return [Reading(moment, names[sensor], is_on) for moment, sensor, is_on in readings]
