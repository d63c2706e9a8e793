"""The tables of a home's file, and the statements on them."""

import json
import sqlite3
from collections.abc import Iterator
from dataclasses import asdict, dataclass, field
from functools import partial
from typing import Any

from ..engine.history import REMEMBERED_SECONDS
from ..engine.readings import Reading
from ..engine.units import DAY

SCHEMA_VERSION = 1
SCHEMA = f"""
BEGIN;
CREATE TABLE records (time REAL NOT NULL, type TEXT NOT NULL, json TEXT NOT NULL);
CREATE INDEX records_by_type ON records (type, time);
CREATE TABLE readings (time REAL NOT NULL, sensor TEXT NOT NULL, is_on INTEGER);
CREATE INDEX readings_by_time ON readings (time);
CREATE TABLE state (key TEXT PRIMARY KEY, json TEXT NOT NULL);
PRAGMA user_version = {SCHEMA_VERSION};
COMMIT;
"""
ALL_COLUMNS = (
    "SELECT a.time, type, a.json, b.time, sensor, is_on, key, c.json "
    "FROM records a, readings b, state c LIMIT 0"
)

_MOST_READINGS = 1_000_000  # about 70 MB, and twice those of the busiest research home

dump = partial(json.dumps, separators=(",", ":"), default=asdict)


@dataclass(slots=True)
class Batch:
    """What is written in one transaction."""

    records: list[tuple[float, dict[str, Any]]] = field(default_factory=list)
    readings: list[Reading] = field(default_factory=list)
    state: dict[str, Any] = field(default_factory=dict)  # as for `Store.async_keep`

    def __bool__(self) -> bool:
        return bool(self.records or self.readings or self.state)


def insert_rows(connection: sqlite3.Connection, batch: Batch) -> None:
    """Add a batch's records and readings."""
    records = ((moment, record["type"], dump(record)) for moment, record in batch.records)
    connection.executemany("INSERT INTO records VALUES (?, ?, ?)", records)
    connection.executemany("INSERT INTO readings VALUES (?, ?, ?)", batch.readings)


def forget_readings(connection: sqlite3.Connection, now: float) -> None:
    """Drop old readings, but only a day of them, since the clock may be wrong."""
    connection.execute(
        "DELETE FROM readings WHERE time < min(?, (SELECT min(time) FROM readings) + ?)",
        (now - REMEMBERED_SECONDS, DAY),
    )
    connection.execute(
        "DELETE FROM readings WHERE rowid <= (SELECT max(rowid) FROM readings) - ?",
        (_MOST_READINGS,),
    )


def state_texts(connection: sqlite3.Connection) -> dict[str, str]:
    """Return the JSON that is kept under each key."""
    return dict(connection.execute("SELECT key, json FROM state"))


def latest_records(connection: sqlite3.Connection, kind: str, most: int) -> list[dict[str, Any]]:
    """Return the latest records of a type, the oldest first."""
    rows = connection.execute(
        "SELECT json FROM records WHERE type = ? ORDER BY time DESC LIMIT ?", (kind, most)
    )
    return [json.loads(text) for (text,) in rows][::-1]


def readings_between(
    connection: sqlite3.Connection, since: float, until: float
) -> Iterator[Reading]:
    """Yield a period's readings in order, with the sensors under their lasting ids."""
    rows = connection.execute(
        "SELECT * FROM readings WHERE time >= ? AND time < ? ORDER BY time, rowid", (since, until)
    )
    for moment, sensor, is_on in rows:
        yield Reading(moment, sensor, None if is_on is None else bool(is_on))
