"""The Now card. All that matters in it comes from memory, so it does without the home's file."""

import asyncio
import math

from homeassistant.const import Platform
from homeassistant.core import callback

from ..alerting.incident import Incident, Stage
from ..changes import Change
from ..const import ALERT_ENTITY_KEY
from ..engine.care.limits import LEARNED_AFTER
from ..engine.records import (
    GotUp,
    LeftHome,
    NightTrip,
    SensorProblem,
    Status,
    StatusChanged,
    WentToBed,
)
from ..engine.report.days import moment_of
from ..engine.report.periods import Period, night_of, statuses
from ..engine.report.stored import Records
from ..engine.units import DAY
from .alerts import alerts_in, wanted_for_alerts
from .request import Json, Request, View
from .rows import UnreadableError, Wanted, async_fetch, parse

_LONGEST_READ = 2  # seconds. A slow disk must not hold back an alert.
_BEGUN_BY = {Status.ASLEEP: WentToBed.type, Status.OUT: LeftHome.type}
_TOLD = {None: "everyone", "no_contact": "nobody", "no_working_contact": "nobody"}
_CONTROLS = {
    "alert": (Platform.EVENT, ALERT_ENTITY_KEY),
    "visitors": (Platform.SWITCH, "visitors"),
    "away": (Platform.SWITCH, "away"),
    "away_until": (Platform.DATE, "away_until"),
}


async def _async_make(request: Request) -> Json:
    since = request.now - DAY
    try:
        async with asyncio.timeout(_LONGEST_READ):
            lately = Wanted((StatusChanged.type, NightTrip.type), since, with_neighbours=True)
            texts = await async_fetch(request.monitor.store, lately, wanted_for_alerts(since))
            recent = _async_recent(request, await request.hass.async_add_executor_job(parse, texts))
    except (TimeoutError, UnreadableError, LookupError, TypeError, ValueError):
        recent = {"since": _async_began(request), "night_trips": None, "recent_alerts": []}
    return _async_present(request) | recent


@callback
def _async_present(request: Request) -> Json:
    monitor, names = request.monitor, request.names
    care, issue = monitor.care, monitor.alerts.contacts.issue
    latest = care.latest if "sleep" in monitor.signals else {}
    problems = (
        SensorProblem.of(0, *each).as_json(request.zone) for each in monitor.health.problems
    )
    is_learning = care.is_restored and care.days_learned < LEARNED_AFTER
    return {
        "time": request.now,
        "status": monitor.status.value,
        "last_seen": care.seen and {"time": care.seen[0], "room": names.place(care.seen[1])},
        "got_up": latest.get(GotUp.type),
        "went_to_bed": latest.get(WentToBed.type),
        "alerts": [_open_alert(request, incident) for incident in monitor.alerts.open.values()],
        "has_failed": monitor.has_failed,
        "unavailable_sensors": sorted(map(names.place, monitor.whereabouts.blind_sensors)),
        "sensor_problems": list(map(names.reason, problems)),
        "told": _TOLD.get(issue.key if issue else None, "some"),
        "learning": {"days": care.days_learned, "of": LEARNED_AFTER} if is_learning else None,
        "visitors_until": monitor.visits.until,
        "away_until": monitor.away.until,
        "controls": {name: request.async_control(*entity) for name, entity in _CONTROLS.items()},
    }


def _open_alert(request: Request, incident: Incident) -> Json:
    is_snoozed = incident.stage is Stage.SNOOZED
    return {
        "type": incident.alert,
        "start": incident.start,
        "raised_at": incident.raised_at,
        "reason": request.names.reason(incident.record),
        "stage": incident.stage.value,
        "answered_by": incident.answered_by,
        "snoozed_until": incident.news_at + incident.wait if is_snoozed else None,
    }


@callback
def _async_began(request: Request) -> float | None:
    """Return when they went to bed or out, which is some time before the status says so."""
    monitor = request.monitor
    return monitor.care.latest.get(_BEGUN_BY.get(monitor.status, ""))


@callback
def _async_recent(request: Request, records: Records) -> Json:
    monitor, since = request.monitor, _async_began(request)
    held = statuses(records, math.inf)[monitor.status]
    if since is None and held and held[-1].end == math.inf:
        since = held[-1].start
    last_day = Period(request.now - DAY, math.inf)
    alerts = alerts_in(last_day, records, request.names, monitor.alerts.open)
    return {
        "since": since,
        "night_trips": _async_night_trips(request, records),
        "recent_alerts": [alert for alert in reversed(alerts) if alert["ended_at"]],
    }


@callback
def _async_night_trips(request: Request, records: Records) -> int | None:
    """Count those of the latest night, if that was watched and is not long ago."""
    in_bed_at = request.monitor.care.latest.get(WentToBed.type, -math.inf)
    if "night_trips" not in request.monitor.signals or request.now - in_bed_at > DAY:
        return None
    night, trips = night_of(in_bed_at, request.zone), records[NightTrip.type]
    return sum(night_of(moment_of(trip["end"]), request.zone) == night for trip in trips)


NOW = View(_async_make, tuple(set(Change) - {Change.WALK}), every=20, pause=0.25)
