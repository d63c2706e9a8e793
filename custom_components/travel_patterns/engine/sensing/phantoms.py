"""Signals that are not someone entering a room: echoes of a neighbour, and ghosts."""

from collections.abc import Iterator

import numpy as np

from ..spans import Spans
from ..units import DAY, HOUR
from .movement import Movement

SAME_MOMENT = 1  # seconds
_FEWEST_ECHO_HOURS = 8  # One odd spell must not pass for a fault.
_LEAST_ECHO_SHARE = 0.12  # Doorways alone make up to a tenth of a room's signals echoes.
_LONELY = 120  # seconds
_GHOSTS_A_DAY, _GHOSTS_IF_CEASELESS = 3, 1.2
_LONG_SILENCE, _SILENT_SHARE = 3 * HOUR, 0.25  # Hourly ghosts leave a fifth of the time in such.


def find_echoes(movement: Movement) -> Iterator[tuple[str, str, float]]:
    """Yield a room, another that often goes on at the very same moment, and for what share."""
    rooms, signals = list(movement.spans), [spans.starts[1:] for spans in movement.spans.values()]
    counts = np.array([len(each) for each in signals])
    times, owners = np.concatenate(signals), np.repeat(np.arange(len(rooms)), counts)
    for number, source in enumerate(signals):
        is_echo = Spans(source - SAME_MOMENT, source + SAME_MOMENT).cover(times)
        shares = np.bincount(owners[is_echo], minlength=len(rooms)) / np.maximum(counts, 1)
        for other in np.flatnonzero(shares >= _LEAST_ECHO_SHARE).tolist():
            hours = np.unique(times[is_echo & (owners == other)] // HOUR)
            if other != number and len(hours) >= _FEWEST_ECHO_HOURS:
                yield rooms[other], rooms[number], float(shares[other])


def find_haunted(movement: Movement, days: float) -> Iterator[str]:
    """Yield the rooms that go on with nobody there.

    Where the resident often is, few ghosts can be told. But they leave it no long silence.
    """
    for room, count in count_ghosts(movement).items():
        silences = np.diff(movement.spans[room].starts[1:])
        silences = silences[silences < DAY]
        is_ceaseless = silences[silences > _LONG_SILENCE].sum() < _SILENT_SHARE * silences.sum()
        if count >= (_GHOSTS_IF_CEASELESS if is_ceaseless else _GHOSTS_A_DAY) * max(1, days):
            yield room


def count_ghosts(movement: Movement) -> dict[str, int]:
    """Count each room's signals that nobody walked to or from, while resting in another room."""
    times, rooms = movement.steps
    anywhere = Spans.union(movement.spans.values())
    is_lone = ~anywhere.cover(times - SAME_MOMENT, _LONELY)
    is_single = np.diff(movement.signals.searchsorted(times)) == 1
    is_ghost = (is_lone[:-1] & is_lone[1:] & is_single)[1:] & (rooms[:-2] == rooms[2:])
    counts = np.bincount(rooms[1:-1][is_ghost], minlength=len(movement.spans))
    return dict(zip(movement.spans, counts.tolist(), strict=True))
