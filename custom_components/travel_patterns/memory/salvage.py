"""Reads the rows that a damaged file still gives. One bad page must not cost years of history."""

import json
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing, suppress
from pathlib import Path
from typing import Any

type _Row = tuple[Any, ...]

_STRIDE = 8  # rows, by which a damaged place is stepped over
_MOST_STRIDES = 20_000


def copy_sound_rows(damaged: Path, target: sqlite3.Connection) -> None:
    """Copy them into a new file, and leave the damaged one as it is."""
    with target, closing(sqlite3.connect(f"{damaged.as_uri()}?mode=ro", uri=True)) as source:
        source.text_factory = bytes
        try:
            source.execute("PRAGMA writable_schema = ON")  # or a file that was cut off is refused
            source.execute("SELECT * FROM sqlite_master").fetchall()
        except sqlite3.DatabaseError:
            return
        for table, places, check in _TABLES:
            rows = _checked(_rows(source, table), check)
            target.executemany(f"INSERT OR IGNORE INTO {table} VALUES ({places})", rows)


def _rows(source: sqlite3.Connection, table: str) -> Iterator[_Row]:
    last = 0
    for _ in range(_MOST_STRIDES):
        try:
            for rowid, *row in source.execute(
                f"SELECT rowid, * FROM {table} WHERE rowid > ? ORDER BY rowid", (last,)
            ):
                if rowid > last:
                    last = rowid
                    yield tuple(row)
        except (sqlite3.DatabaseError, ValueError):
            last += _STRIDE
        else:
            return


def _checked(rows: Iterator[_Row], check: Callable[..., _Row]) -> Iterator[_Row]:
    for row in rows:
        with suppress(AttributeError, KeyError, TypeError, ValueError):
            yield check(*row)


def _record(moment: float, _type: bytes, text: bytes) -> _Row:
    return float(moment), str(json.loads(text.decode())["type"]), text.decode()


def _reading(moment: float, sensor: bytes, is_on: int | None) -> _Row:
    return float(moment), sensor.decode(), None if is_on is None else bool(is_on)


def _state(key: bytes, text: bytes) -> _Row:
    json.loads(text.decode())
    return key.decode(), text.decode()


_TABLES: tuple[tuple[str, str, Callable[..., _Row]], ...] = (
    ("state", "?, ?", _state),
    ("records", "?, ?, ?", _record),
    ("readings", "?, ?, ?", _reading),
)
