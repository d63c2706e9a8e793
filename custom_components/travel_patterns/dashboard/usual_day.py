"""A usual day, from the whole days of the four weeks before another."""

from collections.abc import Sequence
from datetime import date, timedelta, tzinfo
from operator import itemgetter

import numpy as np

from ..engine.records import DailyFigures
from ..engine.report.days import MINUTES_A_DAY, ONE_DAY, midnight
from ..engine.report.periods import nights, usual_night
from ..engine.report.series import USUAL_DAYS, runs
from ..engine.report.stored import Records
from ..engine.spans import Spans
from ..engine.units import DAY
from .request import Json
from .timeline import Timeline

_FEWEST_DAYS = 3
_SLOT = 30  # minutes
_LEAST_SHARE = 0.15  # of a slot, for a place to be named
_ASLEEP, _OUT = "asleep", "out"


def usual_day(day: date, zone: tzinfo, records: Records, timeline: Timeline) -> Json | None:
    """Return it, unless too few days were seen whole."""
    first = day - timedelta(USUAL_DAYS)
    whole = [
        its_day
        for record in records[DailyFigures.type]
        if record["is_whole"] and first <= (its_day := date.fromisoformat(record["date"])) < day
    ]
    if len(whole) < _FEWEST_DAYS:
        return None
    slept = nights(records, timeline.sleep, zone)
    to_bed, up = usual_night([slept[each] for each in whole if each in slept], zone)
    return {
        "days": len(whole),
        "stretches": _stretches(whole, zone, timeline),
        "got_up": up,
        "went_to_bed": to_bed,
    }


def _stretches(days: Sequence[date], zone: tzinfo, timeline: Timeline) -> list[Json]:
    """Return each place's share of each slot, on the days when the clocks didn't change."""
    starts = [
        at for day in days if midnight(day + ONE_DAY, zone) - (at := midnight(day, zone)) == DAY
    ]
    if not timeline.moves:
        return []
    minutes = np.add.outer(starts, 60 * np.arange(MINUTES_A_DAY))
    times, entered = zip(*timeline.moves, strict=True)
    rooms = {room: index for index, room in enumerate(sorted(set(entered)))}
    latest = (np.searchsorted(times, minutes, "right") - 1).clip(0)
    found = np.array([rooms[room] for room in entered])[latest]
    places: list[Json | str] = [{"room": room} for room in rooms]
    for name, periods in ((_ASLEEP, timeline.sleep), (_OUT, timeline.outings)):
        found[Spans.of(periods).cover(minutes)] = len(places)
        places.append(name)
    by_slot = found.T.reshape(MINUTES_A_DAY // _SLOT, -1)
    stretches: list[Json] = []
    for index, place in enumerate(places):
        shares = (by_slot == index).mean(axis=1)
        for share, first, last in runs(
            np.where(shares < _LEAST_SHARE, 0, shares).round(1).tolist()
        ):
            if share:
                slots = {"from": first * _SLOT, "to": last * _SLOT}
                stretches.append(slots | {"place": place, "share": share})
    return sorted(stretches, key=itemgetter("from"))
