"""Trains the network one step at a time, from a seed or from a checkpoint."""

import pickle
from collections import deque
from dataclasses import asdict, dataclass
from pathlib import Path
from random import Random

import torch
from torch import nn

from travel_patterns.engine.travel.image import Rows

from .examples import Example, fresh_examples, near_miss
from .model import DCNN
from .muon import Muon
from .objective import Objective, make_batch

_LEARNING_RATE = 6e-3
_WARM_UP_STEPS = 50
_COOL_DOWN_SHARE = 0.8
# Most walks soon teach nothing new, so part of each batch varies the hardest recent ones.
_HARD_SHARE = 0.4
_KEPT_AS_HARD = 1 / 24
_HARD_PATHS = 8000


class CheckpointError(Exception):
    """A checkpoint can't be resumed. The message is the cause."""


@dataclass(frozen=True, slots=True)
class Recipe:
    """All that decides the result, on one kind of machine."""

    seed: int
    steps: int
    batch_size: int


class Trainer:
    """One training run."""

    def __init__(self, recipe: Recipe) -> None:
        self.recipe = recipe
        self.steps_done = 0
        self.device = torch.device("cuda" if torch.cuda.is_available() else "cpu")
        self.precision = torch.bfloat16 if _has_bfloat16(self.device) else torch.float32
        torch.manual_seed(recipe.seed)
        torch.backends.cudnn.deterministic = True
        self._rng = Random(recipe.seed)
        self._hard_paths: deque[Rows] = deque(maxlen=_HARD_PATHS)

        self.model = DCNN()
        self.model.to(self.device, memory_format=torch.channels_last)  # type: ignore[call-overload]
        self._objective = Objective().to(self.device)
        inner = [layer.weight for layer in self.model.layers[1:-1]]
        self._muon = Muon(inner, self.precision)
        self._modules = nn.ModuleList([self.model, self._objective, self._muon])
        others = [p for p in self._modules.parameters() if all(p is not w for w in inner)]
        self._adam = torch.optim.Adam(others)

    def step(self) -> float:
        """Learn from one batch, and return its mean loss on the patterns."""
        examples = self._next_examples()
        batch = make_batch(examples, self.device)
        with torch.autocast(self.device.type, torch.bfloat16, self.precision is torch.bfloat16):
            loss, pattern_losses = self._objective(self.model(batch.images), batch)
        self._modules.zero_grad()
        loss.backward()
        nn.utils.clip_grad_norm_(self._modules.parameters(), 1)
        self._adam.param_groups[0]["lr"] = learning_rate = self._learning_rate()
        self._adam.step()
        self._muon.step(learning_rate)
        hardest = pattern_losses.topk(int(len(examples) * _KEPT_AS_HARD)).indices.tolist()
        self._hard_paths.extend(examples[index].rows for index in hardest)
        self.steps_done += 1
        return float(pattern_losses.mean())

    def save(self, path: Path) -> None:
        """Write a checkpoint. A kill in the middle leaves the last one whole."""
        state = {
            "recipe": asdict(self.recipe),
            "steps_done": self.steps_done,
            "modules": self._modules.state_dict(),
            "adam": self._adam.state_dict(),
            "rng": self._rng.getstate(),
            "hard_paths": list(self._hard_paths),
        }
        unfinished = path.with_name(path.name + ".part")
        with unfinished.open("wb") as file:
            torch.save(state, file)
        unfinished.replace(path)

    def resume(self, path: Path) -> None:
        """Go on from a checkpoint, to the same result as an unbroken run."""
        try:
            state = torch.load(path, map_location="cpu", weights_only=True)
            saved = Recipe(**state["recipe"])
            self._modules.load_state_dict(state["modules"])
            self._adam.load_state_dict(state["adam"])
            self._rng.setstate(state["rng"])
            self._hard_paths.extend(state["hard_paths"])
            self.steps_done = state["steps_done"]
        except (
            pickle.PickleError,
            EOFError,
            LookupError,
            OSError,
            RuntimeError,
            TypeError,
        ) as error:
            raise CheckpointError("is damaged, or is not a checkpoint") from error
        if saved != self.recipe:
            raise CheckpointError(
                f"is of a run with --seed {saved.seed} --steps {saved.steps} "
                f"--batch-size {saved.batch_size}"
            )

    def _next_examples(self) -> list[Example]:
        size = self.recipe.batch_size
        hard = self._rng.sample(
            self._hard_paths, min(int(size * _HARD_SHARE), len(self._hard_paths))
        )
        return fresh_examples(self._rng, size - len(hard)) + [near_miss(self._rng, p) for p in hard]

    def _learning_rate(self) -> float:
        warming = (self.steps_done + 1) / _WARM_UP_STEPS
        cooling = (1 - self.steps_done / self.recipe.steps) / _COOL_DOWN_SHARE
        return _LEARNING_RATE * min(warming, 1, cooling)


def _has_bfloat16(device: torch.device) -> bool:
    """Tell whether the hardware has it. Emulated, it is slower than float32."""
    if device.type == "cuda":
        return bool(torch.cuda.is_bf16_supported(including_emulation=False))
    return bool(torch.cpu.get_capabilities().get("avx512_bf16"))
