"""Each daily figure over a period, with its usual range. What isn't known is NaN, never 0."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from datetime import date, timedelta
from itertools import groupby
from typing import NamedTuple

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from ..care.trends import comparable
from ..records import DailyFigures, RoutineChange
from ..units import Times
from .stored import Records, Stored

USUAL_DAYS = 28  # before a day, which make its usual range
USUAL_RANGE = (0.1, 0.9)  # as quantiles
MOST_DAYS = 20 * 366  # in a period
WEEK = 7

_FEWEST_USUAL = 7
_MOST_DAILY_STEPS = 190
_VISITORS = "visitor_minutes"
_COUNTED_WHEN_SEEN = ("wandering_minutes", _VISITORS)


class Series(NamedTuple):
    """One measure, with a value for each step."""

    values: Times
    low: Times
    high: Times


class Figures:
    """The days from `start` to `end`. The records should reach `USUAL_DAYS` further back."""

    def __init__(self, records: Records, start: date, end: date) -> None:
        self.start, self.end = start, end
        self.days = (end - start).days + 1
        self.step_days = 1 if self.days <= _MOST_DAILY_STEPS else WEEK
        first, length = start.toordinal() - USUAL_DAYS, USUAL_DAYS + self.days
        self._values: dict[str, Times] = defaultdict(lambda: np.full(length, np.nan))
        for record in records[DailyFigures.type]:
            if 0 <= (index := date.fromisoformat(record["date"]).toordinal() - first) < length:
                for measure, value in telling(record).items():
                    self._values[measure][index] = value
        known = [key for key in self._values if not np.isnan(self.daily(key)).all()]
        self.measures = [k for k in known if k != _VISITORS or np.nansum(self.daily(k))]
        self.changes = [
            (day, record)
            for record in records[RoutineChange.type]
            if start <= (day := _noticed_on(record)) <= end
        ]

    def daily(self, measure: str) -> Times:
        """Return a value for each day."""
        return self._values[measure][USUAL_DAYS:]

    @property
    def steps_start(self) -> date:
        """The first day of the first step. The last step is whole, so this may precede `start`."""
        return self.start - timedelta(-self.days % self.step_days)

    @property
    def step_edges(self) -> list[tuple[int, int]]:
        """The indexes of the days at which each step starts and stops."""
        firsts = range((self.steps_start - self.start).days, self.days, self.step_days)
        return [(max(0, first), first + self.step_days) for first in firsts]

    def series(self, measure: str) -> Series:
        """Return the mean of each step's known days, with the range of most days before it."""
        padded = np.pad(
            self.daily(measure), (-self.days % self.step_days, 0), constant_values=np.nan
        )
        firsts = [first for first, _ in self.step_edges]
        before = sliding_window_view(self._values[measure], USUAL_DAYS)[firsts]
        return Series(_means(padded.reshape(-1, self.step_days), 1), *_ranges(before))


def telling(day: Stored) -> dict[str, float]:
    """Return the figures of a day that can stand beside those of others.

    A total from part of a day would look like a fall. But a bout or a visit that was seen, was.
    """
    figures, is_whole = day["figures"], day["is_whole"]
    seen = {key: figures[key] for key in _COUNTED_WHEN_SEEN if figures.get(key)}
    return comparable({_VISITORS: 0, **figures}, is_whole=is_whole) | seen


def running_mean(values: Times) -> Times:
    """Return for each step the mean of the seven around it, if most of them are known."""
    padded = np.pad(values, WEEK // 2, constant_values=np.nan)
    return _means(sliding_window_view(padded, WEEK), WEEK // 2 + 1)


def runs[T](items: Iterable[T]) -> Iterator[tuple[T, int, int]]:
    """Yield each item that repeats, with the indexes at which its run starts and stops."""
    stop = 0
    for item, run in groupby(items):
        start, stop = stop, stop + sum(1 for _ in run)
        yield item, start, stop


def _noticed_on(change: Stored) -> date:
    """A change is told as the last day that it rests on ends."""
    return date.fromisoformat(change["time"][:10]) - timedelta(1)


def _means(rows: Times, fewest: int) -> Times:
    counts = np.isfinite(rows).sum(axis=1)
    return np.where(counts >= fewest, np.nansum(rows, axis=1) / np.maximum(counts, 1), np.nan)


def _ranges(rows: Times) -> Iterable[Times]:
    """As `np.nanquantile` would, which takes a hundred times as long."""
    ordered, counts = np.sort(rows), np.isfinite(rows).sum(axis=1)  # NaN sorts last.
    for share in USUAL_RANGE:
        nearest = np.rint(share * (counts - 1)).astype(int).clip(0)
        yield np.where(counts >= _FEWEST_USUAL, ordered[np.arange(len(rows)), nearest], np.nan)
