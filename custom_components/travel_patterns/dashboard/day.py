"""The Day card: where the resident was, and what happened."""

from collections.abc import Collection, Iterable
from datetime import timedelta
from typing import NamedTuple

from ..changes import Change
from ..engine.records import (
    ActivityRecord,
    CameHome,
    DailyFigures,
    GotUp,
    LeftHome,
    NightTrip,
    Status,
    StatusChanged,
    Visitors,
    WentToBed,
)
from ..engine.report.days import midnight, moment_of
from ..engine.report.periods import Period
from ..engine.report.series import USUAL_DAYS
from ..engine.report.stored import Records, Stored
from .alerts import alerts_in, wanted_for_alerts
from .one_day import KNOWN_WITHIN, OneDay, span
from .request import Json, Request, View
from .rows import Wanted, parse
from .timeline import Timeline, joined
from .usual_day import usual_day

_OF_ALL_DAYS = (StatusChanged, WentToBed, GotUp, LeftHome, CameHome, DailyFigures)
_OF_THIS_DAY = (NightTrip, Visitors, ActivityRecord)


class _Present(NamedTuple):
    """What no record tells yet."""

    activity: tuple[str, float] | None  # with its start
    open_alerts: Collection[str]


async def _async_make(request: Request) -> Json:
    monitor, day = request.monitor, OneDay(request)
    current = monitor.activities.current
    activity = current and (current[0].id, current[1])
    present = _Present(activity, set(monitor.alerts.open))
    start, until = day.period.start, day.period.end + KNOWN_WITHIN
    earlier = midnight(day.date - timedelta(USUAL_DAYS), day.zone)
    await day.async_fetch(
        USUAL_DAYS + 1,
        Wanted([each.type for each in _OF_ALL_DAYS], earlier, until, with_neighbours=True),
        Wanted([each.type for each in _OF_THIS_DAY], start, until, with_neighbours=True),
        wanted_for_alerts(start),
    )
    return await request.hass.async_add_executor_job(_describe, day, present)


def _describe(day: OneDay, present: _Present) -> Json:
    records = parse(day.texts)
    timeline = Timeline(records, day.moves, day.now)

    def spans(periods: Iterable[Period]) -> list[Json]:
        return [span(period) for period in periods if period.overlaps(day.period)]

    stays = [span(period) | {"room": room} for period, room in timeline.stays(day.period)]
    usual = usual_day(day.date, day.zone, records, timeline)
    named = [stay["room"] for stay in stays]
    places = [stretch["place"] for stretch in usual["stretches"]] if usual else []
    named += [place["room"] for place in places if isinstance(place, dict)]
    guessed = map(Period.of, records[Visitors.type])
    return day.heading(named) | {
        "stays": stays,
        "sleep": spans(timeline.sleep),
        "night_trips": spans(map(Period.of, records[NightTrip.type])),
        "outings": spans(timeline.outings),
        "visitors": spans(joined([*timeline.by_status[Status.VISITORS], *guessed])),
        "away": spans(timeline.by_status[Status.AWAY]),
        "unseen": spans(timeline.unseen(day.period)),
        "bouts": [span(bout.period) for bout in day.bouts(records)],
        "got_up": _starts(day, records[GotUp.type]),
        "went_to_bed": _starts(day, records[WentToBed.type]),
        "activities": _activities(day, records, present),
        "alerts": alerts_in(day.period, records, day.names, present.open_alerts),
        "usual": usual,
    }


def _starts(day: OneDay, facts: Iterable[Stored]) -> list[int]:
    starts = (moment_of(fact["start"]) for fact in facts)
    return [int(start) for start in starts if day.period.start <= start < day.period.end]


def _activities(day: OneDay, records: Records, present: _Present) -> list[Json]:
    stretches = [(Period.of(r), r["activity"], r["name"]) for r in records[ActivityRecord.type]]
    if present.activity:
        key, start = present.activity
        if not any(period.end > start + 1 for period, *_ in stretches):
            stretches.append((Period(start, day.now), key, key))
    return [
        span(period) | {"id": key, "name": day.names.activities.get(key, name)}
        for period, key, name in stretches
        if period.overlaps(day.period)
    ]


_FOLLOWS = (Change.RECORD, Change.ROOM, Change.WANDERING, Change.ACTIVITY)
DAY = View(_async_make, _FOLLOWS, every=60, pause=3)
