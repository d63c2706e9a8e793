"""Pairs the records that begin and end something: sleep, outings, a status, an alert."""

import math
from bisect import bisect_left, bisect_right
from collections.abc import Collection, Iterable, Iterator, Sequence
from datetime import date, timedelta, tzinfo
from itertools import pairwise
from operator import itemgetter
from typing import NamedTuple

from ..care.resident import LOST_DAY
from ..records import (
    ALERT_TYPES,
    AlertAcknowledged,
    AlertCleared,
    CameHome,
    GotUp,
    LeftHome,
    Status,
    StatusChanged,
    WanderingEnded,
    WanderingStarted,
    WentToBed,
)
from ..units import DAY
from ..wandering.bout import Bout as OpenBout
from .days import day_of, middle_minute, minute_of, moment_of
from .stored import Records, Stored

NIGHT_TURNS_AT = 16 * 60  # From this minute on, sleep belongs to the night that ends tomorrow.
_RESTART = 120  # seconds unseen, at most
_END_WAS_LOST = 2 * DAY  # of a night that seems to last so long


class Period(NamedTuple):
    """Seconds since the Unix epoch."""

    start: float
    end: float

    @classmethod
    def of(cls, record: Stored) -> "Period":
        """Read a record's own start and end."""
        return cls(moment_of(record["start"]), moment_of(record["end"]))

    @property
    def seconds(self) -> float:
        """Its length."""
        return self.end - self.start

    def overlaps(self, other: "Period") -> bool:
        """Tell whether they share any time."""
        return self.start < other.end and other.start < self.end


class Bout(NamedTuple):
    """A bout of wandering that has ended, or one so far."""

    period: Period
    pattern: str | None
    rooms: Sequence[str]

    @classmethod
    def so_far(cls, bout: OpenBout | None, now: float) -> "Bout | None":
        """Return the one that is going on, if any."""
        return cls(Period(bout.start, now), bout.pattern, bout.rooms) if bout else None

    @classmethod
    def all_of(cls, records: Records, going_on: "Bout | None") -> list["Bout"]:
        """Return those on record, and one that is going on unless it has ended meanwhile."""
        bouts = [cls(Period.of(r), r["pattern"], r["rooms"]) for r in records[WanderingEnded.type]]
        if going_on and not any(each.period.end > going_on.period.start for each in bouts):
            bouts.append(going_on)
        return bouts


class PastAlert(NamedTuple):
    """One incident."""

    record: Stored
    raised_at: float
    ended_at: float | None  # None if no record ends it
    answered_by: str | None


def statuses(records: Records, now: float) -> dict[str, list[Period]]:
    """Return when each status held. One goes on through a restart."""
    told = [(moment_of(each["time"]), each["status"]) for each in records[StatusChanged.type]]
    changes = [
        (start, status)
        for (start, status), (end, _) in pairwise([*told, (math.inf, "")])
        if status != Status.CANNOT_SEE or end - start > _RESTART
    ]
    periods: dict[str, list[Period]] = {status: [] for status in Status}
    for (start, status), (end, _) in pairwise([*changes, (now, "")]):
        known = periods.setdefault(status, [])
        is_same = known and known[-1].end == start
        known.append(Period(known.pop().start if is_same else start, end))
    return periods


def sleep(records: Records, by_status: dict[str, list[Period]], now: float) -> list[Period]:
    """Return the times from going to bed to getting up, or to when the engine lost track."""
    lost = [each for each in by_status[Status.CANNOT_SEE] if each.seconds > LOST_DAY]
    breaks = [each.start for each in (*lost, *by_status[Status.AWAY])]
    slept = _paired(records[WentToBed.type], [*_starts(records[GotUp.type]), *breaks], now)
    return [period for period in slept if period.seconds < _END_WAS_LOST]


def outings(records: Records, by_status: dict[str, list[Period]], now: float) -> list[Period]:
    """Return the times from leaving to coming home, or to the start of a time away."""
    ends = [*_starts(records[CameHome.type]), *(each.start for each in by_status[Status.AWAY])]
    return list(_paired(records[LeftHome.type], ends, now))


def nights(records: Records, slept: Iterable[Period], zone: tzinfo) -> dict[date, list[Period]]:
    """Return the sleep that was seen to its end, by the day on which its night ends."""
    got_up, by_day = set(_starts(records[GotUp.type])), dict[date, list[Period]]()
    for period in slept:
        if period.end in got_up:
            by_day.setdefault(night_of(period.end, zone), []).append(period)
    return by_day


def usual_night(slept: Collection[list[Period]], zone: tzinfo) -> tuple[int | None, int | None]:
    """Return the median minutes of the day at which nights began and ended."""
    return (
        middle_minute([minute_of(night[0].start, zone) for night in slept], NIGHT_TURNS_AT),
        middle_minute([minute_of(night[-1].end, zone) for night in slept], NIGHT_TURNS_AT),
    )


def night_of(moment: float, zone: tzinfo) -> date:
    """Return the day on which a moment's night ends."""
    return day_of(moment, zone) + timedelta(minute_of(moment, zone) >= NIGHT_TURNS_AT)


def past_alerts(records: Records) -> list[PastAlert]:
    """Return the incidents in the order in which they were raised."""
    alerts = []
    for kind in ALERT_TYPES:
        ends = [(r["time"], r["time"]) for r in records[AlertCleared.type] if r["alert"] == kind]
        if kind == WanderingStarted.type:
            ends += [(each["time"], each["end"]) for each in records[WanderingEnded.type]]
        answers = [
            (r["time"], r["by"]) for r in records[AlertAcknowledged.type] if r["alert"] == kind
        ]
        raised = [moment_of(each["time"]) for each in records[kind]]
        ended, answered = _after_each(raised, ends), _after_each(raised, answers)
        for index, (record, at) in enumerate(zip(records[kind], raised, strict=True)):
            ended_at = max(at, moment_of(ended[index])) if index in ended else None
            alerts.append(PastAlert(record, at, ended_at, answered.get(index)))
    return sorted(alerts, key=lambda alert: alert.raised_at)


def _after_each(raised: list[float], told: list[tuple[str, str]]) -> dict[int, str]:
    """Return the first thing that was told after each alert and before the next, by its index."""
    timed = sorted(((moment_of(time), what) for time, what in told), key=itemgetter(0))
    return {bisect_right(raised, time) - 1: what for time, what in reversed(timed)}


def _starts(records: Iterable[Stored]) -> list[float]:
    return [moment_of(record["start"]) for record in records]


def _paired(beginnings: Iterable[Stored], ends: list[float], now: float) -> Iterator[Period]:
    ends = [*sorted(ends), math.inf]
    for start, following in pairwise([*sorted(_starts(beginnings)), now]):
        end = min(ends[bisect_left(ends, start)], following, now)
        if start < end:
            yield Period(start, end)
