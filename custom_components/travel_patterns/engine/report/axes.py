"""A chart's frame: its size, its scales and their labels."""

import math
from collections.abc import Iterable, Iterator, Sequence
from datetime import date
from itertools import chain, count

from .findings import Coverage, Findings
from .markup import Content, Markup, tag
from .series import runs
from .words import Words

FULL_WIDTH, HALF_WIDTH = 680, 330  # in pixels, as printed
COUNT_STEPS = (1, 2, 5, 10, 20, 25, 50, 100, 200, 500)

_LEFT, _RIGHT, _TOP, _BOTTOM = 52, 14, 16, 20
_DAY_WIDTH, _MONTH_WIDTH = 54, 46  # that a label takes
_MOST_MARKS = 5
_DAY_STEPS, _MONTH_STEPS = (1, 2, 7, 14), (1, 2, 3, 6, 12, 24, 60)


class Frame:
    """Maps values to pixels. `top` and `bottom` are the values at those edges."""

    def __init__(self, width: int, height: int, columns: float, bottom: float, top: float) -> None:
        self._width, self._height = width, height
        self._columns, self._bottom, self._top = columns, bottom, top
        self.column_width = (width - _LEFT - _RIGHT) / columns

    def x(self, column: float) -> float:
        """Return where a column begins."""
        return _LEFT + column * self.column_width

    def y(self, value: float) -> float:
        """Return a value's height."""
        share = (value - self._top) / (self._bottom - self._top)
        return _TOP + share * (self._height - _TOP - _BOTTOM)

    def box(self, first: float, last: float, one: float, other: float, style: str) -> Markup:
        """Return a rectangle between two columns and two values."""
        top, bottom = sorted((self.y(one), self.y(other)))
        left, width = self.x(first), max(0.4, self.x(last) - self.x(first))
        return tag("rect", x=left, y=top, width=width, height=bottom - top, class_=style)

    def backdrop(self, first: float, last: float, style: str) -> Markup:
        """Return a rectangle of the whole height."""
        return self.box(first, last, self._bottom, self._top, style)

    def rows(self, labels: Iterable[tuple[float, str]]) -> Iterator[Markup]:
        """Yield a line and a label for each value."""
        for value, label in labels:
            y = self.y(value)
            yield tag("line", x1=_LEFT, x2=self.x(self._columns), y1=y, y2=y, class_="grid")
            yield tag("text", label, x=_LEFT - 5, y=y + 3.5, text_anchor="end")

    def columns(self, labels: Iterable[tuple[float, str]]) -> Iterator[Markup]:
        """Yield a tick and a label for each column."""
        y = self._height - _BOTTOM
        for column, label in labels:
            x = self.x(column)
            is_last = x + 3 * len(label) > self._width
            yield tag("line", x1=x, x2=x, y1=y, y2=y + 4, class_="tick")
            left, anchor = (self._width, "end") if is_last else (x, "middle")
            yield tag("text", label, x=left, y=y + 15, text_anchor=anchor)

    def picture(self, description: str, *content: Content) -> Markup:
        """Return the chart, which a screen reader takes as one picture."""
        size = f"0 0 {self._width} {self._height}"
        return tag("svg", *content, viewBox=size, role="img", aria_label=description)


def calendar(frame: Frame, findings: Findings, words: Words) -> Iterator[Markup]:
    """Yield the dates under a frame whose columns are the period's days."""
    labels = _dates(findings.days, frame.column_width, words)
    return frame.columns(((day - findings.start).days + 0.5, label) for day, label in labels)


def gaps(frame: Frame, findings: Findings) -> Iterator[Markup]:
    """Yield hatching for the days without any data."""
    unknown = (Coverage.NONE, Coverage.AWAY)
    for is_gap, first, last in runs(each in unknown for each in findings.coverage):
        if is_gap:
            yield frame.backdrop(first, last, "none")


def round_steps(low: float, high: float, steps: Sequence[float]) -> list[float]:
    """Return a few evenly spaced round values that enclose a range."""
    sizes = chain(steps, (steps[-1] * 2**power for power in count(1)))
    step = next(s for s in sizes if math.ceil(high / s) - math.floor(low / s) < _MOST_MARKS)
    first = math.floor(low / step)
    return [each * step for each in range(first, max(first + 1, math.ceil(high / step)) + 1)]


def _dates(days: Sequence[date], day_width: float, words: Words) -> list[tuple[date, str]]:
    month = words.language.month
    for step in _DAY_STEPS:
        if step * day_width >= _DAY_WIDTH:
            first = -days[0].weekday() % 7 if step >= 7 else 0
            return [(d, words("short_date", day=d.day, month=month(d))) for d in days[first::step]]
    step = next((s for s in _MONTH_STEPS if 30.5 * s * day_width >= _MONTH_WIDTH), _MONTH_STEPS[-1])
    firsts = [day for day in days if day.day == 1 and (12 * day.year + day.month - 1) % step == 0]
    if step >= 12:
        return [(day, str(day.year)) for day in firsts]
    return [
        (d, f"{month(d)} {d.year}" if d.month == 1 or d is firsts[0] else month(d)) for d in firsts
    ]
