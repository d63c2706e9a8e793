"""Which rooms adjoin."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..home import DEFAULT_GAP
from .movement import Movement

type Matrix = NDArray[np.float64]  # a row and a column for each room

_SOMETIMES_USED = 0.04  # of the passages through the quieter room's main door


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
