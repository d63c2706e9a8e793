"""Adds and changes a home's contacts."""

from collections.abc import Collection, Mapping
from typing import Any

import probatio
from homeassistant.components.frontend.storage import async_user_store
from homeassistant.config_entries import (
    ConfigSubentry,
    ConfigSubentryData,
    ConfigSubentryFlow,
    SubentryFlowResult,
)
from homeassistant.const import CONF_LANGUAGE, CONF_NAME
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers import selector

from ..alerting.contacts import Turn
from ..alerting.targets import Phone, async_find_targets, target_of
from ..const import (
    CONF_CLOCK,
    CONF_DECLINED,
    CONF_SUMMARY,
    CONF_TARGET,
    CONF_TURN,
    SUBENTRY_CONTACT,
    TWELVE_HOURS,
)
from ..engine.languages import CODES
from ..engine.records import ALERT_TYPES, NOTICE_TYPES

_MESSAGES = {"alerts": ALERT_TYPES, "notices": NOTICE_TYPES}


def new_contact(hass: HomeAssistant, settings: Mapping[str, Any]) -> ConfigSubentryData:
    """Return a contact with at least a target and a turn. Without a name, it takes its target's."""
    key = settings[CONF_TARGET]
    return ConfigSubentryData(
        subentry_type=SUBENTRY_CONTACT,
        title=settings.get(CONF_NAME, "").strip() or target_of(hass, key).name,
        unique_id=key,
        data={
            CONF_TARGET: key,
            CONF_TURN: settings[CONF_TURN],
            CONF_DECLINED: settings.get(CONF_DECLINED, []),
            CONF_SUMMARY: settings.get(CONF_SUMMARY, False),
            **{each: settings[each] for each in (CONF_LANGUAGE, CONF_CLOCK) if each in settings},
        },
    )


async def async_chosen_in_profile(hass: HomeAssistant, key: str) -> dict[str, str]:
    """Return the language and the clock that a phone's user has chosen in Home Assistant."""
    target = target_of(hass, key)
    if not isinstance(target, Phone) or not target.user_id:
        return {}
    profile = (await async_user_store(hass, target.user_id)).data.get("language") or {}
    code, clock = str(profile.get("language")).partition("-")[0], str(profile.get("time_format"))
    language = {CONF_LANGUAGE: code} if code in CODES else {}
    return language | ({CONF_CLOCK: clock} if clock in TWELVE_HOURS else {})


def target_picker(
    hass: HomeAssistant, *, multiple: bool = False, chosen: Collection[str] = ()
) -> selector.SelectSelector:
    """Offer every target, and the chosen ones even if they are unavailable just now."""
    names = {target.key: target.name for target in async_find_targets(hass)}
    for key in chosen:
        names.setdefault(key, target_of(hass, key).name)
    options = [selector.SelectOptionDict(value=key, label=name) for key, name in names.items()]
    return selector.SelectSelector(
        selector.SelectSelectorConfig(options=options, multiple=multiple)
    )


class ContactFlow(ConfigSubentryFlow):
    """Asks how a contact is reached, when, and about what."""

    async def async_step_user(self, user_input: dict[str, Any] | None = None) -> SubentryFlowResult:
        """Add a contact."""
        if user_input is not None:
            profile = await async_chosen_in_profile(self.hass, user_input[CONF_TARGET])
            user_input = profile | user_input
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
        declined = current.get(CONF_DECLINED, ())
        schema = probatio.Schema(
            {
                probatio.Required(CONF_TARGET): target_picker(
                    self.hass, chosen=[contact.data[CONF_TARGET]] if contact else ()
                ),
                probatio.Optional(CONF_NAME): selector.TextSelector(),
                probatio.Required(
                    CONF_TURN, default=current.get(CONF_TURN, Turn.FIRST.value)
                ): _choice(CONF_TURN, [turn.value for turn in Turn]),
                **{
                    probatio.Optional(
                        field, default=[kind for kind in kinds if kind not in declined]
                    ): _choice(field, list(kinds), multiple=True)
                    for field, kinds in _MESSAGES.items()
                },
                probatio.Optional(
                    CONF_SUMMARY, default=current.get(CONF_SUMMARY, False)
                ): selector.BooleanSelector(),
                probatio.Optional(CONF_LANGUAGE): selector.LanguageSelector(
                    selector.LanguageSelectorConfig(languages=list(CODES), native_name=True)
                ),
                probatio.Optional(CONF_CLOCK): selector.SelectSelector(
                    selector.SelectSelectorConfig(
                        options=list(TWELVE_HOURS),
                        translation_key=CONF_CLOCK,
                        mode=selector.SelectSelectorMode.DROPDOWN,
                    )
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
        declined = [
            k for field, kinds in _MESSAGES.items() for k in kinds if k not in answers[field]
        ]
        new = new_contact(self.hass, answers | {CONF_DECLINED: declined})
        title, data, unique_id = new["title"], new["data"], new["unique_id"]
        if contact is None:
            return self.async_create_entry(title=title, data=data, unique_id=unique_id)
        return self.async_update_and_abort(
            self._get_entry(),
            contact,
            title=title,
            data=data,
            unique_id=unique_id,
            reason="reconfigure_successful",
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
