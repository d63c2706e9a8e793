"""Makes a report, the same way for Home Assistant and for the command line."""

import re
from collections.abc import Mapping
from datetime import date, timedelta
from typing import NamedTuple

from ..home import Home
from ..records import DailyFigures
from ..wandering.bout import Bout as OpenBout
from .days import day_of
from .findings import Findings
from .page import page
from .periods import Bout
from .series import MOST_DAYS
from .stored import Names, Records
from .table import table
from .words import Words

_MOST_LETTERS = 40  # of the home's name, in a file's


class Present(NamedTuple):
    """What no record tells yet."""

    now: float
    figures: Mapping[str, float]  # today's, so far
    bout: OpenBout | None


class Report(NamedTuple):
    """Both forms."""

    html: str
    csv: str
    file_name: str  # without an ending


def make_report(
    records: Records, home: Home, title: str, names: Names, start: date, end: date, present: Present
) -> Report:
    """Describe a period. The records should reach four weeks further back, for what was usual."""
    now, figures, bout = present
    if figures.get("active_minutes"):
        today = DailyFigures(now, day_of(now, home.time_zone).isoformat(), figures, is_whole=False)
        records[today.type].insert(0, today.as_json(home.time_zone))  # A stored one overrides it.
    start = max(start, end - timedelta(MOST_DAYS))
    findings = Findings(records, home, start, end, now, Bout.so_far(bout, now))
    words = Words(names, home.time_zone)
    plain_title = "-".join(re.findall(r"\w+", title))[:_MOST_LETTERS]
    parts = (words("file_name"), plain_title, findings.start.isoformat(), end.isoformat())
    return Report(
        page(findings, words, title), table(findings, words), "_".join(filter(None, parts))
    )
