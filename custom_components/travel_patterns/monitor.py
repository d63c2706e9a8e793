"""One home at run time: joins its sensors to the engine, and the engine to all that follows."""

import logging
import time
from collections import defaultdict
from collections.abc import Callable
from datetime import datetime
from enum import Enum, auto
from functools import partial
from typing import Any

from homeassistant.config_entries import ConfigEntry
from homeassistant.const import ATTR_DEVICE_ID, ATTR_ENTITY_ID, EVENT_HOMEASSISTANT_STOP, Platform
from homeassistant.core import Event, HomeAssistant, callback
from homeassistant.helpers import device_registry as dr
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers.event import async_track_utc_time_change
from homeassistant.helpers.issue_registry import IssueSeverity

from .alerting.alerts import Alerts
from .alerting.answers import Answers
from .alerting.incident import Stage
from .const import ALERT_ENTITY_KEY, DOMAIN, EVENT_RECORD, WALK_ENTITY_KEY, WANDERING_ALERT
from .engine.core import Engine
from .engine.home import Home
from .engine.readings import Reading
from .engine.records import (
    AlertCleared,
    CannotSee,
    EpisodeRecord,
    Inactivity,
    LongBathroomStay,
    LongOuting,
    NightExit,
    Record,
    WanderingEnded,
    WanderingStarted,
)
from .engine.sensing.report import Sight
from .engine.travel.classifier import Classifier
from .issues import Issue, IssueSlot
from .memory.past import Past
from .memory.store import Store
from .rooms import async_advice, async_with_reason
from .runner import EngineRunner
from .settings import async_describe_home
from .source import SensorSource
from .tally import Tally
from .visits import Visits
from .wandering_state import WanderingState

_LOGGER = logging.getLogger(__name__)

# One branch of the engine may keep failing between the successes of another.
_DISTRUST_SECONDS = 600
_CALM_SECONDS = 120  # for which a bout's rooms must have been in sight, to call it over

type TravelPatternsConfigEntry = ConfigEntry[HomeMonitor]


class Change(Enum):
    """What an entity can listen for, so that a sensor's change writes as few states as it can."""

    WALK = auto()
    RECORD = auto()  # of any other type
    SIGHT = auto()  # the room, or what can be seen
    WANDERING = auto()
    ALERTS = auto()
    VISIT = auto()
    REPORT = auto()
    LAYOUT = auto()  # or a setting
    DAY = auto()
    FAILURE = auto()


