"""Descends the loss, on data that stays on the device. Training and cross-validation share it."""

from collections.abc import Iterable
from typing import Any, NamedTuple, Self

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor, nn
from torch.nn.functional import cross_entropy

from .batches import Arrays
from .hardware import Hardware, Replayed
from .model import DCNN
from .muon import Muon
from .objective import ReasonsLoss

_WARM_UP_STEPS = 50
_LONGEST_WARM_UP_SHARE = 0.2
_COOL_DOWN_SHARE = 0.8
_IMAGES_AT_ONCE = 256


class Data(NamedTuple):
    """The fields of `Arrays`, on a device."""

    images: Tensor
    labels: Tensor
    facts: Tensor

    @classmethod
    def upload(cls, arrays: Arrays, hardware: Hardware) -> Self:
        """Copy arrays to the device."""
        return cls(*(torch.from_numpy(array).to(hardware.device) for array in arrays))

    @classmethod
    def join(cls, parts: Iterable[Self]) -> Self:
        """Put several after each other."""
        return cls(*map(torch.cat, zip(*parts, strict=True)))


def learning_rates(peak: float, steps: int, numbers: range) -> NDArray[np.float32]:
    """Return the rates of some of a run's steps. They rise, hold, and fall to zero."""
    done = np.array(numbers, np.float32)
    warming = (done + 1) / min(_WARM_UP_STEPS, steps * _LONGEST_WARM_UP_SHARE)
    cooling = (1 - done / steps) / _COOL_DOWN_SHARE
    rates: NDArray[np.float32] = peak * np.minimum(warming, cooling).clip(max=1)
    return rates


class Learner:
    """A model and its optimisers. All its batches have the same size."""

    def __init__(self, model: DCNN, hardware: Hardware, *, with_reasons: bool = False) -> None:
        self.model, self._hardware = model, hardware
        model.to(hardware.device, memory_format=torch.channels_last)  # type: ignore[call-overload]
        self._reasons = ReasonsLoss().to(hardware.device) if with_reasons else None
        inner = [layer.weight for layer in model.layers[1:-1]]
        self._muon = Muon(inner, hardware.precision)
        self._modules = nn.ModuleList([model, self._muon, self._reasons or nn.Identity()])
        others = [p for p in self._modules.parameters() if all(p is not w for w in inner)]
        self._adam = torch.optim.Adam(others, capturable=hardware.is_gpu)
        self._rate = torch.zeros((), device=hardware.device)
        self._batch: Data | None = None
        self._run_step = Replayed(self._step) if hardware.is_gpu else self._step

    def learn(self, data: Data, batches: NDArray[np.int64], rates: NDArray[np.float32]) -> Tensor:
        """Take a step for each row of indexes, and return each example's loss on its pattern."""
        device = self._hardware.device
        indexes, step_rates = (torch.from_numpy(each).to(device) for each in (batches, rates))
        self._batch = self._batch or Data(*(field[indexes[0]] for field in data))
        losses = torch.empty(batches.shape, device=device)
        for chosen, rate, step_losses in zip(indexes, step_rates, losses, strict=True):
            for field, in_batch in zip(data, self._batch, strict=True):
                torch.index_select(field, 0, chosen, out=in_batch)
            self._rate.copy_(rate)
            step_losses.copy_(self._run_step())
        return losses

    def probabilities(self, images: NDArray[np.float32]) -> NDArray[np.float32]:
        """Return the model's answer to each image."""
        parts = torch.split(torch.from_numpy(images).to(self._hardware.device), _IMAGES_AT_ONCE)
        with torch.no_grad(), self._hardware.mixed_precision():
            scores = torch.cat([self.model(part).scores for part in parts])
        return scores.float().softmax(1).cpu().numpy()

    def state(self) -> dict[str, Any]:
        """Return all that has been learned, and the optimisers' memory."""
        return {"modules": self._modules.state_dict(), "adam": self._adam.state_dict()["state"]}

    def restore(self, state: dict[str, Any]) -> None:
        """Go on from a state, which may come from another device."""
        self._modules.load_state_dict(state["modules"])
        self._adam.load_state_dict(self._adam.state_dict() | {"state": state["adam"]})

    def _step(self) -> Tensor:
        assert self._batch
        images, labels, facts = self._batch
        with self._hardware.mixed_precision():
            activations = self.model(images.to(torch.float32, memory_format=torch.channels_last))
            pattern_losses = cross_entropy(activations.scores.float(), labels, reduction="none")
            loss = pattern_losses.mean()
            if self._reasons:
                loss = loss + self._reasons(activations, facts.float())
        self._modules.zero_grad()
        loss.backward()  # type: ignore[no-untyped-call]
        nn.utils.clip_grad_norm_(self._modules.parameters(), 1)
        self._adam.param_groups[0]["lr"] = self._rate
        self._adam.step()
        self._muon.step(self._rate)
        return pattern_losses.detach()
