"""The chart of one daily figure over the period."""

import math
from collections.abc import Iterable, Iterator, Sequence

import numpy as np

from ..care.trends import PACE
from ..units import Times
from .axes import COUNT_STEPS, HALF_WIDTH, Frame, calendar, gaps, round_steps
from .findings import Findings
from .markup import Markup, tag
from .series import running_mean, runs
from .words import Words, unit_of

_STEPS = {
    "minutes": (1, 2, 5, 10, 15, 30),
    "seconds": (0.2, 0.5, 1, 2, 5),
    "share": (0.01, 0.02, 0.05, 0.1, 0.25),
    "count": COUNT_STEPS,
}
_WHOLE_HOURS = (60, 120, 180, 240, 360)
_NOT_FROM_ZERO = (PACE, "sleep_minutes", "share_direct")  # in which a small change matters
_DIGIT_WIDTH = 9
_MOST_UNSMOOTHED = 35  # steps


def is_smoothed(findings: Findings) -> bool:
    """Tell whether there are so many steps that a line through each would hide the trend."""
    return len(findings.figures.step_edges) > _MOST_UNSMOOTHED


def trend_chart(findings: Findings, words: Words, measure: str) -> Markup:
    """Return a measure over the period, with its usual range and its numbered changes."""
    figures, unit = findings.figures, unit_of(measure)
    values, low, high = series = figures.series(measure)
    least = float(np.nanmin(series)) if measure in _NOT_FROM_ZERO else 0
    most = float(np.nanmax(series))
    steps = _WHOLE_HOURS if unit == "minutes" and most > 2 * _WHOLE_HOURS[0] else _STEPS[unit]
    marks = round_steps(least, most, steps)
    frame = Frame(HALF_WIDTH, 116, figures.days, marks[0], marks[-1])
    edges = figures.step_edges
    xs = [frame.x((first + last) / 2) for first, last in edges]
    if measure == "wandering_minutes":  # Most days have none, so there is no usual range.
        bands, course = [], _bars(frame, edges, values)
    else:
        bands = [_band(frame, xs[a:b], low[a:b], high[a:b]) for a, b in _known_runs(low)]
        line = running_mean(values) if is_smoothed(findings) else values
        course = _course(frame, xs, values, line)
    summary = findings.summary(measure)
    mean, lowest, highest = (words.value(measure, each) for each in summary[1:4])
    return frame.picture(
        words("trend_alt", name=words.measure(measure), mean=mean, low=lowest, high=highest),
        bands,
        gaps(frame, findings),
        frame.rows((mark, _mark(words, measure, mark, marks)) for mark in marks),
        calendar(frame, findings, words),
        course,
        _flags(frame, findings, measure, marks),
    )


def _known_runs(values: Times) -> Iterator[tuple[int, int]]:
    return ((a, b) for is_known, a, b in runs(np.isfinite(values).tolist()) if is_known)


def _points(frame: Frame, xs: Iterable[float], values: Times) -> list[str]:
    return [f"{x:.1f},{frame.y(value):.1f}" for x, value in zip(xs, values.tolist(), strict=True)]


def _band(frame: Frame, xs: Sequence[float], low: Times, high: Times) -> Markup:
    outline = [*_points(frame, xs, high), *reversed(_points(frame, xs, low))]
    return tag("polygon", points=" ".join(outline), class_="band")


def _course(frame: Frame, xs: Sequence[float], values: Times, line: Times) -> Iterator[Markup]:
    radius, style = (1.6, None) if line is values else (min(1.1, 12 / math.sqrt(len(xs))), "faint")
    for x, value in zip(xs, values.tolist(), strict=True):
        if not math.isnan(value):
            yield tag("circle", cx=x, cy=frame.y(value), r=radius, class_=style)
    for first, last in _known_runs(line):
        points = " ".join(_points(frame, xs[first:last], line[first:last]))
        yield tag("polyline", points=points, class_="line")


def _bars(frame: Frame, edges: Sequence[tuple[int, int]], values: Times) -> Iterator[Markup]:
    """Draw 0 as a line, which a day that isn't known lacks."""
    for first, last in _known_runs(values):
        ends = (frame.x(edges[first][0]), frame.x(edges[last - 1][1]))
        yield tag("polyline", points=" ".join(_points(frame, ends, np.zeros(2))), class_="line")
    for (first, last), value in zip(edges, values.tolist(), strict=True):
        if value > 0:
            yield frame.box(first + 0.1, last - 0.1, 0, value, "bar")


def _flags(frame: Frame, findings: Findings, measure: str, marks: list[float]) -> Iterator[Markup]:
    top, label_x = frame.y(marks[-1]), math.inf
    for number, (day, record) in reversed(list(enumerate(findings.main_changes, 1))):
        if record["measure"] == measure:
            x = frame.x((day - findings.start).days + 0.5)
            label_x = min(x, label_x - _DIGIT_WIDTH)
            yield tag("line", x1=x, x2=x, y1=top - 3, y2=frame.y(marks[0]), class_="flag")
            yield tag("text", str(number), x=label_x, y=top - 6, class_="number")


def _mark(words: Words, measure: str, mark: float, marks: Sequence[float]) -> str:
    """All marks of one axis have the same unit."""
    language = words.language
    if unit_of(measure) != "minutes":
        return words.value(measure, mark)
    if marks[1] - marks[0] >= 60:
        return language.fill("formats", "hours", count=mark // 60)
    return language.fill("formats", "minutes", count=mark)
