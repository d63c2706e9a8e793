"""The options, under the sensor check."""

from typing import Any

import probatio
from homeassistant.config_entries import ConfigEntryState, ConfigFlowResult, OptionsFlow
from homeassistant.const import UnitOfTime
from homeassistant.data_entry_flow import section
from homeassistant.helpers import selector

from ..const import (
    CONF_CEILINGS,
    CONF_EPISODE_GAP,
    CONF_MOTION_SENSORS,
    CONF_OWN_MODEL,
    CONF_VISIT_HOURS,
    CONF_WIDE_VIEW_SENSORS,
)
from ..engine.home import CEILING_MINUTES, LONGEST_GAP, SHORTEST_GAP
from ..engine.travel.model_file import ModelError
from ..own_model import delete_model, install_model
from ..rooms import async_advice
from ..texts import as_markdown, as_markdown_list, async_text
from ..walking.visits import DEFAULT_VISIT_HOURS, LONGEST_VISIT_HOURS

_FIELDS = (CONF_CEILINGS, CONF_VISIT_HOURS, CONF_WIDE_VIEW_SENSORS, CONF_EPISODE_GAP)
_MODEL, _MODEL_FILE, _SHIPPED_MODEL = "model", "model_file", "shipped_model"


class TravelPatternsOptionsFlow(OptionsFlow):
    """A running home takes up the changes, with no reload to interrupt its watch."""

    async def async_step_init(self, user_input: dict[str, Any] | None = None) -> ConfigFlowResult:
        """Show or save the options."""
        entry = self.config_entry
        errors, refusal = {}, ""
        if user_input is not None:
            try:
                own_model = await self._async_choose_model(user_input.pop(_MODEL, {}))
            except ModelError as error:
                errors["base"], refusal = "model_refused", error.cause
            else:
                replaced = (*_FIELDS, CONF_OWN_MODEL)
                set_by_entities = {k: v for k, v in entry.options.items() if k not in replaced}
                model = {CONF_OWN_MODEL: own_model} if own_model else {}
                return self.async_create_entry(data=set_by_entities | user_input | model)
        schema = probatio.Schema(
            {
                probatio.Optional(CONF_CEILINGS): _ceilings(),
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
                probatio.Optional(_MODEL): _model(
                    has_own=CONF_OWN_MODEL in entry.options, is_open=bool(errors)
                ),
            }
        )
        return self.async_show_form(
            step_id="init",
            data_schema=self.add_suggested_values_to_schema(
                schema, user_input or {CONF_VISIT_HOURS: DEFAULT_VISIT_HOURS, **entry.options}
            ),
            errors=errors,
            description_placeholders={
                "advice": as_markdown_list(self._advice()),
                "own_model": as_markdown(entry.options.get(CONF_OWN_MODEL, "")),
                "refusal": refusal,
            },
        )

    async def _async_choose_model(self, answers: dict[str, Any]) -> str | None:
        """Act on the model's fields, and name the own model that is left."""
        hass, entry = self.hass, self.config_entry
        upload_id, wants_shipped = answers.get(_MODEL_FILE), answers.get(_SHIPPED_MODEL)
        if upload_id:
            return await hass.async_add_executor_job(install_model, hass, entry, upload_id)
        if wants_shipped:
            await hass.async_add_executor_job(delete_model, hass, entry)
            return None
        return entry.options.get(CONF_OWN_MODEL)

    def _advice(self) -> tuple[str, ...]:
        if self.config_entry.state is not ConfigEntryState.LOADED:
            return (async_text(self.hass, "not_running"),)
        return async_advice(self.hass, self.config_entry.runtime_data.report)


def _ceilings() -> section:
    fields = {
        probatio.Optional(name): _number(least, most, UnitOfTime.MINUTES)
        for name, (least, most) in CEILING_MINUTES.items()
    }
    return section(probatio.Schema(fields), {"collapsed": True})


def _model(*, has_own: bool, is_open: bool) -> section:
    fields: dict[probatio.Marker, object] = {
        probatio.Optional(_MODEL_FILE): selector.FileSelector(
            selector.FileSelectorConfig(accept=".onnx")
        )
    }
    if has_own:
        fields[probatio.Optional(_SHIPPED_MODEL)] = selector.BooleanSelector()
    return section(probatio.Schema(fields), {"collapsed": not is_open})


def _number(least: float, most: float, unit: str) -> selector.NumberSelector:
    return selector.NumberSelector(
        selector.NumberSelectorConfig(
            min=least, max=most, mode=selector.NumberSelectorMode.BOX, unit_of_measurement=unit
        )
    )
