"""Runs the DCNN with NumPy.

A path lights only the top left corner of its image. So the network's response to a blank image is
worked out once, and each layer computes only how that corner differs from it. This is exact.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from .architecture import CHANNELS, KERNEL, PADDING
from .convolution import Array as Array
from .convolution import Convolution, reach
from .image import IMAGE_SIZE, Rows

_PADDED_SIZE = IMAGE_SIZE + 2 * PADDING


class Layer(NamedTuple):
    """The parameters of one layer, laid out as in ONNX and PyTorch."""

    weights: Array
    biases: Array


class _FirstStage:
    """Convolution, ReLU and pooling of the image itself, to (row, column, channel)."""

    def __init__(self, layer: Layer) -> None:
        # The four outputs that are pooled together see one window, a pixel larger than the kernel.
        pixels = np.arange(_PADDED_SIZE**2).reshape(_PADDED_SIZE, -1)
        windows = sliding_window_view(pixels, (KERNEL + 1, KERNEL + 1))[::2, ::2]
        self._windows = windows.reshape(*windows.shape[:2], -1)
        self._first_pixels = pixels[PADDING, PADDING:]
        kernel = layer.weights[:, 0].transpose(1, 2, 0)
        self._kernels = np.array(
            [np.pad(kernel, ((y, 1 - y), (x, 1 - x), (0, 0))) for y, x in np.ndindex(2, 2)]
        ).reshape(4, (KERNEL + 1) ** 2, -1)
        self._biases, self._blank = layer.biases.copy(), np.maximum(layer.biases, 0)
        self.blank_output: Array = np.tile(self._blank, (*windows.shape[:2], 1))

    def difference(self, rows: Rows) -> Array:
        """Return how the output for a path differs from blank."""
        image = np.zeros(_PADDED_SIZE**2, np.float32)
        image[np.array(rows) * _PADDED_SIZE + self._first_pixels[: len(rows)]] = 1
        seen = image.take(self._windows[: reach(max(rows) + 1) // 2, : reach(len(rows)) // 2])
        height, width, _ = seen.shape
        pooled = (seen.reshape(height * width, -1) @ self._kernels).max(axis=0)
        output: Array = np.maximum(pooled + self._biases, 0) - self._blank
        return output.reshape(height, width, -1)


class _Stage:
    """Convolution, ReLU and pooling, on arrays of (row, column, channel)."""

    def __init__(self, layer: Layer, blank_input: Array) -> None:
        self._convolve = Convolution(layer.weights, len(blank_input))
        self._blank_sums: Array = self._convolve(blank_input) + layer.biases
        self.blank_output = _activate(self._blank_sums)

    def difference(self, input_difference: Array) -> Array:
        """Turn the input's difference from blank into the output's."""
        sums = self._convolve(input_difference)
        sums += self._blank_sums[: sums.shape[0], : sums.shape[1]]
        output = _activate(sums)
        output -= self.blank_output[: output.shape[0], : output.shape[1]]
        return output


def _activate(sums: Array) -> Array:
    pooled: Array = np.maximum(sums[::2], sums[1::2])
    pooled = np.maximum(pooled[:, ::2], pooled[:, 1::2])
    np.maximum(pooled, 0, out=pooled)
    return pooled


class Network:
    """The paper's network, ready to score one image at a time."""

    def __init__(self, layers: Sequence[Layer]) -> None:
        depth = len(CHANNELS) - 1
        self._first_stage = _FirstStage(layers[0])
        self._stages = []
        blank = self._first_stage.blank_output
        for layer in layers[1:depth]:
            self._stages.append(_Stage(layer, blank))
            blank = self._stages[-1].blank_output
        self._blank_output = blank
        # Copies, so that the file's bytes can be freed.
        first, *later = layers[depth:]
        by_input = first.weights.reshape(-1, *blank.shape[::-1]).transpose(2, 3, 1, 0)
        self._first_dense = Layer(by_input.copy().reshape(blank.size, -1), first.biases.copy())
        self._later_dense = [Layer(layer.weights.copy(), layer.biases.copy()) for layer in later]

    def scores(self, rows: Rows) -> Array:
        """Return the score of each pattern before softmax, for a path of at most 32 steps."""
        corner = self._first_stage.difference(rows)
        for stage in self._stages:
            corner = stage.difference(corner)
        output = self._blank_output.copy()
        output[: corner.shape[0], : corner.shape[1]] += corner
        active = np.flatnonzero(output > 0)  # about one in ten
        weights, biases = self._first_dense
        units: Array = output.take(active) @ weights.take(active, axis=0) + biases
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
