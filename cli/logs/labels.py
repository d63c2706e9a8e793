"""Activity labels in a CASAS log: marks such as `Cook begin`, or a label on each row."""

import re
from array import array
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..errors import FileError
from .wall_clock import Times

MOST_LABELS = 1000

_MARK = re.compile(r"""(.+?)[\s=_"']+(begin|start|end)["']?""", re.IGNORECASE)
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
        self._rows, self._codes = array("I"), array("H")
        self._code_of = {"": 0}

    def __len__(self) -> int:
        return len(self._rows)

    def add(self, row: int, text: str) -> None:
        """Note a row's label."""
        if len(self._code_of) > 2 * MOST_LABELS:
            cause = f"what follows the values can't be labels: there are over {MOST_LABELS:,}"
            raise FileError(self._path, cause)
        self._rows.append(row)
        self._codes.append(self._code_of.setdefault(text, len(self._code_of)))

    def codes(self, rows: int) -> NDArray[np.uint16]:
        """Return a number for the text of each row, in the file's order."""
        codes = np.zeros(rows, np.uint16)
        codes[np.asarray(self._rows)] = self._codes
        return codes

    def spans(self, times: Times, codes: NDArray[np.uint16]) -> list[Span]:
        """Pair the marks of rows in time order. One without its partner labels only its own row."""
        texts, spans = list(self._code_of), []
        begun: dict[str, float] = {}
        firsts = np.flatnonzero(np.append(True, codes[1:] != codes[:-1]))
        lasts = np.append(firsts[1:], len(codes)) - 1
        runs = zip(
            codes[firsts].tolist(), times[firsts].tolist(), times[lasts].tolist(), strict=True
        )
        for code, first, last in runs:
            mark = _MARK.fullmatch(texts[code])
            if not (label := plain_label(mark[1] if mark else texts[code])):
                continue
            if not mark:
                spans.append(Span(first, last, label))
            elif mark[2].lower() == "end":
                spans.append(Span(begun.pop(label, first), first, label))
            else:
                begun[label] = last
                spans.append(Span(last, last, label))
        return spans
