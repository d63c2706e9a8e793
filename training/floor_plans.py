"""Generated floor plans: which locations a walker can step between."""

import math
from itertools import combinations
from random import Random

type FloorPlan = list[list[int]]  # the neighbours of each location
type _Links = list[tuple[int, int]]


def generate_floor_plan(rng: Random, locations: int) -> FloorPlan:
    """Make a connected plan of two or more locations, in one of several styles."""
    style = rng.choice([_rooms, _rooms, _scattered_sensors, _scattered_sensors, _grid, _ring])
    neighbours: list[set[int]] = [set() for _ in range(locations)]
    for one, other in style(rng, locations):
        if one != other:
            neighbours[one].add(other)
            neighbours[other].add(one)
    return [sorted(adjoining) for adjoining in neighbours]


def _rooms(rng: Random, count: int) -> _Links:
    """Rooms off halls or off each other, with a few doors that close a circuit."""
    halls = rng.randint(1, 1 + count // 4)
    chained = rng.random()
    links = [
        (room, room - 1 if rng.random() < chained else rng.randrange(min(room, halls)))
        for room in range(1, count)
    ]
    return links + _extra_doors(rng, count)


def _scattered_sensors(rng: Random, count: int) -> _Links:
    """Ceiling sensors at random spots, each linked to those close by."""
    width = rng.uniform(1, 4)
    spots = sorted((rng.uniform(0, width), rng.random()) for _ in range(count))
    reach = rng.uniform(0.7, 1.5) * math.sqrt(width / count)

    def distance(pair: tuple[int, int]) -> float:
        return math.dist(spots[pair[0]], spots[pair[1]])

    connecting = [
        min(((spot, earlier) for earlier in range(spot)), key=distance) for spot in range(1, count)
    ]
    return connecting + [pair for pair in combinations(range(count), 2) if distance(pair) < reach]


def _grid(rng: Random, count: int) -> _Links:
    """Sensors in rows, as in a research flat, with some walls between them."""
    width = rng.randint(2, max(2, round(math.sqrt(count)) + 1))
    open_share = rng.uniform(0.3, 1.2)
    along = [(spot, spot - 1) for spot in range(count) if spot % width]
    across = [
        (spot, spot - width)
        for spot in range(width, count)
        if spot % width == 0 or rng.random() < open_share
    ]
    return along + across


def _ring(rng: Random, count: int) -> _Links:
    """A corridor that leads back to its start, with a few shortcuts."""
    return [(spot, (spot + 1) % count) for spot in range(count)] + _extra_doors(rng, count)


def _extra_doors(rng: Random, count: int) -> _Links:
    doors = rng.randint(0, 1 + count // 4)
    return [(rng.randrange(count), rng.randrange(count)) for _ in range(doors)]
