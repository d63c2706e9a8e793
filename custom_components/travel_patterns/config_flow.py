"""Set-up and reconfiguration of a home."""

from typing import Any

import probatio
from homeassistant.components import persistent_notification
from homeassistant.config_entries import (
    SOURCE_RECONFIGURE,
    ConfigEntry,
    ConfigFlow,
    ConfigFlowResult,
    ConfigSubentryFlow,
    OptionsFlow,
)
from homeassistant.const import CONF_NAME
from homeassistant.core import callback

from .alerting.contacts import Turn
from .const import (
    CONF_EXIT_DOORS,
    CONF_HISTORY,
    CONF_MOTION_SENSORS,
    CONF_OBJECT_SENSORS,
    CONF_PET,
    CONF_ROLES,
    CONF_TARGET,
    CONF_TURN,
    CONF_WIDE_VIEW_SENSORS,
    DOMAIN,
    SUBENTRY_CONTACT,
)
from .engine.home import Home
from .forms.contact import ContactFlow, async_chosen_in_profile, new_contact, target_picker
from .forms.history import async_history_form
from .forms.home import (
    async_check_more_sensors,
    async_first_form,
    async_more_sensors_form,
    async_room_fields,
    async_rooms_form,
    async_signals_checklist,
)
from .forms.options import TravelPatternsOptionsFlow
from .memory.files import history_id
from .memory.removed import async_find_removed, notification_id
from .settings import async_describe_home

_CONTACT_FIELDS = {"first_contacts": Turn.FIRST, "second_contacts": Turn.SECOND}

type _Answers = dict[str, Any] | None


