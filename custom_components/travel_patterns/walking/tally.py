"""Today's count of each pattern, its time spent wandering, and the last walk."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any, NamedTuple

from homeassistant.core import callback
from homeassistant.util import dt as dt_util

from ..engine.stored import read
from ..engine.travel.rule import Pattern
from ..memory.store import Store

_STORE_KEY = "tally"


class _Walk(NamedTuple):
    """What the entities need of an episode record."""

    start: str
    end: str
    path: list[str]
    pattern: Pattern
    confidence: float
    rule_pattern: str


@dataclass(slots=True)
class _Saved:
    since: str
    counts: dict[str, int]
    wandering_seconds: float
    last_episode: dict[str, Any] | None  # as published

    def __post_init__(self) -> None:
        walk = read(_Walk, self.last_episode) if self.last_episode is not None else None
        for moment in (self.since, walk.start, walk.end) if walk else (self.since,):
            datetime.fromisoformat(moment)


class Tally:
    """One home's running totals, kept over a restart."""

    def __init__(self, store: Store) -> None:
        self._store = store
        today = dt_util.start_of_local_day()
        saved = store.async_restore(_STORE_KEY, _Saved) or _Saved(today.isoformat(), {}, 0, None)
        self._day_last_seen = today.date()
        self.since = datetime.fromisoformat(saved.since)
        self.counts = Counter(saved.counts)
        self.wandering_seconds, self.last_episode = saved.wandering_seconds, saved.last_episode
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
        since, counts = self.since.isoformat(), dict(self.counts)
        saved = _Saved(since, counts, self.wandering_seconds, self.last_episode)
        self._store.async_keep(_STORE_KEY, saved)
