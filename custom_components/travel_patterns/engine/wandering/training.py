"""Trains the network, in little time and memory."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..products import product
from .features import Features, in_parts
from .network import MEMBERS, Network, Weights

_HIDDEN = 32
_BATCH = 240  # for each member
_LEARNING_RATE = 0.04
_WEIGHT_DECAY = 0.1
_LEVELS = np.float32(48)  # from 0 to 1, of a packed feature
_SAMPLE = 1000  # rows of each kind, which show how the features vary
_WHITENED_SIZE = 0.4
_ROOT_STEPS = 14

type Rows = NDArray[np.intp]


class Effort(NamedTuple):
    """How closely to fit."""

    steps: int
    noise: float  # The features' variance up to this isn't magnified, so more is smoother.


class Table:
    """The features of many looks, packed into a byte each. A last column of ones takes the bias."""

    def __init__(self, parts: Iterable[Features], rows: int, features: int) -> None:
        self.packed = np.full((rows, features + 1), _LEVELS, np.int8)
        first = 0
        for part in parts:
            part *= _LEVELS
            np.rint(np.minimum(part, 127, out=part), out=part)
            self.packed[first : first + len(part), :-1] = part.astype(np.int8)
            first += len(part)

    def opinions(self, network: Network, rows: Rows) -> Weights:
        """Return the network's, for some rows."""
        network = network._replace(hidden_weights=np.divide(network.hidden_weights, _LEVELS))
        parts = (self.packed[part, :-1].astype(np.float32) for part in in_parts(rows))
        return np.concatenate([np.empty((0, MEMBERS), np.float32), *map(network.opinions, parts)])


class Trainer:
    """AdamW, which steps as if the features were whitened. That takes a quarter of the steps."""

    def __init__(self, table: Table, ordinary: Rows, bouts: Rows, seed: int) -> None:
        self._packed, self._bouts = table.packed, bouts
        self._draw = draw = np.random.default_rng(seed)
        sample = np.concatenate([draw.choice(rows, _SAMPLE) for rows in (ordinary, bouts)])
        parts = np.split(self._packed[sample] / _LEVELS, 20)
        self._moments: Weights = np.zeros((self._packed.shape[1],) * 2, np.float32)
        for part in parts:
            self._moments += product(part.T, part / len(sample))

    def train(self, ordinary: Sequence[Rows], effort: Effort, start: Network | None) -> Network:
        """Fit to batches that are half bouts and half each member's `ordinary` rows."""
        steps, whitening = effort.steps, _whitening(self._moments, effort.noise)
        whitening /= _LEVELS
        batches = np.empty((steps, MEMBERS, 2, _BATCH // 2), np.int32)
        for member, its in enumerate(ordinary):
            for half, rows in enumerate((its, self._bouts)):
                batches[:, member, half] = np.resize(
                    self._draw.permutation(rows), (steps, _BATCH // 2)
                )
        hidden, output = _as_trained(start) if start else self._first_weights(whitening)
        by_hidden, by_output = _Adam(hidden), _Adam(output)
        for step, batch in enumerate(batches):
            rate = _LEARNING_RATE * min(1, 2 * (1 - step / steps))
            features = self._packed.take(batch.reshape(MEMBERS, _BATCH), axis=0)
            of_hidden, of_output = _gradients(features.astype(np.float32), hidden, output)
            hidden *= 1 - rate * _WEIGHT_DECAY
            output *= 1 - rate * _WEIGHT_DECAY
            hidden -= product(whitening, by_hidden.step(product(whitening, of_hidden), rate))
            output -= by_output.step(of_output, rate)
        hidden *= _LEVELS
        return Network(hidden[:-1], hidden[-1], output[:, :-1], output[:, -1])

    def _first_weights(self, whitening: Weights) -> tuple[Weights, Weights]:
        inputs = len(whitening)
        hidden = self._draw.normal(0, inputs**-0.5, (inputs, MEMBERS * _HIDDEN))
        output = self._draw.normal(0, _HIDDEN**-0.5, (MEMBERS, _HIDDEN + 1))
        return product(whitening, hidden.astype(np.float32)), output.astype(np.float32)


def _as_trained(network: Network) -> tuple[Weights, Weights]:
    """Return both layers with their biases, the first for packed features."""
    hidden = np.vstack((network.hidden_weights, network.hidden_bias))
    hidden /= _LEVELS
    return hidden, np.column_stack((network.output_weights, network.output_bias))


def _gradients(features: Features, first: Weights, second: Weights) -> tuple[Weights, Weights]:
    """Return those of the log loss by both layers, but for a factor. Each member has its batch."""
    weights, bias = second[:, :-1, None], second[:, -1:, None]
    hidden = product(features, first.reshape(len(first), MEMBERS, -1).swapaxes(0, 1))
    is_active = (hidden > 0).astype(np.float32)
    hidden *= is_active
    errors = np.tanh((hidden @ weights + bias) / 2)
    errors[:, : _BATCH // 2] += 1
    errors[:, _BATCH // 2 :] -= 1
    is_active *= errors
    by_first = product(features.mT, is_active) * weights.mT
    by_second = np.hstack(((errors.mT @ hidden)[:, 0], errors.sum(axis=1)))
    return by_first.swapaxes(0, 1).reshape(first.shape), by_second


class _Adam:
    def __init__(self, values: Weights) -> None:
        # Both are sums that fade, and so a tenth and a hundredth of the means.
        self._sum, self._squares = np.zeros_like(values), np.full_like(values, 1e-8)
        self._steps = 0

    def step(self, gradient: Weights, rate: float) -> Weights:
        """Return what to subtract."""
        self._steps += 1
        self._sum *= 0.9
        self._sum += gradient
        self._squares *= 0.99
        self._squares += gradient * gradient
        step: Weights = self._sum / np.sqrt(self._squares + 1e-12)
        step *= rate * (1 - 0.99**self._steps) ** 0.5 / (1 - 0.9**self._steps)
        return step


def _whitening(moments: Weights, noise: float) -> Weights:
    """Return the inverse root of the features' moments, by Newton and Schulz.

    LAPACK would start threads.
    """
    unit = np.eye(len(moments), dtype=np.float32)
    root: Weights = moments + noise * unit
    root, inverse = root / np.trace(root), unit
    for _ in range(_ROOT_STEPS):
        factor = 1.5 * unit - 0.5 * product(inverse, root)
        root, inverse = product(root, factor), product(factor, inverse)
    whitening: Weights = inverse / np.sqrt((product(inverse, inverse) * moments).sum() / len(unit))
    return whitening * _WHITENED_SIZE
