"""What the network is taught: the pattern of each path, and the rule's reasons for it.

A label alone says little about a path of 32 steps. So two extra heads must tell, from the inner
layers, which movements are pacing or lapping, and how many. They are not exported.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn.functional import binary_cross_entropy_with_logits, cross_entropy, smooth_l1_loss

from travel_patterns.engine.travel.architecture import CHANNELS, POOLED_SIZE, UNITS
from travel_patterns.engine.travel.image import IMAGE_SIZE, draw_images
from travel_patterns.engine.travel.rule import PATTERNS

from .examples import Example
from .model import Activations

# The facts about a step: pacing, lapping, a first visit, or a return after 2, 3 ... 8+ steps.
_PACING, _LAPPING = 0, 1
_LONGEST_RETURN = 8
_FACTS = 2 + _LONGEST_RETURN
_FACTS_WEIGHT = 60
_MOVEMENTS_PER_UNIT = 4


class Batch(NamedTuple):
    """Examples as tensors."""

    images: Tensor
    labels: Tensor
    facts: Tensor  # (example, step, fact)


def make_batch(examples: Sequence[Example], device: torch.device) -> Batch:
    """Draw and label examples on a device."""
    facts = np.zeros((len(examples), IMAGE_SIZE, _FACTS), np.float32)
    for of_step, (rows, matches) in zip(facts, examples, strict=True):
        of_step[list(matches.pacing_movements), _PACING] = 1
        of_step[list(matches.lapping_movements), _LAPPING] = 1
        visits = np.clip(matches.steps_since_last_visit, 1, _LONGEST_RETURN)
        of_step[range(len(rows)), _LAPPING + visits] = 1
    images = torch.from_numpy(draw_images([example.rows for example in examples]))
    return Batch(
        images.to(device, memory_format=torch.channels_last),
        torch.tensor([PATTERNS.index(e.matches.pattern) for e in examples], device=device),
        torch.from_numpy(facts).to(device),
    )


class Objective(nn.Module):
    """The loss, with the heads that only training has."""

    def __init__(self) -> None:
        super().__init__()
        self.facts = nn.Conv1d(CHANNELS[-1], IMAGE_SIZE // POOLED_SIZE * _FACTS, 3, padding=1)
        self.movements = nn.Linear(UNITS[-2], 2)

    def forward(self, activations: Activations, batch: Batch) -> tuple[Tensor, Tensor]:
        """Return the loss to descend, and each example's loss on its pattern alone."""
        pattern_losses = cross_entropy(activations.scores.float(), batch.labels, reduction="none")
        # Summed over the rows, because no fact depends on which location it is about.
        facts = self.facts(activations.last_feature_maps.sum(2)).transpose(1, 2)
        facts_loss = binary_cross_entropy_with_logits(
            facts.reshape_as(batch.facts).float(), batch.facts
        )
        movements_loss = smooth_l1_loss(
            self.movements(activations.last_hidden_units).float(),
            batch.facts[:, :, : _LAPPING + 1].sum(1) / _MOVEMENTS_PER_UNIT,
            beta=1 / _MOVEMENTS_PER_UNIT,
        )
        loss = pattern_losses.mean() + _FACTS_WEIGHT * facts_loss + movements_loss
        return loss, pattern_losses.detach()
