"""The report's charts. Nothing in them depends on colour."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from statistics import median

import numpy as np

from ..care.trends import PACE
from ..units import Times
from .axes import FULL_WIDTH, HALF_WIDTH, Frame, calendar, gaps, round_steps
from .days import MINUTES_A_DAY, minute_of
from .findings import Findings
from .markup import Markup, tag
from .periods import NIGHT_TURNS_AT, night_of
from .series import runs
from .words import Words, unit_of

_STEPS = {
    "minutes": (1, 2, 5, 10, 15, 30),
    "seconds": (0.2, 0.5, 1, 2, 5),
    "share": (0.01, 0.02, 0.05, 0.1, 0.25),
    "count": (1, 2, 5, 10, 20, 25, 50, 100, 200, 500),
}
_WHOLE_HOURS = (60, 120, 180, 240, 360)
_NOT_FROM_ZERO = (PACE, "sleep_minutes", "share_direct")  # in which a small change matters
_MOST_UNSMOOTHED = 35  # steps
_FEWEST_BOUTS_SHOWN = 3  # on the axis, or a single one would tower
_HOURS = 24
_SHORTEST_NIGHT = (21 * 60, MINUTES_A_DAY + 9 * 60)  # that the chart shows
_NIGHT_STEP = 3 * 60


def is_smoothed(findings: Findings) -> bool:
    """Tell whether there are so many days that a line through each would hide the trend."""
    return findings.figures.step_days == 1 and findings.figures.days > _MOST_UNSMOOTHED


def trend(findings: Findings, words: Words, measure: str) -> Markup:
    """Return a measure over the period, with its usual range and its numbered changes."""
    figures, unit = findings.figures, unit_of(measure)
    values, low, high = series = figures.series(measure)
    least = float(np.nanmin(series)) if measure in _NOT_FROM_ZERO else 0
    most = float(np.nanmax(series))
    steps = _WHOLE_HOURS if unit == "minutes" and most > 2 * _WHOLE_HOURS[0] else _STEPS[unit]
    marks = round_steps(least, most, steps)
    frame = Frame(HALF_WIDTH, 116, figures.days, marks[0], marks[-1])
    edges = _step_edges(findings)
    xs = [frame.x((first + last) / 2) for first, last in edges]
    is_rare = measure == "wandering_minutes"  # so that most days have none, and no range
    line = figures.running_mean(measure) if is_smoothed(findings) else values
    summary = findings.summary(measure)
    mean, lowest, highest = (words.value(measure, each) for each in summary[1:4])
    return frame.picture(
        words("trend_alt", name=words.measure(measure), mean=mean, low=lowest, high=highest),
        None
        if is_rare
        else (_band(frame, xs[a:b], low[a:b], high[a:b]) for a, b in _known_runs(low)),
        gaps(frame, findings),
        frame.rows((mark, _mark(words, measure, mark, marks)) for mark in marks),
        calendar(frame, findings, words),
        _bars(frame, edges, values) if is_rare else _course(frame, xs, values, line),
        (
            _flag(frame, (day - findings.start).days + 0.5, marks, number)
            for number, (day, record) in enumerate(figures.changes, 1)
            if record["measure"] == measure
        ),
    )


def bouts_by_hour(findings: Findings, words: Words) -> Markup:
    """Return how many bouts began in each hour of the day, with the night shaded."""
    zone = findings.home.time_zone
    counts = Counter(minute_of(bout.period.start, zone) // 60 for bout in findings.bouts)
    marks = round_steps(0, max(_FEWEST_BOUTS_SHOWN, *counts.values()), _STEPS["count"])
    frame = Frame(FULL_WIDTH, 130, _HOURS, 0, marks[-1])
    dusk, dawn = (each.hour + each.minute / 60 for each in findings.home.night)
    dark = [(dusk, dawn)] if dusk < dawn else [(0, dawn), (dusk, _HOURS)]
    listed = (f"{words.clock(60 * hour)}: {counts[hour]}" for hour in sorted(counts))
    return frame.picture(
        f"{words('bouts_by_hour')}. {'; '.join(listed)}",
        (frame.backdrop(first, last, "band") for first, last in dark),
        frame.rows((mark, words.language.number(mark)) for mark in marks),
        frame.columns((hour, words.clock(60 * hour)) for hour in range(0, _HOURS, 3)),
        (frame.box(hour + 0.12, hour + 0.88, 0, n, "bar") for hour, n in counts.items()),
        (
            tag("text", str(n), x=frame.x(hour + 0.5), y=frame.y(n) - 3, text_anchor="middle")
            for hour, n in counts.items()
        ),
    )


def nights(findings: Findings, words: Words, description: str) -> Markup:
    """Return a bar for each night in bed and a dot for each trip, or else each week's median."""
    zone, is_daily = findings.home.time_zone, findings.figures.step_days == 1

    def minute(moment: float) -> int:
        return (minute_of(moment, zone) - NIGHT_TURNS_AT) % MINUTES_A_DAY + NIGHT_TURNS_AT

    in_bed = defaultdict[int, list[tuple[float, float]]](list)
    for day, night in findings.nights.items():
        for period in night if is_daily else [night[0]._replace(end=night[-1].end)]:
            start, end = map(minute, period)
            in_bed[(day - findings.start).days].append(
                (start if start <= end else NIGHT_TURNS_AT, end)
            )
    bars = []
    for first, last in _step_edges(findings):
        spans = [span for index in range(first, last) for span in in_bed[index]]
        if spans and not is_daily:
            spans = [(median(s for s, _ in spans), median(e for _, e in spans))]
        margin = 0.12 * (last - first)
        bars += [(first + margin, last - margin, start, end) for start, end in spans]
    minutes = [*_SHORTEST_NIGHT, *(minute for bar in bars for minute in bar[2:])]
    top = math.floor(min(minutes) / _NIGHT_STEP) * _NIGHT_STEP
    bottom = math.ceil(max(minutes) / _NIGHT_STEP) * _NIGHT_STEP
    frame = Frame(FULL_WIDTH, 190, len(findings.days), bottom, top)
    radius = min(2.6, max(1.1, frame.column_width / 3.2))
    return frame.picture(
        description,
        gaps(frame, findings),
        frame.rows((each, words.clock(each)) for each in range(top, bottom + 1, _NIGHT_STEP)),
        calendar(frame, findings, words),
        (frame.box(*bar, "bed") for bar in bars),
        (
            tag(
                "circle",
                cx=frame.x((night_of(trip, zone) - findings.start).days + 0.5),
                cy=frame.y(minute(trip)),
                r=radius,
            )
            for trip in (findings.trips if is_daily else ())
        ),
    )


