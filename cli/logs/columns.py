"""Holds a log's rows compactly, in time order: Aruba has five million."""

from array import array
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import UTC, datetime, tzinfo
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from ..errors import FileError, quoted
from ..progress import counted
from ..text_file import open_text
from .dates import SpelledTimes
from .table import Table
from .wall_clock import WALL_EPOCH, Times, to_epoch

MOST_ROWS = 50_000_000
MOST_SENSORS = 10_000
_YEARS = range(1970, 2200)
_SHORTEST_TIME = len("2010-11-04 05:40:27")

OFF, ON, OPEN, CLOSED, UNAVAILABLE, OTHER = range(6)
_VALUES = {
    "off": OFF,
    "on": ON,
    "open": OPEN,
    "close": CLOSED,
    "closed": CLOSED,
    "unavailable": UNAVAILABLE,
    "unknown": UNAVAILABLE,
    "": UNAVAILABLE,
}
_VALUES |= {text.upper(): value for text, value in _VALUES.items()}


@dataclass(frozen=True, slots=True)
class Columns:
    """Every row of a log."""

    times: Times
    sensors: NDArray[np.uint16]  # indexes into `sensor_ids`
    values: NDArray[np.uint8]
    sensor_ids: list[str]
    is_history: bool
    title_lines: int


def read_columns(path: Path, time_zone: tzinfo | None) -> Columns:
    """Read a whole log. `time_zone` is that of its wall-clock times, where known."""
    with open_text(path) as file:
        table = Table(path, file)
        time_zone = UTC if table.is_history else time_zone
        wall, sensors, values, sensor_ids = _parse_rows(path, table, time_zone or UTC)
    if not len(wall):
        raise FileError(path, "the log has a header but no readings")
    if np.count_nonzero(wall[1:] < wall[:-1]) > np.count_nonzero(wall[1:] > wall[:-1]):
        wall, sensors, values = wall[::-1], sensors[::-1], values[::-1]  # newest first
    times = to_epoch(wall, time_zone)
    del wall
    order = np.argsort(times, kind="stable")
    return Columns(
        times[order], sensors[order], values[order], sensor_ids, table.is_history, table.title_lines
    )


def _parse_rows(
    path: Path, table: Table, time_zone: tzinfo
) -> tuple[Times, NDArray[np.uint16], NDArray[np.uint8], list[str]]:
    wall, sensors, values = array("d"), array("H"), array("B")
    index_of = _SensorIndex()
    spelled = SpelledTimes(lambda: _all_times(path))
    for line, when, sensor, value in counted(table, "Reading"):
        try:
            try:
                moment = datetime.fromisoformat(when)
            except ValueError:
                moment = spelled.parse(when)
            if len(when) < _SHORTEST_TIME or when[13] != ":" or when[16] != ":":
                moment = spelled.parse(when)  # ISO 8601 would let the seconds be left out.
            if moment.year not in _YEARS:
                raise ValueError(f"{quoted(when)} is not in a year from 1970 to 2199")
            if line > MOST_ROWS:
                raise ValueError(f"a log may have {MOST_ROWS:,} lines at most")
            sensors.append(index_of[sensor])
        except ValueError as error:
            raise FileError(path, str(error), line) from error
        if moment.tzinfo:
            moment = moment.astimezone(time_zone).replace(tzinfo=None)
        wall.append((moment - WALL_EPOCH).total_seconds())
        code = _VALUES.get(value)
        values.append(_VALUES.get(value.strip().lower(), OTHER) if code is None else code)
    return np.asarray(wall), np.asarray(sensors), np.asarray(values), index_of.sensor_ids


def _all_times(path: Path) -> Iterator[str]:
    with open_text(path) as file:
        yield from (when for _, when, _, _ in Table(path, file))


class _SensorIndex(dict[str, int]):
    """Numbers the sensors as they appear, whatever their letter case and padding."""

    def __init__(self) -> None:
        self.sensor_ids: list[str] = []
        self._by_plain_id: dict[str, int] = {}

    def __missing__(self, spelling: str) -> int:
        if len(self) == MOST_SENSORS:
            raise ValueError(f"a log may have {MOST_SENSORS:,} sensors at most")
        index = self._by_plain_id.setdefault(spelling.strip().casefold(), len(self.sensor_ids))
        if index == len(self.sensor_ids):
            self.sensor_ids.append(spelling.strip())
        self[spelling] = index
        return index
