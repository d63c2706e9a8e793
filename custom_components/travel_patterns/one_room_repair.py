"""The repair for a home in which no walk could ever be seen."""

from homeassistant.config_entries import ConfigEntry
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers import issue_registry as ir

from .const import DOMAIN
from .engine.home import Home

_ONE_ROOM = "one_room"


@callback
def async_check_rooms(hass: HomeAssistant, entry: ConfigEntry, home: Home) -> None:
    """Tell the owner for as long as all sensors are in one room."""
    if len(set(home.locating_sensors().values())) > 1:
        async_clear_repair(hass, entry)
        return
    ir.async_create_issue(
        hass,
        DOMAIN,
        f"{_ONE_ROOM}_{entry.entry_id}",
        is_fixable=False,
        severity=ir.IssueSeverity.WARNING,
        translation_key=_ONE_ROOM,
        translation_placeholders={"home": entry.title},
    )


@callback
def async_clear_repair(hass: HomeAssistant, entry: ConfigEntry) -> None:
    """Withdraw a home's repair."""
    ir.async_delete_issue(hass, DOMAIN, f"{_ONE_ROOM}_{entry.entry_id}")
