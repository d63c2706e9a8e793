"""The report as one page that prints well, runs no script and loads nothing."""

from collections.abc import Iterable, Iterator
from datetime import timedelta
from importlib.resources import files
from statistics import median

from ..care.clock import Clock
from ..care.trends import ACTIVITY
from . import charts
from .findings import Coverage, Findings
from .markup import Content, Markup, tag
from .periods import usual_night
from .series import WEEK
from .trend_chart import is_smoothed, trend_chart
from .words import Words

_STYLE = files(__package__).joinpath("page.css").read_text(encoding="utf-8")
_HEAD = Markup(
    '<meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">'
    '<meta http-equiv="Content-Security-Policy" '
    "content=\"default-src 'none'; style-src 'unsafe-inline'\">"
)
_HATCHING = Markup(
    '<svg width="0" height="0" aria-hidden="true" class="patterns">'
    '<pattern id="hatching" width="6" height="6" patternUnits="userSpaceOnUse">'
    '<rect width="6" height="6" fill="#fff"/><path d="M-1 1 1-1M0 6 6 0M5 7 7 5"/></pattern></svg>'
)
_NOT_KNOWN = "\N{EN DASH}"
_MOST_BOUTS_LISTED = 12
_MOST_TITLE_LETTERS = 60  # at the foot of each sheet
# Others get a chart only if a change was noticed in them.
_CHARTED = (
    "active_minutes",
    "walks",
    "seconds_between_rooms",
    "sleep_minutes",
    "night_trips",
    "out_minutes",
    "wandering_minutes",
    "share_direct",
)


def page(findings: Findings, words: Words, title: str) -> str:
    """Return the HTML."""
    period = words("period", start=findings.start, end=findings.end)
    has_data = findings.figures.measures or findings.bouts or findings.nights
    parts = (_changes, _trends, _bouts, _nights, _alerts, _summary) if has_data else ()
    body = tag(
        "main",
        _HATCHING,
        tag("header", tag("h1", words("title")), tag("p", tag("b", title), " · ", period)),
        tag("p", words("purpose"), class_="note"),
        _section(words("in_brief"), tag("ul", (tag("li", s) for s in _in_brief(findings, words)))),
        (part(findings, words) for part in (*parts, _coverage, _method)),
    )
    footer = "".join(f"\\{ord(c):06x}" for c in f"{title[:_MOST_TITLE_LETTERS]} · {period}")
    head = tag(
        "head",
        _HEAD,
        tag("title", f"{words('title')} · {title} · {period}"),
        tag("style", Markup(f'{_STYLE}@page {{ @bottom-left {{ content: "{footer}"; }} }}')),
    )
    return f"<!doctype html>\n{tag('html', head, tag('body', body), lang=words.language.code)}\n"


def _section(heading: str, *content: Content, style: str | None = None) -> Markup:
    return tag("section", tag("h2", heading), content, class_=style)


def _table(headings: Iterable[Content], style: str, *bodies: Content) -> Markup:
    head = tag("tr", (tag("th", heading, scope="col") for heading in headings))
    return tag("table", tag("thead", head), (tag("tbody", b) for b in bodies if b), class_=style)


def _row(first: Content, *others: Content) -> Markup:
    return tag("tr", tag("th", first, scope="row"), (tag("td", cell) for cell in others))


def _in_brief(findings: Findings, words: Words) -> Iterator[str]:
    yield _say_coverage(findings, words)
    if findings.bouts or findings.counts[Coverage.WHOLE]:
        yield _say_bouts(findings, words)
    if findings.nights:
        yield _say_nights(findings, words)


def _say_coverage(findings: Findings, words: Words) -> str:
    whole, partly = findings.counts[Coverage.WHOLE], findings.counts[Coverage.PARTLY]
    key = "say_coverage" if whole or partly else "say_no_data"
    return words(key, days=len(findings.days), whole=whole, partly=partly)


def _say_bouts(findings: Findings, words: Words) -> str:
    if not (bouts := findings.bouts):
        return words("say_no_bouts" if findings.can_see_wandering else "say_cannot_see_bouts")
    is_night, (dusk, dawn) = Clock(findings.home).is_night, findings.home.night
    at_night = sum(is_night(bout.period.start) for bout in bouts)
    typical = timedelta(seconds=median(bout.period.seconds for bout in bouts))
    return words(
        "say_bouts", count=len(bouts), typical=typical, at_night=at_night, dusk=dusk, dawn=dawn
    )


def _say_nights(findings: Findings, words: Words) -> str:
    to_bed, up = usual_night(findings.nights.values(), findings.home.time_zone)
    times = {"to_bed": words.clock(to_bed or 0), "up": words.clock(up or 0)}
    return words("say_nights", count=len(findings.nights), **times)


