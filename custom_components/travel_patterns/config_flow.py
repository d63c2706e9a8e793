"""Set-up and reconfiguration of a home."""

from collections.abc import Collection
from typing import Any

import probatio
from homeassistant.components.binary_sensor.const import BinarySensorDeviceClass
from homeassistant.config_entries import (
    ConfigEntry,
    ConfigFlow,
    ConfigFlowResult,
    ConfigSubentryFlow,
    OptionsFlow,
)
from homeassistant.const import ATTR_DEVICE_CLASS, CONF_NAME, Platform
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers import selector

from .alerting.contacts import Turn
from .const import CONF_MOTION_SENSORS, CONF_WIDE_VIEW_SENSORS, DOMAIN, SUBENTRY_CONTACT
from .contact_flow import ContactFlow, new_contact, target_picker
from .options_flow import TravelPatternsOptionsFlow

_OFFERED_CLASSES = {
    BinarySensorDeviceClass.MOTION,
    BinarySensorDeviceClass.OCCUPANCY,
    BinarySensorDeviceClass.PRESENCE,
    None,
}
_CONTACT_FIELDS = {"first_contacts": Turn.FIRST, "second_contacts": Turn.SECOND}


class TravelPatternsConfigFlow(ConfigFlow, domain=DOMAIN):
    """Asks for a home's name and motion sensors, and then for its contacts."""

    VERSION = 1

    _name: str
    _sensors: list[str]

    @staticmethod
    @callback
    def async_get_options_flow(_config_entry: ConfigEntry) -> OptionsFlow:
        """Return the options flow."""
        return TravelPatternsOptionsFlow()

    @classmethod
    @callback
    def async_get_supported_subentry_types(
        cls, _config_entry: ConfigEntry
    ) -> dict[str, type[ConfigSubentryFlow]]:
        """Each contact is a subentry."""
        return {SUBENTRY_CONTACT: ContactFlow}

    async def async_step_user(self, user_input: dict[str, Any] | None = None) -> ConfigFlowResult:
        """Add a home."""
        return self._async_ask("user", user_input, None)

    async def async_step_contacts(
        self, user_input: dict[str, Any] | None = None
    ) -> ConfigFlowResult:
        """Choose who is told, which can also be left for later."""
        if user_input is None:
            return self._async_ask_contacts({}, {})
        chosen = [
            (key, turn)
            for field, turn in _CONTACT_FIELDS.items()
            for key in dict.fromkeys(user_input.get(field, ()))
        ]
        if len(dict(chosen)) < len(chosen):
            return self._async_ask_contacts(user_input, {"second_contacts": "first_and_second"})
        return self.async_create_entry(
            title=self._name,
            data={CONF_MOTION_SENSORS: self._sensors},
            description="with_contacts" if chosen else "without_contacts",
            subentries=[new_contact(self.hass, key, turn) for key, turn in chosen],
        )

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
            last_step=entry is not None,
        )

    @callback
    def _async_ask_contacts(
        self, answers: dict[str, Any], errors: dict[str, str]
    ) -> ConfigFlowResult:
        picker = target_picker(self.hass, multiple=True)
        schema = probatio.Schema({probatio.Optional(field): picker for field in _CONTACT_FIELDS})
        return self.async_show_form(
            step_id="contacts",
            data_schema=self.add_suggested_values_to_schema(schema, answers),
            errors=errors,
            last_step=True,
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
        if entry is None:
            self._name, self._sensors = name, sensors
            return self._async_ask_contacts({}, {})
        wide = [s for s in entry.options.get(CONF_WIDE_VIEW_SENSORS, ()) if s in sensors]
        return self.async_update_and_abort(
            entry,
            title=name,
            data_updates={CONF_MOTION_SENSORS: sensors},
            options={**entry.options, CONF_WIDE_VIEW_SENSORS: wide},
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
