"""Trains the network, in little time and memory."""

from collections.abc import Iterable, Sequence

import numpy as np
from numpy.typing import NDArray

from ..products import product
from .features import Features, in_parts
from .network import MEMBERS, Network, Weights

_HIDDEN = 32
_BATCH = 240  # for each member
_LEARNING_RATE = 0.04
_WEIGHT_DECAY = 0.06
_LEVELS = np.float32(48)  # from 0 to 1, of a packed feature
_SAMPLE = 1000  # rows of each kind, which show how the features vary
_NOISE = 0.02  # a variance that says nothing
_WHITENED_SIZE = 0.4
_ROOT_STEPS = 14

type Rows = NDArray[np.intp]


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
        self._whitening: Weights = _whitening(self._packed[sample] / _LEVELS) / _LEVELS
        inputs = len(self._whitening)
        start = draw.standard_normal((inputs, MEMBERS * _HIDDEN), np.float32) / inputs**0.5
        self._hidden: Weights = product(self._whitening, start.astype(np.float32))
        self._output = draw.standard_normal((MEMBERS, _HIDDEN + 1), np.float32)
        self._output /= _HIDDEN**0.5

    def train(self, ordinary: Sequence[Rows], steps: int) -> Network:
        """Go on, with batches that are half bouts and half each member's `ordinary` rows."""
        size, whitening = steps * _BATCH // 2, self._whitening
        drawn = [
            [np.resize(self._draw.permutation(rows), size) for rows in (its, self._bouts)]
            for its in ordinary
        ]
        batches: Rows = np.array(drawn).reshape(MEMBERS, 2, steps, -1).transpose(2, 0, 1, 3)
        by_hidden, by_output = _Adam(self._hidden), _Adam(self._output)
        for step, batch in enumerate(batches):
            rate = _LEARNING_RATE * min(1, 2 * (1 - step / steps))
            hidden, output = self._gradients(batch.reshape(MEMBERS, _BATCH))
            self._hidden *= 1 - rate * _WEIGHT_DECAY
            self._output *= 1 - rate * _WEIGHT_DECAY
            self._hidden -= product(whitening, by_hidden.step(product(whitening, hidden), rate))
            self._output -= by_output.step(output, rate)
        hidden, output = self._hidden * _LEVELS, self._output.copy()
        return Network(hidden[:-1], hidden[-1], output[:, :-1], output[:, -1])

    def _gradients(self, batch: Rows) -> tuple[Weights, Weights]:
        """Return those of the log loss, but for a factor."""
        features = self._packed.take(batch, axis=0).astype(np.float32)
        weights, bias = self._output[:, :-1, None], self._output[:, -1:, None]
        hidden = product(features, self._hidden.reshape(-1, MEMBERS, _HIDDEN).swapaxes(0, 1))
        is_active = (hidden > 0).astype(np.float32)
        hidden *= is_active
        errors = np.tanh((hidden @ weights + bias) / 2)
        errors[:, : _BATCH // 2] += 1
        errors[:, _BATCH // 2 :] -= 1
        is_active *= errors
        by_hidden = product(features.mT, is_active) * weights.mT
        by_output = np.hstack(((errors.mT @ hidden)[:, 0], errors.sum(axis=1)))
        return by_hidden.swapaxes(0, 1).reshape(self._hidden.shape), by_output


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


def _whitening(sample: Features) -> Weights:
    """Return the inverse root of the features' moments, by Newton and Schulz.

    LAPACK would start threads.
    """
    unit = np.eye(sample.shape[1], dtype=np.float32)
    moments = sum(product(part.T, part.copy()) for part in np.split(sample, 20)) / len(sample)
    root: Weights = moments + _NOISE * unit
    root, inverse = root / np.trace(root), unit
    for _ in range(_ROOT_STEPS):
        factor = 1.5 * unit - 0.5 * product(inverse, root)
        root, inverse = product(root, factor), product(factor, inverse)
    whitening: Weights = inverse / np.sqrt((product(inverse, inverse) * moments).sum() / len(unit))
    return whitening * _WHITENED_SIZE
