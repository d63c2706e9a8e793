"""What the engine last said of the resident, kept for the entities and for the next start."""

from collections.abc import Mapping
from functools import partial

from homeassistant.core import HomeAssistant, callback

from ..changes import Change, Notify
from ..clock import WAS_SET, Clock
from ..engine.care.trends import KEPT_DAYS
from ..engine.core import Engine
from ..engine.records import DailyFigures, EpisodeRecord, Problem, Record, Status
from ..engine.stored import StoredStateError
from ..memory.store import Store
from ..memory.tables import latest_records
from ..threads import ENGINE, async_run_on

_STATE_KEY, _ROUTINE_KEY = "care", "routine"
_REFRESH_SECONDS = 600


class CareState:
    """A copy that the event loop can read while the engine works on its thread."""

    def __init__(
        self, hass: HomeAssistant, engine: Engine, store: Store, clock: Clock, notify: Notify
    ) -> None:
        self._hass = hass
        self._engine = engine
        self._store = store
        self._clock = clock
        self._notify = notify
        self._saved_routine: object = None
        self._refreshed_at = self._set_back = 0.0
        self.is_restored = False
        self.status = Status.CANNOT_SEE
        self.open_alerts: Mapping[str, float] = {}
        self.problems: Mapping[str, Problem] = {}
        self.seen: tuple[float, str] | None = None  # the time and room of the last movement
        self.alive_at: float | None = None  # when the run before this one last saved
        self.latest: Mapping[str, float] = {}
        self.figures: Mapping[str, float] = {}
        self.days_learned = 0

    async def async_restore(self) -> None:
        """Give the engine what was stored. This needs the engine to itself."""
        store, now = self._store, self._clock.async_now()
        state, routine = (store.saved.pop(key, None) for key in (_STATE_KEY, _ROUTINE_KEY))
        days = await store.async_read(
            partial(latest_records, kind=DailyFigures.type, most=KEPT_DAYS)
        )
        try:
            restore = partial(self._engine.restore_care, state, routine, days or (), now)
            await async_run_on(self._hass, ENGINE, restore)
        except StoredStateError as error:
            store.async_report_unreadable(error)
            routine = None
        else:
            self.alive_at = state["alive_at"] if state else None
            if self.alive_at and self.alive_at - now > WAS_SET:
                self._set_back = self.alive_at - now
        finally:
            self._saved_routine = self._engine.care.routine if routine else None
            self.is_restored = True
        self._async_refresh()

    @callback
    def async_update(self, records: list[Record]) -> None:
        """Look at the idle engine. Its state is committed with its records, so none is doubled."""
        if not self.is_restored:
            return
        if (seen := self._engine.care.last_seen) != self.seen:
            self.seen = seen
            self._notify(Change.LAST_SEEN)
        if self._engine.status is not self.status or (
            records and not all(isinstance(r, EpisodeRecord) for r in records)
        ):
            self._async_refresh()

    @callback
    def async_catch_up(self) -> None:
        """Take up what has changed in the idle engine without a record.

        It is saved in a still home too, or after a kill that stillness would pass for downtime.
        """
        if not self.is_restored:
            return
        is_stale = self._clock.async_now() - self._refreshed_at >= _REFRESH_SECONDS
        if is_stale or self._engine.care.problems is not self.problems:
            self._async_refresh()

    @callback
    def async_save_last(self) -> None:
        """Keep the idle engine's state for the next start.

        If this start was by a clock that was behind, all times were moved back to suit it. When
        it has been set forward, they return. Only the rest of its jump is downtime.
        """
        if not self.is_restored:
            return
        now, mended = self._clock.async_now(), min(self._set_back, self._clock.jump)
        if mended > 0:
            self._engine.clock_jumped(now, now := now + mended)
        self._async_save(now)

    @callback
    def _async_save(self, now: float) -> None:
        self._store.async_keep(_STATE_KEY, self._engine.care_state(now))
        if (routine := self._engine.care.routine) is not self._saved_routine:
            self._saved_routine = routine
            self._store.async_keep_learned(_ROUTINE_KEY, routine.as_json)

    @callback
    def _async_refresh(self) -> None:
        engine, care, facts = self._engine, self._engine.care, (self.latest, self.figures)
        self.open_alerts, self.status = dict(care.open_alerts), engine.status
        now = self._refreshed_at = self._clock.async_now()
        self._async_save(now)
        self.problems, self.days_learned = care.problems, care.days_learned
        self.latest, self.figures = dict(care.latest), engine.figures_today(now)
        if facts != (self.latest, self.figures):
            self._notify(Change.FACTS)
