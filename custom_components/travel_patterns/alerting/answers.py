"""The ways in which a person answers an alert, and the test of them."""

import asyncio

from homeassistant.config_entries import ConfigEntry
from homeassistant.core import Context, Event, HomeAssistant, callback
from homeassistant.exceptions import HomeAssistantError, ServiceValidationError

from ..const import DOMAIN
from .alerts import Alerts
from .incident import Incident
from .messages import SNOOZE_MINUTES, TEST_ID, Answer, Button, alert_for_test, reply_to_test

_EVENT_PHONE_BUTTON = "mobile_app_notification_action"


class Answers:
    """A phone's button answers its own incident. An entity or action answers all that are open."""

    def __init__(self, hass: HomeAssistant, entry: ConfigEntry, alerts: Alerts) -> None:
        self._hass = hass
        self._entry = entry
        self._alerts = alerts

    @callback
    def async_start(self) -> None:
        """Listen for the buttons in notifications."""
        self._entry.async_on_unload(
            self._hass.bus.async_listen(_EVENT_PHONE_BUTTON, self._async_button_pressed)
        )

    @property
    def unanswered(self) -> list[Incident]:
        """The incidents that will ring again."""
        return [incident for incident in self._alerts.open.values() if incident.needs_answer]

    async def async_acknowledge(self, context: Context | None) -> None:
        """Acknowledge in the name of a call's user."""
        incidents, by = self._require_unanswered(), await self._async_user_name(context)
        for incident in incidents:
            self._alerts.async_acknowledge(incident, by)

    async def async_snooze(self, context: Context | None, minutes: float = SNOOZE_MINUTES) -> None:
        """Snooze in the name of a call's user."""
        incidents, by = self._require_unanswered(), await self._async_user_name(context)
        for incident in incidents:
            self._alerts.async_snooze(incident, by, minutes * 60)

    async def async_test(self) -> None:
        """Send every contact one test alert, and name those for whom that failed."""
        contacts, home = self._alerts.contacts, self._entry.title
        if not (everyone := contacts.everyone):
            raise ServiceValidationError(translation_domain=DOMAIN, translation_key="no_contact")
        results = await asyncio.gather(
            *(contacts.async_send(c, alert_for_test(home, c)) for c in everyone)
        )
        if failed := [
            c.name for c, is_taken in zip(everyone, results, strict=True) if not is_taken
        ]:
            raise HomeAssistantError(
                translation_domain=DOMAIN,
                translation_key="test_failed",
                translation_placeholders={"names": ", ".join(failed)},
            )

    def _require_unanswered(self) -> list[Incident]:
        if not (incidents := self.unanswered):
            raise ServiceValidationError(
                translation_domain=DOMAIN, translation_key="nothing_to_answer"
            )
        return incidents

    async def _async_user_name(self, context: Context | None) -> str | None:
        # An automation runs inside the event that triggers it, which must go out first.
        await asyncio.sleep(0)
        if context is None or context.user_id is None:
            return None
        user = await self._hass.auth.async_get_user(context.user_id)
        return user.name if user else None

    async def _async_button_pressed(self, event: Event) -> None:
        if (button := Button.from_action(event.data.get("action"))) is None:
            return
        contacts = self._alerts.contacts
        contact = next((each for each in contacts.everyone if each.id == button.contact_id), None)
        if contact and button.incident_id == TEST_ID:
            reply = reply_to_test(self._entry.title, contact)
            await contacts.async_send(contact, reply)
        # A family's phones often share one login, so the contact's name says more than the user's.
        by = contact.name if contact else await self._async_user_name(event.context)
        for incident in self.unanswered:
            if (incident.id, Answer.ACKNOWLEDGE) == (button.incident_id, button.answer):
                self._alerts.async_acknowledge(incident, by)
            elif (incident.id, Answer.SNOOZE) == (button.incident_id, button.answer):
                self._alerts.async_snooze(incident, by, SNOOZE_MINUTES * 60)
