"""A home's SQLite file. One thread makes all calls, and none of them raises for a bad file."""

import json
import logging
import sqlite3
import time
from collections.abc import Callable
from contextlib import closing, suppress
from enum import StrEnum
from pathlib import Path
from typing import Any

from ..engine.units import HOUR
from . import tables
from .salvage import copy_sound_rows
from .tables import Batch

_LOGGER = logging.getLogger(__name__)

_DAMAGE = {sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB}
_MOST_ROWS_HELD = 50_000  # of each table, while they can't be written
_CHECKPOINT_PAGES = 1000  # SQLite's default

type _Work[T] = Callable[[sqlite3.Connection], T]


class Fault(StrEnum):
    """Why nothing is being saved."""

    NEWER = "store_newer"
    UNWRITABLE = "store_unwritable"


class _NewerVersionError(Exception):
    pass


class _OtherTablesError(ValueError):
    pass


class Database:
    """Holds on to what can't be written, and begins a new file when this one is damaged."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.fault: tuple[Fault, str] | None = None  # with its cause
        self.set_aside: Path | None = None
        self._connection: sqlite3.Connection | None = None
        self._is_frozen = self._has_salvaged = False
        self._unwritten = Batch()
        self._state: dict[str, str] = {}
        self._tidied_in = 0  # an hour, since the epoch

    def read_state(self) -> dict[str, Any] | None:
        """Return all that was kept under a key, if the file can be read."""

        def read(connection: sqlite3.Connection) -> dict[str, Any]:
            texts = tables.state_texts(connection)
            state = {key: json.loads(text) for key, text in texts.items()}
            self._state = texts
            return state

        return self.read(read, Batch())

    def read[T](self, work: _Work[T], waiting: Batch) -> T | None:
        """Let `work` see the file with the rows that aren't in it yet, and write nothing."""

        def read(connection: sqlite3.Connection) -> T:
            try:
                for batch in filter(None, (self._unwritten, waiting)):
                    tables.insert_rows(connection, batch)
                return work(connection)
            finally:
                connection.rollback()

        result = self._attempt(read)
        return result if self._connection else self._read_only(work)

    def write(self, batch: Batch) -> None:
        """Commit a batch, with whatever failed before."""
        unwritten = self._unwritten
        unwritten.records += batch.records
        unwritten.readings += batch.readings
        for key, value in batch.state.items():
            try:
                text = tables.dump(value() if callable(value) else value)
            except Exception:  # The rest of the batch may hold an alert.
                _LOGGER.exception("The state %r could not be saved", key)
            else:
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
        batch, hour = self._unwritten, int(time.time() // HOUR)
        with connection:
            tables.insert_rows(connection, batch)
            connection.executemany("REPLACE INTO state VALUES (?, ?)", batch.state.items())
            if hour != self._tidied_in:
                tables.forget_readings(connection, time.time())
        self._unwritten, self.fault, self._tidied_in = Batch(), None, hour

    def _apply_freeze(self, connection: sqlite3.Connection) -> None:
        connection.setconfig(sqlite3.SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, self._is_frozen)
        pages = 0 if self._is_frozen else _CHECKPOINT_PAGES
        connection.execute(f"PRAGMA wal_autocheckpoint = {pages}")

    def _attempt[T](self, work: _Work[T]) -> T | None:
        try:
            try:
                return work(self._connection or self._connect())
            except (sqlite3.DatabaseError, ValueError) as error:
                if not _is_damage(error):
                    raise
                return work(self._begin_anew(error))
        except _NewerVersionError:
            self._note_fault(Fault.NEWER, "it is from a newer version")
        except (sqlite3.Error, OSError) as error:
            self._note_fault(Fault.UNWRITABLE, str(error))
        self.close()
        return None

    def _connect(self) -> sqlite3.Connection:
        self.path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        connection = self._connection = sqlite3.connect(self.path)
        version = _prepare(connection)
        connection.execute("PRAGMA journal_mode = WAL")
        connection.execute("PRAGMA synchronous = FULL")
        connection.execute("PRAGMA cache_size = -500")  # kB, since the system caches the file too
        try:
            connection.executescript(tables.ALL_COLUMNS if version else tables.SCHEMA)
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode == sqlite3.SQLITE_ERROR:
                raise _OtherTablesError(error) from error
            raise
        self._apply_freeze(connection)
        return connection

    def _read_only[T](self, work: _Work[T]) -> T | None:
        """On a full or read-only disk, SQLite can't make the log that it needs even to read."""
        with suppress(sqlite3.Error, OSError, ValueError, _NewerVersionError):
            log = Path(f"{self.path}-wal")
            mode = "mode=ro" if log.exists() and log.stat().st_size else "immutable=1"
            with closing(sqlite3.connect(f"{self.path.as_uri()}?{mode}", uri=True)) as connection:
                _prepare(connection)
                return work(connection)
        return None

    def _begin_anew(self, error: Exception) -> sqlite3.Connection:
        self.close()
        aside = self.path.with_stem(f"{self.path.stem}.damaged-{time.time_ns()}")
        for ending in ("-wal", "-shm", ""):
            if (part := Path(f"{self.path}{ending}")).exists():
                part.rename(f"{aside}{ending}")
        _LOGGER.error("%s is damaged (%s), and was moved to %s", self.path, error, aside)
        self.set_aside = aside
        self._unwritten.state = dict(self._state)
        connection = self._connect()
        if not self._has_salvaged:  # Or a dying card would fill up with copies.
            self._has_salvaged = True
            copy_sound_rows(aside, connection)
        return connection

    def _note_fault(self, fault: Fault, cause: str) -> None:
        if self.fault is None:
            _LOGGER.error("Nothing can be saved in %s: %s", self.path, cause)
        self.fault = fault, cause


def _prepare(connection: sqlite3.Connection) -> int:
    """Return the file's version, unless it is newer."""
    connection.text_factory = bytes.decode  # whose error tells damage from other faults
    # Or merely closing a file that is newer, or damaged, could change it.
    connection.setconfig(sqlite3.SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, True)
    (version,) = connection.execute("PRAGMA user_version").fetchone()
    if version > tables.SCHEMA_VERSION:
        raise _NewerVersionError
    return int(version)


def _is_damage(error: Exception) -> bool:
    primary_code = getattr(error, "sqlite_errorcode", 0) & 0xFF
    is_garbled = isinstance(error, json.JSONDecodeError | UnicodeDecodeError | _OtherTablesError)
    return is_garbled or primary_code in _DAMAGE
