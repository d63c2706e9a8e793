"""What the detector sees at one look: the last minutes of each room."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from ..history import DAY, Times
from ..home import Home
from ..local_time import local_seconds
from ..sensing.movement import Movement
from ..sensing.timing import Timing
from ..spans import Spans

LOOK_EVERY = 10  # seconds
LOOKS_BACK = 640  # no feature knows of anything older

_WINDOWS = np.array([[20], [40], [80], [160]])
_EDGES = np.vstack(([0], _WINDOWS))
_RANKS = 3
_MOST_ROOMS = 16  # that are described one by one

type Features = NDArray[np.float32]  # a row for each look


def describe(
    movement: Movement, rooms: Sequence[str], looks: Times, home: Home, clock: Times | None = None
) -> Features:
    """Describe `rooms` one by one, and the busiest rooms whichever they are.

    The first lets a home learn its own ways; the second carries over to rooms seldom walked.
    """
    rooms = rooms[:_MOST_ROOMS]
    by_room, ranked = {}, np.zeros((_RANKS, 1, 1), np.float32)
    for room, spans in movement.spans.items():
        rows = _describe_room(spans, movement.timings[room], looks)
        if room in rooms:
            by_room[room] = rows
        ranked = np.array([np.maximum(ranked[0], rows), *rows.clip(ranked[1:], ranked[:-1])])
    steps = movement.steps[0].searchsorted(looks - _EDGES, "right")
    seconds = _seconds_of_day(home, looks if clock is None else clock)
    angle = seconds * (2 * np.pi / DAY)
    time_of_day = [_is_in_night(home, seconds), np.sin(angle) / 2, np.cos(angle) / 2]
    parts = [*(by_room[room] for room in rooms), *ranked, _rates(steps), np.array(time_of_day)]
    return np.ascontiguousarray(np.concatenate(parts, dtype=np.float32).T)


def is_night(home: Home, times: Times) -> NDArray[np.bool_]:
    """Tell which times are in the night's hours."""
    return _is_in_night(home, _seconds_of_day(home, times))


def _seconds_of_day(home: Home, times: Times) -> Times:
    return local_seconds(times, home.time_zone) % DAY


def _is_in_night(home: Home, seconds: Times) -> NDArray[np.bool_]:
    dusk, dawn = (edge.hour * 3600 + edge.minute * 60 for edge in home.night)
    return (seconds - dusk) % DAY < (dawn - dusk) % DAY


def _describe_room(spans: Spans, timing: Timing, looks: Times) -> Features:
    edges = looks - _EDGES
    latest = spans.latest(edges)
    seconds_on = spans.seconds_until(edges, latest)
    off_for = np.maximum(looks - spans.ends[latest[0]], 0)
    on_for = np.where(off_for > 0, 0, looks - spans.starts[latest[0]])
    return np.vstack(
        [
            (seconds_on[0] - seconds_on[1:]) / _WINDOWS,
            _rates(latest),
            1 - _squash(off_for, 10),
            _squash(on_for, 20),
            _squash(on_for - timing.hold - timing.blind, 20),
            on_for > timing.hold + 3,  # It has seen motion again.
        ],
        dtype=np.float32,
    )


def _rates(counts: NDArray[np.intp]) -> Times:
    rates: Times = np.sqrt((counts[0] - counts[1:]) * (10 / _WINDOWS))
    return rates


def _squash(seconds: Times, scale: float) -> Times:
    squashed: Times = np.log1p(seconds.clip(0, LOOKS_BACK) / scale) / np.log1p(LOOKS_BACK / scale)
    return squashed
