"""What the detector sees at one look: the last minutes of each room."""

from collections.abc import Iterator, Sequence

import numpy as np
from numpy.typing import NDArray

from ..home import Home
from ..local_time import local_seconds
from ..sensing.movement import Movement
from ..sensing.timing import Timing
from ..spans import Spans, count_until
from ..units import DAY, HOUR, Times

LOOK_EVERY = 10  # seconds
LOOKS_BACK = 640  # no feature knows of anything older

_WINDOWS = np.array([[20], [40], [80], [160]], np.float32)
_EDGES = np.vstack(([0], _WINDOWS))
_SCALES = np.array([[10], [20], [20]], np.float32)  # seconds, from which a length is squashed
_SQUASHED = np.log1p(LOOKS_BACK / _SCALES)
_RANKS = 3
_MOST_ROOMS = 16  # that are described one by one
_OF_A_ROOM, _OF_THE_HOME = 12, 7  # features
_LOOKS_AT_ONCE = 2048

type Features = NDArray[np.float32]  # a row for each look


def count_features(rooms: Sequence[str]) -> int:
    """Return how many describe a look."""
    return _OF_A_ROOM * (len(rooms[:_MOST_ROOMS]) + _RANKS) + _OF_THE_HOME


def in_parts[T: np.generic](looks: NDArray[T]) -> Iterator[NDArray[T]]:
    """Yield few enough at a time for their features to take little memory."""
    return (looks[first : first + _LOOKS_AT_ONCE] for first in range(0, len(looks), _LOOKS_AT_ONCE))


def describe(
    movement: Movement, rooms: Sequence[str], looks: Times, home: Home, clock: Times | None = None
) -> Features:
    """Describe `rooms` one by one, and the busiest rooms whichever they are. Looks are in order.

    The first lets a home learn its own ways; the second carries over to rooms seldom walked.
    """
    rooms, edges = rooms[:_MOST_ROOMS], looks - _EDGES
    features = np.zeros((count_features(rooms), len(looks)), np.float32)
    blocks = features[:-_OF_THE_HOME].reshape(len(rooms) + _RANKS, _OF_A_ROOM, len(looks))
    for room, spans in movement.spans.items():
        rows = blocks[rooms.index(room)] if room in rooms else np.empty_like(blocks[0])
        _describe_room(spans, movement.timings[room], edges, rows)
        for ranked in blocks[-_RANKS:]:
            lower = np.minimum(ranked, rows)
            np.maximum(ranked, rows, out=ranked)
            rows = lower
    seconds = _seconds_of_day(home, looks if clock is None else clock)
    angle = (seconds * (2 * np.pi / DAY)).astype(np.float32)
    features[-_OF_THE_HOME:-3] = _rates(_counts(movement.steps[0], edges))
    features[-3:] = _is_in_night(home, seconds), np.sin(angle) / 2, np.cos(angle) / 2
    return features.T


def is_night(home: Home, times: Times) -> NDArray[np.bool_]:
    """Tell which times are in the night's hours."""
    return _is_in_night(home, _seconds_of_day(home, times))


def _seconds_of_day(home: Home, times: Times) -> Times:
    return local_seconds(times, home.time_zone) % DAY


def _is_in_night(home: Home, seconds: Times) -> NDArray[np.bool_]:
    dusk, dawn = (edge.hour * HOUR + edge.minute * 60 for edge in home.night)
    return (seconds - dusk) % DAY < (dawn - dusk) % DAY


def _describe_room(spans: Spans, timing: Timing, edges: Times, rows: Features) -> None:
    looks, latest = edges[0], _counts(spans.starts[1:], edges)
    seconds_on = spans.seconds_until(edges, latest)
    off_for = (looks - spans.ends.take(latest[0])).astype(np.float32)
    on_for = (looks - spans.starts.take(latest[0])).astype(np.float32) * (off_for <= 0)
    rows[:4] = seconds_on[0] - seconds_on[1:]
    rows[:4] /= _WINDOWS
    rows[4:8] = _rates(latest)
    rows[8:11] = off_for, on_for, on_for - (timing.hold + timing.blind)
    rows[8:11] = np.log(rows[8:11].clip(0, LOOKS_BACK) / _SCALES + 1) / _SQUASHED
    rows[8] = 1 - rows[8]
    rows[11] = on_for > timing.hold + 3  # It has seen motion again.


def _counts(events: Times, edges: Times) -> NDArray[np.intp]:
    return np.array([count_until(events, times) for times in edges])


def _rates(counts: NDArray[np.intp]) -> Features:
    rates: Features = np.sqrt((counts[0] - counts[1:]).astype(np.float32) * (10 / _WINDOWS))
    return rates
