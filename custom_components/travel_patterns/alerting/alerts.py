"""Follows a home's incidents: repeats them, escalates them, and tells everyone what happens."""

import asyncio
import time
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import asdict
from typing import Any

from homeassistant.config_entries import ConfigEntry
from homeassistant.core import CoreState, HomeAssistant, callback

from ..engine.records import AlertAcknowledged
from ..memory.store import Store
from .contacts import MOST_TRIES, Contact, Contacts, Turn
from .incident import Incident, Stage
from .messages import async_news

_STORE_KEY = "incidents"
_RETRY_SECONDS = 20
_LONGEST_COMMIT = 2  # seconds for which a message waits for a slow disk


class Alerts:
    """Knows nothing of any one type of alert. At most one incident of each type is open."""

    def __init__(
        self,
        hass: HomeAssistant,
        entry: ConfigEntry,
        store: Store,
        on_acknowledged: Callable[[AlertAcknowledged], None],
        on_change: Callable[[], None],
    ) -> None:
        self._hass = hass
        self._entry = entry
        self._store = store
        self._on_acknowledged = on_acknowledged
        self._on_change = on_change
        self.contacts = Contacts(hass, entry)
        self._incidents = store.async_restore(_STORE_KEY, list[Incident]) or []
        self._saved: object = None  # The file may hold other incidents, if it could not be read.
        self._sending: dict[tuple[str, str], asyncio.Task[None]] = {}
        self._timer: asyncio.TimerHandle | None = None
        self._is_running = False

    @callback
    def async_start(self) -> None:
        """Carry on where the last run stopped."""
        self._is_running = True
        self.contacts.async_start()
        self._async_wake()

    async def async_stop(self) -> None:
        """Send nothing more. What has not gone out will after the next start."""
        self._is_running = False
        if self._timer:
            self._timer.cancel()
        for task in self._sending.values():
            task.cancel()
        await asyncio.gather(*self._sending.values(), return_exceptions=True)

    async def async_abandon(self) -> None:
        """Close all incidents before they are erased, and wait until the contacts were told."""
        for alert in self.open:
            self.async_close(alert, Stage.ERASED, time.time())
        while self._sending:
            await asyncio.wait(self._sending.values())

    @property
    def open(self) -> dict[str, Incident]:
        """The incidents that are going on, by the alert's type."""
        return {incident.alert: incident for incident in self._incidents if incident.is_open}

    @callback
    def async_raise(self, record: dict[str, Any], start: float) -> None:
        """Open an incident, and ring the first contacts."""
        if earlier := self.open.get(record["type"]):
            self._incidents.remove(earlier)
        incident = Incident(record, start, time.time())
        self._incidents.append(incident)
        self._async_ring(incident)
        self._async_changed()

    @callback
    def async_acknowledge(self, incident: Incident, by: str | None) -> None:
        """End an incident's reminders."""
        if incident.needs_answer:
            now = time.time()
            incident.is_acknowledged, incident.answered_by = True, by
            incident.move_to(Stage.ACKNOWLEDGED, now)
            self._async_tell_everyone(incident)
            self._on_acknowledged(AlertAcknowledged(now, incident.alert, incident.start, by))

    @callback
    def async_snooze(self, incident: Incident, by: str | None, seconds: float) -> None:
        """Hold back an incident's reminders for a while."""
        if incident.needs_answer:
            incident.answered_by = by
            incident.move_to(Stage.SNOOZED, time.time(), seconds)
            self._async_tell_everyone(incident)

    @callback
    def async_close(self, alert: str, how: Stage, ended_at: float) -> None:
        """Close the incident of a type of alert."""
        if incident := self.open.get(alert):
            incident.ended_at = ended_at
            incident.move_to(how, time.time())
            self._async_tell_everyone(incident)

    @callback
    def _async_wake(self) -> None:
        for incident in self._incidents:
            if not incident.is_due(time.time()):
                self._async_retry(incident)
            elif incident.needs_answer:
                self._async_ring(incident)
            else:
                incident.untold = {}
        self._async_changed()

    @callback
    def _async_retry(self, incident: Incident) -> None:
        contacts = [c for c in self.contacts.who_get(incident.alert) if c.id in incident.untold]
        incident.untold = {contact.id: incident.untold[contact.id] for contact in contacts}
        self._async_tell(incident, contacts)

    @callback
    def _async_ring(self, incident: Incident) -> None:
        incident.ring(time.time())
        contacts = self.contacts.who_get(incident.alert)
        self._async_tell(
            incident, [c for c in contacts if incident.is_escalated or c.turn is Turn.FIRST]
        )
        self._async_escalate_if_unheard(incident)

    @callback
    def _async_escalate_if_unheard(self, incident: Incident) -> None:
        contacts = self.contacts.who_get(incident.alert)
        if (
            incident.stage is Stage.RINGING
            and not incident.is_escalated
            and all(c.id in incident.missed for c in contacts if c.turn is Turn.FIRST)
        ):
            incident.is_escalated = True
            self._async_tell(incident, [c for c in contacts if c.turn is Turn.SECOND])

    @callback
    def _async_tell_everyone(self, incident: Incident) -> None:
        self._async_tell(incident, self.contacts.who_get(incident.alert))
        self._async_changed()

    @callback
    def _async_tell(self, incident: Incident, contacts: Iterable[Contact]) -> None:
        """Send to each contact apart, but to each in order, since a message replaces the last."""
        for contact in contacts:
            incident.untold.setdefault(contact.id, 0)
            if self._is_running and (key := (incident.id, contact.id)) not in self._sending:
                self._sending[key] = self._entry.async_create_background_task(
                    self._hass, self._async_send(incident, contact), "alert", eager_start=False
                )

    async def _async_send(self, incident: Incident, contact: Contact) -> None:
        try:
            await self._async_wait_until_stored()
            news, was_tried = incident.news, contact.target.is_available
            is_taken = contact.id in incident.untold and await self.contacts.async_send(
                contact, async_news(self._hass, self._entry.title, incident, contact)
            )
        finally:
            del self._sending[incident.id, contact.id]
        if contact.id not in incident.untold:
            return
        if incident.news != news:
            self._async_tell(incident, [contact])
        elif is_taken:
            del incident.untold[contact.id]
        else:
            self._async_note_failure(incident, contact, was_tried=was_tried)
        self._async_changed()

    async def _async_wait_until_stored(self) -> None:
        """Or after a kill, an alert that has gone out would be raised again as a new one."""
        with suppress(TimeoutError):
            async with asyncio.timeout(_LONGEST_COMMIT):
                await self._store.async_flush()

    @callback
    def _async_note_failure(self, incident: Incident, contact: Contact, *, was_tried: bool) -> None:
        incident.untold[contact.id] += was_tried
        if incident.untold[contact.id] >= MOST_TRIES:
            del incident.untold[contact.id]
        # While Home Assistant starts, a target that is missing may just be late.
        is_missed = was_tried or self._hass.state is CoreState.running
        if is_missed and contact.id not in incident.missed:
            incident.missed.append(contact.id)
            self._async_escalate_if_unheard(incident)

    @callback
    def _async_changed(self) -> None:
        self._incidents = [each for each in self._incidents if each.is_open or each.untold]
        if (state := [asdict(incident) for incident in self._incidents]) != self._saved:
            self._saved = state
            self._store.async_keep(_STORE_KEY, state)
            self._store.async_commit()
            self._on_change()
        if self._timer:
            self._timer.cancel()
        now = time.time()
        delays = [each.news_at + each.wait - now for each in self._incidents if each.needs_answer]
        if any(incident.untold for incident in self._incidents):
            delays.append(_RETRY_SECONDS)
        if delays and self._is_running:
            self._timer = self._hass.loop.call_later(min(delays), self._async_wake)
