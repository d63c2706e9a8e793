"""Holds a log's rows compactly, in time order: Aruba has five million."""

from array import array
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import tzinfo
from itertools import pairwise
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from ..errors import FileError
from ..progress import counted
from ..text_file import open_text
from .dates import SpelledTimes, parse_time
from .labels import LabelMarks, Span
from .table import EmptyLogError, Table
from .wall_clock import WALL_EPOCH, Times, to_epoch

MOST_ROWS = 50_000_000
MOST_SENSORS = 10_000

OFF, ON, OPEN, CLOSED, UNAVAILABLE, ALREADY_ON, USED, OTHER = range(8)
_VALUES = {
    "off": OFF,
    "on": ON,
    "open": OPEN,
    "close": CLOSED,
    "closed": CLOSED,
    "unavailable": UNAVAILABLE,
    "unknown": UNAVAILABLE,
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
    labels: Sequence[Span] = ()


def read_columns(path: Path, time_zone: tzinfo | None, *, with_labels: bool = False) -> Columns:
    """Read a whole log. `time_zone` is that of its wall-clock times, where known."""
    marks = LabelMarks(path)
    with open_text(path) as file:
        table = Table(path, file, marks.add if with_labels else None)
        rows, is_utc = _parse_rows(path, table)
    wall, sensors, values = rows.times, rows.sensors, rows.values
    if not len(wall):
        raise EmptyLogError(path, "the log has a header but no readings")
    if table.is_history:
        _mark_starts_of_periods(rows, table.rows_before_headers)
    is_newest_first = np.count_nonzero(wall[1:] < wall[:-1]) > np.count_nonzero(
        wall[1:] > wall[:-1]
    )
    onward = slice(None, None, -1 if is_newest_first else 1)
    wall, sensors, values = wall[onward], sensors[onward], values[onward]
    times = wall if is_utc else to_epoch(wall, time_zone)
    order = np.argsort(times, kind="stable")
    labels = marks.spans(times[order], marks.codes(len(times))[onward][order]) if marks else ()
    return replace(
        rows, times=times[order], sensors=sensors[order], values=values[order], labels=labels
    )


def _parse_rows(path: Path, table: Table) -> tuple[Columns, bool]:
    """Return the rows in the file's order, and whether their times are UTC or wall-clock."""
    times, sensors, values = array("d"), array("H"), array("B")
    index_of = _SensorIndex()
    spelled = SpelledTimes(lambda: _all_times(path))
    # The history has an empty state for an entity that was removed.
    value_of = _VALUES | {"": UNAVAILABLE} if table.is_history else _VALUES
    with_offset = 0
    for line, when, sensor, value in counted(table, "Reading"):
        try:
            moment = parse_time(when, spelled)
            if moment.tzinfo:
                with_offset += 1
                times.append(moment.timestamp())
            else:
                times.append((moment - WALL_EPOCH).total_seconds())
            if line > MOST_ROWS:
                raise ValueError(f"a log may have {MOST_ROWS:,} lines at most")
            sensors.append(index_of[sensor])
        except ValueError as error:
            raise FileError(path, str(error), line) from error
        code = value_of.get(value)
        values.append(value_of.get(value.strip().lower(), OTHER) if code is None else code)
    if 0 < with_offset < len(times) and not table.is_history:
        raise FileError(path, "some of its times have an offset and some don't: make them alike")
    rows = Columns(
        np.asarray(times),
        np.asarray(sensors),
        np.asarray(values),
        index_of.sensor_ids,
        table.is_history,
        table.title_lines,
    )
    return rows, table.is_history or bool(with_offset)


def _mark_starts_of_periods(rows: Columns, rows_before_headers: list[int]) -> None:
    """Each download opens with the states at its start, also where several were joined."""
    for start, end in pairwise([*rows_before_headers, len(rows.times)]):
        times, values = rows.times[start:end], rows.values[start:end]
        values[(times == times.min(initial=np.inf)) & (values == ON)] = ALREADY_ON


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
