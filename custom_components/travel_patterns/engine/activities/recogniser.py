"""Recognises activities as they happen. Like the engine, it has no clock of its own."""

import math

import numpy as np

from ..history import History
from ..home import Home
from ..records import ActivityRecord
from .context import AHEAD, BEHIND
from .events import BACKDATED, Events, find_events, next_without_reading
from .repertoire import Repertoire
from .stretches import Stretch, Stretcher

_LAG = BACKDATED + AHEAD
_SET_BACK = 600  # seconds
_TICK = 25  # seconds. With the lag, a stretch is settled within two minutes of its end.


def settled_at(time: float) -> float:
    """Return when it is known what the resident was doing at `time`."""
    return float(((time + _LAG) // _TICK + 1) * _TICK)


class Recogniser:
    """Reads a history to which the caller adds the readings.

    Live, call `advance` at `wake_at`, and at `settled_at` the time of each reading that is on.
    One call after the last reading gives the same records.
    """

    def __init__(self, home: Home, history: History, repertoire: Repertoire, since: float) -> None:
        self._history = history
        self._settled = since
        self.events = Events.joined([])  # of the last advance
        self.current: Stretch | None = None
        self.wake_at: float | None = None
        self.take_up(home, repertoire)

    def take_up(self, home: Home, repertoire: Repertoire) -> None:
        """Go on with changed settings or newly learned activities."""
        self._repertoire = repertoire
        patience = {activity.id: activity.patience for activity in repertoire.activities}
        self._stretcher = Stretcher(home, repertoire.context, repertoire.representatives, patience)

    def advance(self, time: float) -> list[ActivityRecord]:
        """Move on to `time`, and return the stretches that have ended."""
        until = time // _TICK * _TICK - _LAG
        if until < self._settled - _SET_BACK:  # The clock was set back.
            self._settled, self.current = until, None
        self.events = events = find_events(
            self._history, self._repertoire.context.sources, self._settled - BEHIND, time
        )
        stretches = [self.current] if self.current else []
        chosen = np.arange(*events.times.searchsorted([self._settled, until]))
        self._stretcher.extend(stretches, events, chosen)
        self._settled = max(self._settled, until)
        self.current = stretches.pop() if stretches and stretches[-1].end >= until else None
        self._plan_waking(events, time)
        return [
            ActivityRecord(settled_at(end + 0.001), start, end, activity.id, activity.name)
            for activity_id, start, end in stretches
            if (activity := self._repertoire.get(activity_id))
        ]

    def _plan_waking(self, events: Events, time: float) -> None:
        moments = [*events.times[events.times >= self._settled][:1].tolist()]
        if self.current:
            moments.append(self.current.end)
        moments += [
            next_without_reading(self._history, source, self._settled, time)
            for source in self._repertoire.context.sources
        ]
        soonest = min(moments, default=math.inf)
        self.wake_at = settled_at(soonest) if soonest < math.inf else None
