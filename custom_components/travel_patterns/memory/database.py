"""A home's SQLite file. One thread makes all calls, and none of them raises for a bad file."""

import json
import logging
import sqlite3
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from enum import StrEnum
from functools import partial
from pathlib import Path
from typing import Any

from ..engine.history import REMEMBERED_SECONDS
from ..engine.readings import Reading

_LOGGER = logging.getLogger(__name__)

SCHEMA_VERSION = 1

_SCHEMA = f"""
BEGIN;
CREATE TABLE records (time REAL NOT NULL, type TEXT NOT NULL, json TEXT NOT NULL);
CREATE INDEX records_by_type ON records (type, time);
CREATE TABLE readings (time REAL NOT NULL, sensor TEXT NOT NULL, is_on INTEGER);
CREATE INDEX readings_by_time ON readings (time);
CREATE TABLE state (key TEXT PRIMARY KEY, json TEXT NOT NULL);
PRAGMA user_version = {SCHEMA_VERSION};
COMMIT;
"""
_DAMAGE = {sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB}
_MOST_ROWS_HELD = 100_000  # of each table, while they can't be written
_CHECKPOINT_PAGES = 1000  # SQLite's default

_dump = partial(json.dumps, separators=(",", ":"))


class Fault(StrEnum):
    """Why nothing is being saved."""

    NEWER = "store_newer"
    UNWRITABLE = "store_unwritable"


@dataclass(slots=True)
class Batch:
    """What is written in one transaction."""

    records: list[tuple[float, dict[str, Any]]] = field(default_factory=list)
    readings: list[Reading] = field(default_factory=list)
    state: dict[str, Any] = field(default_factory=dict)  # JSON, or a function that returns it


class _NewerVersionError(Exception):
    pass


