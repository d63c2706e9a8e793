"""Which rooms adjoin, and which sensors report what happens elsewhere."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..home import DEFAULT_GAP
from ..spans import Spans
from .movement import Movement

type Matrix = NDArray[np.float64]  # a row and a column for each room

_SOMETIMES_USED = 0.04  # of the passages through the quieter room's main door
_SAME_MOMENT = 1  # seconds
_FEWEST_ECHO_HOURS = 8  # Merging two rooms hides pacing, so one odd spell must not do it.
_ECHO_SHARE = 0.7
_LONELY = 120  # seconds


class Layout(NamedTuple):
    """A floor plan, as far as the order of signals shows it."""

    hub: int  # the number of the best-connected room
    door_chances: Matrix  # how likely it is that two rooms adjoin


def study_layout(movement: Movement) -> Layout:
    """Weigh two signs of a door, since rooms on both sides of a missed passage seem to adjoin.

    One is that the resident goes straight there, and never by way of a third room. The other
    is that it leads outwards from the hub.
    """
    straight, by_way_of_another = _count_passages(movement)
    main_door = np.maximum(straight.max(axis=0), 1)
    use = straight / np.minimum.outer(main_door, main_door)
    hub = int(np.sqrt(use).sum(axis=0).argmax())
    directness = straight / (straight + by_way_of_another + 2)
    chances = (((directness - 0.6) / 0.3).clip(0, 1) ** 2 + _outwards(use, hub)) / 2
    chances += np.minimum(use / 10, 0.03) + 0.05 / len(use)  # Neither sign is sure.
    np.fill_diagonal(chances, 0)
    return Layout(hub, chances)


def _count_passages(movement: Movement) -> tuple[Matrix, Matrix]:
    """A step shows where it came from when just one other room has seen the resident of late."""
    times, rooms = movement.steps
    has_seen = np.array([spans.cover(times, DEFAULT_GAP) for spans in movement.spans.values()])
    has_seen[rooms, np.arange(len(times))] = False
    is_clear, origins = has_seen.sum(axis=0) == 1, has_seen.argmax(axis=0)
    goes_on = np.flatnonzero(is_clear[:-1] & (np.diff(times) < DEFAULT_GAP))
    straight, onward = np.zeros((2, len(has_seen), len(has_seen)))
    np.add.at(straight, (origins[is_clear], rooms[is_clear]), 1)
    np.add.at(onward, (origins[goes_on], rooms[goes_on + 1]), 1)
    return straight + straight.T, onward + onward.T


def _outwards(use: Matrix, hub: int) -> Matrix:
    doors = np.zeros_like(use)
    ring, is_beyond = np.array([hub]), np.arange(len(use)) != hub
    while len(reached := np.flatnonzero(is_beyond & (use[ring] >= _SOMETIMES_USED).any(axis=0))):
        inner = ring[use[np.ix_(ring, reached)].argmax(axis=0)]
        doors[inner, reached] = doors[reached, inner] = 1
        ring, is_beyond[reached] = reached, False
    doors[hub, is_beyond] = doors[is_beyond, hub] = (
        0.5  # A room that nobody has been seen to enter.
    )
    return doors


def echoing_rooms(movement: Movement) -> dict[str, str]:
    """Find the rooms that mostly go on at the very moment when a busier one does."""
    spans = movement.spans
    rooms = sorted(spans, key=lambda room: -len(spans[room].starts))
    echoes: dict[str, str] = {}
    for rank, room in enumerate(rooms):
        for source in rooms[:rank]:
            if source not in echoes and _echoes(spans[room], spans[source]):
                echoes[room] = source
                break
    return echoes


def _echoes(spans: Spans, source: Spans) -> bool:
    soon_after = spans.starts[1:] + _SAME_MOMENT
    is_echo = soon_after - source.starts[source.latest(soon_after)] < 2 * _SAME_MOMENT
    hours = np.unique(soon_after[is_echo] // 3600)
    return len(hours) >= _FEWEST_ECHO_HOURS and is_echo.mean() >= _ECHO_SHARE


def count_ghosts(movement: Movement) -> dict[str, int]:
    """Count each room's signals that nobody walked to or from, while resting in another room."""
    times, rooms = movement.steps
    anywhere = Spans.union(movement.spans.values())
    is_lone = ~anywhere.cover(times - _SAME_MOMENT, _LONELY)
    is_single = np.diff(movement.signals.searchsorted(times)) == 1
    is_ghost = (is_lone[:-1] & is_lone[1:] & is_single)[1:] & (rooms[:-2] == rooms[2:])
    counts = np.bincount(rooms[1:-1][is_ghost], minlength=len(movement.spans))
    return dict(zip(movement.spans, counts.tolist(), strict=True))
