"""The report as CSV: a row for each day, in which what isn't known is empty."""

import csv
import math
import re
from collections import defaultdict
from datetime import date
from io import StringIO

from .days import day_of, minute_of
from .findings import Coverage, Findings
from .words import Words, unit_of

_BYTE_ORDER_MARK = "\ufeff"  # without which Excel takes it for another encoding
# Also after a separator, since a spreadsheet that expects the other one ends the cell there.
_FORMULA = re.compile(r"""(^|[,;\t\r\n])(?=[\s"]*[-=+@\uff1d\uff0b\uff0d\uff20])""")
_PER_CENT = 100


def table(findings: Findings, words: Words) -> str:
    """With a decimal comma, semicolons part the cells, as spreadsheets expect there."""
    measures = words.in_order(findings.figures.measures)
    columns = {
        words("date"): [day.isoformat() for day in findings.days],
        words("data"): [words(f"day_{coverage}") for coverage in findings.coverage],
        **_events(findings, words),
    }
    headings = [*columns, *(_heading(words, measure) for measure in measures)]
    cells = [*columns.values(), *(_numbers(findings, words, measure) for measure in measures)]
    text = StringIO()
    writer = csv.writer(text, delimiter=";" if "," in words.language.number(0.5) else ",")
    for row in (headings, *zip(*cells, strict=True)):
        writer.writerow(_FORMULA.sub(r"\1'", cell) for cell in row)
    return _BYTE_ORDER_MARK + text.getvalue()


def _heading(words: Words, measure: str) -> str:
    unit = unit_of(measure)
    return (
        words.measure(measure)
        if unit == "count"
        else words(f"in_{unit}", name=words.measure(measure))
    )


def _numbers(findings: Findings, words: Words, measure: str) -> list[str]:
    values = findings.figures.daily(measure) * (_PER_CENT if unit_of(measure) == "share" else 1)
    written = {value: words.language.number(value) for value in set(values[values >= 0].tolist())}
    return ["" if math.isnan(value) else written[value] for value in values.tolist()]


def _events(findings: Findings, words: Words) -> dict[str, list[str]]:
    zone, days, nights = findings.home.time_zone, findings.days, findings.nights

    def clock(moment: float) -> str:
        return "{:02}:{:02}".format(*divmod(minute_of(moment, zone), 60))

    bouts, alerts, changes = (defaultdict[date, list[str]](list) for _ in range(3))
    for bout in findings.bouts:
        bouts[day_of(bout.period.start, zone)].append(clock(bout.period.start))
    for kind, times in findings.alerts.items():
        for time in times:
            alerts[day_of(time, zone)].append(f"{clock(time)} {words.language.text(kind)}")
    for day, record in findings.figures.changes:
        changes[day].append(words.names.reason(record))
    can_count = findings.can_see_wandering
    return {
        words("went_to_bed"): [clock(nights[d][0].start) if d in nights else "" for d in days],
        words("got_up"): [clock(nights[d][-1].end) if d in nights else "" for d in days],
        words("bouts"): [
            str(len(bouts[day])) if bouts[day] or (can_count and seen is Coverage.WHOLE) else ""
            for day, seen in zip(days, findings.coverage, strict=True)
        ],
        words("bout_starts"): [" ".join(bouts[day]) for day in days],
        words("alerts"): [" / ".join(sorted(alerts[day])) for day in days],
        words("changes"): [" ".join(changes[day]) for day in days],
    }