class Database:
    """Holds on to what can't be written, and starts afresh when the file is damaged."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.fault: tuple[Fault, str] | None = None  # with its cause
        self.set_aside: Path | None = None
        self._connection: sqlite3.Connection | None = None
        self._is_frozen = False
        self._unwritten = Batch()
        self._state: dict[str, str] = {}

    def read_state(self) -> dict[str, Any]:
        """Return all that was kept under a key."""

        def read(connection: sqlite3.Connection) -> dict[str, Any]:
            texts = dict(connection.execute("SELECT key, json FROM state"))
            state = {key: json.loads(text) for key, text in texts.items()}
            self._state = texts
            return state

        return self._attempt(read) or {}

    def read_records(self, kind: str, most: int) -> list[dict[str, Any]]:
        """Return the latest records of a type, the oldest first."""

        def read(connection: sqlite3.Connection) -> list[dict[str, Any]]:
            rows = connection.execute(
                "SELECT json FROM records WHERE type = ? ORDER BY time DESC LIMIT ?", (kind, most)
            )
            return [json.loads(text) for (text,) in rows][::-1]

        return self._attempt(read) or []

    def read[T](self, work: Callable[[sqlite3.Connection], T], waiting: Batch) -> T | None:
        """Let `work` see the file with the rows that aren't in it yet, and write nothing."""

        def read(connection: sqlite3.Connection) -> T:
            try:
                _insert_rows(connection, self._unwritten)
                _insert_rows(connection, waiting)
                return work(connection)
            finally:
                connection.rollback()

        return self._attempt(read)

    def write(self, batch: Batch) -> None:
        """Commit a batch, with whatever failed before."""
        unwritten = self._unwritten
        unwritten.records += batch.records
        unwritten.readings += batch.readings
        for key, value in batch.state.items():
            text = _dump(value() if callable(value) else value)
            self._state[key] = unwritten.state[key] = text
        self._attempt(self._commit)
        del unwritten.records[:-_MOST_ROWS_HELD], unwritten.readings[:-_MOST_ROWS_HELD]

    def set_frozen(self, is_frozen: bool) -> None:
        """Leave the main file as it is while a backup copies it.

        Commits go on, but only append to the write-ahead log, of which any beginning is valid.
        """
        self._is_frozen = is_frozen
        if self._connection:
            self._attempt(self._apply_freeze)

    def close(self) -> None:
        """Let go of the file."""
        if connection := self._connection:
            self._connection = None
            connection.close()

    def _commit(self, connection: sqlite3.Connection) -> None:
        batch = self._unwritten
        with connection:
            _insert_rows(connection, batch)
            connection.executemany("REPLACE INTO state VALUES (?, ?)", batch.state.items())
            oldest = time.time() - REMEMBERED_SECONDS
            connection.execute("DELETE FROM readings WHERE time < ?", (oldest,))
        self._unwritten, self.fault = Batch(), None

    def _apply_freeze(self, connection: sqlite3.Connection) -> None:
        connection.setconfig(sqlite3.SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, self._is_frozen)
        pages = 0 if self._is_frozen else _CHECKPOINT_PAGES
        connection.execute(f"PRAGMA wal_autocheckpoint = {pages}")

    def _attempt[T](self, work: Callable[[sqlite3.Connection], T]) -> T | None:
        try:
            try:
                return work(self._connection or self._connect())
            except (sqlite3.DatabaseError, ValueError) as error:
                if not _is_damage(error):
                    raise
                self._move_aside(error)
                return work(self._connect())
        except _NewerVersionError:
            self._note_fault(Fault.NEWER, "it is from a newer version")
        except (sqlite3.Error, OSError) as error:
            self._note_fault(Fault.UNWRITABLE, str(error))
        self.close()
        return None

    def _connect(self) -> sqlite3.Connection:
        self.path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        connection = self._connection = sqlite3.connect(self.path)
        connection.text_factory = bytes.decode  # whose error tells damage from other faults
        # Or merely closing a file that is newer, or damaged, could change it.
        connection.setconfig(sqlite3.SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, True)
        (version,) = connection.execute("PRAGMA user_version").fetchone()
        if version > SCHEMA_VERSION:
            raise _NewerVersionError
        connection.execute("PRAGMA journal_mode = WAL")
        connection.execute("PRAGMA synchronous = FULL")
        if version == 0:
            connection.executescript(_SCHEMA)
        self._apply_freeze(connection)
        return connection

    def _move_aside(self, error: Exception) -> None:
        self.close()
        aside = self.path.with_stem(f"{self.path.stem}.damaged-{time.time_ns()}")
        for ending in ("-wal", "-shm", ""):
            if (part := Path(f"{self.path}{ending}")).exists():
                part.rename(f"{aside}{ending}")
        _LOGGER.error("%s is damaged (%s), and was moved to %s", self.path, error, aside)
        self.set_aside = aside
        self._unwritten.state = dict(self._state)

    def _note_fault(self, fault: Fault, cause: str) -> None:
        if self.fault is None:
            _LOGGER.error("Nothing can be saved in %s: %s", self.path, cause)
        self.fault = fault, cause


def readings_between(
    connection: sqlite3.Connection, since: float, until: float
) -> Iterator[Reading]:
    """Yield a period's readings in order, with the sensors under their lasting ids."""
    rows = connection.execute(
        "SELECT * FROM readings WHERE time >= ? AND time < ? ORDER BY time, rowid", (since, until)
    )
    for moment, sensor, is_on in rows:
        yield Reading(moment, sensor, None if is_on is None else bool(is_on))


def _insert_rows(connection: sqlite3.Connection, batch: Batch) -> None:
    records = ((moment, record["type"], _dump(record)) for moment, record in batch.records)
    connection.executemany("INSERT INTO records VALUES (?, ?, ?)", records)
    connection.executemany("INSERT INTO readings VALUES (?, ?, ?)", batch.readings)


def _is_damage(error: Exception) -> bool:
    primary_code = getattr(error, "sqlite_errorcode", 0) & 0xFF
    return isinstance(error, json.JSONDecodeError | UnicodeDecodeError) or primary_code in _DAMAGE