def _summary(findings: Findings, words: Words) -> Content:
    def row(measure: str) -> Markup:
        days, mean, low, high, early, late = findings.summary(measure)
        shown = (mean, early, late) if weeks else (mean,)
        means = [_NOT_KNOWN if each is None else words.value(measure, each) for each in shown]
        ends = dict.fromkeys(words.value(measure, each) for each in (low, high))
        usual = " \N{EN DASH} ".join(ends) if days >= WEEK else _NOT_KNOWN
        return _row(words.measure(measure), *means, usual, str(days))

    if not (measures := words.in_order(findings.figures.measures)):
        return None
    weeks = findings.compared_weeks
    compared = [
        (words(key, weeks=weeks), tag("small", words("from_day", day=days[0])))
        for key, days in zip(("first_weeks", "last_weeks"), findings.compared, strict=True)
        if days
    ]
    headings = [
        words("measure"),
        words("whole_period"),
        *compared,
        words("most_days"),
        words("days"),
    ]
    own = [row(measure) for measure in measures if not measure.startswith(ACTIVITY)]
    learned = [row(measure) for measure in measures if measure.startswith(ACTIVITY)]
    between = tag("tr", tag("th", words("activities"), scope="rowgroup", colspan=len(headings)))
    table = _table(headings, "figures", own, learned and [between, *learned])
    note = tag("p", words("figures_note"), class_="note")
    return _section(words("figures"), note, table)


def _changes(findings: Findings, words: Words) -> Content:
    items = [
        tag("li", tag("b", words.language.day(day)), " · ", words.names.reason(record))
        for day, record in findings.main_changes
    ]
    others = len(findings.figures.changes) - len(items)
    more = tag("p", words("more_changes", count=others), class_="note") if others else None
    listed = tag("ol", items) if items else tag("p", words("no_changes"))
    return _section(words("changes"), listed, more)


def _trends(findings: Findings, words: Words) -> Content:
    if (figures := findings.figures).days < WEEK:
        return None
    shown = {
        *_CHARTED,
        *(r["measure"] for _, r in findings.main_changes if ACTIVITY not in r["measure"]),
    }
    pictures = [
        tag("figure", tag("figcaption", words.measure(m)), trend_chart(findings, words, m))
        for m in words.in_order(figures.measures)
        if m in shown
    ]
    step = "day" if figures.step_days == 1 else "week"
    course = [("line", words(f"each_{step}"))]
    if is_smoothed(findings):
        course = [("dot", words(f"each_{step}")), ("line", words(f"seven_{step}s"))]
    legend = charts.legend(
        *course,
        ("band", words("usual_range")),
        ("none", words("day_none")),
        *([("flag", words("change"))] if figures.changes else []),
    )
    grid = tag("div", pictures, class_="charts")
    return pictures and _section(words("trends"), legend, grid)


def _bouts(findings: Findings, words: Words) -> Content:
    if not (bouts := findings.bouts):
        return None
    latest = bouts[: -_MOST_BOUTS_LISTED - 1 : -1]
    rows = (
        _row(
            words.moment(period.start),
            words.language.duration(period.seconds),
            words(pattern) if pattern else _NOT_KNOWN,
            ", ".join(map(words.names.place, rooms)),
        )
        for period, pattern, rooms in latest
    )
    figure = tag(
        "figure",
        tag("figcaption", words("bouts_by_hour")),
        charts.bouts_by_hour(findings, words),
        charts.legend(("bar", words("bouts")), ("band", words("night"))),
    )
    note = tag("p", words("method_bouts"), class_="note")
    heading = words("all_bouts" if len(latest) == len(bouts) else "latest_bouts", count=len(latest))
    headings = map(words, ("began", "length", "pattern", "rooms"))
    return _section(
        words("wandering_minutes"), note, figure, tag("h3", heading), _table(headings, "list", rows)
    )


def _nights(findings: Findings, words: Words) -> Content:
    if not findings.nights:
        return None
    is_daily = findings.figures.step_days == 1
    legend = charts.legend(
        ("bed", words("in_bed" if is_daily else "in_bed_weekly")),
        *([("trip", words("trip"))] if is_daily and findings.trips else []),
        ("none", words("day_none")),
    )
    picture = charts.nights(findings, words, _say_nights(findings, words))
    return _section(
        words("nights"),
        tag("p", words("method_bed"), class_="note"),
        picture,
        legend,
        style="together",
    )


def _alerts(findings: Findings, words: Words) -> Content:
    rows = [
        _row(words.language.text(kind), str(len(times)), words.moment(times[-1]))
        for kind, times in findings.alerts.items()
        if times
    ]
    table = _table(map(words, ("alert", "count", "latest")), "list", rows)
    note = tag("p", words("alerts_note"), class_="note")
    return rows and _section(words("alerts"), table, note, style="together")


def _coverage(findings: Findings, words: Words) -> Content:
    counted = (
        (how, words("counted", name=words(f"day_{how}"), days=findings.counts[how]))
        for how in Coverage
        if findings.counts[how]
    )
    return _section(
        words("coverage"),
        charts.coverage(findings, words, _say_coverage(findings, words)),
        charts.legend(*counted),
        tag("p", words("coverage_note"), class_="note"),
        style="together",
    )


def _method(findings: Findings, words: Words) -> Content:
    rooms = sorted(map(words.names.place, set(findings.home.locating_sensors().values())))
    notes = [
        words("method_sensors", rooms=rooms or _NOT_KNOWN, zone=str(findings.home.time_zone)),
        *map(words, ("method_movement", "method_changes")),
    ]
    listed = tag("ul", (tag("li", note) for note in notes), class_="note")
    return _section(words("method"), listed, style="together")
