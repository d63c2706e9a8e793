"""The Routine card: the learned activities over a day and a week."""

from collections import defaultdict
from collections.abc import Iterable
from datetime import date
from statistics import fmean

from homeassistant.const import Platform

from ..activities.catalogue import LEARNING, ONE_SENSOR
from ..changes import Change
from ..engine.activities.lesson import Lack
from ..engine.care.trends import ACTIVITY
from ..engine.history import REMEMBERED_SECONDS
from ..engine.records import DailyFigures
from ..engine.report.series import WEEK, telling
from ..engine.report.stored import Stored
from .request import Json, Request, View
from .rows import Wanted, async_fetch, parse


async def _async_make(request: Request) -> Json:
    tracker, names = request.monitor.activities, request.names
    control = request.async_control(Platform.SENSOR, "current_activity")
    if (known := tracker.catalogue.repertoire) is None:
        state = ONE_SENSOR if tracker.learner.lack is Lack.SENSORS else LEARNING
        return {"state": state, "activities": [], "control": control}
    wanted = Wanted([DailyFigures.type], request.now - REMEMBERED_SECONDS)
    days = parse(await async_fetch(request.monitor.store, wanted))[DailyFigures.type]
    weeks = _weeks(days)
    activities = [
        {
            "id": activity.id,
            "name": names.activities[activity.id],
            "default_name": tracker.catalogue.async_title(activity, names.language),
            "minutes_a_day": round(activity.usual.minutes_a_day, 1),
            "minutes_by_hour": list(activity.usual.minutes_by_hour),
            "minutes_by_weekday": [
                round(fmean(its), 1) if its else None for its in weeks[ACTIVITY + activity.id]
            ],
            "usual_hours": [[int(hours[:2]), int(hours[6:8])] for hours in activity.usual.times],
        }
        for activity in known.activities
    ]
    return {"state": "learned", "activities": activities, "control": control}


def _weeks(days: Iterable[Stored]) -> defaultdict[str, list[list[float]]]:
    """Return each measure's values, by the day of the week."""
    weeks: defaultdict[str, list[list[float]]] = defaultdict(lambda: [[] for _ in range(WEEK)])
    for day in days:
        for measure, value in telling(day).items():
            weeks[measure][date.fromisoformat(day["date"]).weekday()].append(value)
    return weeks


ROUTINE = View(_async_make, (Change.ACTIVITY,), every=3600, pause=1)
