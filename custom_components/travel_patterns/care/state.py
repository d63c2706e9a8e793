"""What the engine last said of the resident, kept for the entities and for the next start."""

import time
from collections.abc import Mapping

from homeassistant.core import HomeAssistant, callback

from ..changes import Change, Notify
from ..engine.care.trends import KEPT_DAYS
from ..engine.core import Engine
from ..engine.records import DailyFigures, EpisodeRecord, Problem, Record, Status
from ..memory.store import Store

_STATE_KEY, _ROUTINE_KEY = "care", "routine"
_LAG_SECONDS = 240  # Looked at each minute, so the last movement shows within five.
_REFRESH_SECONDS = 600


class CareState:
    """A copy that the event loop can read while the engine works in the executor."""

    def __init__(self, hass: HomeAssistant, engine: Engine, store: Store, notify: Notify) -> None:
        self._hass = hass
        self._engine = engine
        self._store = store
        self._notify = notify
        self._saved_routine: object = None
        self._refreshed_at = self._seen_shown_at = 0.0
        self.is_restored = False
        self.status = Status.CANNOT_SEE
        self.open_alerts: Mapping[str, float] = {}
        self.problems: Mapping[str, Problem] = {}
        self.seen: tuple[float, str] | None = None  # the time and room of the last movement
        self.last_seen: tuple[float, str] | None = None  # the same for the entities, which lag
        self.alive_at: float | None = None  # when the run before this one last saved
        self.latest: Mapping[str, float] = {}
        self.figures: Mapping[str, float] = {}
        self.days_learned = 0

    async def async_restore(self) -> None:
        """Give the engine what was stored. This needs the engine to itself."""
        state, routine = (self._store.saved.pop(key, None) for key in (_STATE_KEY, _ROUTINE_KEY))
        try:
            self.alive_at = state and state["alive_at"]
            days = await self._store.async_read_records(DailyFigures.type, KEPT_DAYS)
            await self._hass.async_add_executor_job(
                self._engine.restore_care, state, routine, days, time.time()
            )
        finally:
            self._saved_routine = self._engine.care.routine if routine else None
            self.is_restored = True
        self._async_refresh()

    @callback
    def async_update(self, records: list[Record]) -> None:
        """Look at the idle engine. Its state is committed with its records, so none is doubled."""
        if not self.is_restored:
            return
        is_new_status = self._engine.status is not self.status
        if is_new_status or (records and not all(isinstance(r, EpisodeRecord) for r in records)):
            self._async_refresh()
        if seen := self._engine.care.last_seen:
            self._async_show_last_seen(seen[0], at_once=is_new_status)

    @callback
    def async_catch_up(self) -> None:
        """Take up what has changed in the idle engine without a record.

        It is saved in a still home too, or after a kill that stillness would pass for downtime.
        """
        if not self.is_restored:
            return
        now = time.time()
        is_stale = not 0 <= now - self._refreshed_at < _REFRESH_SECONDS
        if is_stale or self._engine.care.problems is not self.problems:
            self._async_refresh()
        self._async_show_last_seen(now)

    @callback
    def async_save(self) -> None:
        """Keep the idle engine's state."""
        if not self.is_restored:
            return
        self._store.async_keep(_STATE_KEY, self._engine.care_state(time.time()))
        if (routine := self._engine.care.routine) is not self._saved_routine:
            self._saved_routine = routine
            self._store.async_keep(_ROUTINE_KEY, routine.as_json)

    @callback
    def _async_refresh(self) -> None:
        engine, care, facts = self._engine, self._engine.care, (self.latest, self.figures)
        self.open_alerts, self.status = dict(care.open_alerts), engine.status
        self.async_save()
        now = self._refreshed_at = time.time()
        self.problems, self.days_learned = care.problems, care.days_learned
        self.latest, self.figures = dict(care.latest), engine.figures_today(now)
        if facts != (self.latest, self.figures):
            self._notify(Change.FACTS)

    @callback
    def _async_show_last_seen(self, now: float, *, at_once: bool = False) -> None:
        self.seen = self._engine.care.last_seen
        is_due = at_once or abs(now - self._seen_shown_at) >= _LAG_SECONDS
        if is_due and self.seen != self.last_seen:
            self.last_seen, self._seen_shown_at = self.seen, now
            self._notify(Change.LAST_SEEN)
