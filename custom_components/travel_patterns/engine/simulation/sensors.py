"""What a shop's sensor reports of the motion in its room."""

import math
from collections import defaultdict
from collections.abc import Iterable, Mapping
from typing import NamedTuple

import numpy as np

from ..readings import Reading
from ..sensing.timing import Timing
from ..spans import Spans
from ..units import Times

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
        for room, spans in sensed_spans(motions, timing_of).items()
        for times, is_on in ((spans.starts, True), (spans.ends, False))
        for time in times[1:].tolist()
    )


def sensed_spans(motions: Iterable[Motion], timing_of: Mapping[str, Timing]) -> dict[str, Spans]:
    """Return when each room's sensor is on."""
    by_room = defaultdict(list)
    for room, start, end in sorted(motions):
        by_room[room].append((start, end))
    return {
        room: sensed(*np.array(times, float).T, timing=timing_of[room])
        for room, times in by_room.items()
    }


def sensed(starts: Times, ends: Times, *, timing: Timing) -> Spans:
    """Return when one sensor is on, for motions that are in order."""
    hold, blind = timing
    if not blind:
        return Spans(starts, ends + hold)
    firsts, lasts, awake_at = [], [], -math.inf  # the reports during each motion
    for start, end in zip(starts.tolist(), ends.tolist(), strict=True):
        if end >= awake_at:
            firsts.append(first := max(start, awake_at))
            lasts.append(last := end - (end - first) % blind)
            awake_at = last + blind
    return Spans(np.array(firsts), np.array(lasts) + hold)
