"""The repair that says why alerts may be missed."""

from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers.issue_registry import IssueSeverity

from ..engine.home import Home
from ..engine.sensing.report import SensorReport, Sight
from ..issues import Issue
from ..rooms import async_advice


@callback
def async_sight_issue(
    hass: HomeAssistant, home: Home, report: SensorReport, *, has_failed: bool
) -> Issue | None:
    """Return the gravest cause, if there is any."""
    if has_failed:
        return Issue("analysis_failed", IssueSeverity.ERROR)
    if len(set(home.locating_sensors().values())) < 2:
        return Issue("one_room")
    if report.level is Sight.LIMITED:
        return Issue("limited_sight", details=async_advice(hass, report))
    return None