class TravelPatternsConfigFlow(ConfigFlow, domain=DOMAIN):
    """Asks for a home's name and motion sensors. Every later step has its defaults."""

    VERSION = 1

    def __init__(self) -> None:
        self._name = ""
        self._data: dict[str, Any] = {}
        self._options: dict[str, Any] = {}
        self._earlier_contacts: dict[str, dict[str, Any]] = {}  # by their targets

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

    async def async_step_user(self, user_input: _Answers = None) -> ConfigFlowResult:
        """Add a home."""
        return await self._async_first_step("user", user_input)

    async def async_step_reconfigure(self, user_input: _Answers = None) -> ConfigFlowResult:
        """Change a home's name, sensors or rooms."""
        entry = self._get_reconfigure_entry()
        self._name, self._data, self._options = entry.title, {**entry.data}, {**entry.options}
        return await self._async_first_step("reconfigure", user_input)

    async def _async_first_step(self, step_id: str, answers: _Answers) -> ConfigFlowResult:
        errors = {}
        if answers is not None:
            self._name = answers[CONF_NAME].strip()
            self._data[CONF_MOTION_SENSORS] = list(dict.fromkeys(answers[CONF_MOTION_SENSORS]))
            if not self._name:
                errors[CONF_NAME] = "no_name"
            if not self._data[CONF_MOTION_SENSORS]:
                errors[CONF_MOTION_SENSORS] = "no_sensors"
            if not errors:
                if self._is_duplicate:
                    return self.async_abort(reason="already_configured")
                if self.source != SOURCE_RECONFIGURE:
                    return await self.async_step_history()
                return await self.async_step_more_sensors()
        current = {CONF_NAME: self._name, **self._data} if self._data else None
        return self._async_show(step_id, async_first_form(self.hass, self._data), current, errors)

    async def async_step_history(self, user_input: _Answers = None) -> ConfigFlowResult:
        """Offer the history of a home that was removed. Its settings become the defaults."""
        homes, sensors = await async_find_removed(self.hass), self._data[CONF_MOTION_SENSORS]
        if homes and user_input is None:
            return self._async_show("history", async_history_form(self.hass, homes, sensors))
        for home in homes:
            if user_input and home.id == user_input[CONF_HISTORY]:
                self._data = home.data | self._data | {CONF_HISTORY: home.id}
                self._options = dict(home.options)
                self._earlier_contacts = {each[CONF_TARGET]: each for each in home.contacts}
        return await self.async_step_more_sensors()

    async def async_step_more_sensors(self, user_input: _Answers = None) -> ConfigFlowResult:
        """Ask for exit doors and object sensors."""
        errors = async_check_more_sensors(self.hass, user_input) if user_input else {}
        if user_input is None or errors:
            has_pet = self._options.get(CONF_PET, False)
            form = async_more_sensors_form(self.hass, self._data, has_pet=has_pet)
            return self._async_show("more_sensors", form, user_input, errors)
        for key in (CONF_EXIT_DOORS, CONF_OBJECT_SENSORS):
            self._data[key] = list(dict.fromkeys(user_input[key]))
        self._options[CONF_PET] = user_input[CONF_PET]
        return await self.async_step_rooms()

    async def async_step_rooms(self, user_input: _Answers = None) -> ConfigFlowResult:
        """Ask what each room is used for. The answers are kept, so a rename changes no role."""
        home = self._home
        if user_input is None:
            return self._async_show("rooms", async_rooms_form(self.hass, home))
        self._data[CONF_ROLES] = {
            room: user_input.get(field, home.role_of(room).value)
            for field, room in async_room_fields(self.hass, home).items()
        }
        return await self.async_step_signals()

    async def async_step_signals(self, user_input: _Answers = None) -> ConfigFlowResult:
        """Say what these sensors allow, and what they don't."""
        if user_input is None:
            signals = async_signals_checklist(self.hass, self._home)
            return self._async_show("signals", probatio.Schema({}), signals=signals)
        if self.source == SOURCE_RECONFIGURE:
            return self._async_save_changes()
        return await self.async_step_contacts()

    async def async_step_contacts(self, user_input: _Answers = None) -> ConfigFlowResult:
        """Choose who is told, which can also be left for later."""
        errors = {}
        if user_input is not None:
            chosen = [
                (key, turn)
                for field, turn in _CONTACT_FIELDS.items()
                for key in dict.fromkeys(user_input.get(field, ()))
            ]
            if len(dict(chosen)) == len(chosen):
                return await self._async_create(dict(chosen))
            errors["second_contacts"] = "first_and_second"
        earlier = self._earlier_contacts
        picker = target_picker(self.hass, multiple=True, chosen=earlier)
        form = probatio.Schema(
            {
                probatio.Optional(
                    field, default=[key for key in earlier if earlier[key][CONF_TURN] == turn]
                ): picker
                for field, turn in _CONTACT_FIELDS.items()
            }
        )
        return self._async_show("contacts", form, user_input, errors)

    @property
    def _home(self) -> Home:
        return async_describe_home(self.hass, self._data, self._options)

    @property
    def _is_duplicate(self) -> bool:
        return any(
            other.entry_id != self.context.get("entry_id")
            and other.title == self._name
            and set(other.data[CONF_MOTION_SENSORS]) == set(self._data[CONF_MOTION_SENSORS])
            for other in self._async_current_entries(include_ignore=False)
        )

    @callback
    def _async_show(
        self,
        step_id: str,
        form: probatio.Schema,
        answers: _Answers = None,
        errors: dict[str, str] | None = None,
        **placeholders: str,
    ) -> ConfigFlowResult:
        return self.async_show_form(
            step_id=step_id,
            data_schema=self.add_suggested_values_to_schema(form, answers),
            errors=errors or {},
            description_placeholders=placeholders,
            last_step=step_id == ("signals" if self.source == SOURCE_RECONFIGURE else "contacts"),
        )

    async def _async_create(self, turns: dict[str, Turn]) -> ConfigFlowResult:
        contacts = [
            (self._earlier_contacts.get(key) or await async_chosen_in_profile(self.hass, key))
            | {CONF_TARGET: key, CONF_TURN: turn.value}
            for key, turn in turns.items()
        ]
        if history := self._data.get(CONF_HISTORY):
            if history in map(history_id, self._async_current_entries()):
                return self.async_abort(reason="history_taken")
            persistent_notification.async_dismiss(self.hass, notification_id(history))
        return self.async_create_entry(
            title=self._name,
            data=self._data,
            options=self._fitted(self._options),
            description="with_contacts" if turns else "without_contacts",
            subentries=[new_contact(self.hass, contact) for contact in contacts],
        )

    @callback
    def _async_save_changes(self) -> ConfigFlowResult:
        entry = self._get_reconfigure_entry()
        # An entity may have changed another option while the forms were open.
        options = self._fitted({**entry.options, CONF_PET: self._options[CONF_PET]})
        return self.async_update_and_abort(
            entry,
            title=self._name,
            data=self._data,
            options=options,
            reason="reconfigure_successful",
        )

    def _fitted(self, options: dict[str, Any]) -> dict[str, Any]:
        """Drop the wide-view sensors that the home no longer has."""
        sensors = self._data[CONF_MOTION_SENSORS]
        wide = [sensor for sensor in options.get(CONF_WIDE_VIEW_SENSORS, ()) if sensor in sensors]
        return options | {CONF_WIDE_VIEW_SENSORS: wide}
