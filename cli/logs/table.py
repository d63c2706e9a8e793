"""Finds a log's layout, and yields its rows as text."""

import csv
import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from functools import partial
from itertools import chain, islice
from pathlib import Path
from typing import TextIO

from ..errors import FileError, quoted

SEPARATORS = (",", ";", "\t", "|", None)  # None: any run of white space
MOST_TITLE_LINES = 50
_LONGEST_LINE = 10_000
_LOOKS_LIKE_DATE = re.compile(r"\d{1,4}[-/. ]\w{1,9}[-/. ]\d{1,4}|\d{8}|\w+ \d\d?,? \d{4}")
_LOOKS_LIKE_TIME = re.compile(r"\d\d?:\d\d")
_CASAS_HEADINGS = {"sensorid": "sensor", "state": "value", "status": "value", "message": "value"}
LABEL_HEADINGS = ("activity", "label", "activitylabel", "annotation")

type Row = tuple[int, str, str, str]  # line, time, sensor, value


class EmptyLogError(FileError):
    """The log has no readings at all."""


@dataclass(frozen=True, slots=True)
class _Layout:
    separator: str | None
    date: int | None  # None where the time's column holds the date too
    time: int
    sensor: int
    value: int
    has_header: bool
    label: slice | None = None


class Table:
    """The rows of one log."""

    def __init__(
        self, path: Path, file: TextIO, on_label: Callable[[int, str], None] | None = None
    ) -> None:
        """`on_label` is given the number of each row that has a label, and its text."""
        self._path, self._on_label = path, on_label
        lines = short_lines(path, file, "a sensor log")
        opening = list(islice(lines, MOST_TITLE_LINES))
        self._start, self._layout = self._find_layout(opening)
        self._body = chain(opening[self._start :], lines)
        self.rows_before_headers: list[int] = []  # filled in as the rows are read
        self.title_lines = sum(map(has_content, opening[: self._start]))

    @property
    def is_history(self) -> bool:
        """Whether this is Home Assistant's history of states, and not CASAS sensors' reports."""
        return self._layout.date is None

    def __iter__(self) -> Iterator[Row]:
        layout = self._layout
        date, time, sensor, value = layout.date, layout.time, layout.sensor, layout.value
        width = max(date or 0, time, sensor, value) + 1
        heading, rows, label = None, 0, self._on_label and layout.label
        for line, cells in enumerate(split(self._body, layout.separator), self._start + 1):
            if len(cells) < width or not cells[sensor]:
                if has_content(text := " ".join(cells)):
                    cause = f"expected a time, a sensor and its state, but found {quoted(text)}"
                    raise FileError(self._path, cause, line)
            elif layout.has_header and (heading is None or cells[time].endswith(heading)):
                heading = heading or cells[time]  # Downloads that were joined repeat the header.
                self.rows_before_headers.append(rows)
            else:
                when = cells[time] if date is None else f"{cells[date]} {cells[time]}"
                if label and self._on_label and (text := " ".join(cells[label]).strip()):
                    self._on_label(rows, text)
                rows += 1
                yield line, when, cells[sensor], cells[value]

    def _find_layout(self, opening: list[str]) -> tuple[int, _Layout]:
        for index, line in enumerate(opening):
            for separator in SEPARATORS:
                if layout := _layout_of(next(split([line], separator)), separator):
                    if (
                        not layout.has_header
                        and _layout_of(line.split(), None)
                        and separator == "\t"
                    ):
                        layout = replace(layout, separator=None)  # CASAS mixes tabs and spaces.
                    return index, layout
        for number, line in enumerate(opening, 1):
            if line.strip():
                cause = (
                    "is not a sensor log: expected CASAS lines (date, time, sensor, value) or "
                    "the columns entity_id, state and last_changed, "
                    f"but found {quoted(line.strip())}"
                )
                raise FileError(self._path, cause, number)
        raise EmptyLogError(self._path, "the log is empty")


def short_lines(path: Path, file: TextIO, expected: str) -> Iterator[str]:
    """Yield a file's lines, and refuse one that is too long for what is `expected`."""
    for number, line in enumerate(iter(partial(file.readline, _LONGEST_LINE + 1), ""), 1):
        if len(line) > _LONGEST_LINE:
            cause = f"is not {expected}: this line has over {_LONGEST_LINE:,} characters"
            raise FileError(path, cause, number)
        yield line


def split(lines: Iterable[str], separator: str | None) -> Iterator[list[str]]:
    """Split each line by itself, so that a stray quote can't swallow those after it."""
    if separator is None:
        return map(str.split, lines)
    return (
        next(csv.reader([line], delimiter=separator, skipinitialspace=True))
        if '"' in line
        else line.removesuffix("\n").split(separator)
        for line in lines
    )


def has_content(text: str) -> bool:
    """Tell a row from one that holds only separators."""
    return any(map(str.isalnum, text))


def headings(cells: list[str]) -> list[str]:
    """Return the letters of each cell, in lower case."""
    return [re.sub("[^a-z]", "", cell.lower()) for cell in cells]


def _layout_of(cells: list[str], separator: str | None) -> _Layout | None:
    """Recognise a header, or the first row of a CASAS log that has none."""
    names = headings(cells)
    if columns := _columns(names, "lastchanged", "entityid", "state"):
        return _Layout(separator, None, *columns, has_header=True)
    names = [_CASAS_HEADINGS.get(name, name) for name in names]
    if (columns := _columns(names, "time", "sensor", "value")) and "date" in names:
        at = next((names.index(name) for name in LABEL_HEADINGS if name in names), None)
        # A label without a heading follows the last column that has one.
        label = slice(len(names), None) if at is None else slice(at, at + 1)
        if at == len(names) - 1:
            label = slice(at, None)
        return _Layout(separator, names.index("date"), *columns, has_header=True, label=label)
    match [cell.strip() for cell in cells]:
        case [date, time, _, _, *_] if _LOOKS_LIKE_DATE.fullmatch(date):
            if _LOOKS_LIKE_TIME.match(time):
                return _Layout(separator, 0, 1, 2, 3, has_header=False, label=slice(4, None))
    return None


def _columns(names: list[str], time: str, sensor: str, value: str) -> tuple[int, int, int] | None:
    if not {time, sensor, value} <= set(names):
        return None
    return names.index(time), names.index(sensor), names.index(value)
