"""The options, under the sensor check."""

from typing import Any

import probatio
from homeassistant.config_entries import ConfigEntryState, ConfigFlowResult, OptionsFlow
from homeassistant.const import UnitOfTime
from homeassistant.helpers import selector

from .const import CONF_EPISODE_GAP, CONF_MOTION_SENSORS, CONF_VISIT_HOURS, CONF_WIDE_VIEW_SENSORS
from .engine.home import LONGEST_GAP, SHORTEST_GAP
from .rooms import async_advice
from .texts import as_markdown_list, async_text
from .visits import DEFAULT_VISIT_HOURS, LONGEST_VISIT_HOURS

_FIELDS = (CONF_VISIT_HOURS, CONF_WIDE_VIEW_SENSORS, CONF_EPISODE_GAP)


class TravelPatternsOptionsFlow(OptionsFlow):
    """A running home takes up the changes, with no reload to interrupt its watch."""

    async def async_step_init(self, user_input: dict[str, Any] | None = None) -> ConfigFlowResult:
        """Show or save the options."""
        entry = self.config_entry
        if user_input is not None:
            set_by_entities = {k: v for k, v in entry.options.items() if k not in _FIELDS}
            return self.async_create_entry(data=set_by_entities | user_input)
        schema = probatio.Schema(
            {
                probatio.Optional(CONF_VISIT_HOURS): _number(
                    1, LONGEST_VISIT_HOURS, UnitOfTime.HOURS
                ),
                probatio.Optional(CONF_WIDE_VIEW_SENSORS): selector.EntitySelector(
                    selector.EntitySelectorConfig(
                        include_entities=entry.data[CONF_MOTION_SENSORS], multiple=True
                    )
                ),
                probatio.Optional(CONF_EPISODE_GAP): _number(
                    SHORTEST_GAP, LONGEST_GAP, UnitOfTime.SECONDS
                ),
            }
        )
        return self.async_show_form(
            step_id="init",
            data_schema=self.add_suggested_values_to_schema(
                schema, {CONF_VISIT_HOURS: DEFAULT_VISIT_HOURS, **entry.options}
            ),
            description_placeholders={"advice": as_markdown_list(self._advice())},
        )

    def _advice(self) -> tuple[str, ...]:
        if self.config_entry.state is not ConfigEntryState.LOADED:
            return (async_text(self.hass, "not_running"),)
        return async_advice(self.hass, self.config_entry.runtime_data.report)


def _number(least: float, most: float, unit: str) -> selector.NumberSelector:
    return selector.NumberSelector(
        selector.NumberSelectorConfig(
            min=least, max=most, mode=selector.NumberSelectorMode.BOX, unit_of_measurement=unit
        )
    )
