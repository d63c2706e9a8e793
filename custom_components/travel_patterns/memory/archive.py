"""Writes all that a home's files hold into one ZIP file, in forms that other programs read."""

import csv
import json
import sqlite3
from collections.abc import Mapping
from contextlib import closing
from datetime import UTC, datetime
from io import TextIOWrapper
from pathlib import Path
from tempfile import NamedTemporaryFile
from typing import Any
from zipfile import ZIP_DEFLATED, ZipFile

from homeassistant.const import STATE_OFF, STATE_ON, STATE_UNAVAILABLE

from ..engine.records import DailyFigures
from ..engine.wording import with_reason

_STATES = {1: STATE_ON, 0: STATE_OFF, None: STATE_UNAVAILABLE}


def write_archive(
    target: Path,
    database: Path,
    settings: Mapping[str, Any],
    names: Mapping[str, str],
    entity_ids: Mapping[str, str],
) -> None:
    """Replace `target`, which only its owner may read. This blocks, but holds up no commit."""
    with (
        closing(sqlite3.connect(f"{database.as_uri()}?mode=ro", uri=True)) as connection,
        NamedTemporaryFile(
            dir=target.parent, prefix=f"{target.name}.", delete_on_close=False
        ) as partial,
    ):
        connection.execute("BEGIN")  # so that all tables are of one moment
        with ZipFile(partial, "w", ZIP_DEFLATED) as archive:
            _write_records(archive, connection, names)
            _write_daily_figures(archive, connection)
            _write_readings(archive, connection, entity_ids)
            state = connection.execute("SELECT key, json FROM state")
            archive.writestr("learned.json", json.dumps({k: json.loads(v) for k, v in state}))
            archive.writestr("settings.json", json.dumps({**settings, "names": names}, indent=2))
            for pattern in ("damaged-*", "onnx"):
                for file in database.parent.glob(f"{database.stem}.{pattern}"):
                    archive.write(file, f"files/{file.name}")
        partial.close()
        Path(partial.name).replace(target)


def _open(archive: ZipFile, name: str) -> TextIOWrapper:
    return TextIOWrapper(archive.open(name, "w", force_zip64=True), encoding="utf-8", newline="")


def _write_records(
    archive: ZipFile, connection: sqlite3.Connection, names: Mapping[str, str]
) -> None:
    with _open(archive, "records.jsonl") as file:
        for (text,) in connection.execute("SELECT json FROM records ORDER BY rowid"):
            file.write(f"{_worded(text, names)}\n")


def _worded(text: str, names: Mapping[str, str]) -> str:
    if '"reason_key"' not in text:
        return text
    try:
        return json.dumps(with_reason(json.loads(text), lambda key: names.get(key, key)))
    except KeyError:  # Its key and values say the same.
        return text


def _write_daily_figures(archive: ZipFile, connection: sqlite3.Connection) -> None:
    rows = connection.execute(
        "SELECT json FROM records WHERE type = ? ORDER BY time", (DailyFigures.type,)
    )
    days = [json.loads(text) for (text,) in rows]
    measures = sorted({measure for day in days for measure in day["figures"]})
    with _open(archive, "daily_figures.csv") as file:
        table = csv.DictWriter(file, ["date", *measures])
        table.writeheader()
        table.writerows({"date": day["date"], **day["figures"]} for day in days)


def _write_readings(
    archive: ZipFile, connection: sqlite3.Connection, entity_ids: Mapping[str, str]
) -> None:
    """Write them as Home Assistant's History page does, which `travel-patterns` reads."""
    rows = connection.execute("SELECT * FROM readings ORDER BY time, rowid")
    with _open(archive, "readings.csv") as file:
        table = csv.writer(file)
        table.writerow(("entity_id", "state", "last_changed"))
        table.writerows(
            (entity_ids.get(sensor, sensor), _STATES[is_on], _in_utc(moment))
            for moment, sensor, is_on in rows
        )


def _in_utc(moment: float) -> str:
    text = datetime.fromtimestamp(moment, UTC).isoformat(timespec="milliseconds")
    return text.replace("+00:00", "Z")
