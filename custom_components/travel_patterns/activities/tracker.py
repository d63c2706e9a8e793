"""Follows what the resident is doing, by the activities that the home has learned."""

import asyncio
import logging
import time
from collections.abc import Callable
from dataclasses import replace
from datetime import datetime, timedelta
from functools import partial

from homeassistant.config_entries import ConfigEntry
from homeassistant.core import HomeAssistant, callback
from homeassistant.util import dt as dt_util

from ..changes import Change, Notify
from ..engine.activities.recogniser import Recogniser, settled_at
from ..engine.activities.repertoire import Activity, Repertoire
from ..engine.core import Engine
from ..engine.home import Home
from ..engine.readings import Reading
from ..engine.records import ActivityRecord
from ..engine.units import DAY
from ..memory.store import Store
from ..runner import EngineRunner
from ..threads import ENGINE, async_run_on
from .catalogue import Catalogue
from .learner import Learner

_LOGGER = logging.getLogger(__name__)

_TOLD_UNTIL = "activities_told_until"
_LEARNING_TIME = timedelta(hours=4, minutes=20)  # which no change of clocks skips
_SLACK = 0.1  # seconds, since a timer may fire a little early


class ActivityTracker:
    """Reads the engine's history through the runner. Its failures are its own."""

    def __init__(
        self,
        hass: HomeAssistant,
        entry: ConfigEntry,
        store: Store,
        runner: EngineRunner,
        engine: Engine,
        home: Home,
        publish: Callable[[ActivityRecord], None],
        notify: Notify,
    ) -> None:
        self._hass = hass
        self._entry = entry
        self._store = store
        self._runner = runner
        self._engine, self._history = engine, engine.history
        self._home = home
        self._publish = publish
        self._notify = notify
        self.catalogue = Catalogue(hass, store)
        self.learner = Learner(hass, entry, runner, engine, self.catalogue, self._async_take_up)
        self._recogniser: Recogniser | None = None
        self._is_outdated = False
        self._told_until = store.async_restore(_TOLD_UNTIL, float)
        self._timer: asyncio.TimerHandle | None = None
        self._is_running = False
        self._hour = _learning_hour()
        self.current: tuple[Activity, float] | None = None  # with its start
        self.is_ready = self.has_failed = False

    @callback
    def async_start(self) -> None:
        """Begin, once the engine's past has been asked for."""
        self._is_running = True
        self._async_take_up()

    @callback
    def async_stop(self) -> None:
        """Stop. An activity that is going on is found again in the stored readings."""
        self._is_running = False
        self._async_cancel_timer()

    @callback
    def async_tick(self) -> None:
        """Learn each night, and look each hour whether there is enough to begin."""
        before, self._hour = self._hour, _learning_hour()
        if self._hour != before:
            self.async_learn_if_due(is_night=self._hour.date() != before.date())

    @callback
    def async_learn_if_due(self, *, is_night: bool = False) -> None:
        """Learn at night, or if that is overdue."""
        if self._is_running and (is_night or self.learner.is_due):
            self.learner.async_learn_soon()

    @callback
    def async_set_home(self, home: Home) -> None:
        """Take up changed settings and names. New sensors count from the next learning."""
        self._home = home
        self.catalogue.async_follow_renames()
        self._async_take_up()

    @callback
    def async_note(self, reading: Reading) -> None:
        """See that a reading is looked at when its time has come."""
        if reading.is_on and self.catalogue.repertoire:
            self._async_wake_by(settled_at(reading.time))

    @callback
    def async_rename(self, activity: str, name: str) -> None:
        """Give the activity with that id or name another name."""
        self.catalogue.async_rename(activity, name)
        self._notify(Change.ACTIVITY)

    @callback
    def _async_take_up(self) -> None:
        self._is_outdated = True
        if self._is_running:
            self._runner.async_submit(self._async_advance)

    @callback
    def _async_cancel_timer(self) -> None:
        if self._timer:
            self._timer.cancel()
        self._timer = None

    @callback
    def _async_wake_by(self, moment: float) -> None:
        # On the loop's own clock, which nobody can set back.
        loop = self._hass.loop
        due = loop.time() + moment - time.time() + _SLACK
        if self._is_running and (not self._timer or due < self._timer.when() - 1):
            self._async_cancel_timer()
            self._timer = loop.call_at(due, self._async_wake)

    @callback
    def _async_wake(self) -> None:
        self._async_cancel_timer()
        self._runner.async_submit(self._async_advance)

    async def _async_advance(self) -> None:
        shown = self._is_outdated, self.current, self.has_failed
        is_outdated, self._is_outdated = self._is_outdated, False
        if repertoire := self.catalogue.repertoire:
            try:
                await self._async_recognise(repertoire, is_outdated=is_outdated)
            except Exception:  # The alerts don't depend on it.
                if not self.has_failed:
                    _LOGGER.exception("Activities in %s can't be recognised", self._entry.title)
                self._recogniser, self.current, self.has_failed = None, None, True
            else:
                self.has_failed = False
        self.is_ready = True
        if shown != (False, self.current, self.has_failed):
            self._notify(Change.ACTIVITY)

    async def _async_recognise(self, repertoire: Repertoire, *, is_outdated: bool) -> None:
        now, is_first = time.time(), self._told_until is None
        is_catching_up = self._recogniser is None
        if is_catching_up or is_outdated:
            self._engine.set_activities(repertoire.rooms)
        if self._recogniser is None:
            since = max(now - DAY, min(now, self._told_until or 0))
            self._recogniser = Recogniser(self._home, self._history, repertoire, since)
        elif is_outdated:
            self._recogniser.take_up(self._home, repertoire)
        recogniser = self._recogniser
        records = await async_run_on(self._hass, ENGINE, partial(recogniser.advance, now))
        stretch = recogniser.current
        activity = repertoire.get(stretch.activity) if stretch else None
        self.current = (activity, stretch.start) if activity and stretch else None
        if records or is_first:
            self._told_until = records[-1].end + 1e-6 if records else now - DAY
            self._store.async_keep(_TOLD_UNTIL, self._told_until)
        # What was over before anything had been learned must set off no automation.
        for record in () if is_first else records:
            if ended := repertoire.get(record.activity):
                name = self.catalogue.async_name(ended)
                self._publish(
                    replace(record, time=now if is_catching_up else record.time, name=name)
                )
        if recogniser.wake_at is not None:
            self._async_wake_by(recogniser.wake_at)


def _learning_hour() -> datetime:
    """Return the present hour of a day that begins with the night's learning."""
    return (dt_util.now() - _LEARNING_TIME).replace(minute=0, second=0, microsecond=0)
