"""The websocket commands. Actions go through the ordinary services, which check permissions."""

from datetime import date
from typing import Any

import probatio
from homeassistant.components.websocket_api import async_register_command
from homeassistant.components.websocket_api.connection import ActiveConnection
from homeassistant.components.websocket_api.decorators import async_response, websocket_command
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers import config_validation as cv
from homeassistant.helpers.typing import VolDictType

from ..const import DOMAIN
from ..engine.report.series import MOST_DAYS
from .access import async_homes
from .day import DAY
from .now import NOW
from .paths import PATHS
from .report import async_report
from .routine import ROUTINE
from .subscription import Subscription, describe_home
from .trends import TRENDS

MOST_SUBSCRIPTIONS = 200  # on one connection: all cards of forty homes

_VIEWS = {"now": NOW, "day": DAY, "paths": PATHS, "routine": ROUTINE, "trends": TRENDS}
_SHORT_TEXT = probatio.All(str, probatio.Length(max=64))
_DATE = probatio.All(cv.date, probatio.Range(date(2000, 1, 1), date(2199, 12, 31)))
_HOME_AND_WORDING: VolDictType = {
    probatio.Optional("home"): _SHORT_TEXT,
    probatio.Optional("language"): _SHORT_TEXT,
    probatio.Optional("hour12"): bool,
}


@callback
def async_register_commands(hass: HomeAssistant) -> None:
    """Register the commands. None needs an administrator."""
    for command in (_homes, _subscribe, _report):
        async_register_command(hass, command)


@websocket_command({probatio.Required("type"): f"{DOMAIN}/homes"})
@callback
def _homes(hass: HomeAssistant, connection: ActiveConnection, message: dict[str, Any]) -> None:
    homes = async_homes(hass, connection.user)
    connection.send_result(message["id"], list(map(describe_home, homes)))


@websocket_command(
    {
        probatio.Required("type"): f"{DOMAIN}/subscribe",
        probatio.Required("view"): probatio.In(list(_VIEWS)),
        probatio.Optional("date"): _DATE,
        probatio.Optional("days"): probatio.All(int, probatio.Range(1, MOST_DAYS)),
        **_HOME_AND_WORDING,
    }
)
@callback
def _subscribe(hass: HomeAssistant, connection: ActiveConnection, message: dict[str, Any]) -> None:
    subscriptions = connection.subscriptions
    if sum(isinstance(each, Subscription) for each in subscriptions.values()) >= MOST_SUBSCRIPTIONS:
        connection.send_error(message["id"], "too_many", f"At most {MOST_SUBSCRIPTIONS} cards")
        return
    subscriptions[message["id"]] = Subscription(hass, connection, message, _VIEWS[message["view"]])
    connection.send_result(message["id"])


@websocket_command(
    {
        probatio.Required("type"): f"{DOMAIN}/report",
        probatio.Required("start"): _DATE,
        probatio.Required("end"): _DATE,
        **_HOME_AND_WORDING,
    }
)
@async_response
async def _report(
    hass: HomeAssistant, connection: ActiveConnection, message: dict[str, Any]
) -> None:
    connection.send_result(message["id"], await async_report(hass, connection.user, message))
