"""Fetches stored records. Alerts are committed on the same thread, so parsing is left for later."""

import json
import logging
import math
import sqlite3
from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from ..engine.report.stored import Records, by_type
from ..memory.store import Store

_LOGGER = logging.getLogger(__name__)

_WITHIN = "SELECT json FROM records WHERE type = ? AND time >= ? AND time < ? ORDER BY time, rowid"
_BEFORE = (
    "SELECT json FROM records WHERE type = ? AND time < ? ORDER BY time DESC, rowid DESC LIMIT 1"
)
_AFTER = "SELECT json FROM records WHERE type = ? AND time >= ? ORDER BY time, rowid LIMIT 1"


class UnreadableError(Exception):
    """The home's file can't be used."""


class Wanted(NamedTuple):
    """The records of some types, by the time at which they became known."""

    types: Iterable[str]
    since: float
    until: float = math.inf
    with_neighbours: bool = False  # the one before and the one after, of each type


async def async_read[T](store: Store, work: Callable[[sqlite3.Connection], T]) -> T:
    """Run `work` on the file's thread, or raise UnreadableError."""
    if (result := await store.async_read(work)) is None:
        raise UnreadableError
    return result


async def async_fetch(store: Store, *wanted: Wanted) -> list[str]:
    """Return the records as they are stored, also those that are yet to be written."""
    return await async_read(
        store, lambda connection: [text for each in wanted for (text,) in _rows(connection, each)]
    )


def first_time(connection: sqlite3.Connection, kind: str) -> float:
    """Return the time of the earliest record of a type, or infinity."""
    (time,) = connection.execute("SELECT min(time) FROM records WHERE type = ?", (kind,)).fetchone()
    return math.inf if time is None else float(time)


def times_of(connection: sqlite3.Connection, kind: str, since: float, until: float) -> list[float]:
    """Return the times of a period's records of a type."""
    query = "SELECT time FROM records WHERE type = ? AND time >= ? AND time < ?"
    return [time for (time,) in connection.execute(query, (kind, since, until))]


def parse(texts: Iterable[str]) -> Records:
    """Read what was fetched. A damaged record is a gap, and doesn't hide the others."""
    records = []
    for text in texts:
        try:
            records.append(json.loads(text))
        except ValueError:
            _LOGGER.debug("A stored record is damaged")
    return by_type(records)


def _rows(connection: sqlite3.Connection, wanted: Wanted) -> Iterator[tuple[str]]:
    types, since, until, with_neighbours = wanted
    for kind in types:
        if with_neighbours:
            yield from connection.execute(_BEFORE, (kind, since))
        yield from connection.execute(_WITHIN, (kind, since, until))
        if with_neighbours:
            yield from connection.execute(_AFTER, (kind, until))
