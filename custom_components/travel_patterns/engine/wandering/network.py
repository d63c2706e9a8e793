"""A small network that tells wandering from ordinary life."""

from collections.abc import Mapping
from typing import Any, NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from ..products import product
from .features import Features

MEMBERS = 3

_LARGEST_WEIGHT = 1e4

type Weights = NDArray[np.float32]


class Network(NamedTuple):
    """Several members side by side. Each has not seen one fold of the ordinary looks."""

    hidden_weights: Weights  # feature, member and unit
    hidden_bias: Weights  # member and unit
    output_weights: Weights  # member, unit
    output_bias: Weights  # member

    @classmethod
    def from_json(cls, stored: Mapping[str, Any], features: int) -> Self:
        """Read the stored form of one that takes so many features."""
        network = cls(*(np.array(stored[name], np.float32) for name in cls._fields))
        units = network.output_weights.shape[-1]
        shapes = [(features, MEMBERS * units), (MEMBERS * units,), (MEMBERS, units), (MEMBERS,)]
        if [each.shape for each in network] != shapes:
            raise ValueError("the network has another shape")
        if not all(abs(each).max() < _LARGEST_WEIGHT for each in network):
            raise ValueError("the network has a weight that no training gives")
        return network

    def opinions(self, features: Features) -> Weights:
        """Return each member's (column) log of how much likelier a look is in a bout."""
        hidden = product(features, self.hidden_weights)
        np.maximum(hidden, -self.hidden_bias, out=hidden)  # The bias is added to the sums.
        to_members = np.repeat(np.eye(MEMBERS, dtype=np.float32), hidden.shape[1] // MEMBERS, 0)
        to_members *= self.output_weights.reshape(-1, 1)
        opinions: Weights = product(hidden, to_members)
        opinions += self.hidden_bias @ to_members + self.output_bias
        return opinions
