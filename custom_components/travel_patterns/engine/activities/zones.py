"""The grid of zones over the plane: who is near whom, in linear time.

The plane is the unit square, and wraps round at its edges.
"""

import numpy as np
from numpy.typing import NDArray

type Vectors = NDArray[np.float32]  # x and y along the first axis
type Indexes = NDArray[np.intp]


class Zones:
    """The boids, sorted into squares that are at least `width` wide."""

    def __init__(self, positions: Vectors, width: float) -> None:
        side = int(1 / width)
        column, row = (positions * side).astype(np.intp) % side
        steps = np.arange(-1, 2)
        self._count = side * side
        self._own = column * side + row
        columns, rows = (column[:, None] + steps) % side, (row[:, None] + steps) % side
        self._around = (columns[:, :, None] * side + rows[:, None, :]).reshape(len(row), -1)

    def sample_nearby(self, rng: np.random.Generator, count: int) -> Indexes:
        """Draw so many boids for each boid, from its own zone and the eight around it."""
        zones = self._around.ravel()
        # NumPy sorts integers of 16 bits in linear time.
        listed = zones.astype(np.uint16).argsort(kind="stable") // self._around.shape[1]
        sizes = np.bincount(zones, minlength=self._count)
        starts = (sizes.cumsum() - sizes)[self._own, None]
        draws = rng.random((len(starts), count)) * sizes[self._own, None]
        drawn: Indexes = listed.take(starts + draws.astype(np.intp))
        return drawn

    def connected(self) -> Indexes:
        """Number the groups of boids whose zones touch, and return each boid's group."""
        groups = np.arange(len(self._own))
        while True:
            lowest = np.full(self._count, len(groups))
            np.minimum.at(lowest, self._own, groups)
            joined = lowest[self._around].min(axis=1)
            if np.array_equal(joined, groups):
                return np.unique_inverse(groups).inverse_indices
            groups = joined[joined]
