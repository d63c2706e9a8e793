"""What the engine last said of wandering, kept for the entities and for the next start."""

import time
from functools import partial
from types import EllipsisType

from homeassistant.core import HomeAssistant, callback

from ..engine.core import Engine
from ..engine.learned import Learned
from ..engine.stored import StoredStateError
from ..engine.wandering.bout import Bout
from ..memory.store import Store
from ..threads import ENGINE, async_run_on

_BOUT_KEY, _LEARNED_KEY = "bout", "learned"
_BOUT_COMMIT_SECONDS = 10  # After a kill, an older bout would look as if it had ended.


class WanderingState:
    """A copy that the event loop can read while the engine works on its thread."""

    def __init__(self, hass: HomeAssistant, engine: Engine, store: Store) -> None:
        self._hass = hass
        self._engine = engine
        self._store = store
        self._saved_bout: Bout | EllipsisType | None = ...
        self._saved_learned: Learned | None = None
        self._is_bout_hidden = False
        self.bout_hidden_at = time.time()  # when it could last have gone on unseen
        self.is_restored = False
        self.bout: Bout | None = None
        self.can_see = False

    async def async_restore(self) -> None:
        """Give the engine what was stored. This needs the engine to itself."""
        learned, bout = (self._store.saved.pop(key, None) for key in (_LEARNED_KEY, _BOUT_KEY))
        try:
            restore = partial(self._engine.restore, learned, bout, time.time())
            await async_run_on(self._hass, ENGINE, restore)
        except StoredStateError as error:
            self._store.async_report_unreadable(error)
            learned = None
        finally:
            self._saved_learned = self._engine.learned if learned else None
            self.is_restored = True

    @callback
    def async_update(self) -> bool:
        """Look at the idle engine, and tell whether the entities have anything new to show."""
        if not self.is_restored:
            return False
        engine, before = self._engine, (self.bout, self.can_see)
        if bout := engine.bout or self.bout:
            self._note_if_hidden(bout)
        else:
            self._is_bout_hidden = False
        self.bout, self.can_see = engine.bout, engine.can_see_wandering
        if self.bout != self._saved_bout:
            self._saved_bout = self.bout
            self._store.async_keep(_BOUT_KEY, self.bout and self.bout.as_json)
            self._store.async_commit(within=_BOUT_COMMIT_SECONDS)
        if engine.learned is not self._saved_learned:
            self._saved_learned = engine.learned
            self._store.async_keep_learned(_LEARNED_KEY, engine.learned.as_json)
        return before != (self.bout, self.can_see)

    def _note_if_hidden(self, bout: Bout) -> None:
        engine, was_hidden = self._engine, self._is_bout_hidden
        self._is_bout_hidden = not (
            engine.can_see_wandering and engine.whereabouts.watched_rooms.issuperset(bout.rooms)
        )
        if was_hidden or self._is_bout_hidden:
            self.bout_hidden_at = time.time()
