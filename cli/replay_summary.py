"""What travel-patterns replay prints for a person."""

from collections import Counter
from collections.abc import Iterable, Iterator
from datetime import datetime
from functools import partial

from travel_patterns.engine.home import Home
from travel_patterns.engine.records import (
    EpisodeRecord,
    Record,
    StatusChanged,
    WanderingEnded,
    WanderingStarted,
)
from travel_patterns.engine.sensing.report import SensorReport
from travel_patterns.engine.travel.rule import PATTERNS, Pattern
from travel_patterns.engine.wording import word

from .logs.log import Log

type Walks = Counter[tuple[Pattern, Pattern]]  # by the network's pattern and the rule's


def count_walks(records: Iterable[Record]) -> tuple[Walks, list[Record]]:
    """Keep only the records that a summary lists, since a long log has very many others."""
    walks: Walks = Counter()
    others: list[Record] = []
    for record in records:
        if isinstance(record, EpisodeRecord):
            walks[record.pattern, record.rule_pattern] += 1
        elif not isinstance(record, StatusChanged):
            others.append(record)
    return walks, others


def summary(
    log: Log, walks: Walks, records: Iterable[Record], *, has_alerts: bool
) -> Iterator[str]:
    """Sum up the walks, and list the bouts."""
    clock = partial(date_and_time, log.home)
    bouts: list[str] = []
    for record in records:
        match record:
            case WanderingStarted():
                bouts.append(f"{clock(record.time)}  {word(*record.reason, str)}")
            case WanderingEnded():
                bouts[-1] += f" It lasted {max(1, round((record.end - record.start) / 60))} min."
    yield f"Readings: {len(log):,}, from {clock(log.start)} to {clock(log.end)}"
    yield from _walks(walks)
    if has_alerts:
        yield f"\nWandering alerts: {len(bouts):,}"
        yield from bouts


def date_and_time(home: Home, time: float) -> str:
    """Return a moment as the home's clock shows it."""
    return f"{datetime.fromtimestamp(time, home.time_zone):%Y-%m-%d %H:%M}"


def _walks(walks: Walks) -> Iterator[str]:
    if not (total := walks.total()):
        yield "Walks: none. A walk needs motion in different places, one soon after the other."
        return
    yield f"Walks: {total:,}\n"
    yield f"{'Pattern':<8}{'Walks':>9}{'Share':>8}{'By the rule':>13}"
    for pattern in PATTERNS:
        count = sum(walks[pattern, other] for other in PATTERNS)
        by_rule = sum(walks[other, pattern] for other in PATTERNS)
        yield f"{pattern:<8}{count:>9,}{count / total:>8.1%}{by_rule:>13,}"
    agreed = sum(walks[pattern, pattern] for pattern in PATTERNS)
    yield f"\nThe network and the rule agree on {agreed:,} of {total:,}."
    yield "A pattern describes a path, not a person: everyone's days have all four."


def sensor_advice(report: SensorReport) -> Iterator[str]:
    """Say what the sensors could show when the log ended."""
    yield from (word(*phrase, str) for phrase in report.advice)
    if report.timings:
        width = max(len("Sensor"), *map(len, report.timings))
        yield f"\n{'Sensor':<{width}}  Stays on  Blind for"
        for sensor, (hold, blind) in report.timings.items():
            yield f"{sensor:<{width}}{hold:>8.0f} s{blind:>9.0f} s"
