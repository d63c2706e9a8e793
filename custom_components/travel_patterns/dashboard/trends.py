"""The Trends card: each daily figure over weeks to years."""

import math
from datetime import date, timedelta

import numpy as np

from ..changes import Change
from ..engine.care.trends import ACTIVITY
from ..engine.records import DailyFigures, RoutineChange
from ..engine.report.days import ONE_DAY, midnight
from ..engine.report.series import MOST_DAYS, USUAL_DAYS, Figures
from ..engine.report.stored import Names
from ..engine.units import DAY, Times
from .request import Json, Request, View
from .rows import Wanted, async_fetch, parse


async def _async_make(request: Request) -> Json:
    start, end = (
        request.today - timedelta(request.query.get("days", MOST_DAYS)),
        request.today - ONE_DAY,
    )
    since = midnight(start, request.zone) - (USUAL_DAYS + 1) * DAY
    wanted = Wanted((DailyFigures.type, RoutineChange.type), since, with_neighbours=True)
    texts = await async_fetch(request.monitor.store, wanted)
    return await request.hass.async_add_executor_job(_describe, texts, start, end, request.names)


def _describe(texts: list[str], start: date, end: date, names: Names) -> Json:
    records = parse(texts)
    first = min((record["date"] for record in records[DailyFigures.type]), default=end.isoformat())
    figures = Figures(records, min(end, max(start, date.fromisoformat(first))), end)
    return {
        "start": figures.steps_start.isoformat(),
        "end": end.isoformat(),
        "step_days": figures.step_days,
        "measures": [
            _measure(figures, measure, names)
            for measure in figures.measures
            if names.of_measure(measure) or not measure.startswith(ACTIVITY)
        ],
    }


def _measure(figures: Figures, measure: str, names: Names) -> Json:
    values, low, high = map(_listed, figures.series(measure))
    return {
        "key": measure,
        "name": names.of_measure(measure),
        "values": values,
        "low": low,
        "high": high,
        "changes": [
            {"date": day.isoformat(), "reason": names.reason(record)}
            for day, record in figures.changes
            if record["measure"] == measure
        ],
    }


def _listed(values: Times) -> list[float | None]:
    return [None if math.isnan(value) else value for value in np.round(values, 3).tolist()]


TRENDS = View(_async_make, (Change.RECORD, Change.ACTIVITY), every=3600, pause=10)
