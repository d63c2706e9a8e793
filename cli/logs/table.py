"""Finds a log's layout, and yields its columns as text."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from operator import itemgetter
from pathlib import Path
from typing import NamedTuple

from ..errors import FileError, quoted
from ..text_file import Lines, read_lines
from .cells import LABEL_HEADINGS, SEPARATORS, Cells, has_content, headings, opening, split

_MOST_LINES = 20_000_000
_LOOKS_LIKE_DATE = re.compile(r"\d{1,4}[-/. ]\w{1,9}[-/. ]\d{1,4}|\d{8}|\w+ \d\d?,? \d{4}")
_LOOKS_LIKE_TIME = re.compile(r"\d\d?[:.]\d\d")
_CASAS_HEADINGS = {"sensorid": "sensor", "state": "value", "status": "value", "message": "value"}


class EmptyLogError(FileError):
    """The log has no readings at all."""


class Part(NamedTuple):
    """Consecutive rows of a log, column by column."""

    lines: Sequence[int]
    times: list[str]
    sensors: list[str]
    values: list[str]
    labels: Iterator[str]  # only worked out if they are wanted


@dataclass(frozen=True, slots=True)
class _Layout:
    separator: str | None
    date: int | None  # None where the time's column holds the date too
    time: int
    sensor: int
    value: int
    has_header: bool
    label: slice

    @property
    def width(self) -> int:
        return max(self.date or 0, self.time, self.sensor, self.value) + 1


class Table:
    """The rows of one log, which can be read once."""

    def __init__(self, path: Path) -> None:
        self._path = path
        first_lines, self._lines = opening(read_lines(path, "a sensor log", _MOST_LINES))
        start, self._layout = self._find_layout(first_lines)
        self._titles = set(first_lines[:start])
        header = split([first_lines[start]], self._layout.separator)[0]
        self._heading = header[self._layout.sensor] if self._layout.has_header else ""
        self._rows = 0
        self.rows_before_headers: list[int] = []  # filled in as the rows are read
        self.title_lines = sum(map(has_content, first_lines[:start]))

    @property
    def is_history(self) -> bool:
        """Whether this is Home Assistant's history of states, and not CASAS sensors' reports."""
        return self._layout.date is None

    def __iter__(self) -> Iterator[Part]:
        layout = self._layout
        for lines in self._lines:
            rows = split(lines.texts, layout.separator)
            numbers: Sequence[int] = range(lines.first, lines.first + len(rows))
            sensors = _column(rows, layout.sensor) if min(map(len, rows)) >= layout.width else [""]
            has_title = self._titles and not self._titles.isdisjoint(lines.texts)
            if has_title or not {"", self._heading}.isdisjoint(sensors):
                numbers = list(self._lines_with_rows(lines, rows))
                rows = [rows[number - lines.first] for number in numbers]
                sensors = _column(rows, layout.sensor)
            if not rows:
                continue
            self._rows += len(rows)
            if layout.date is None:
                times = _column(rows, layout.time)
            else:
                times = list(map(" ".join, map(itemgetter(layout.date, layout.time), rows)))
            labels = map(str.strip, map(" ".join, map(itemgetter(layout.label), rows)))
            yield Part(numbers, times, sensors, _column(rows, layout.value), labels)

    def _lines_with_rows(self, lines: Lines, rows: list[Cells]) -> Iterator[int]:
        """Pass over empty rows, titles and headers. Downloads that were joined repeat them."""
        width, sensor, count = self._layout.width, self._layout.sensor, self._rows
        for number, (text, cells) in enumerate(zip(lines.texts, rows, strict=True), lines.first):
            if not text or text in self._titles:
                continue
            if len(cells) < width or not cells[sensor]:
                if has_content(text):
                    cause = f"expected a time, a sensor and its state, but found {quoted(text)}"
                    raise FileError(self._path, cause, number)
            elif cells[sensor] == self._heading:
                if self.rows_before_headers[-1:] != [count]:
                    self.rows_before_headers.append(count)
            else:
                count += 1
                yield number

    def _find_layout(self, first_lines: list[str]) -> tuple[int, _Layout]:
        for index, line in enumerate(first_lines):
            for separator in SEPARATORS:
                if layout := _layout_of(line, separator):
                    if separator == "\t" and not layout.has_header and _layout_of(line, None):
                        layout = replace(layout, separator=None)  # CASAS mixes tabs and spaces.
                    return index, layout
        for number, line in enumerate(first_lines, 1):
            if line.strip():
                cause = (
                    "is not a sensor log: expected CASAS lines (date, time, sensor, value) or "
                    "the columns entity_id, state and last_changed, "
                    f"but found {quoted(line.strip())}"
                )
                raise FileError(self._path, cause, number)
        raise EmptyLogError(self._path, "the log is empty")


def _column(rows: list[Cells], index: int) -> list[str]:
    return [row[index] for row in rows]


def _layout_of(line: str, separator: str | None) -> _Layout | None:
    """Recognise a header, or the first row of a CASAS log that has none."""
    names = headings(line, separator)
    if columns := _columns(names, "lastchanged", "entityid", "state"):
        return _Layout(separator, None, *columns, has_header=True, label=slice(0))
    names = [_CASAS_HEADINGS.get(name, name) for name in names]
    if (columns := _columns(names, "time", "sensor", "value")) and "date" in names:
        at = next((names.index(name) for name in LABEL_HEADINGS if name in names), None)
        # A label without a heading follows the last column that has one.
        label = slice(len(names), None) if at is None else slice(at, at + 1)
        if at == len(names) - 1:
            label = slice(at, None)
        return _Layout(separator, names.index("date"), *columns, has_header=True, label=label)
    match [cell.strip() for cell in split([line], separator)[0]]:
        case [date, time, _, _, *_] if _LOOKS_LIKE_DATE.fullmatch(date):
            if _LOOKS_LIKE_TIME.match(time):
                return _Layout(separator, 0, 1, 2, 3, has_header=False, label=slice(4, None))
    return None


def _columns(names: list[str], time: str, sensor: str, value: str) -> tuple[int, int, int] | None:
    if not {time, sensor, value} <= set(names):
        return None
    return names.index(time), names.index(sensor), names.index(value)
