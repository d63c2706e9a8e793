"""When each room saw movement."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from statistics import median

import numpy as np
from numpy.typing import NDArray

from ..history import History
from ..spans import Spans
from ..units import DAY, Times
from .habits import Habits
from .timing import UNKNOWN_TIMING, Timing
from .trust import Trust


@dataclass(frozen=True)
class Movement:
    """Each room's sensors, taken as one."""

    spans: Mapping[str, Spans]
    timings: Mapping[str, Timing]
    _several: dict[float, Spans] = field(default_factory=dict, init=False)  # by pause

    def in_several_rooms(self, times: Times, pause: float) -> NDArray[np.bool_]:
        """Tell when two rooms or more have seen motion, at most about `pause` seconds before."""
        return self.several_rooms(pause).cover(times)

    def several_rooms(self, pause: float) -> Spans:
        """Return those times."""
        if pause not in self._several:
            self._several[pause] = Spans.overlaps(
                Spans(spans.starts[1:], spans.ends[1:] + self._linger(room, pause))
                for room, spans in self.spans.items()
            )
        return self._several[pause]

    def rooms_in_use(self, time: float, pause: float) -> list[str]:
        """Return the rooms that count so at the end of the movement."""
        rooms = self.spans.items()
        return [room for room, spans in rooms if spans.ends[-1] + self._linger(room, pause) > time]

    def _linger(self, room: str, pause: float) -> float:
        hold = self.timings[room].hold
        return self.in_use_for(hold, pause) - hold

    @staticmethod
    def in_use_for(hold: float, pause: float) -> float:
        """Return for how long after its last motion a room counts as in use."""
        return max(pause, hold + pause / 3)

    @property
    def typical_hold(self) -> float:
        """The median over the rooms."""
        return median(timing.hold for timing in self.timings.values())

    @cached_property
    def signals(self) -> Times:
        """The times at which any room went on."""
        return np.sort(np.concatenate([np.empty(0), *(s.starts[1:] for s in self.spans.values())]))

    def days(self, until: float) -> float:
        """Return how many days with movement there were."""
        if not len(self.signals):
            return 0
        elapsed = (until - float(self.signals[0])) / DAY
        dates = ((self.signals - self.signals[0]) / DAY).astype(int)
        return round(min(elapsed, 1 + int(np.count_nonzero(np.diff(dates)))), 1)

    @cached_property
    def steps(self) -> tuple[Times, NDArray[np.intp]]:
        """The times and room numbers of the signals that follow another room's."""
        starts = [spans.starts[1:] for spans in self.spans.values()]
        times = np.concatenate([np.empty(0), *starts])
        order = np.argsort(times, kind="stable")
        rooms = np.repeat(np.arange(len(starts)), [len(each) for each in starts])[order]
        is_step = np.diff(rooms, prepend=-1) != 0
        return times[order][is_step], rooms[is_step]

    def visits(self, starts: Times, ends: Times) -> Times:
        """Return about how often each room (row) was passed in each period (column)."""
        return np.array(
            [
                (spans.seconds_until(ends) - spans.seconds_until(starts))
                / (self.timings[room].hold + 10)
                for room, spans in self.spans.items()
            ]
        )


def room_timings(room_of: Mapping[str, str], habits: Mapping[str, Habits]) -> dict[str, Timing]:
    """A room is as slow as its slowest sensor. One that has shown nothing is like the others."""
    known = sorted(
        (timing, room)
        for sensor, room in room_of.items()
        if (timing := habits.get(sensor, Habits()).timing)
    )
    typical = known[len(known) // 2][0] if known else UNKNOWN_TIMING
    return dict.fromkeys(sorted(room_of.values()), typical) | {r: timing for timing, r in known}


def read_movement(
    history: History,
    room_of: Mapping[str, str],
    habits: Mapping[str, Habits],
    since: float,
    until: float,
) -> Movement:
    """Return the movement in a period, as it was known at each moment of it."""
    timings, by_room = room_timings(room_of, habits), defaultdict(list)
    for sensor, room in room_of.items():
        trust = Trust(history, sensor, habits.get(sensor, Habits()), room_of)
        by_room[room].append(trust.intervals(since, until))
    return Movement({room: Spans(*np.hstack(by_room[room])) for room in timings}, timings)