def coverage(findings: Findings, words: Words, description: str) -> Markup:
    """Return a strip that shows how much is known of each day."""
    frame = Frame(FULL_WIDTH, 54, len(findings.days), 0, 1)
    return frame.picture(
        description,
        (frame.backdrop(first, last, how) for how, first, last in runs(findings.coverage)),
        frame.backdrop(0, len(findings.days), "outline"),
        calendar(frame, findings, words),
    )


def legend(*entries: tuple[str, str]) -> Markup:
    """Return a sample of each style, with its meaning."""
    samples = {
        "line": tag("path", d="M0 5H18", class_="line"),
        "day": tag("circle", cx=9, cy=5, r=1.5, class_="faint"),
        "trip": tag("circle", cx=9, cy=5, r=2.4),
        "flag": tag("path", d="M9 0V10", class_="flag"),
    }
    items = (
        tag(
            "li",
            tag(
                "svg",
                samples.get(style) or tag("rect", width=18, height=10, class_=style),
                viewBox="0 0 18 10",
                aria_hidden="true",
            ),
            meaning,
        )
        for style, meaning in entries
    )
    return tag("ul", items, class_="legend")


def _step_edges(findings: Findings) -> list[tuple[int, int]]:
    """Return the indexes of the days at which each step starts and stops."""
    figures = findings.figures
    firsts = range((figures.steps_start - figures.start).days, figures.days, figures.step_days)
    return [(max(0, first), first + figures.step_days) for first in firsts]


def _known_runs(values: Times) -> Iterator[tuple[int, int]]:
    return ((a, b) for is_known, a, b in runs(np.isfinite(values).tolist()) if is_known)


def _points(frame: Frame, xs: Iterable[float], values: Times) -> list[str]:
    return [f"{x:.1f},{frame.y(value):.1f}" for x, value in zip(xs, values.tolist(), strict=True)]


def _band(frame: Frame, xs: Sequence[float], low: Times, high: Times) -> Markup:
    outline = [*_points(frame, xs, high), *reversed(_points(frame, xs, low))]
    return tag("polygon", points=" ".join(outline), class_="band")


def _course(frame: Frame, xs: Sequence[float], values: Times, line: Times) -> Iterator[Markup]:
    is_smooth = line is not values
    for first, last in _known_runs(values):
        if is_smooth or len(xs) <= _MOST_UNSMOOTHED or last - first == 1:
            for x, value in zip(xs[first:last], values[first:last].tolist(), strict=True):
                style = "faint" if is_smooth else None
                yield tag(
                    "circle", cx=x, cy=frame.y(value), r=1.1 if is_smooth else 1.6, class_=style
                )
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


def _flag(frame: Frame, column: float, marks: Sequence[float], number: int) -> Iterator[Markup]:
    x, top = frame.x(column), frame.y(marks[-1])
    yield tag("line", x1=x, x2=x, y1=top - 3, y2=frame.y(marks[0]), class_="flag")
    yield tag("text", str(number), x=x, y=top - 6, text_anchor="middle", class_="number")


def _mark(words: Words, measure: str, mark: float, marks: Sequence[float]) -> str:
    """All marks of one axis have the same unit."""
    language = words.language
    if unit_of(measure) != "minutes":
        return words.value(measure, mark)
    if marks[1] - marks[0] >= 60:
        return language.fill("formats", "hours", count=mark // 60)
    return language.fill("formats", "minutes", count=mark)
