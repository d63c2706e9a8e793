"""Activity labels in a file of their own, with the columns start, end and activity."""

from collections.abc import Iterator
from datetime import tzinfo
from itertools import count
from pathlib import Path

from ..errors import FileError, quoted
from ..text_file import read_lines
from .cells import LABEL_HEADINGS, SEPARATORS, has_content, headings, opening, split
from .dates import TimeParser
from .labels import MOST_LABELS, Span, plain_label

_MOST_LINES = 1_000_000
_HEADINGS = (
    ("start", "starttime", "begin", "from"),
    ("end", "endtime", "stop", "to"),
    (*LABEL_HEADINGS, "name"),
)


def read_label_file(path: Path, zone: tzinfo) -> list[Span]:
    """Read the labels. Times without an offset are on the home's clock."""
    rows = list(_rows(path))
    parser = TimeParser(
        lambda: (time for _, start, end, _ in rows for time in (start, end)),
        needs_seconds=False,
    )
    spans = []
    for line, start, end, label in rows:
        try:
            spans.append(Span(*_seconds(start, end, parser, zone), plain_label(label)))
        except ValueError as error:
            raise FileError(path, str(error), line) from error
    if not (labels := {span.label for span in spans} - {""}):
        raise FileError(path, "has a header but no labels")
    if len(labels) > MOST_LABELS:
        raise FileError(path, f"may have {MOST_LABELS:,} different labels at most")
    return sorted({span for span in spans if span.label})


def _seconds(start: str, end: str, parser: TimeParser, zone: tzinfo) -> tuple[float, float]:
    first, last = parser.parse(start), parser.parse(end)
    first, last = (moment.replace(tzinfo=moment.tzinfo or zone) for moment in (first, last))
    if last.timestamp() < first.timestamp():
        last = last.replace(fold=1)  # The clocks may have gone back in between.
    if last.timestamp() < first.timestamp():
        raise ValueError(f"the end {quoted(end)} is before the start {quoted(start)}")
    return first.timestamp(), last.timestamp()


def _rows(path: Path) -> Iterator[tuple[int, str, str, str]]:
    first_lines, parts = opening(read_lines(path, "a file of labels", _MOST_LINES))
    header, separator, columns = _find_header(path, first_lines)
    titles, names = set(first_lines[:header]), headings(first_lines[header], separator)
    for first, texts in parts:
        for line, text, cells in zip(count(first), texts, split(texts, separator)):
            if not cells or text in titles or not has_content(text):
                continue
            if len(cells) <= max(columns):
                cause = f"expected a start, an end and an activity, but found {quoted(text)}"
                raise FileError(path, cause, line)
            start, end, label = (cells[column].strip() for column in columns)
            is_header = not start[:1].isdigit() and headings(text, separator) == names
            if not is_header:
                yield line, start, end, label


def _find_header(path: Path, lines: list[str]) -> tuple[int, str, list[int]]:
    for index, line in enumerate(lines):
        for separator in filter(None, SEPARATORS):
            names = headings(line, separator)
            found = [[names.index(name) for name in each if name in names] for each in _HEADINGS]
            if all(found):
                return index, separator, [columns[0] for columns in found]
    raise FileError(path, "is not a file of labels: expected the columns start, end and activity")
