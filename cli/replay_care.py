"""What travel-patterns replay tells a person of the resident's days, and of care's alerts."""

from collections.abc import Iterator, Sequence
from statistics import median

from travel_patterns.engine.care.clock import Clock
from travel_patterns.engine.care.signals import describe_signals
from travel_patterns.engine.home import Home
from travel_patterns.engine.languages import ENGLISH
from travel_patterns.engine.records import (
    AlertCleared,
    CannotSee,
    DailyFigures,
    GotUp,
    Inactivity,
    LongBathroomStay,
    LongOuting,
    NightExit,
    Record,
    RoutineChange,
    SensorProblem,
    Status,
    Visitors,
    WentToBed,
)
from travel_patterns.engine.wording import word

from .replay_summary import date_and_time

_FIGURES = {
    "sleep_minutes": "In bed",
    "night_trips": "Night trips",
    "active_minutes": "Moving",
    "outings": "Outings",
    "out_minutes": "Out",
    "seconds_between_rooms": "Room to room",
}


def care_summary(home: Home, records: Sequence[Record], status: Status) -> Iterator[str]:
    """List the alerts and notices, describe a usual day, and say what the sensors allow."""
    ends = {(r.alert, r.start): r.time for r in records if isinstance(r, AlertCleared)}
    kinds = Inactivity | NightExit | LongBathroomStay | LongOuting | CannotSee
    alerts = [record for record in records if isinstance(record, kinds)]
    yield f"Other alerts: {len(alerts):,}"
    for alert in alerts:
        end = ends.get((alert.type, alert.start))
        outcome = (
            "Still open." if end is None else f"Cleared after {ENGLISH.duration(end - alert.time)}."
        )
        reason = word(*alert.reason, str)
        yield f"{date_and_time(home, alert.time)}  {alert.type}: {reason} {outcome}"
    notices = [record for record in records if isinstance(record, RoutineChange | SensorProblem)]
    yield f"\nNotices: {len(notices):,}"
    for notice in notices:
        yield f"{date_and_time(home, notice.time)}  {word(*notice.reason, str)}"
    yield from _usual_day(home, records)
    if visits := sum(isinstance(record, Visitors) for record in records):
        yield f"\nTimes at which visitors seemed to be there: {visits:,}"
    yield f"\nStatus at the end: {status.replace('_', ' ')}\n"
    yield from (word(*phrase, str) for phrase in describe_signals(home))


def _usual_day(home: Home, records: Sequence[Record]) -> Iterator[str]:
    days = [day.figures for day in records if isinstance(day, DailyFigures) and day.is_whole]
    if not days:
        return
    yield f"\nA usual day (the median; whole days: {len(days):,})"
    clock = Clock(home)
    for name, kind in (("Went to bed", WentToBed), ("Got up", GotUp)):
        # Counted from the afternoon, so that midnight doesn't split the evenings.
        if hours := [(clock.hour(r.start) - 15) % 24 for r in records if isinstance(r, kind)]:
            hour, minute = divmod(round((median(hours) + 15) * 60), 60)
            yield f"{name:<14}{hour % 24:02}:{minute:02}"
    for measure, name in _FIGURES.items():
        if values := [day[measure] for day in days if measure in day]:
            usual = median(values)
            text = ENGLISH.duration(60 * usual) if measure.endswith("minutes") else f"{usual:.2g}"
            yield f"{name:<14}{text}{' s' * measure.startswith('seconds')}"
