"""When the engine learns."""

import math

from .units import DAY

_FIRST_LESSON = 8  # signals
_LONGEST_BETWEEN_SURVEYS = 7  # days


class Timetable:
    """Daily and, while the sensors are new, each time that their signals have doubled."""

    def __init__(self) -> None:
        self._signals = 0
        self._surveyed_at = -math.inf
        self._learn_at: float | None = None  # a day after the next signal, if None

    def start_afresh(self) -> None:
        """Take up that the sensors are others."""
        self._signals, self._surveyed_at = 0, -math.inf

    def note_signal(self, time: float, days_learned: float) -> None:
        """Plan the next lesson."""
        self._signals = signals = self._signals + 1
        is_doubled = not days_learned and signals > _FIRST_LESSON and signals.bit_count() == 1
        if is_doubled or signals == _FIRST_LESSON:
            self._learn_at = time
        elif self._learn_at is None:
            self._learn_at = time + DAY

    def shift(self, seconds: float) -> None:
        """Follow a clock that was set."""
        if self._learn_at is not None:
            self._learn_at += seconds

    def is_due(self, time: float) -> bool:
        """Tell whether the lesson is before `time`, or the clock was set back."""
        return self._learn_at is not None and not self._learn_at - 2 * DAY < time <= self._learn_at

    def take(self, time: float) -> float:
        """Return the moment of the lesson that is due."""
        moment, self._learn_at = self._learn_at, None
        return time if moment is None else min(time, moment)

    def is_survey_due(self, now: float, days_known: float) -> bool:
        """Tell whether the days have grown by a quarter since the last survey, or by a week."""
        days = min(days_known // 4, _LONGEST_BETWEEN_SURVEYS)
        return not 0 <= now - self._surveyed_at < days * DAY

    def ask_for_survey(self) -> None:
        """Make a lesson that is given out of turn a whole one."""
        self._learn_at, self._surveyed_at = None, -math.inf

    def note_survey(self, now: float) -> None:
        """Note that the whole home was surveyed."""
        self._surveyed_at = now
