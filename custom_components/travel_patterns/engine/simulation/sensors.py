"""What a shop's sensor reports of the motion in its room."""

import math
from collections import defaultdict
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from ..readings import Reading
from ..sensing.timing import Timing

SENSOR_MODELS = {
    "fast": Timing(hold=2, blind=0),
    "hue": Timing(hold=10, blind=0),
    "p1": Timing(hold=32, blind=30),
    "snzb-03": Timing(hold=60, blind=0),
    "aqara": Timing(hold=90, blind=60),
    "tradfri": Timing(hold=180, blind=97),
}


class Motion(NamedTuple):
    """A time throughout which a sensor in a room would see movement."""

    room: str
    start: float
    end: float


def sense(motions: Iterable[Motion], timing_of: Mapping[str, Timing]) -> list[Reading]:
    """Return the readings, in time order, of one sensor in each room and named after it."""
    return sorted(
        Reading(time, room, is_on)
        for room, intervals in on_intervals(motions, timing_of).items()
        for interval in intervals
        for time, is_on in zip(interval, (True, False), strict=True)
    )


def on_intervals(
    motions: Iterable[Motion], timing_of: Mapping[str, Timing]
) -> dict[str, list[list[float]]]:
    """Return when each room's sensor goes on and off."""
    intervals: defaultdict[str, list[list[float]]] = defaultdict(list)
    last_report: dict[str, float] = {}
    for room, start, end in sorted(motions):
        hold, blind = timing_of[room]
        first = max(start, last_report.get(room, -math.inf) + blind)
        if first > end:
            continue
        last = last_report[room] = end - (end - first) % blind if blind else end
        known = intervals[room]
        if known and first <= known[-1][1]:
            known[-1][1] = last + hold
        else:
            known.append([first, last + hold])
    return intervals
