"""Tells the contacts what is no alert: notices, the morning summary, and times away."""

import time
from collections.abc import Callable, Iterable, Iterator
from dataclasses import asdict, dataclass, field
from datetime import datetime, timedelta
from functools import partial
from typing import Any

from homeassistant.config_entries import ConfigEntry
from homeassistant.core import HomeAssistant, callback
from homeassistant.util import dt as dt_util

from ..care.sensor_health import SensorHealth
from ..engine.languages import Language
from ..engine.records import (
    ALERT_TYPES,
    AwayEnded,
    AwayStarted,
    Record,
    RoutineChange,
    SensorProblem,
)
from ..engine.units import DAY
from ..memory.store import Store
from ..rooms import async_with_reason
from ..settings import morning_of
from ..texts import clock_time, local_time
from .contacts import Contact, Contacts
from .outbox import Outbox

_STORE_KEY = "notices"
_DAYTIME, _MORNING = timedelta(hours=12), timedelta(hours=3)  # from the morning's time on
_GATHER_SECONDS = 600  # Sensors that fail together are found one by one.
_NEW_AGAIN_AFTER_DAYS = 7  # without the problem

type _Lines = Callable[[Language], Iterable[str]]


@dataclass(slots=True)
class _State:
    changes: list[dict[str, Any]] = field(default_factory=list)  # not yet told
    sent_on: dict[str, int] = field(default_factory=dict)  # days, by subject
    told: dict[str, int] = field(default_factory=dict)  # the last day of each known problem
    alerts: list[tuple[float, str]] = field(default_factory=list)  # for the summary

    def __post_init__(self) -> None:
        self.alerts = [(at, alert) for at, alert in self.alerts if alert in ALERT_TYPES]


class Notices:
    """Notices wait for the daytime, and those of one kind go out as one message a day at most."""

    def __init__(
        self, hass: HomeAssistant, entry: ConfigEntry, store: Store, contacts: Contacts
    ) -> None:
        self._hass = hass
        self._entry = entry
        self._store = store
        self._contacts = contacts
        self.outbox = Outbox(hass, entry, store, contacts)
        self._state = store.async_restore(_STORE_KEY, _State) or _State()
        self._new_problem_at: float | None = None

    @callback
    def async_follow(self, record: Record, stored: dict[str, Any]) -> None:
        """Take up a record that is being published."""
        match record:
            case RoutineChange():
                others = [
                    each for each in self._state.changes if each.get("measure") != record.measure
                ]
                self._state.changes = [*others, stored]
                self._async_save()
            case _ if record.type in ALERT_TYPES:
                self._state.alerts = [*self._recent_alerts(), (record.time, record.type)]
                self._async_save()
            case AwayStarted():
                self._async_post_away(record.type, "away_began", time=local_time(record.end))
            case AwayEnded():
                self._async_post_away(record.type, f"away_ended_{record.how}")

    @callback
    def async_send_due(self, health: SensorHealth, summarise: _Lines) -> None:
        """Send whatever has waited for this time of day."""
        now = dt_util.now()
        morning = datetime.combine(now.date(), morning_of(self._entry), now.tzinfo)
        if morning > now:
            morning -= timedelta(1)
        day, contacts = morning.toordinal(), self._contacts
        has_new_problem = self._async_has_new_problem(health, day)
        if now - morning >= _DAYTIME:
            return
        readers = [contact for contact in contacts.everyone if contact.wants_summary]
        if readers and now - morning < _MORNING and self._state.sent_on.get("summary") != day:
            self._async_post_daily("summary", day, partial(self._summary, summarise), readers)
        if self._state.changes and self._state.sent_on.get(kind := RoutineChange.type) != day:
            lines, self._state.changes = partial(self._async_word_changes, self._state.changes), []
            self._async_post_daily(kind, day, lines, contacts.who_get(kind))
        if has_new_problem and self._state.sent_on.get(kind := SensorProblem.type) != day:
            self._state.told = self._state.told | dict.fromkeys(_keys(health), day)
            self._async_post_daily(kind, day, health.async_sentences, contacts.who_get(kind))

    def _recent_alerts(self) -> list[tuple[float, str]]:
        return [(at, alert) for at, alert in self._state.alerts if time.time() - at < DAY]

    def _summary(self, summarise: _Lines, language: Language) -> Iterator[str]:
        """A night with an alert must not read as a quiet one."""
        yield from summarise(language)
        for at, alert in self._recent_alerts():
            yield language.text("summary_alert", time=clock_time(at), alert=language.text(alert))

    @callback
    def _async_word_changes(self, changes: list[dict[str, Any]], language: Language) -> list[str]:
        reasons = (async_with_reason(self._hass, each, language)["reason"] for each in changes)
        return [*reasons, language.text("about_changes")]

    @callback
    def _async_has_new_problem(self, health: SensorHealth, day: int) -> bool:
        present = _keys(health)
        told = {
            key: day if key in present else last_day
            for key, last_day in self._state.told.items()
            if day - last_day <= _NEW_AGAIN_AFTER_DAYS
        }
        if told != self._state.told:
            self._state.told = told
            self._async_save()
        if present <= told.keys():
            self._new_problem_at = None
            return False
        self._new_problem_at = self._new_problem_at or time.time()
        return abs(time.time() - self._new_problem_at) >= _GATHER_SECONDS

    @callback
    def _async_post_daily(
        self, subject: str, day: int, lines: _Lines, to: Iterable[Contact]
    ) -> None:
        self._state.sent_on = self._state.sent_on | {subject: day}
        self._async_save()
        self._async_post(subject, subject, lines, to)

    @callback
    def _async_post(self, subject: str, heading: str, lines: _Lines, to: Iterable[Contact]) -> None:
        def worded(language: Language) -> tuple[str, str]:
            title = language.text(
                "title_notice", home=self._entry.title, subject=language.text(heading)
            )
            return title, "\n".join(lines(language))

        self.outbox.async_post(subject, {contact.id: worded(contact.language) for contact in to})

    @callback
    def _async_post_away(self, heading: str, key: str, **values: object) -> None:
        everyone = self._contacts.everyone
        self._async_post("away", heading, lambda language: [language.text(key, **values)], everyone)

    @callback
    def _async_save(self) -> None:
        self._store.async_keep(_STORE_KEY, asdict(self._state))


def _keys(health: SensorHealth) -> set[str]:
    return {f"{problem} {sensor}" for sensor, problem in health.problems}
