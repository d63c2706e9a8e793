"""The paper's network in PyTorch."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn.functional import max_pool2d, relu

from travel_patterns.engine.travel.architecture import CHANNELS, KERNEL, PADDING, UNITS
from travel_patterns.engine.travel.network import Layer


class Activations(NamedTuple):
    """The network's answer, and the inner layers that training also teaches."""

    scores: Tensor
    last_feature_maps: Tensor
    last_hidden_units: Tensor


class DCNN(nn.Module):
    """Three pooled convolutions, two hidden dense layers and four outputs."""

    def __init__(self) -> None:
        super().__init__()
        convolutions = [nn.Conv2d(a, b, KERNEL, padding=PADDING) for a, b in pairwise(CHANNELS)]
        dense = [nn.Linear(a, b) for a, b in pairwise(UNITS)]
        self.convolutions, self.dense = nn.ModuleList(convolutions), nn.ModuleList(dense)
        self.layers: list[nn.Conv2d | nn.Linear] = [*convolutions, *dense]
        with torch.no_grad():
            for layer in self.layers[:-1]:
                nn.init.kaiming_normal_(layer.weight)
                assert layer.bias is not None
                layer.bias.zero_()
            self.layers[0].weight.mul_(2)  # Few pixels are white.

    def take_weights(self, layers: Sequence[Layer]) -> None:
        """Become the model that a file holds."""
        with torch.no_grad():
            for own, arrays in zip(self.layers, layers, strict=True):
                for parameter, array in zip(own.parameters(), arrays, strict=True):
                    parameter.copy_(torch.tensor(array))

    def forward(self, images: Tensor) -> Activations:
        """Score a batch of (image, 1, row, step)."""
        maps = images
        for convolution in self.convolutions:
            # Pooling before ReLU gives the same result for a quarter of the work.
            maps = relu(max_pool2d(convolution(maps), 2))
        units = maps.flatten(1)
        for layer in self.layers[len(self.convolutions) : -1]:
            units = relu(layer(units))
        return Activations(self.layers[-1](units), maps, units)
