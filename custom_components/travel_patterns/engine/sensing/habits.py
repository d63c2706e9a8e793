"""What one sensor's on-intervals say of it."""

from typing import Any, NamedTuple

from ..history import OnIntervals
from ..units import HOUR
from .timing import Timing, estimate_timing, quantile, unchanged_since, whole_intervals

_RECENT = 1000  # intervals
_FEWEST_FOR_LONGEST = 10
_RADAR_SECONDS = 1800
_STUCK_SECONDS = 2 * HOUR


class Habits(NamedTuple):
    """How a sensor behaves."""

    timing: Timing | None = None
    longest: float = 600  # seconds for which it is on, but for one time in a hundred
    signals: int = 0  # times that it went on, since
    since: float = 0  # when it was first seen to behave so
    has_stuck: bool = False

    @property
    def is_radar(self) -> bool:
        """Whether it stays on while someone sits still."""
        return self.longest >= max(_RADAR_SECONDS, 20 * self.timing.hold if self.timing else 0)

    def as_json(self) -> dict[str, Any]:
        """Return the stored form."""
        return {**self._asdict(), "timing": self.timing and list(self.timing)}


def study_habits(intervals: OnIntervals) -> Habits:
    """Describe a sensor as it is now."""
    starts, lengths = whole_intervals(intervals)
    if not len(starts):
        return Habits()
    since = max(float(starts[0]), unchanged_since(starts, lengths))
    lengths = lengths[starts >= since]
    habits = Habits(estimate_timing(lengths[-_RECENT:]), signals=len(lengths), since=since)
    if len(lengths) < _FEWEST_FOR_LONGEST:
        return habits
    # A sensor that often sticks must not make sticking its habit.
    long, longest = (quantile(lengths, share) for share in (0.95, 0.99))
    habits = habits._replace(longest=round(min(longest, 6 * long)))
    has_stuck = not habits.is_radar and lengths[-_RECENT:].max() > _STUCK_SECONDS
    return habits._replace(has_stuck=bool(has_stuck))
