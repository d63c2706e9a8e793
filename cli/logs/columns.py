"""Holds a log's rows compactly, in time order: Aruba has five million."""

from array import array
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import timedelta, tzinfo
from itertools import pairwise
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from travel_patterns.engine.units import Times

from ..errors import FileError
from ..progress import counted
from .cells import plain
from .dates import TimeError, TimeParser
from .labels import LabelMarks, Span
from .table import EmptyLogError, Table
from .values import ALREADY_ON, ON, UNAVAILABLE, ValueCodes
from .wall_clock import WALL_EPOCH, to_epoch

_MOST_SENSORS = 10_000
_MOST_YEARS = 20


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
    table, marks = Table(path), LabelMarks(path) if with_labels else None
    rows, is_utc = _parse_rows(path, table, marks)
    if not len(rows.times):
        raise EmptyLogError(path, "the log has a header but no readings")
    _check_span(path, rows.times)
    if table.is_history:
        _mark_starts_of_periods(rows, table.rows_before_headers)
    columns: list[NDArray[np.generic]] = [rows.times, rows.sensors, rows.values]
    if marks:
        columns.append(marks.codes)
    if _steps_back(rows.times) > _steps_back(rows.times[::-1]):  # newest first
        for column in columns:
            column[:] = column[::-1]
    if not is_utc:
        to_epoch(rows.times, time_zone)
    if _steps_back(rows.times):
        order = np.argsort(rows.times, kind="stable")
        for column in columns:  # in place, one at a time, to save memory
            column[:] = column[order]
    return replace(rows, labels=marks.spans(rows.times)) if marks else rows


def _parse_rows(path: Path, table: Table, marks: LabelMarks | None) -> tuple[Columns, bool]:
    """Return the rows in the file's order, and whether their times are UTC or wall-clock."""
    times, sensors, values = array("d"), array("H"), array("B")
    index_of = _SensorIndex(path)
    code_of = ValueCodes()
    if table.is_history:
        code_of[""] = UNAVAILABLE  # the state of an entity that was removed

    def all_times() -> Iterator[str]:
        for each in Table(path) if path.is_file() else [part]:  # A pipe can be read only once.
            yield from each.times

    parser = TimeParser(all_times)
    for part in counted(table, "Reading", lambda part: part.lines):
        try:
            times.frombytes(parser.seconds(part.times).tobytes())
        except TimeError as error:
            raise FileError(path, str(error), part.lines[part.times.index(error.text)]) from error
        sensors.fromlist(list(map(index_of.__getitem__, part.sensors)))
        values.frombytes(bytes(map(code_of.__getitem__, part.values)))
        if marks:
            marks.add(part.labels)
    if len(parser.has_offsets) > 1 and not table.is_history:
        raise FileError(path, "some of its times have an offset and some don't: make them alike")
    rows = Columns(
        np.asarray(times),
        np.asarray(sensors),
        np.asarray(values),
        index_of.sensor_ids,
        table.is_history,
        table.title_lines,
    )
    return rows, table.is_history or any(parser.has_offsets)


def _check_span(path: Path, times: Times) -> None:
    first, last = (WALL_EPOCH + timedelta(seconds=each) for each in (times.min(), times.max()))
    if last - first > timedelta(days=366 * _MOST_YEARS):
        cause = (
            f"its rows run from {first:%Y-%m-%d} to {last:%Y-%m-%d}, and a log may span "
            f"{_MOST_YEARS} years at most: remove the rows with a wrong date"
        )
        raise FileError(path, cause)


def _steps_back(times: Times) -> int:
    return int(np.count_nonzero(times[1:] < times[:-1]))


def _mark_starts_of_periods(rows: Columns, rows_before_headers: list[int]) -> None:
    """Each download opens with the states at its start, also where several were joined."""
    for start, end in pairwise([*rows_before_headers, len(rows.times)]):
        times, values = rows.times[start:end], rows.values[start:end]
        values[(times == times.min(initial=np.inf)) & (values == ON)] = ALREADY_ON


class _SensorIndex(dict[str, int]):
    """Numbers the sensors as they appear, whatever their letter case and padding."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self.sensor_ids: list[str] = []
        self._by_plain_id: dict[str, int] = {}

    def __missing__(self, spelling: str) -> int:
        if len(self) == _MOST_SENSORS:
            raise FileError(self._path, f"a log may have {_MOST_SENSORS:,} sensors at most")
        index = self._by_plain_id.setdefault(plain(spelling), len(self.sensor_ids))
        if index == len(self.sensor_ids):
            self.sensor_ids.append(spelling.strip())
        self[spelling] = index
        return index
