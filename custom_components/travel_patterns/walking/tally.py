"""Today's count of each pattern, its time spent wandering, and the last walk."""

from collections import Counter
from collections.abc import Callable
from datetime import datetime, timedelta
from typing import Any

from homeassistant.core import callback
from homeassistant.util import dt as dt_util

from ..memory.store import Store

_STORE_KEY = "tally"


class Tally:
    """One home's running totals, kept over a restart."""

    def __init__(self, store: Store) -> None:
        self._store = store
        today = dt_util.start_of_local_day()
        saved = store.saved.get(_STORE_KEY, {})
        self._day_last_seen = today.date()
        self.since = datetime.fromisoformat(saved["since"]) if saved else today
        self.counts: Counter[str] = Counter(saved.get("counts"))
        self.wandering_seconds: float = saved.get("wandering_seconds", 0)
        self.last_episode: dict[str, Any] | None = saved.get("last_episode")  # as published
        self.async_turn_day(lambda: None)

    @callback
    def async_turn_day(self, before_turning: Callable[[], None]) -> bool:
        """Start from zero if it is another day, and tell whether it was."""
        today = dt_util.now().date()
        day_before, self._day_last_seen = self._day_last_seen, today
        # An earlier date is a clock that has not been set yet, unless it lasts past a midnight.
        if today == self.since.date() or (
            today < self.since.date() and today - day_before != timedelta(1)
        ):
            return False
        before_turning()
        self.since, self.counts = dt_util.start_of_local_day(today), Counter()
        self.wandering_seconds = 0
        return True

    def seconds_today(self, start: float, end: float) -> float:
        """Return how much of a span falls after midnight."""
        return max(0, end - max(start, self.since.timestamp()))

    @callback
    def async_add_walk(self, episode: dict[str, Any]) -> None:
        """Count a walk."""
        self.counts[episode["pattern"]] += 1
        self.last_episode = episode
        self._async_save()

    @callback
    def async_add_bout(self, start: float, end: float) -> None:
        """Count a bout that has ended."""
        self.wandering_seconds += self.seconds_today(start, end)
        self._async_save()

    @callback
    def _async_save(self) -> None:
        saved = {
            "since": self.since.isoformat(),
            "counts": dict(self.counts),
            "wandering_seconds": self.wandering_seconds,
            "last_episode": self.last_episode,
        }
        self._store.async_keep(_STORE_KEY, saved)
