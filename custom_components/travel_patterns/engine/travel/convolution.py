"""A 5 x 5 convolution by Toom and Cook's method, with 72 multiplications in place of 500.

A tile of 5 x 4 inputs and a kernel are each a polynomial, and to convolve them is to multiply
these. So both are evaluated at 9 x 8 points, multiplied point by point, and interpolated. The
results of neighbouring tiles overlap, and are added. Only rounding differs from the plain sum.
"""

import math
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..products import product
from .architecture import KERNEL, PADDING

type Array = NDArray[np.float32]

# In the last layer, one row of such tiles holds any path through up to 14 locations.
_TILE_HEIGHT, _TILE_WIDTH = 5, 4
_POINTS_FIRST = (1, 3, 0, 2, 4, 5)
_CACHE_LINE = 64  # bytes


class _Transforms(NamedTuple):
    """The matrices for one length of input, which work on all its tiles at once."""

    tiles: int
    evaluate: Array
    interpolate: Array


class _Axis:
    """Evaluates and interpolates along the rows, or along the columns."""

    def __init__(self, tile: int, size: int) -> None:
        self.points = points = tile + KERNEL - 1
        self.of_kernel = self._evaluation(KERNEL)
        most_tiles = math.ceil(size / tile)
        evaluate = np.kron(np.eye(most_tiles), self._evaluation(tile))
        overlaps = np.zeros((most_tiles * tile + KERNEL - 1, most_tiles, points))
        for each in range(most_tiles):
            overlaps[each * tile :][:points, each] = np.linalg.inv(self._evaluation(points))
        interpolate = overlaps[PADDING:][:size].reshape(size, -1)
        self.for_length = {}
        for length in range(1, size + 1):
            tiles = math.ceil(length / tile)
            self.for_length[length] = _Transforms(
                tiles,
                evaluate[: tiles * points, :length].astype(np.float32),
                interpolate[: reach(length), : tiles * points].astype(np.float32),
            )

    def _evaluation(self, terms: int) -> NDArray[np.float64]:
        """Evaluate at the tangents of evenly spread angles, which loses little to rounding."""
        angles = np.linspace(0, np.pi, self.points, endpoint=False)[:, np.newaxis]
        powers = np.arange(terms)
        values: NDArray[np.float64] = np.sin(angles) ** powers * np.cos(angles) ** powers[::-1]
        return values


class Convolution:
    """Works on square arrays of (row, column, channel), with zero padding and no bias."""

    def __init__(self, weights: Array, size: int) -> None:
        outputs, inputs, _, _ = weights.shape
        self._down = down = _Axis(_TILE_HEIGHT, size)
        self._across = across = _Axis(_TILE_WIDTH, size)
        # Flipped, because each input is spread over its outputs and not gathered from them.
        kernels = weights[:, :, ::-1, ::-1]
        evaluate = np.kron(down.of_kernel, across.of_kernel).astype(np.float32)
        self._kernels = _aligned((down.points, across.points, 1, 1, inputs, outputs))
        at_points = self._kernels.reshape(-1, inputs, outputs)
        for channel in range(inputs):  # which needs no large copy, and starts no threads
            at_points[:, channel] = product(evaluate, kernels[:, channel].reshape(outputs, -1).T)

    def __call__(self, corner: Array) -> Array:
        """Convolve an input that is zero outside `corner`, as far as that reaches.

        The large arrays are multiplied by one vector at a time. With so few vectors, a product of
        matrices would spend most of its time on rearranging them.
        """
        height, width, inputs = corner.shape
        outputs = self._kernels.shape[-1]
        down, across = self._down.for_length[height], self._across.for_length[width]
        grid = (down.tiles, self._down.points, across.tiles, self._across.points, 1)

        values = down.evaluate @ corner.reshape(height, -1)
        values = across.evaluate @ values.reshape(-1, width, inputs)
        products = np.empty((*grid, outputs), np.float32)
        # The copy makes NumPy go point by point, and so fetch the kernels once for all tiles.
        vectors = values.reshape(*grid, inputs).transpose(_POINTS_FIRST).copy()
        np.matmul(vectors, self._kernels, out=products.transpose(_POINTS_FIRST))
        sums = down.interpolate[:, np.newaxis] @ products.reshape(len(values), -1)
        return across.interpolate @ sums.reshape(len(sums), -1, outputs)


def reach(length: int) -> int:
    """Return how far the outputs of so many inputs go, in whole pairs for pooling."""
    return length + PADDING + length % 2


def _aligned(shape: tuple[int, ...]) -> Array:
    """Make an array that begins on a cache line, which is read a sixth faster."""
    room = np.empty(math.prod(shape) + _CACHE_LINE, np.float32)
    start = -room.ctypes.data % _CACHE_LINE // room.itemsize
    return room[start : start + math.prod(shape)].reshape(shape)
