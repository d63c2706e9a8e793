"""Which of a sensor's time on is movement: not a cached state, and not once it is stuck."""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from ..history import History
from ..spans import Spans
from ..units import DAY, HOUR, Times
from .habits import Habits
from .timing import BRIEF_HOLD, UNKNOWN_TIMING

_STUCK_ALONE = 180  # seconds, at least
_STUCK_ANYWAY = 3 * HOUR
_LONGEST_OUTAGE = 900
_MOST_OUTAGES = 10  # in a row
_KEPT_ON = 60  # seconds beyond its hold, which one passage doesn't explain


@dataclass(frozen=True, slots=True)
class Trust:
    """Judges each moment by what was known at it."""

    history: History
    sensor: str
    habits: Habits
    room_of: Mapping[str, str]  # of all sensors

    def intervals(self, since: float, until: float) -> tuple[Times, Times]:
        """Return the starts and ends of the movement in a period."""
        starts, ends, is_movement, _ = self.history.on_intervals(self.sensor, since, until)
        ends = np.minimum(ends, until + 1)
        for index in np.flatnonzero(~is_movement).tolist():
            is_movement[index] = self._carries_on(starts[index], _MOST_OUTAGES)
        starts, ends = starts[is_movement], ends[is_movement]
        for index in np.flatnonzero(ends - starts > self._longest_alone).tolist():
            ends[index] = self._stuck_from(starts[index], ends[index])
        return starts, ends

    @property
    def _longest_alone(self) -> float:
        return max(_STUCK_ALONE, 1.5 * self.habits.longest)

    def _carries_on(self, back_at: float, outages: int) -> bool:
        """An "on" after an outage is a cached state, unless movement was keeping it on before."""
        bout_start, bout_last_seen = self.history.interrupted_bout
        if bout_start <= back_at <= bout_last_seen + _LONGEST_OUTAGE:
            return True
        before = self.history.on_intervals(self.sensor, back_at - _LONGEST_OUTAGE, back_at)
        if not outages or len(before.starts) < 2 or before.ended_seen[-2]:
            return False
        start, end = float(before.starts[-2]), float(before.ends[-2])
        if self._stuck_from(start, end) < end:
            return False
        if not before.began_seen[-2]:
            return self._carries_on(start, outages - 1)
        return end - start >= (self.habits.timing or UNKNOWN_TIMING).hold + _KEPT_ON

    def _stuck_from(self, start: float, end: float) -> float:
        """Return when it had been on by itself for longer than it ever is, or else `end`.

        It gets more time if the resident wasn't seen to leave, since a long stay may turn into
        pacing. And long pacing keeps slow sensors on too, but never one alone.
        """
        alone, timing = self._longest_alone, self.habits.timing
        is_brief = timing and timing.hold <= BRIEF_HOLD
        end = min(end, start + min(DAY, alone if is_brief else max(_STUCK_ANYWAY, alone)))
        others = (s for s, room in self.room_of.items() if room != self.room_of[self.sensor])
        seen = (self.history.on_intervals(other, start, end) for other in others)
        company = Spans.union(Spans(each.starts, each.ends) for each in seen)
        alone_until = np.append(company.starts[1:], end)
        limits = np.maximum(company.ends, start) + alone * np.where(company.starts > start, 1, 4)
        return float(limits[limits < alone_until].min(initial=end))
