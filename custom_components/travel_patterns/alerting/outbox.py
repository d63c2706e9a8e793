"""Delivers the messages that need no answer, also over a restart."""

import asyncio
import time
from dataclasses import asdict, dataclass

from homeassistant.config_entries import ConfigEntry
from homeassistant.core import HomeAssistant, callback

from ..const import DOMAIN
from ..memory.store import Store
from .contacts import MOST_TRIES, Contact, Contacts
from .targets import Message

_STORE_KEY = "outbox"
_STALE_AFTER = 12 * 3600


@dataclass(slots=True)
class _Letter:
    words: dict[str, tuple[str, str]]  # the title and the text, by contact
    posted_at: float
    untold: dict[str, int]  # failed tries, by contact

    def __post_init__(self) -> None:
        self.untold = {key: tries for key, tries in self.untold.items() if key in self.words}


class Outbox:
    """Holds the latest message on each subject, until every contact has taken it."""

    def __init__(
        self, hass: HomeAssistant, entry: ConfigEntry, store: Store, contacts: Contacts
    ) -> None:
        self._hass = hass
        self._entry = entry
        self._store = store
        self._contacts = contacts
        self._letters = store.async_restore(_STORE_KEY, dict[str, _Letter]) or {}
        self._sending: dict[tuple[str, str], asyncio.Task[None]] = {}
        self._is_stopped = False

    async def async_stop(self) -> None:
        """Send nothing more. What has not gone out will after the next start."""
        self._is_stopped = True
        for task in self._sending.values():
            task.cancel()
        await asyncio.gather(*self._sending.values(), return_exceptions=True)

    @callback
    def async_post(self, subject: str, words: dict[str, tuple[str, str]]) -> None:
        """Send a message, in place of any on the same subject that has not gone out."""
        self._letters[subject] = _Letter(words, time.time(), dict.fromkeys(words, 0))
        self._async_save()
        self.async_send()

    @callback
    def async_send(self) -> None:
        """Try all that is waiting."""
        for subject, letter in list(self._letters.items()):
            if abs(time.time() - letter.posted_at) > _STALE_AFTER:
                letter.untold = {}
                self._async_save()
            for contact in self._contacts.everyone:
                if contact.id in letter.untold:
                    self._async_begin(subject, contact)

    @callback
    def _async_begin(self, subject: str, contact: Contact) -> None:
        if not self._is_stopped and (key := (subject, contact.id)) not in self._sending:
            self._sending[key] = self._entry.async_create_background_task(
                self._hass, self._async_deliver(subject, contact), "message", eager_start=False
            )

    async def _async_deliver(self, subject: str, contact: Contact) -> None:
        try:
            while (letter := self._letters.get(subject)) and contact.id in letter.untold:
                if not contact.target.is_available:
                    return
                tag = f"{DOMAIN}_{self._entry.entry_id}_{subject}"
                is_taken = await self._contacts.async_send(
                    contact, Message(*letter.words[contact.id], tag)
                )
                tries = letter.untold.pop(contact.id, 0) + 1
                if must_retry := (not is_taken and tries < MOST_TRIES):
                    letter.untold[contact.id] = tries
                self._async_save()
                if must_retry:
                    return
        finally:
            del self._sending[subject, contact.id]

    @callback
    def _async_save(self) -> None:
        self._letters = {subject: each for subject, each in self._letters.items() if each.untold}
        self._store.async_keep(_STORE_KEY, {k: asdict(v) for k, v in self._letters.items()})
        self._store.async_commit()
