"""Splits the lines of a table into cells, however a spreadsheet has saved them."""

import csv
import re
from collections.abc import Iterator
from itertools import chain, repeat

from ..text_file import Lines

SEPARATORS = (",", ";", "\t", "|", None)  # None: any run of white space
LABEL_HEADINGS = ("activity", "label", "activitylabel", "annotation")

_MOST_TITLE_LINES = 50

type Cells = list[str]


def opening(parts: Iterator[Lines]) -> tuple[list[str], Iterator[Lines]]:
    """Return the lines among which a table must begin, and all the file's lines once more."""
    texts: list[str] = []
    taken = []
    while len(texts) <= _MOST_TITLE_LINES and (part := next(parts, None)):
        texts += part.texts
        taken.append(part)
    return texts[: _MOST_TITLE_LINES + 1], chain(taken, parts)


def split(lines: list[str], separator: str | None) -> list[Cells]:
    """Return the cells of each line, and none for a line on which a quoted cell goes on."""
    if '"' not in "".join(lines):
        return list(map(str.split, lines, repeat(separator)))
    if separator is None:
        return [line.replace('"', "").split() for line in lines]
    try:
        return list(_quoted_rows(lines, separator))
    except csv.Error:  # A stray quote must not swallow the rows after it.
        return [
            next(csv.reader([line], delimiter=separator, skipinitialspace=True)) for line in lines
        ]


def _quoted_rows(lines: list[str], separator: str) -> Iterator[Cells]:
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True)
    done = 0
    for cells in reader:
        yield cells
        for line in lines[done + 1 : reader.line_num]:
            if line.partition('"')[0].count(separator) > 1:
                raise csv.Error("a cell holds what looks like a row")
            yield []
        done = reader.line_num


def plain(cell: str) -> str:
    """Return a cell whatever its letter case and padding."""
    return cell.strip().casefold()


def has_content(text: str) -> bool:
    """Tell a row from one that holds only separators."""
    return any(map(str.isalnum, text))


def headings(line: str, separator: str | None) -> list[str]:
    """Read a line as a header: the letters of each cell, in lower case."""
    return [re.sub("[^a-z]", "", cell.lower()) for cell in split([line], separator)[0]]
