"""Today's count of each pattern and the last walk, kept over a restart."""

from collections import Counter
from datetime import datetime, timedelta
from typing import Any

from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers.storage import Store
from homeassistant.util import dt as dt_util

from .const import DOMAIN

_STORAGE_VERSION = 1
_SAVE_DELAY = 10  # seconds


class Tally:
    """One home's running totals."""

    def __init__(self, hass: HomeAssistant, entry_id: str) -> None:
        self._store = Store[dict[str, Any]](
            hass, _STORAGE_VERSION, f"{DOMAIN}.{entry_id}", private=True, atomic_writes=True
        )
        self.since = dt_util.start_of_local_day()
        self._day_last_seen = self.since.date()
        self.counts: Counter[str] = Counter()
        self.last_episode: dict[str, Any] | None = None  # a record, as it was published

    async def async_load(self) -> None:
        """Take up what was saved."""
        if saved := await self._store.async_load():
            self.since = datetime.fromisoformat(saved["since"])
            self.counts = Counter(saved["counts"])
            self.last_episode = saved["last_episode"]
            self.async_turn_day()

    @callback
    def async_turn_day(self) -> bool:
        """Start from zero if it is another day, and tell whether it was."""
        today = dt_util.start_of_local_day()
        day_before, self._day_last_seen = self._day_last_seen, today.date()
        # An earlier date is a clock that has not been set yet, unless it lasts past a midnight.
        is_behind = today.date() < self.since.date() and today.date() - day_before != timedelta(1)
        if is_behind or today.date() == self.since.date():
            return False
        self.since, self.counts = today, Counter()
        return True

    @callback
    def async_add(self, episode: dict[str, Any]) -> None:
        """Count a walk."""
        self.async_turn_day()
        self.counts[episode["pattern"]] += 1
        self.last_episode = episode
        self._store.async_delay_save(self._as_saved, _SAVE_DELAY)

    async def async_save(self) -> None:
        """Save at once."""
        await self._store.async_save(self._as_saved())

    async def async_remove(self) -> None:
        """Delete what was saved."""
        await self._store.async_remove()

    def _as_saved(self) -> dict[str, Any]:
        return {
            "since": self.since.isoformat(),
            "counts": dict(self.counts),
            "last_episode": self.last_episode,
        }
