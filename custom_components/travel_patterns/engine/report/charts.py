"""The report's charts of bouts, nights and coverage. Nothing in them depends on colour."""

import math
from collections import Counter, defaultdict
from statistics import median

from .axes import COUNT_STEPS, FULL_WIDTH, Frame, calendar, gaps, round_steps
from .days import MINUTES_A_DAY, minute_of
from .findings import Findings
from .markup import Markup, tag
from .periods import NIGHT_TURNS_AT, night_of
from .series import runs
from .words import Words

_FEWEST_BOUTS_SHOWN = 3  # on the axis, or a single one would tower
_FEWEST_BARS = 24  # for which there is room, so that a single night makes no slab
_HOURS = 24
_SHORTEST_NIGHT = (21 * 60, MINUTES_A_DAY + 9 * 60)  # that the chart shows
_NIGHT_STEP = 3 * 60


def bouts_by_hour(findings: Findings, words: Words) -> Markup:
    """Return how many bouts began in each hour of the day, with the night shaded."""
    zone = findings.home.time_zone
    counts = Counter(minute_of(bout.period.start, zone) // 60 for bout in findings.bouts)
    marks = round_steps(0, max(_FEWEST_BOUTS_SHOWN, *counts.values()), COUNT_STEPS)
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
    for first, last in findings.figures.step_edges:
        spans = [span for index in range(first, last) for span in in_bed[index]]
        if spans and not is_daily:
            spans = [(median(s for s, _ in spans), median(e for _, e in spans))]
        margin = max(0.12 * (last - first), 0.5 - len(findings.days) / (2 * _FEWEST_BARS))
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
        "dot": tag("circle", cx=9, cy=5, r=1.5, class_="faint"),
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
