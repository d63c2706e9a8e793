"""Set-up, reconfiguration and options."""

from collections.abc import Collection
from typing import Any

import probatio
from homeassistant.components.binary_sensor.const import BinarySensorDeviceClass
from homeassistant.config_entries import (
    ConfigEntry,
    ConfigFlow,
    ConfigFlowResult,
    OptionsFlowWithReload,
)
from homeassistant.const import ATTR_DEVICE_CLASS, CONF_NAME, Platform, UnitOfTime
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers import selector

from .const import CONF_EPISODE_GAP, CONF_MOTION_SENSORS, CONF_WIDE_VIEW_SENSORS, DOMAIN
from .engine.home import DEFAULT_GAP, LONGEST_GAP, SHORTEST_GAP

_OFFERED_CLASSES = {
    BinarySensorDeviceClass.MOTION,
    BinarySensorDeviceClass.OCCUPANCY,
    BinarySensorDeviceClass.PRESENCE,
    None,
}


class TravelPatternsConfigFlow(ConfigFlow, domain=DOMAIN):
    """Asks for a home's name and its motion sensors."""

    VERSION = 1

    @staticmethod
    @callback
    def async_get_options_flow(_config_entry: ConfigEntry) -> OptionsFlowWithReload:
        """Return the options flow."""
        return TravelPatternsOptionsFlow()

    async def async_step_user(self, user_input: dict[str, Any] | None = None) -> ConfigFlowResult:
        """Add a home."""
        return self._async_ask("user", user_input, None)

    async def async_step_reconfigure(
        self, user_input: dict[str, Any] | None = None
    ) -> ConfigFlowResult:
        """Change a home's name or sensors."""
        return self._async_ask("reconfigure", user_input, self._get_reconfigure_entry())

    @callback
    def _async_ask(
        self, step_id: str, user_input: dict[str, Any] | None, entry: ConfigEntry | None
    ) -> ConfigFlowResult:
        errors = {}
        if user_input is not None:
            name = user_input[CONF_NAME].strip()
            sensors = list(dict.fromkeys(user_input[CONF_MOTION_SENSORS]))
            if not name:
                errors[CONF_NAME] = "no_name"
            if not sensors:
                errors[CONF_MOTION_SENSORS] = "no_sensors"
            if not errors:
                return self._async_save(name, sensors, entry)
        current = {CONF_NAME: entry.title, **entry.data} if entry else {}
        schema = probatio.Schema(
            {
                probatio.Required(CONF_NAME): selector.TextSelector(),
                probatio.Required(CONF_MOTION_SENSORS): _motion_sensor_picker(
                    self.hass, current.get(CONF_MOTION_SENSORS, ())
                ),
            }
        )
        return self.async_show_form(
            step_id=step_id,
            data_schema=self.add_suggested_values_to_schema(schema, user_input or current),
            errors=errors,
        )

    @callback
    def _async_save(
        self, name: str, sensors: list[str], entry: ConfigEntry | None
    ) -> ConfigFlowResult:
        if any(
            other is not entry
            and other.title == name
            and set(other.data[CONF_MOTION_SENSORS]) == set(sensors)
            for other in self._async_current_entries(include_ignore=False)
        ):
            return self.async_abort(reason="already_configured")
        data = {CONF_MOTION_SENSORS: sensors}
        if entry is None:
            return self.async_create_entry(title=name, data=data)
        wide = [s for s in entry.options.get(CONF_WIDE_VIEW_SENSORS, ()) if s in sensors]
        return self.async_update_reload_and_abort(
            entry,
            title=name,
            data_updates=data,
            options={**entry.options, CONF_WIDE_VIEW_SENSORS: wide},
        )


class TravelPatternsOptionsFlow(OptionsFlowWithReload):
    """Asks how walks are told apart."""

    async def async_step_init(self, user_input: dict[str, Any] | None = None) -> ConfigFlowResult:
        """Show or save the options."""
        if user_input is not None:
            return self.async_create_entry(data=user_input)
        entry = self.config_entry
        gap = entry.options.get(CONF_EPISODE_GAP, DEFAULT_GAP)
        schema = probatio.Schema(
            {
                probatio.Required(CONF_EPISODE_GAP, default=gap): selector.NumberSelector(
                    selector.NumberSelectorConfig(
                        min=SHORTEST_GAP,
                        max=LONGEST_GAP,
                        mode=selector.NumberSelectorMode.BOX,
                        unit_of_measurement=UnitOfTime.SECONDS,
                    )
                ),
                probatio.Optional(CONF_WIDE_VIEW_SENSORS): selector.EntitySelector(
                    selector.EntitySelectorConfig(
                        include_entities=entry.data[CONF_MOTION_SENSORS], multiple=True
                    )
                ),
            }
        )
        return self.async_show_form(
            step_id="init", data_schema=self.add_suggested_values_to_schema(schema, entry.options)
        )


def _motion_sensor_picker(hass: HomeAssistant, chosen: Collection[str]) -> selector.EntitySelector:
    """Leave out the other classes by name, since a filter can't ask for "no class"."""
    others = [
        state.entity_id
        for state in hass.states.async_all(Platform.BINARY_SENSOR)
        if state.attributes.get(ATTR_DEVICE_CLASS) not in _OFFERED_CLASSES
        and state.entity_id not in chosen
    ]
    return selector.EntitySelector(
        selector.EntitySelectorConfig(
            domain=Platform.BINARY_SENSOR, exclude_entities=others, multiple=True
        )
    )
