"""Looks at the movement every ten seconds, and opens and closes bouts."""

import math
from dataclasses import replace

from ..home import Home
from ..readings import Reading
from ..records import AlertCleared, Phrase, Record, WanderingEnded, WanderingStarted
from .bout import Bout


class Watch:
    """Raises a bout once two rooms have kept seeing movement for four minutes."""

    def __init__(self, home: Home) -> None:
        self.home = home
        self.bout: Bout | None = None
        self._last_on: dict[str, float] = {}
        self._since: float | None = None
        self.wake_at: float | None = None

    def observe(self, reading: Reading) -> None:
        """Note a reading."""
        time, sensor, is_on = reading
        if (room := self.home.locating_sensors().get(sensor)) is None:
            return
        if is_on or self._last_on.get(room) == math.inf:
            self._last_on[room] = math.inf if is_on else time
            self.wake_at = self.wake_at or time + 10

    def advance(self, time: float) -> list[Record]:
        """Take each look that is due by `time`."""
        records: list[Record] = []
        while (now := self.wake_at) is not None and now <= time:
            rooms = tuple(room for room, last in self._last_on.items() if now - last < 30)
            is_moving = len(rooms) > 1 and not any(a <= now < b for a, b in self.home.visits)
            since = self._since = (self._since or now) if is_moving else None
            if since and (bout := self.bout):
                self.bout = replace(bout, last_seen=now)
            elif since and now - since >= 240:
                self.bout = Bout(since, now, rooms, None)
                values = {"rooms": list(rooms), "seconds": round(now - since)}
                reason = Phrase("wandering_new_home", values)
                records.append(WanderingStarted(now, since, None, rooms, reason))
            elif (bout := self.bout) and now - bout.last_seen >= 120:
                self.bout = None
                records.append(WanderingEnded(now, bout.start, bout.last_seen, None, bout.rooms))
                records.append(AlertCleared(now, WanderingStarted.type, bout.start))
            self.wake_at = now + 10 if since or self.bout else None
        return records
