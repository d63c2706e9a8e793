"""Activity labels in a CASAS log: marks such as `Cook begin`, or a label on each row."""

import re
from array import array
from collections import defaultdict
from collections.abc import Iterable
from itertools import count
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from travel_patterns.engine.units import Times

from ..errors import FileError

MOST_LABELS = 1000

_MARK = re.compile(r"""(.*[^\s=_"'])[\s=_"']+(begin|start|end)["']?""", re.IGNORECASE)
_NO_LABEL = {"other activity", "na", "n/a", "null", "none", "-"}


class Span(NamedTuple):
    """Both its start and its end carry the label."""

    start: float
    end: float
    label: str


def plain_label(text: str) -> str:
    """Return a label whatever its letter case and spacing, or nothing where it means none."""
    label = " ".join(text.replace("_", " ").casefold().split())
    return "" if label in _NO_LABEL else label


class LabelMarks:
    """Collects the labels of a log's rows, as they are read."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._codes = array("H")
        self._code_of: defaultdict[str, int] = defaultdict(count().__next__)

    def add(self, texts: Iterable[str]) -> None:
        """Note the labels of the next rows."""
        codes = list(map(self._code_of.__getitem__, texts))
        if len(self._code_of) > 2 * MOST_LABELS + 1:  # a begin and an end of each, and none
            cause = f"what follows the values can't be labels: there are over {MOST_LABELS:,}"
            raise FileError(self._path, cause)
        self._codes.fromlist(codes)

    @property
    def codes(self) -> NDArray[np.uint16]:
        """A number for the text of each row, to be put in time order with the rows."""
        return np.asarray(self._codes)

    def spans(self, times: Times) -> list[Span]:
        """Pair the marks of rows in time order. One without its partner labels only its own row."""
        codes, meanings, spans = self.codes, list(map(_meaning, self._code_of)), []
        begun: dict[str, float] = {}
        firsts = np.flatnonzero(np.append(True, codes[1:] != codes[:-1]))
        lasts = np.append(firsts[1:], len(codes)) - 1
        runs = zip(
            codes[firsts].tolist(), times[firsts].tolist(), times[lasts].tolist(), strict=True
        )
        for code, first, last in runs:
            label, mark = meanings[code]
            if not label:
                continue
            if not mark:
                spans.append(Span(first, last, label))
            elif mark == "end":
                spans.append(Span(begun.pop(label, first), first, label))
            else:
                begun[label] = last
                spans.append(Span(last, last, label))
        return spans


def _meaning(text: str) -> tuple[str, str]:
    """Return a row's label, and its mark if it has one."""
    mark = _MARK.fullmatch(text)
    return (plain_label(mark[1]), mark[2].lower()) if mark else (plain_label(text), "")
