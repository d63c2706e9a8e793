"""Activity labels in a file of their own, with the columns start, end and activity."""

from collections.abc import Iterator
from datetime import tzinfo
from itertools import islice
from pathlib import Path

from ..errors import FileError, quoted
from ..text_file import open_text
from .dates import SpelledTimes, parse_time
from .labels import MOST_LABELS, Span, plain_label
from .table import (
    LABEL_HEADINGS,
    MOST_TITLE_LINES,
    SEPARATORS,
    has_content,
    headings,
    short_lines,
    split,
)

_MOST_LINES = 1_000_000
_HEADINGS = (
    ("start", "starttime", "begin", "from"),
    ("end", "endtime", "stop", "to"),
    (*LABEL_HEADINGS, "name"),
)


def read_label_file(path: Path, zone: tzinfo) -> list[Span]:
    """Read the labels. Times without an offset are on the home's clock."""
    with open_text(path) as file:
        lines = list(islice(short_lines(path, file, "a file of labels"), _MOST_LINES + 1))
    if len(lines) > _MOST_LINES:
        raise FileError(path, f"a file of labels may have {_MOST_LINES:,} lines at most")
    rows = list(_rows(path, lines))
    spelled = SpelledTimes(
        lambda: (time for _, start, end, _ in rows for time in (start, end)), needs_seconds=False
    )
    spans = []
    for line, start, end, label in rows:
        try:
            spans.append(Span(*_seconds(start, end, spelled, zone), plain_label(label)))
        except ValueError as error:
            raise FileError(path, str(error), line) from error
    if not (labels := {span.label for span in spans} - {""}):
        raise FileError(path, "has a header but no labels")
    if len(labels) > MOST_LABELS:
        raise FileError(path, f"may have {MOST_LABELS:,} different labels at most")
    return [span for span in spans if span.label]


def _seconds(start: str, end: str, spelled: SpelledTimes, zone: tzinfo) -> tuple[float, float]:
    first, last = (parse_time(text, spelled) for text in (start, end))
    first, last = (moment.replace(tzinfo=moment.tzinfo or zone) for moment in (first, last))
    if last.timestamp() < first.timestamp():
        last = last.replace(fold=1)  # The clocks may have gone back in between.
    if last.timestamp() < first.timestamp():
        raise ValueError(f"the end {quoted(end)} is before the start {quoted(start)}")
    return first.timestamp(), last.timestamp()


def _rows(path: Path, lines: list[str]) -> Iterator[tuple[int, str, str, str]]:
    header, separator, columns = _find_header(path, lines)
    names = headings(next(split([lines[header]], separator)))
    for line, cells in enumerate(split(lines[header + 1 :], separator), header + 2):
        if not has_content(text := " ".join(cells)) or headings(cells) == names:
            continue
        if len(cells) <= max(columns):
            cause = f"expected a start, an end and an activity, but found {quoted(text)}"
            raise FileError(path, cause, line)
        start, end, label = (cells[column].strip() for column in columns)
        yield line, start, end, label


def _find_header(path: Path, lines: list[str]) -> tuple[int, str, list[int]]:
    for index, line in enumerate(lines[:MOST_TITLE_LINES]):
        for separator in filter(None, SEPARATORS):
            names = headings(next(split([line], separator)))
            found = [[names.index(name) for name in each if name in names] for each in _HEADINGS]
            if all(found):
                return index, separator, [columns[0] for columns in found]
    raise FileError(path, "is not a file of labels: expected the columns start, end and activity")
