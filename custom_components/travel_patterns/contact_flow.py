"""Adds and changes a home's contacts."""

from collections.abc import Collection
from typing import Any

import probatio
from homeassistant.config_entries import (
    ConfigSubentry,
    ConfigSubentryData,
    ConfigSubentryFlow,
    SubentryFlowResult,
)
from homeassistant.const import CONF_NAME
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers import selector

from .alerting.contacts import Turn
from .alerting.targets import async_find_targets, target_of
from .const import CONF_DECLINED, CONF_TARGET, CONF_TURN, SUBENTRY_CONTACT, WATCHED_ALERTS

_ALERTS = "alerts"


def new_contact(
    hass: HomeAssistant, key: str, turn: Turn, name: str = "", declined: Collection[str] = ()
) -> ConfigSubentryData:
    """Return a contact's settings. Without a name, it takes its target's."""
    return ConfigSubentryData(
        subentry_type=SUBENTRY_CONTACT,
        title=name.strip() or target_of(hass, key).name,
        unique_id=key,
        data={CONF_TARGET: key, CONF_TURN: turn.value, CONF_DECLINED: list(declined)},
    )


def target_picker(
    hass: HomeAssistant, *, multiple: bool = False, chosen: str | None = None
) -> selector.SelectSelector:
    """Offer every target, and the chosen one even if it is unavailable just now."""
    names = {target.key: target.name for target in async_find_targets(hass)}
    if chosen:
        names.setdefault(chosen, target_of(hass, chosen).name)
    options = [selector.SelectOptionDict(value=key, label=name) for key, name in names.items()]
    return selector.SelectSelector(
        selector.SelectSelectorConfig(options=options, multiple=multiple)
    )


class ContactFlow(ConfigSubentryFlow):
    """Asks how a contact is reached, when, and about what."""

    async def async_step_user(self, user_input: dict[str, Any] | None = None) -> SubentryFlowResult:
        """Add a contact."""
        return self._async_ask("user", user_input, None)

    async def async_step_reconfigure(
        self, user_input: dict[str, Any] | None = None
    ) -> SubentryFlowResult:
        """Change a contact."""
        return self._async_ask("reconfigure", user_input, self._get_reconfigure_subentry())

    @callback
    def _async_ask(
        self, step_id: str, answers: dict[str, Any] | None, contact: ConfigSubentry | None
    ) -> SubentryFlowResult:
        errors = {}
        if answers is not None:
            others = (each for each in self._get_entry().subentries.values() if each is not contact)
            if all(other.unique_id != answers[CONF_TARGET] for other in others):
                return self._async_save(answers, contact)
            errors[CONF_TARGET] = "already_a_contact"
        current = {CONF_NAME: contact.title, **contact.data} if contact else {}
        wanted = [alert for alert in WATCHED_ALERTS if alert not in current.get(CONF_DECLINED, ())]
        schema = probatio.Schema(
            {
                probatio.Required(CONF_TARGET): target_picker(
                    self.hass, chosen=current.get(CONF_TARGET)
                ),
                probatio.Optional(CONF_NAME): selector.TextSelector(),
                probatio.Required(
                    CONF_TURN, default=current.get(CONF_TURN, Turn.FIRST.value)
                ): _choice(CONF_TURN, [turn.value for turn in Turn]),
                probatio.Optional(_ALERTS, default=wanted): _choice(
                    _ALERTS, list(WATCHED_ALERTS), multiple=True
                ),
            }
        )
        return self.async_show_form(
            step_id=step_id,
            data_schema=self.add_suggested_values_to_schema(schema, answers or current),
            errors=errors,
        )

    @callback
    def _async_save(
        self, answers: dict[str, Any], contact: ConfigSubentry | None
    ) -> SubentryFlowResult:
        new = new_contact(
            self.hass,
            answers[CONF_TARGET],
            Turn(answers[CONF_TURN]),
            answers.get(CONF_NAME, ""),
            [alert for alert in WATCHED_ALERTS if alert not in answers[_ALERTS]],
        )
        title, data, unique_id = new["title"], new["data"], new["unique_id"]
        if contact is None:
            return self.async_create_entry(title=title, data=data, unique_id=unique_id)
        return self.async_update_and_abort(
            self._get_entry(), contact, title=title, data=data, unique_id=unique_id
        )


def _choice(key: str, options: list[str], *, multiple: bool = False) -> selector.SelectSelector:
    return selector.SelectSelector(
        selector.SelectSelectorConfig(
            options=options,
            translation_key=key,
            multiple=multiple,
            mode=selector.SelectSelectorMode.LIST,
        )
    )
