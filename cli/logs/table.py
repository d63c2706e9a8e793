"""Yields a log's columns as text."""

from collections.abc import Iterator, Sequence
from operator import itemgetter
from pathlib import Path
from typing import NamedTuple

from ..errors import FileError, quoted
from ..text_file import Lines, read_lines
from .cells import Cells, has_content, opening, plain, split
from .layout import find_layout

_MOST_LINES = 20_000_000


class EmptyLogError(FileError):
    """The log has no readings at all."""


class Part(NamedTuple):
    """Consecutive rows of a log, column by column."""

    lines: Sequence[int]
    times: list[str]
    sensors: list[str]
    values: list[str]
    labels: Iterator[str]  # only worked out if they are wanted


class Table:
    """The rows of one log, which can be read once."""

    def __init__(self, path: Path) -> None:
        self._path = path
        first_lines, self._lines = opening(read_lines(path, "a sensor log", _MOST_LINES))
        if not (found := find_layout(first_lines)):
            raise _no_table(path, first_lines)
        start, self._layout = found
        self._titles = set(first_lines[:start])
        self._rows = 0
        self.rows_before_headers: list[int] = []  # filled in as the rows are read
        self.title_lines = sum(map(has_content, first_lines[:start]))
        self.is_history = self._layout.is_history

    def __iter__(self) -> Iterator[Part]:
        layout = self._layout
        for lines in self._lines:
            rows = split(lines.texts, layout.separator)
            numbers: Sequence[int] = range(lines.first, lines.first + len(rows))
            sensors = _column(rows, layout.sensor) if min(map(len, rows)) >= layout.width else [""]
            has_title = self._titles and not self._titles.isdisjoint(lines.texts)
            if has_title or not {"", layout.heading}.isdisjoint(map(plain, set(sensors))):
                if not (numbers := list(self._lines_with_rows(lines, rows))):
                    continue
                rows = [rows[number - lines.first] for number in numbers]
                sensors = _column(rows, layout.sensor)
            self._rows += len(rows)
            times = map(itemgetter(*layout.time), rows)
            yield Part(
                numbers,
                list(map(" ".join, times) if len(layout.time) > 1 else times),
                sensors,
                _column(rows, layout.value),
                map(str.strip, map(" ".join, map(itemgetter(layout.label), rows))),
            )

    def _lines_with_rows(self, lines: Lines, rows: list[Cells]) -> Iterator[int]:
        """Pass over empty rows, titles and headers. Downloads that were joined repeat them."""
        layout, width, count = self._layout, self._layout.width, self._rows
        for number, (text, cells) in enumerate(zip(lines.texts, rows, strict=True), lines.first):
            if not text or not cells or text in self._titles:
                continue
            if len(cells) < width or not (sensor := plain(cells[layout.sensor])):
                if has_content(text):
                    cause = f"expected a time, a sensor and its state, but found {quoted(text)}"
                    raise FileError(self._path, cause, number)
            elif sensor != layout.heading:
                count += 1
                yield number
            elif self.rows_before_headers[-1:] != [count]:
                self.rows_before_headers.append(count)


def _column(rows: list[Cells], index: int) -> list[str]:
    return [row[index] for row in rows]


def _no_table(path: Path, first_lines: list[str]) -> FileError:
    for number, line in enumerate(first_lines, 1):
        if line.strip():
            cause = (
                "is not a sensor log: expected CASAS lines (date, time, sensor, value) or "
                f"the columns entity_id, state and last_changed, but found {quoted(line.strip())}"
            )
            return FileError(path, cause, number)
    return EmptyLogError(path, "the log is empty")
