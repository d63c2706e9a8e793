"""Finds where a log's table begins, and which of its columns hold what."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from .cells import LABEL_HEADINGS, SEPARATORS, Cells, has_content, headings, plain, split
from .values import CODE_OF

_DATE = r"\d{1,4}[-/. ]+\w{1,9}[-/., ]+\d{1,4}\.?|\d{8}|\w+ \d\d?,? \d{4}"
_CLOCK = r"\d\d?[:.]\d\d[-+:.,\d]*(?<=\d) ?([AP]\.?M\.?|Z|UTC|GMT)?"
_LOOKS_LIKE_TIME = re.compile(rf"({_DATE})(T|,? +){_CLOCK}", re.IGNORECASE)
_MOST_CELLS_OF_A_TIME = 5  # 4 Nov 2010 5:40:27 AM
_CASAS_HEADINGS = {
    **dict.fromkeys(("datetime", "timestamp"), "time"),
    **dict.fromkeys(("state", "status", "message"), "value"),
    "sensorid": "sensor",
}


@dataclass(frozen=True, slots=True)
class Layout:
    """The columns, by their indexes."""

    separator: str | None
    time: tuple[int, ...]  # The date and the clock may be in one, or in several.
    sensor: int
    value: int
    label: slice
    heading: str = ""  # that of the sensors' column, where there is a header
    is_history: bool = False  # Home Assistant's states, and not CASAS sensors' reports

    @property
    def width(self) -> int:
        """The fewest cells that a row needs."""
        return max(*self.time, self.sensor, self.value) + 1


def find_layout(lines: list[str]) -> tuple[int, Layout] | None:
    """Return the index of the table's first line, and its layout."""
    for index, line in enumerate(lines):
        if layouts := list(_layouts_of(line)):
            return index, max(layouts, key=lambda layout: _fit(layout, lines[index:]))
    return None


def _fit(layout: Layout, lines: list[str]) -> tuple[int, bool]:
    """Count the values that a layout finds, where a line can be split in several ways.

    On a tie, tabs may be mixed with spaces as in CASAS logs, which have no header.
    """
    rows = (cells for cells in split(lines, layout.separator) if len(cells) >= layout.width)
    found = sum(plain(cells[layout.value]) in CODE_OF for cells in rows)
    return found, layout.separator != "\t" or bool(layout.heading)


def _layouts_of(line: str) -> Iterator[Layout]:
    for separator in SEPARATORS:
        (cells,) = split([line], separator)
        names = headings(line, separator)
        if layout := _from_header(separator, cells, names) or _from_row(separator, cells):
            yield layout


def _from_header(separator: str | None, cells: Cells, names: list[str]) -> Layout | None:
    if {"lastchanged", "entityid", "state"} <= set(names):
        time, sensor, value = map(names.index, ("lastchanged", "entityid", "state"))
        return Layout(
            separator, (time,), sensor, value, slice(0), plain(cells[sensor]), is_history=True
        )
    names = [_CASAS_HEADINGS.get(name, name) for name in names]
    if not {"time", "sensor", "value"} <= set(names):
        return None
    times = tuple(names.index(name) for name in ("date", "time") if name in names)
    sensor, value = names.index("sensor"), names.index("value")
    # A label without a heading follows the last column that has one.
    at = next((names.index(name) for name in LABEL_HEADINGS if name in names), len(names))
    label = slice(at, at + 1 if at < len(names) - 1 else None)
    return Layout(separator, times, sensor, value, label, plain(cells[sensor]))


def _from_row(separator: str | None, cells: Cells) -> Layout | None:
    """Without a header, a row is a time, a sensor, a value and perhaps a label."""
    start = next((index for index, cell in enumerate(cells) if cell.strip()), 0)
    for end in range(min(start + _MOST_CELLS_OF_A_TIME, len(cells) - 2), start, -1):
        when = " ".join(cell.strip() for cell in cells[start:end])
        if has_content(cells[end]) and _LOOKS_LIKE_TIME.fullmatch(when):
            return Layout(separator, tuple(range(start, end)), end, end + 1, slice(end + 2, None))
    return None
