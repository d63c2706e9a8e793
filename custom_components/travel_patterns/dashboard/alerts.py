"""Alerts as the cards list them."""

from collections.abc import Collection

from ..engine.history import REMEMBERED_SECONDS
from ..engine.records import ALERT_TYPES, AlertAcknowledged, AlertCleared, WanderingEnded
from ..engine.report.days import moment_of
from ..engine.report.periods import Period, past_alerts
from ..engine.report.stored import Names, Records
from .request import Json
from .rows import Wanted


def wanted_for_alerts(since: float) -> Wanted:
    """Return what tells of the alerts from some time on. They are rare, and may last long."""
    types = (*ALERT_TYPES, AlertAcknowledged.type, AlertCleared.type, WanderingEnded.type)
    return Wanted(types, since - REMEMBERED_SECONDS)


def alerts_in(
    period: Period, records: Records, names: Names, open_types: Collection[str]
) -> list[Json]:
    """Return in order those that were open in a period. One whose end was lost ends at once."""
    alerts, listed = past_alerts(records), []
    latest = {alert.record["type"]: alert for alert in alerts}
    for alert in alerts:
        record, raised_at, ended_at, answered_by = alert
        if not (record["type"] in open_types and alert is latest[record["type"]]):
            ended_at = ended_at or raised_at
        if raised_at < period.end and (ended_at is None or ended_at >= period.start):
            listed.append(
                {
                    "type": record["type"],
                    "start": moment_of(record["start"]),
                    "raised_at": raised_at,
                    "ended_at": ended_at,
                    "reason": names.reason(record),
                    "answered_by": answered_by,
                }
            )
    return listed
