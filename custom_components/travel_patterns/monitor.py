"""One home at run time: joins its sensors to the engine, and the engine to all that follows."""

import logging
import time
from collections import deque
from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from homeassistant.config_entries import ConfigEntry
from homeassistant.const import EVENT_HOMEASSISTANT_STOP
from homeassistant.core import Event, HomeAssistant, callback

from .activities.tracker import ActivityTracker
from .alerting.alerts import Alerts
from .alerting.answers import Answers
from .alerting.link import AlertLink
from .alerting.notices import Notices
from .care.away import Away
from .care.sensor_health import SensorHealth
from .care.state import CareState
from .care.summary import async_summarise
from .changes import Change as Change
from .changes import Changes
from .clock import Clock
from .device import async_register_device
from .engine.care.signals import signals_allowed
from .engine.core import Engine
from .engine.home import Home
from .engine.readings import Reading
from .engine.records import (
    ActivityRecord,
    AwayEnded,
    EpisodeRecord,
    Record,
    Status,
    StatusChanged,
    WanderingEnded,
)
from .engine.travel.classifier import Classifier
from .issues import IssueSlot
from .memory.past import Past
from .memory.store import Store
from .outage_log import OutageLog
from .publisher import Publisher
from .runner import EngineRunner
from .settings import async_describe_home
from .source import SensorSource
from .threads import ENGINE, async_run_on
from .trust import Trust
from .walking.sight_issue import async_sight_issue
from .walking.tally import Tally
from .walking.visits import Visits
from .walking.wandering import WanderingState

_LOGGER = logging.getLogger(__name__)

type TravelPatternsConfigEntry = ConfigEntry[HomeMonitor]


