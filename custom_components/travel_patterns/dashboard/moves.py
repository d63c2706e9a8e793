"""The moves from room to room on any day: from the readings, and later from a record of them."""

import sqlite3
import time
from collections.abc import Iterator
from contextlib import suppress
from datetime import date, timedelta, tzinfo

from homeassistant.core import HomeAssistant, callback

from ..changes import Change
from ..engine.history import REMEMBERED_SECONDS
from ..engine.readings import Reading
from ..engine.report.days import ONE_DAY, day_of, days_from, midnight
from ..engine.units import DAY
from ..memory.tables import readings_between
from ..monitor import HomeMonitor
from .rows import UnreadableError, Wanted, async_fetch, async_read, parse, times_of
from .stays import STAYS, Move, locators_of, moves_in, stays_record, stored_moves


@callback
def async_keep_moves(hass: HomeAssistant, monitor: HomeMonitor) -> None:
    """At each midnight, store the moves of the days that have only their readings."""
    entry = monitor.entry

    @callback
    def async_begin() -> None:
        entry.async_create_background_task(
            hass, _async_keep(monitor), "keep the moves", eager_start=False
        )

    entry.async_on_unload(monitor.async_listen(Change.DAY, async_begin))


async def async_moves(
    hass: HomeAssistant, monitor: HomeMonitor, first: date, last: date
) -> dict[date, list[Move]]:
    """Return in order those of the days that had any."""
    zone = monitor.home.time_zone
    unkept = await _async_days_unkept(monitor, first, last)  # First, or one could slip between.
    # With a margin, since the home's zone may have been another.
    wanted = Wanted([STAYS], midnight(first, zone) - DAY, midnight(last, zone) + DAY)
    moves = await hass.async_add_executor_job(_parse, await async_fetch(monitor.store, wanted))
    for day in unkept:
        moves[day] = await _async_from_readings(monitor, day)
    return {day: moves[day] for day in sorted(moves) if first <= day <= last and moves[day]}


async def _async_keep(monitor: HomeMonitor) -> None:
    zone = monitor.home.time_zone
    yesterday = day_of(time.time(), zone) - ONE_DAY
    with suppress(UnreadableError):  # The next midnight makes up for it.
        first = yesterday - timedelta(seconds=REMEMBERED_SECONDS)
        for day in await _async_days_unkept(monitor, first, yesterday):
            moves = await _async_from_readings(monitor, day)
            monitor.store.async_add_record(*stays_record(day, zone, moves))


async def _async_days_unkept(monitor: HomeMonitor, first: date, last: date) -> list[date]:
    """Return those that have readings, and no record of them."""
    zone = monitor.home.time_zone

    def find(connection: sqlite3.Connection) -> list[date]:
        starts = times_of(
            connection, STAYS, midnight(first, zone) - DAY, midnight(last, zone) + DAY
        )
        kept = {day_of(start + DAY / 2, zone) for start in starts}
        return [
            day
            for day in days_from(first, last)
            if day not in kept and next(_readings_on(connection, day, zone), None)
        ]

    return await async_read(monitor.store, find)


async def _async_from_readings(monitor: HomeMonitor, day: date) -> list[Move]:
    home, ids = monitor.home, monitor.lasting_ids
    locators = {ids[s]: each for s, each in locators_of(home, monitor.report).items() if s in ids}
    # One by one, since a day's readings at once would soon set off a full garbage collection.
    return await async_read(
        monitor.store,
        lambda connection: moves_in(_readings_on(connection, day, home.time_zone), locators),
    )


def _readings_on(connection: sqlite3.Connection, day: date, zone: tzinfo) -> Iterator[Reading]:
    return readings_between(connection, midnight(day, zone), midnight(day + ONE_DAY, zone))


def _parse(texts: list[str]) -> dict[date, list[Move]]:
    return {
        date.fromisoformat(each["time"][:10]): stored_moves(each) for each in parse(texts)[STAYS]
    }
