"""A home's contacts, and the repairs that say when they can't be reached."""

import asyncio
import logging
from collections.abc import Collection
from dataclasses import dataclass
from enum import StrEnum

from homeassistant.config_entries import ConfigEntry, ConfigEntryState
from homeassistant.const import CONF_LANGUAGE
from homeassistant.core import CoreState, HomeAssistant, callback
from homeassistant.helpers.issue_registry import IssueSeverity
from homeassistant.helpers.start import async_at_started

from ..const import (
    CONF_CLOCK,
    CONF_DECLINED,
    CONF_SUMMARY,
    CONF_TARGET,
    CONF_TURN,
    SUBENTRY_CONTACT,
    TWELVE_HOURS,
)
from ..engine.languages import Language
from ..engine.records import ALERT_TYPES
from ..issues import Issue, IssueSlot
from ..texts import async_language, async_text
from .targets import Message, Target, target_of

_LOGGER = logging.getLogger(__name__)

MOST_TRIES = 2  # of one message. A group that raises for one member has still reached the others.

_SEND_TIMEOUT = 30  # seconds
_WATCHING = (ConfigEntryState.SETUP_IN_PROGRESS, ConfigEntryState.LOADED)


class Turn(StrEnum):
    """When a contact is alerted."""

    FIRST = "first"
    SECOND = "second"


@dataclass(frozen=True, slots=True)
class Contact:
    """Someone to tell. They name the alerts that they don't want, so a new kind reaches them."""

    id: str
    name: str
    target: Target
    turn: Turn
    declined: Collection[str]
    wants_summary: bool
    language: Language


class Contacts:
    """Reads the home's settings afresh each time, so that a change needs no reload."""

    def __init__(self, hass: HomeAssistant, entry: ConfigEntry) -> None:
        self._hass = hass
        self._entry = entry
        self._issue = IssueSlot(hass, entry)
        self._failed: set[str] = set()  # keys of the targets whose last message failed
        self._absent: set[str] = set()  # of those that were unavailable at the last check
        self._lost: set[str] = set()  # and at the one before

    @callback
    def async_start(self) -> None:
        """Keep the repairs up to date."""
        self._entry.async_on_unload(async_at_started(self._hass, self._async_begin_checks))

    @property
    def everyone(self) -> list[Contact]:
        """All contacts."""
        return [
            Contact(
                subentry.subentry_id,
                subentry.title,
                target_of(self._hass, subentry.data[CONF_TARGET]),
                Turn(subentry.data[CONF_TURN]),
                subentry.data[CONF_DECLINED],
                subentry.data.get(CONF_SUMMARY, False),
                async_language(
                    self._hass,
                    subentry.data.get(CONF_LANGUAGE),
                    TWELVE_HOURS.get(subentry.data.get(CONF_CLOCK, "")),
                ),
            )
            for subentry in self._entry.get_subentries_of_type(SUBENTRY_CONTACT)
        ]

    def who_get(self, alert: str) -> list[Contact]:
        """Return the contacts for a type of alert or notice."""
        return [contact for contact in self.everyone if alert not in contact.declined]

    def is_working(self, contact: Contact) -> bool:
        """Tell whether nothing is known to be wrong with a contact."""
        key = contact.target.key
        return key not in self._failed and (key not in self._lost or contact.target.is_available)

    async def async_send(self, contact: Contact, message: Message) -> bool:
        """Send a message, and tell whether the target took it."""
        target = contact.target
        if not target.is_available:
            return False
        try:
            async with asyncio.timeout(_SEND_TIMEOUT):
                await target.async_send(message)
        except Exception as error:  # A notify platform may raise anything.
            if target.key not in self._failed:
                _LOGGER.error("A message to %s failed: %r", contact.name, error)
            self._failed.add(target.key)
        else:
            self._failed.discard(target.key)
        self.async_update_issue()
        return target.key not in self._failed

    @callback
    def async_update_issue(self) -> None:
        """Keep the repair up to date."""
        if self._entry.state in _WATCHING:
            self._issue.async_show(self.issue)

    @property
    def issue(self) -> Issue | None:
        """Whether nobody would be told of some alert, or else who wouldn't."""
        everyone = self.everyone
        working = [contact for contact in everyone if self.is_working(contact)]
        broken = tuple(contact.name for contact in everyone if contact not in working)
        if len(unheard := _declined_by_all(everyone)) == len(ALERT_TYPES):
            return Issue("no_contact", IssueSeverity.ERROR)
        if _declined_by_all(working) != unheard:
            return Issue("no_working_contact", IssueSeverity.ERROR, broken)
        if broken:
            return Issue("broken_contact", IssueSeverity.WARNING, broken)
        if unheard:
            names = tuple(async_text(self._hass, alert) for alert in unheard)
            return Issue("unheard_alerts", IssueSeverity.WARNING, names)
        return None

    @callback
    def async_check(self) -> None:
        """Call it each minute. Targets come late and go briefly, so it takes two checks."""
        if self._hass.state is CoreState.running:
            absent = {each.target.key for each in self.everyone if not each.target.is_available}
            if absent or self._absent:
                self._lost, self._absent = absent & self._absent, absent
                self.async_update_issue()

    @callback
    def _async_begin_checks(self, _hass: HomeAssistant) -> None:
        self.async_check()
        self.async_update_issue()


def _declined_by_all(contacts: list[Contact]) -> list[str]:
    return [alert for alert in ALERT_TYPES if all(alert in each.declined for each in contacts)]
