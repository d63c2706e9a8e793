"""A small network that tells wandering from ordinary life, and its training."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from .features import Features

MEMBERS = 3

_HIDDEN = 40
_BATCH = 256
_LEARNING_RATE = 0.018
_WEIGHT_DECAY = 0.05

type Weights = NDArray[np.float32]


class Network(NamedTuple):
    """Several members side by side. Each has not seen one fold of the ordinary looks."""

    hidden_weights: Weights  # feature, member and unit
    hidden_bias: Weights  # member and unit
    output_weights: Weights  # member, unit
    output_bias: Weights  # member

    def opinions(self, features: Features) -> Weights:
        """Return each member's (column) log of how much likelier a look is in a bout."""
        return self._output(self._hidden(features))

    def _hidden(self, features: Features) -> Weights:
        hidden: Weights = features @ self.hidden_weights
        hidden += self.hidden_bias
        np.maximum(hidden, 0, out=hidden)
        return hidden.reshape(-1, *self.output_weights.shape)

    def _output(self, hidden: Weights) -> Weights:
        output: Weights = np.einsum("lmu,mu->lm", hidden, self.output_weights) + self.output_bias
        return output

    def gradients(self, features: Features, is_bout: Weights, weights: Weights) -> list[Weights]:
        """Return those of the weighted log loss."""
        hidden = self._hidden(features)
        errors = (0.5 + 0.5 * np.tanh(self._output(hidden) / 2) - is_bout) * weights
        back = (errors[:, :, None] * self.output_weights * (hidden > 0)).reshape(len(hidden), -1)
        by_output = np.einsum("lm,lmu->mu", errors, hidden)
        return [features.T @ back, back.sum(axis=0), by_output, errors.sum(axis=0)]


def train(
    real: Features,
    ordinary: NDArray[np.intp],
    folds: NDArray[np.intp],
    bouts: Features,
    steps: int,
    seed: int,
) -> Network:
    """Fit by AdamW, on batches that are half simulated bouts and half the `ordinary` rows."""
    draw = np.random.default_rng(seed)
    inputs, half = real.shape[1], _BATCH // 2
    network = Network(
        draw.standard_normal((inputs, MEMBERS * _HIDDEN), np.float32) / inputs**0.5,
        np.zeros(MEMBERS * _HIDDEN, np.float32),
        draw.standard_normal((MEMBERS, _HIDDEN), np.float32) / _HIDDEN**0.5,
        np.zeros(MEMBERS, np.float32),
    )
    centre = (real.mean(axis=0) + bouts.mean(axis=0)) / 2
    is_seen = folds[:, None] != np.arange(MEMBERS)
    ordinary_weights = is_seen / is_seen[ordinary].mean(axis=0) / _BATCH
    is_bout = np.repeat(np.arange(2, dtype=np.float32), half)[:, None]
    weights = np.full((_BATCH, MEMBERS), 1 / _BATCH, np.float32)
    moments = [(np.zeros_like(values), np.zeros_like(values)) for values in network]
    for step in range(1, steps + 1):
        drawn = ordinary[draw.integers(len(ordinary), size=half)]
        batch = np.concatenate((real[drawn], bouts[draw.integers(len(bouts), size=half)]))
        weights[:half] = ordinary_weights[drawn]
        gradients = network.gradients(batch - centre, is_bout, weights)
        rate = _LEARNING_RATE * min(1, 2 * (1 - step / steps))
        unbiased_rate = rate * (1 - 0.99**step) ** 0.5 / (1 - 0.9**step)
        for values, (mean, square), gradient in zip(network, moments, gradients, strict=True):
            mean += 0.1 * (gradient - mean)
            square += 0.01 * (gradient * gradient - square)
            values *= 1 - rate * _WEIGHT_DECAY
            values -= unbiased_rate * mean / (np.sqrt(square) + 1e-8)
    return network._replace(hidden_bias=network.hidden_bias - centre @ network.hidden_weights)
