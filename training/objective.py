"""What the network is taught besides each path's pattern: the rule's reasons for it.

A label alone says little about a path of 32 steps. So two extra heads must tell, from the inner
layers, which movements are pacing or lapping, and how many. They are not exported.
"""

from torch import Tensor, nn
from torch.nn.functional import binary_cross_entropy_with_logits, smooth_l1_loss

from travel_patterns.engine.travel.architecture import CHANNELS, POOLED_SIZE, UNITS
from travel_patterns.engine.travel.image import IMAGE_SIZE

from .batches import FACTS, LAPPING_FACT
from .model import Activations

_FACTS_WEIGHT = 60
_MOVEMENTS_PER_UNIT = 4


class ReasonsLoss(nn.Module):
    """The loss of the heads that only training has."""

    def __init__(self) -> None:
        super().__init__()
        self.facts = nn.Conv1d(CHANNELS[-1], IMAGE_SIZE // POOLED_SIZE * FACTS, 3, padding=1)
        self.movements = nn.Linear(UNITS[-2], 2)

    def forward(self, activations: Activations, facts: Tensor) -> Tensor:
        """Return the loss, given the true (example, step, fact)."""
        # Summed over the rows, because no fact depends on which location it is about.
        told = self.facts(activations.last_feature_maps.sum(2)).transpose(1, 2)
        facts_loss = binary_cross_entropy_with_logits(told.reshape_as(facts).float(), facts)
        movements_loss = smooth_l1_loss(
            self.movements(activations.last_hidden_units).float(),
            facts[:, :, : LAPPING_FACT + 1].sum(1) / _MOVEMENTS_PER_UNIT,
            beta=1 / _MOVEMENTS_PER_UNIT,
        )
        return _FACTS_WEIGHT * facts_loss + movements_loss
