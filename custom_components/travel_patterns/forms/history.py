"""The form that offers to take back the history of a home that was removed."""

from collections.abc import Collection

import probatio
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers import selector

from ..const import CONF_HISTORY
from ..memory.removed import RemovedHome
from ..texts import async_text, local_time

_AFRESH = "afresh"


@callback
def async_history_form(
    hass: HomeAssistant, homes: list[RemovedHome], sensors: Collection[str]
) -> probatio.Schema:
    """Default to a home that had one of these sensors, since another is another resident's."""
    labels = {
        home.id: async_text(
            hass,
            "take_back",
            home=home.title or async_text(hass, "unnamed_home"),
            time=local_time(home.last_written),
        )
        for home in homes
    } | {_AFRESH: async_text(hass, "start_afresh")}
    picker = selector.SelectSelector(
        selector.SelectSelectorConfig(
            options=[selector.SelectOptionDict(value=k, label=v) for k, v in labels.items()],
            mode=selector.SelectSelectorMode.LIST,
        )
    )
    default = next((home.id for home in homes if home.shares_any(sensors)), _AFRESH)
    return probatio.Schema({probatio.Required(CONF_HISTORY, default=default): picker})