class HomeMonitor:
    """Watches one home."""

    def __init__(
        self, hass: HomeAssistant, entry: ConfigEntry, classifier: Classifier, store: Store
    ) -> None:
        self._hass = hass
        self.entry = entry
        self.store = store
        self._listeners: defaultdict[Change, set[Callable[[], None]]] = defaultdict(set)
        self._source = SensorSource(
            hass, self._async_describe_home, self._async_read, self._async_home_changed
        )
        self.visits = Visits(hass, entry, store, self._async_visits_changed)
        self.home = self._async_describe_home()
        engine = self._engine = Engine(self.home, classifier)
        self._runner = EngineRunner(hass, entry, engine, self._async_progressed, self._async_failed)
        self._past = Past(hass, entry, store, engine, self._runner)
        self.whereabouts, self.report = engine.whereabouts, engine.report
        self.wandering = WanderingState(hass, engine, store)
        self.tally = Tally(store)
        self.alerts = Alerts(
            hass, entry, store, self._async_publish, partial(self._async_notify, Change.ALERTS)
        )
        self.answers = Answers(hass, entry, self.alerts)
        self.device = self._async_register_device()
        self.last_record: dict[str, Any] = {}
        self.may_have_lost_walk = False
        self._failed_at: float | None = None
        self._sight: object = None
        self._sight_issue = IssueSlot(hass, entry)

    @property
    def has_failed(self) -> bool:
        """Whether the engine has raised, and not worked well for a while since."""
        return self._failed_at is not None

    def unique_id(self, key: str) -> str:
        """Return the unique id of one of the home's entities."""
        return f"{self.entry.entry_id}_{key}"

    @callback
    def async_start(self) -> None:
        """Begin to watch. Live readings wait until the engine has its past back."""
        hass, entry = self._hass, self.entry
        self._past.async_set_sensors(self.home.sensors)
        self._runner.async_submit(self.wandering.async_restore)
        self._source.async_start()
        self.visits.async_start()
        self.alerts.async_start()
        self.answers.async_start()
        entry.async_on_unload(entry.add_update_listener(self._async_settings_changed))
        entry.async_on_unload(hass.bus.async_listen(EVENT_HOMEASSISTANT_STOP, self.async_stop))
        # Midnight falls on a quarter of an hour in every zone, also after the zone has changed.
        entry.async_on_unload(
            async_track_utc_time_change(hass, self._async_check_day, minute="/15", second=0)
        )

    async def async_stop(self, _event: Event | None = None) -> None:
        """Publish a walk that is under way, and save. A bout and its alert stay open."""
        self._source.async_stop()
        self._past.async_set_sensors(())
        await self.alerts.async_stop()
        await self._runner.async_stop()
        await self.store.async_close()

    @callback
    def async_listen(self, change: Change, listener: Callable[[], None]) -> Callable[[], None]:
        """Call `listener` on each such change, until the returned function is called."""
        self._listeners[change].add(listener)
        return lambda: self._listeners[change].discard(listener)

    @callback
    def _async_notify(self, change: Change) -> None:
        for listener in list(self._listeners[change]):
            listener()

    @callback
    def _async_register_device(self) -> dr.DeviceEntry:
        return dr.async_get(self._hass).async_get_or_create(
            config_entry_id=self.entry.entry_id,
            identifiers={(DOMAIN, self.entry.entry_id)},
            name=self.entry.title,
            manufacturer="Travel Patterns",
            entry_type=dr.DeviceEntryType.SERVICE,
        )

    @callback
    def _async_describe_home(self) -> Home:
        return async_describe_home(
            self._hass, self.entry.data, self.entry.options, self.visits.spans
        )

    async def _async_settings_changed(self, _hass: HomeAssistant, _entry: ConfigEntry) -> None:
        self._async_register_device()
        self._source.async_check_layout()
        self.alerts.contacts.async_update_issue()

    @callback
    def _async_visits_changed(self) -> None:
        self._source.async_check_layout()
        self._async_notify(Change.VISIT)

    @callback
    def _async_check_day(self, _now: datetime | None = None) -> None:
        if self.tally.async_turn_day():
            self._async_notify(Change.DAY)

    @callback
    def _async_home_changed(self, home: Home) -> None:
        self.home = home
        self._sight = None
        self._runner.async_submit(home)
        self._past.async_set_sensors(home.sensors)
        self._async_update_sight_issue()
        self._async_notify(Change.LAYOUT)

    @callback
    def _async_update_sight_issue(self) -> None:
        issue = None
        if self.has_failed:
            issue = Issue("analysis_failed", IssueSeverity.ERROR)
        elif len(set(self.home.locating_sensors().values())) < 2:
            issue = Issue("one_room")
        elif self.report.level is Sight.LIMITED:
            issue = Issue("limited_sight", details=async_advice(self._hass, self.report))
        self._sight_issue.async_show(issue)

    @callback
    def _async_read(self, reading: Reading) -> None:
        self._past.async_add(reading)
        self._runner.async_submit(reading)

    @callback
    def _async_progressed(self, records: list[Record]) -> None:
        has_wandering_changed = self.wandering.async_update()
        if records:
            self._async_trust_again()
            self._async_check_day()
        for record in records:
            self._async_publish(record)
        if self.wandering.is_restored and not self.wandering.bout:
            self._async_close_lost_bout()
        if has_wandering_changed or any(isinstance(each, WanderingEnded) for each in records):
            self._async_notify(Change.WANDERING)
        if self._engine.report is not self.report:
            self.report = self._engine.report
            self._async_update_sight_issue()
            self._async_notify(Change.REPORT)
        sight = self.whereabouts.last_room, len(self.whereabouts.blind_sensors)
        if sight != self._sight:
            self._sight = sight
            self._async_notify(Change.SIGHT)

    @callback
    def _async_failed(self, error: Exception) -> None:
        if not self.has_failed:
            _LOGGER.error("The analysis of %s failed", self.entry.title, exc_info=error)
        self._failed_at, self.may_have_lost_walk = time.time(), True
        self._async_update_sight_issue()
        self._async_notify(Change.FAILURE)

    @callback
    def _async_trust_again(self) -> None:
        if self._failed_at and abs(time.time() - self._failed_at) > _DISTRUST_SECONDS:
            self._failed_at = None
            self._async_update_sight_issue()
            self._async_notify(Change.FAILURE)

    @callback
    def _async_close_lost_bout(self) -> None:
        """After a failure, the engine may have no bout to end an alert with."""
        if incident := self.alerts.open.get(WANDERING_ALERT):
            now = time.time()
            self.alerts.async_close(WANDERING_ALERT, Stage.UNSEEN, now)
            self._async_publish(AlertCleared(now, WANDERING_ALERT, incident.start))

    @callback
    def _async_publish(self, record: Record) -> None:
        stored = record.as_json(self.home.time_zone)
        self.store.async_add_record(record.time, stored)
        match record:
            case EpisodeRecord():
                self.may_have_lost_walk = False
                self.tally.async_add_walk(stored)
            case WanderingEnded():
                self.tally.async_add_bout(record.start, record.end)
                self._async_close_bout(record)
            case AlertCleared():
                self.alerts.async_close(record.alert, Stage.OVER, record.time)
            case (
                WanderingStarted()
                | Inactivity()
                | NightExit()
                | LongBathroomStay()
                | LongOuting()
                | CannotSee()
            ):
                self.alerts.async_raise(stored, record.start)
        is_walk = isinstance(record, EpisodeRecord)
        self.last_record = async_with_reason(self._hass, stored)
        self._async_notify(Change.WALK if is_walk else Change.RECORD)
        # The recorder's exclusions and the logbook's filters find an event by its entity.
        entity_id = er.async_get(self._hass).async_get_entity_id(
            Platform.EVENT, DOMAIN, self.unique_id(WALK_ENTITY_KEY if is_walk else ALERT_ENTITY_KEY)
        )
        self._hass.bus.async_fire(
            EVENT_RECORD,
            {**self.last_record, ATTR_DEVICE_ID: self.device.id, ATTR_ENTITY_ID: entity_id},
        )

    @callback
    def _async_close_bout(self, bout: WanderingEnded) -> None:
        hidden_at, how = self.wandering.bout_hidden_at, Stage.OVER
        if self.visits.until:
            how = Stage.PAUSED
        elif self.has_failed or time.time() - hidden_at < _CALM_SECONDS:
            how = Stage.UNSEEN
        self.alerts.async_close(WANDERING_ALERT, how, max(bout.end, hidden_at))
