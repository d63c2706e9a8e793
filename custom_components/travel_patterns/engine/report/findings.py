"""All that a report says of a period, before it is worded."""

from collections import Counter
from collections.abc import Sequence
from datetime import date
from enum import StrEnum
from functools import cached_property
from operator import itemgetter
from typing import NamedTuple

import numpy as np

from ..care.trends import ACTIVITY
from ..home import Home
from ..records import (
    ALERT_TYPES,
    CannotSee,
    DailyFigures,
    GotUp,
    NightTrip,
    RoutineChange,
    Status,
    StatusChanged,
    WanderingEnded,
    WanderingStarted,
    WentToBed,
)
from .days import day_of, days_from, moment_of
from .periods import Bout, Period, night_of, nights, sleep, statuses
from .series import USUAL_DAYS, USUAL_RANGE, WEEK, Figures
from .stored import Records, Stored

# Wandering has a part of its own, and a failure says nothing of the resident.
LISTED_ALERTS = tuple(t for t in ALERT_TYPES if t not in (WanderingStarted.type, CannotSee.type))
_FACTS = (DailyFigures, RoutineChange, StatusChanged, WentToBed, GotUp, NightTrip, WanderingEnded)
RECORD_TYPES = (*(each.type for each in _FACTS), *LISTED_ALERTS)  # that a report is made from

_FEWEST_DAYS = 3  # for a mean
_MOST_CHANGES = 8  # on the page, or years of them would fill it


class Coverage(StrEnum):
    """How much is known of a day."""

    WHOLE = "whole"
    PARTLY = "partly"
    AWAY = "away"
    NONE = "none"


class Summary(NamedTuple):
    """One measure. A mean of too few days is None."""

    days: int
    mean: float
    low: float
    high: float
    early: float | None
    late: float | None


class Findings:
    """The period starts no earlier than the first day with data."""

    def __init__(
        self, records: Records, home: Home, start: date, end: date, now: float, bout: Bout | None
    ) -> None:
        """`bout` is one that is going on at `now`."""
        self.home, zone = home, home.time_zone
        seen = {date.fromisoformat(each["date"]): each for each in records[DailyFigures.type]}
        if start < (first := min(seen, default=start)) <= end:
            start = first
        self.start, self.end, self.days = start, end, days_from(start, end)
        self.figures = Figures(records, start, end)
        by_status = statuses(records, now)
        away = {
            day
            for period in by_status[Status.AWAY]
            for day in days_from(day_of(period.start, zone), day_of(period.end, zone))
        }
        self.coverage = [_coverage(seen.get(day), is_away=day in away) for day in self.days]
        self.counts = Counter(self.coverage)
        slept = nights(records, sleep(records, by_status, now), zone)
        self.nights = {day: night for day, night in slept.items() if start <= day <= end}
        trips = (Period.of(each).start for each in records[NightTrip.type])
        self.trips = [trip for trip in trips if night_of(trip, zone) in self.nights]
        self.bouts = [
            each for each in Bout.all_of(records, bout) if self._includes(each.period.start)
        ]
        raised = {kind: [moment_of(r["time"]) for r in records[kind]] for kind in LISTED_ALERTS}
        self.alerts = {kind: list(filter(self._includes, its)) for kind, its in raised.items()}

    @cached_property
    def main_changes(self) -> list[tuple[date, Stored]]:
        """The latest few, in order. Those of activities give way to the others."""
        changes = self.figures.changes
        ranked = sorted(changes, key=lambda change: not change[1]["measure"].startswith(ACTIVITY))
        return sorted(ranked[-_MOST_CHANGES:], key=itemgetter(0))

    @property
    def can_see_wandering(self) -> bool:
        """Whether no bout means that none was seen."""
        return "wandering_minutes" in self.figures.measures

    @property
    def compared_weeks(self) -> int:
        """How many weeks at either end of the data are compared. None overlap."""
        return min(USUAL_DAYS, len(self._with_data) // 2) // WEEK

    @property
    def compared(self) -> tuple[Sequence[date], Sequence[date]]:
        """The days of those weeks."""
        days, length = self._with_data, WEEK * self.compared_weeks
        return days[:length], days[len(days) - length :]

    def summary(self, measure: str) -> Summary:
        """Sum up a measure that is known on some day."""
        daily = self.figures.daily(measure)
        known = daily[np.isfinite(daily)]
        low, high = np.quantile(known, USUAL_RANGE, method="nearest").tolist()
        parts = (daily[[(day - self.start).days for day in days]] for days in self.compared)
        early, late = (
            float(np.nanmean(part)) if np.isfinite(part).sum() >= _FEWEST_DAYS else None
            for part in parts
        )
        return Summary(len(known), float(known.mean()), low, high, early, late)

    @cached_property
    def _with_data(self) -> Sequence[date]:
        """The days from the first whole one to the last."""
        whole = [i for i, coverage in enumerate(self.coverage) if coverage is Coverage.WHOLE]
        return self.days[whole[0] : whole[-1] + 1] if whole else []

    def _includes(self, moment: float) -> bool:
        return self.start <= day_of(moment, self.home.time_zone) <= self.end


def _coverage(figures: Stored | None, *, is_away: bool) -> Coverage:
    if figures:
        return Coverage.WHOLE if figures["is_whole"] else Coverage.PARTLY
    return Coverage.AWAY if is_away else Coverage.NONE
