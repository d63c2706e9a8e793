"""Walks in a plan of 40 sensors, made without any of the code that makes the training walks."""

from collections.abc import Iterator
from itertools import product
from random import Random

_WIDTH, _DEPTH = 8, 5
_SPOTS = list(product(range(_WIDTH), range(_DEPTH)))
_NEIGHBOURS = {
    (x, y): [(a, b) for a, b in _SPOTS if max(abs(a - x), abs(b - y)) == 1] for x, y in _SPOTS
}


def unseen_walks(count: int, fewest_steps: int, most_steps: int) -> Iterator[list[str]]:
    """Yield seeded walks on an open floor, by walkers who tend to repeat what they just did."""
    rng = Random(40)
    for _ in range(count):
        habit, period = rng.random(), rng.choice([2, 2, 3, 4, 6])
        walk = [rng.choice(_SPOTS)]
        for _ in range(rng.randint(fewest_steps, most_steps) - 1):
            choices = _NEIGHBOURS[walk[-1]]
            repeats = len(walk) >= period and walk[-period] in choices and rng.random() < habit
            walk.append(walk[-period] if repeats else rng.choice(choices))
        yield [f"M{x}{y}" for x, y in walk]
