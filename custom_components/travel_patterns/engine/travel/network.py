"""Runs the DCNN with NumPy.

A path lights only the top left corner of its image. So the network's response to a blank image is
worked out once, and each layer computes only how that corner differs from it. This is exact.
"""

from collections.abc import Sequence
from itertools import product
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from .architecture import CHANNELS, KERNEL, PADDING
from .image import IMAGE_SIZE, Rows, draw_images

type Array = NDArray[np.float32]


class Layer(NamedTuple):
    """The parameters of one layer, laid out as in ONNX and PyTorch."""

    weights: Array
    biases: Array


class _Convolution:
    """Convolution, ReLU and pooling, on arrays of (row, column, channel)."""

    def __init__(self, layer: Layer, blank_input: Array) -> None:
        # Flipped, because each input is spread over its outputs and not gathered from them.
        flipped = layer.weights[:, :, ::-1, ::-1]
        self._kernels = flipped.transpose(2, 3, 1, 0).reshape(KERNEL**2, -1, len(flipped)).copy()
        self._size = len(blank_input)
        self._blank_sums: Array = self._convolve(blank_input) + layer.biases
        self.blank_output = _activate(self._blank_sums)

    def difference(self, input_difference: Array) -> Array:
        """Turn the input's difference from blank into the output's."""
        sums = self._convolve(input_difference)
        sums += self._blank_sums[: sums.shape[0], : sums.shape[1]]
        output = _activate(sums)
        output -= self.blank_output[: output.shape[0], : output.shape[1]]
        return output

    def _convolve(self, corner: Array) -> Array:
        """Convolve an input that is zero outside `corner`, as far as that reaches."""
        height, width, channels = corner.shape
        shares = (corner.reshape(-1, channels) @ self._kernels).reshape(
            KERNEL, KERNEL, height, width, -1
        )
        sums = np.zeros((height + KERNEL, width + KERNEL, shares.shape[-1]), np.float32)
        for down, right in product(range(KERNEL), repeat=2):
            sums[down : down + height, right : right + width] += shares[down, right]
        bottom, edge = (PADDING + min(self._size, n + PADDING + n % 2) for n in (height, width))
        return sums[PADDING:bottom, PADDING:edge]


def _activate(sums: Array) -> Array:
    pooled: Array = np.maximum(sums[::2], sums[1::2])
    pooled = np.maximum(pooled[:, ::2], pooled[:, 1::2])
    np.maximum(pooled, 0, out=pooled)
    return pooled


class Network:
    """The paper's network, ready to score one image at a time."""

    def __init__(self, layers: Sequence[Layer]) -> None:
        depth = len(CHANNELS) - 1
        self._convolutions = []
        blank: Array = np.zeros((IMAGE_SIZE, IMAGE_SIZE, 1), np.float32)
        for layer in layers[:depth]:
            self._convolutions.append(_Convolution(layer, blank))
            blank = self._convolutions[-1].blank_output
        first, *later = layers[depth:]
        size, _, channels = blank.shape
        self._first_dense = first.weights.reshape(-1, channels, size, size).T.swapaxes(0, 1).copy()
        self._blank_units = np.tensordot(blank, self._first_dense, 3) + first.biases
        # Copies, so that the file's bytes can be freed.
        self._later_dense = [Layer(layer.weights.copy(), layer.biases.copy()) for layer in later]

    def scores(self, rows: Rows) -> Array:
        """Return the score of each pattern before softmax, for a path of at most 32 steps."""
        corner = draw_images([rows])[0, 0, : max(rows) + 1, : len(rows), np.newaxis]
        for convolution in self._convolutions:
            corner = convolution.difference(corner)
        height, width, _ = corner.shape
        shares = corner[:, :, np.newaxis] @ self._first_dense[:height, :width]
        units: Array = self._blank_units + shares.sum(axis=(0, 1, 2))
        for layer in self._later_dense:
            units = layer.weights @ np.maximum(units, 0) + layer.biases
        return units

    def probabilities(self, rows: Rows) -> Array:
        """Return the probability of each pattern."""
        return softmax(self.scores(rows))


def softmax(scores: Array) -> Array:
    """Turn scores into probabilities, along the last axis."""
    odds = np.exp(scores - scores.max(axis=-1, keepdims=True))
    probabilities: Array = odds / odds.sum(axis=-1, keepdims=True)
    return probabilities