class HomeMonitor:
    """Watches one home."""

    def __init__(
        self, hass: HomeAssistant, entry: ConfigEntry, classifier: Classifier, store: Store
    ) -> None:
        self._hass = hass
        self.entry = entry
        self.store = store
        changes = Changes()
        self.async_listen, self.async_notify = changes.async_listen, changes.async_notify
        notify, publish = self.async_notify, self.async_publish
        self._source = SensorSource(
            hass, self._async_describe_home, self._async_read, self._async_home_changed
        )
        self.visits = Visits(hass, entry, store, self._async_visits_changed)
        self.away = Away(hass, entry)
        self.home = self._async_describe_home()
        self._errors: deque[Exception] = deque()  # of single branches, from any thread
        engine = self._engine = Engine(self.home, classifier, on_error=self._errors.append)
        clock = self._clock = Clock(hass, self._async_tick, self._async_clock_was_set)
        self.runner = EngineRunner(
            hass, entry, engine, clock, self._async_progressed, self._async_failed
        )
        self._past = Past(hass, entry, store, engine, self.runner)
        self.whereabouts, self.report = engine.whereabouts, engine.report
        self.wandering = WanderingState(hass, engine, store)
        self.care = CareState(hass, engine, store, clock, notify)
        self.health = SensorHealth(hass, entry, store, publish, notify)
        self.tally = Tally(store)
        self.activities = ActivityTracker(
            hass, entry, store, self.runner, engine, self.home, publish, notify
        )
        self.alerts = Alerts(hass, entry, store, publish, partial(notify, Change.ALERTS))
        self.answers = Answers(hass, entry, self.alerts)
        self._notices = Notices(hass, entry, store, self.alerts.contacts)
        self._trust = Trust(entry, self._async_trust_changed)
        self._link = AlertLink(
            self.alerts, self.wandering, self.care, self.visits, self._trust, publish
        )
        self.device = async_register_device(hass, entry)
        self.publisher = Publisher(hass, entry, store, self.device.id, notify)
        self.status = Status.CANNOT_SEE
        self.signals = _allowed(self.home)
        self.may_have_lost_walk = False
        self._sight: object = None
        self._outage_log = OutageLog(entry)
        self._room: str | None = None
        self._sight_issue = IssueSlot(hass, entry)
        self._is_stopped = False

    @property
    def has_failed(self) -> bool:
        """Whether the engine has raised, and not worked well for a while since."""
        return self._trust.lost_at is not None

    @property
    def lasting_ids(self) -> Mapping[str, str]:
        """The ids under which the store knows the sensors, by their entity ids."""
        return self._past.lasting_ids

    @callback
    def async_start(self) -> None:
        """Begin to watch. Live readings wait until the engine has its past back."""
        hass, entry = self._hass, self.entry
        self._past.async_set_sensors(self.home.sensors, time.time())
        self.runner.async_submit(self.wandering.async_restore)
        self.runner.async_submit(self._async_restore_care)
        self.runner.async_call(self._async_check_health)
        self._source.async_start()
        self.visits.async_start()
        self.alerts.async_start()
        self.answers.async_start()
        self.activities.async_start()
        entry.async_on_unload(entry.add_update_listener(self._async_settings_changed))
        entry.async_on_unload(hass.bus.async_listen(EVENT_HOMEASSISTANT_STOP, self.async_stop))
        self._clock.async_start()

    async def async_stop(self, _event: Event | None = None) -> None:
        """Publish a walk that is under way, and save. A bout and all alerts stay open."""
        self._is_stopped = True
        self._clock.async_stop()
        self._source.async_stop()
        self.activities.async_stop()
        self._past.async_set_sensors((), self._clock.async_now())
        await self.alerts.async_stop()
        await self._notices.outbox.async_stop()
        await self.runner.async_stop(self._async_conclude)
        self.async_notify(Change.CATCH_UP)
        await self.store.async_close()

    @callback
    def async_publish(self, record: Record) -> None:
        """Store a record, act on it, and announce it."""
        stored = self.publisher.async_store(record, self.home.time_zone)
        self._async_try(self._async_take_in, record, stored)
        self._async_try(self._link.async_follow, record, stored)
        self._async_try(self._notices.async_follow, record, stored)
        self.publisher.async_announce(stored)

    @callback
    def _async_try[*Ts, T](self, step: Callable[[*Ts], T], *arguments: *Ts) -> T | None:
        """One step's failure must not cost the others a record."""
        try:
            return step(*arguments)
        except Exception as error:
            self._async_failed(error)
            return None

    @callback
    def _async_take_in(self, record: Record, stored: dict[str, Any]) -> None:
        match record:
            case EpisodeRecord():
                self.may_have_lost_walk = False
                self.tally.async_add_walk(stored)
            case WanderingEnded():
                self.tally.async_add_bout(record.start, record.end)
                self.async_notify(Change.WANDERING)
            case StatusChanged():
                self.status = record.status
                self.async_notify(Change.STATUS)
            case AwayEnded():
                self.away.async_note_end(record)
            case ActivityRecord():
                self.runner.async_call(partial(self._engine.count_activity, record))

    @callback
    def _async_describe_home(self) -> Home:
        entry = self.entry
        return async_describe_home(self._hass, entry.data, entry.options, self.visits.spans)

    async def _async_settings_changed(self, _hass: HomeAssistant, _entry: ConfigEntry) -> None:
        async_register_device(self._hass, self.entry)
        self._source.async_check_layout()
        self.alerts.contacts.async_update_issue()

    @callback
    def _async_visits_changed(self) -> None:
        self._source.async_check_layout()
        self.async_notify(Change.VISIT)

    @callback
    def _async_check_day(self) -> None:
        if self.tally.async_turn_day(partial(self.async_notify, Change.CATCH_UP)):
            self.async_notify(Change.DAY)

    @callback
    def _async_home_changed(self, home: Home) -> None:
        self.home, self.signals = home, _allowed(home)
        self.runner.async_submit(partial(self._async_take_up, home))
        self._past.async_set_sensors(home.sensors, self._clock.async_now())
        self.activities.async_set_home(home)
        self._async_update_sight_issue()
        self.async_notify(Change.LAYOUT)

    async def _async_take_up(self, home: Home) -> None:
        await async_run_on(self._hass, ENGINE, partial(self._engine.set_home, home))
        self._sight = None

    @callback
    def _async_update_sight_issue(self) -> None:
        self._sight_issue.async_show(
            async_sight_issue(self._hass, self.home, self.report, has_failed=self.has_failed)
        )

    @callback
    def _async_read(self, reading: Reading) -> None:
        if self._clock.async_is_steady():
            self._past.async_add(reading)
            self.runner.async_feed(reading)
            self.activities.async_note(reading)

    @callback
    def _async_progressed(self, records: list[Record]) -> None:
        has_seen_movement = self._engine.care.last_seen != self.care.seen
        if records or has_seen_movement:
            self._trust.note_success(has_seen_movement=has_seen_movement)
        if records:
            self._async_check_day()
        while self._errors:
            self._async_failed(self._errors.popleft())
        has_wandering_changed = self._async_try(self.wandering.async_update)
        self._async_try(self.care.async_update, records)
        if records or self.care.status is not self.status:
            for record in records:
                self._async_try(self._link.async_pass_on, record)
            self._async_review()
        if has_wandering_changed:
            self.async_notify(Change.WANDERING)
        if self._engine.report is not self.report:
            self.report = self._engine.report
            self._async_update_sight_issue()
            self.async_notify(Change.REPORT)
            self.activities.async_learn_if_due()
        room = self.whereabouts.last_room
        if (sight := (room is None, len(self.whereabouts.blind_sensors))) != self._sight:
            self._sight, self._room = sight, room
            self.async_notify(Change.SIGHT)
        elif room != self._room:
            self._room = room
            self.async_notify(Change.ROOM)

    @callback
    def _async_failed(self, error: Exception) -> None:
        self.may_have_lost_walk = True
        self._trust.async_fail(error)

    @callback
    def _async_trust_changed(self) -> None:
        self._async_show_status()
        self._async_update_sight_issue()
        self.async_notify(Change.FAILURE)

    @callback
    def _async_show_status(self) -> None:
        status = Status.CANNOT_SEE if self.has_failed else self.care.status
        if status is not self.status:
            self.async_publish(StatusChanged(time.time(), status))

    @callback
    def _async_review(self) -> None:
        self._trust.async_review()
        self._async_show_status()
        self._link.async_review(self.home, is_away=self.away.until is not None)

    @callback
    def _async_clock_was_set(self) -> None:
        """Start again by the new time, as after any time in which nothing was watched."""
        if not self._is_stopped:
            _LOGGER.warning("The clock was set by %.0f s", self._clock.jump)
            self._hass.config_entries.async_schedule_reload(self.entry.entry_id)

    @callback
    def _async_tick(self) -> None:
        """Do what waits for no reading, whatever state the engine is in."""
        self.runner.async_check()
        self._async_check_day()
        self._async_review()
        self._past.async_catch_up()
        self.alerts.contacts.async_check()
        self._notices.outbox.async_send()
        self.activities.async_tick()
        self.runner.async_call(self._async_catch_up)

    @callback
    def _async_catch_up(self) -> None:
        """Do the rest, with the engine to itself."""
        try:
            self.care.async_catch_up()
        finally:
            self._async_check_health()
            self._outage_log.note(self.whereabouts.blind_sensors)
            if self.away.until is None:
                summarise = partial(async_summarise, self._hass, self._engine, self._trust)
                self._notices.async_send_due(self.health, summarise)

    async def _async_restore_care(self) -> None:
        """Note the downtime too, or the last status would seem to have lasted through it."""
        try:
            await self.care.async_restore()
        finally:
            self._past.async_begin_keeping()
        if self.care.alive_at:
            blind = StatusChanged(
                max(self.care.alive_at, self._past.watched_until), Status.CANNOT_SEE
            )
            self.publisher.async_store(blind, self.home.time_zone)

    @callback
    def _async_check_health(self) -> None:
        self.health.async_update(self.home.sensors, self.care.problems)

    async def _async_conclude(self) -> None:
        now = self._clock.async_now()
        try:
            records = await async_run_on(self._hass, ENGINE, partial(self._engine.finish, now))
            self._async_progressed(records)
        finally:
            self.care.async_save_last()


def _allowed(home: Home) -> set[str]:
    return {signal for signal, lack in signals_allowed(home).items() if lack is None}
