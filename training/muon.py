"""The Muon optimiser (Jordan et al., 2024), which needs far fewer images here than AdamW.

torch.optim.Muon takes no convolution kernels, and always works in bfloat16, which is a hundred
times slower on a processor without it.
"""

from collections.abc import Iterable

import torch
from torch import Tensor, nn

_MOMENTUM = 0.95
_WEIGHT_DECAY = 0.05
_ADAMW_UPDATE_SIZE = 0.2  # so that both optimisers can share a learning rate
_NEWTON_SCHULZ = (3.4445, -4.7750, 2.0315)
_ITERATIONS = 5


class Muon(nn.Module):
    """Momentum whose steps are made orthogonal. Its state is that of a module."""

    def __init__(self, weights: Iterable[Tensor], precision: torch.dtype) -> None:
        super().__init__()
        self._weights = list(weights)
        self._precision = precision
        for index, weight in enumerate(self._weights):
            self.register_buffer(f"momentum_{index}", torch.zeros_like(weight))

    def step(self, learning_rate: Tensor) -> None:
        """Update the weights from their gradients."""
        with torch.no_grad():
            for weight, momentum in zip(self._weights, self.buffers(), strict=True):
                assert weight.grad is not None
                momentum.lerp_(weight.grad, 1 - _MOMENTUM)
                direction = weight.grad.lerp(momentum, _MOMENTUM).flatten(1).to(self._precision)
                size = learning_rate * _ADAMW_UPDATE_SIZE * max(direction.shape) ** 0.5
                weight.mul_(1 - learning_rate * _WEIGHT_DECAY)
                weight.addcmul_(_orthogonalise(direction).view_as(weight), size, value=-1)


def _orthogonalise(matrix: Tensor) -> Tensor:
    a, b, c = _NEWTON_SCHULZ
    matrix = matrix / torch.linalg.vector_norm(matrix).clamp(min=1e-7)
    for _ in range(_ITERATIONS):
        gram = matrix @ matrix.T
        matrix = torch.addmm(matrix, torch.addmm(gram, gram, gram, beta=b, alpha=c), matrix, beta=a)
    return matrix
