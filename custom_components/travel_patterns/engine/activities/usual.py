"""When an activity takes place, for how long, and what follows it."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import tzinfo
from itertools import groupby, pairwise
from statistics import median

import numpy as np

from ..local_time import local_seconds
from ..spans import Spans
from ..units import HOUR
from .stretches import Stretch

_HOURS = 24
_IN_PASSING = 60  # seconds: a shorter stretch is on the way to something else
_SOON = HOUR
_USUAL = 0.4  # of the minutes in its busiest hour


@dataclass(frozen=True, slots=True)
class Usual:
    """One activity on an average day with movement."""

    minutes_by_hour: tuple[float, ...]
    times_a_day: float
    seconds: float
    next: str | None
    next_share: float

    @property
    def minutes_a_day(self) -> float:
        """All its time."""
        return sum(self.minutes_by_hour)

    @property
    def times(self) -> list[str]:
        """The usual hours, such as "07:00-09:00"."""
        minutes = np.array(self.minutes_by_hour)
        is_usual = (minutes > 0) & (minutes >= _USUAL * minutes.max())
        if is_usual.all():
            return ["00:00-24:00"]
        starts = np.flatnonzero(is_usual & ~np.roll(is_usual, 1))
        ends = (starts + [np.roll(is_usual, -start).argmin() for start in starts] - 1) % _HOURS + 1
        return [f"{start:02}:00-{end:02}:00" for start, end in zip(starts, ends, strict=True)]


def usual_for(activity: str, stretches: Sequence[Stretch], days: int, zone: tzinfo) -> Usual:
    """Sum up one activity, from the stretches of all."""
    own = [stretch for stretch in stretches if stretch.activity == activity]
    lasting = [stretch for stretch in own if stretch.seconds >= _IN_PASSING] or own
    following = _following(activity, stretches)
    commonest, count = following.most_common(1)[0] if following else (None, 0)
    return Usual(
        tuple(round(minutes / days, 2) for minutes in _minutes_by_hour(own, zone)),
        round(len(lasting) / days, 1),
        round(median([stretch.seconds for stretch in lasting] or [0])),
        commonest,
        round(count / max(1, following.total()), 2),
    )


def _minutes_by_hour(stretches: Sequence[Stretch], zone: tzinfo) -> list[float]:
    starts, ends = np.array([(each.start, each.end) for each in stretches]).reshape(-1, 2).T
    local = local_seconds(starts, zone)
    spans = Spans(local, local + ends - starts)
    longest = int((ends - starts).max(initial=0) // HOUR) + 2
    hours = np.unique(np.add.outer(np.unique(local // HOUR), np.arange(longest)))
    seconds = spans.seconds_until((hours + 1) * HOUR) - spans.seconds_until(hours * HOUR)
    minutes: list[float] = np.bincount(hours.astype(int) % _HOURS, seconds / 60, _HOURS).tolist()
    return minutes


def _following(activity: str, stretches: Sequence[Stretch]) -> Counter[str]:
    lasting = (s for s in stretches if s.seconds >= _IN_PASSING or s.activity == activity)
    runs = [list(run) for _, run in groupby(lasting, lambda stretch: stretch.activity)]
    return Counter(
        after[0].activity
        for run, after in pairwise(runs)
        if run[0].activity == activity and after[0].start - run[-1].end < _SOON
    )
