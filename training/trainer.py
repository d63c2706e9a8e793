"""Trains the network in rounds, from a seed or from a checkpoint."""

import hashlib
import multiprocessing
import os
import pickle
from collections import Counter, deque
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import starmap
from pathlib import Path
from random import Random
from signal import SIG_IGN, SIGINT, signal
from typing import Any

import numpy as np
import torch

from travel_patterns.engine.travel.image import Rows
from travel_patterns.engine.travel.model_file import SHIPPED_MODEL, read_layers

from .batches import as_arrays, generate_batch
from .examples import Example
from .hardware import Hardware
from .learner import Data, Learner, learning_rates
from .model import DCNN

_LEARNING_RATE = 6e-3
_FINE_TUNING_RATE = 1e-4
# A round's walks are made at once, and the device then works through them without waiting.
_ROUND_STEPS = 16
# Most walks soon teach nothing new, so part of each batch varies the hardest recent ones.
_HARD_SHARE = 0.4
_KEPT_AS_HARD = 1 / 24
_HARD_PATHS = 8000
# A home has a few hundred shapes of path. Generated walks keep the model right on all others.
_OWN_SHARE = 0.25


class CheckpointError(Exception):
    """A checkpoint can't be resumed. The message is the cause."""


@dataclass(frozen=True, slots=True)
class Recipe:
    """All that decides the result, on one kind of machine."""

    seed: int
    steps: int
    batch_size: int
    own_examples: Sequence[Example] = ()
    fine_tunes: bool = False

    def __str__(self) -> str:
        """Spell it as arguments. Logs are told apart without naming their files."""
        text = f"--seed {self.seed} --steps {self.steps} --batch-size {self.batch_size}"
        if paths := [example.rows for example in self.own_examples]:
            digest = hashlib.sha256(repr(paths).encode()).hexdigest()[:8]
            text += f"{' --fine-tune' * self.fine_tunes}, on logs with the digest {digest}"
        return text


class Trainer:
    """One training run."""

    def __init__(self, recipe: Recipe) -> None:
        self.recipe = recipe
        self.steps_done = 0
        self.hardware = Hardware.best()
        torch.manual_seed(recipe.seed)
        self._rng = Random(recipe.seed)
        self._hard_paths: deque[Rows] = deque(maxlen=_HARD_PATHS)
        self.model = DCNN()
        if recipe.fine_tunes:
            self.model.take_weights(read_layers(SHIPPED_MODEL))
        # The shipped model has no extra heads, and new ones would pull its layers apart.
        self._learner = Learner(self.model, self.hardware, with_reasons=not recipe.fine_tunes)
        self._own = Data.upload(as_arrays(recipe.own_examples), self.hardware)

    def rounds(self) -> Iterator[float]:
        """Train to the end. After each round, give its mean loss on the patterns."""
        with _walk_makers(_workers_for(self.hardware)) as spread:
            while self.steps_done < self.recipe.steps:
                yield self._round(spread)

    def save(self, path: Path) -> None:
        """Write a checkpoint. A kill in the middle leaves the last one whole."""
        state = {
            "recipe": str(self.recipe),
            "steps_done": self.steps_done,
            "learner": self._learner.state(),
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
            if state["recipe"] != str(self.recipe):
                raise CheckpointError(f"is of a run with {state['recipe']}")
            self._learner.restore(state["learner"])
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

    def _round(self, spread: Callable[..., Any]) -> float:
        recipe, rng, own = self.recipe, self._rng, self.recipe.own_examples
        steps = range(recipe.steps)[self.steps_done :][:_ROUND_STEPS]
        own_size = int(recipe.batch_size * _OWN_SHARE) if own else 0
        size = recipe.batch_size - own_size
        hard_size = min(int(size * _HARD_SHARE), len(self._hard_paths))
        orders = [
            (rng.getrandbits(64), size, rng.sample(self._hard_paths, hard_size)) for _ in steps
        ]
        paths, parts = [example.rows for example in own], [self._own]
        for rows, arrays in spread(generate_batch, orders):
            paths += rows
            parts.append(Data.upload(arrays, self.hardware))
        batches = np.arange(len(own), len(paths)).reshape(len(steps), size)
        if own_size:
            chosen = self._choose_own(own_size * len(steps))
            batches = np.hstack([batches, np.reshape(chosen, (len(steps), own_size))])
        peak = _FINE_TUNING_RATE if recipe.fine_tunes else _LEARNING_RATE
        rates = learning_rates(peak, recipe.steps, steps)
        losses = self._learner.learn(Data.join(parts), batches, rates).cpu()
        hardest = losses.topk(int(recipe.batch_size * _KEPT_AS_HARD)).indices.numpy()
        self._hard_paths.extend(paths[i] for i in np.take_along_axis(batches, hardest, 1).flat)
        self.steps_done += len(steps)
        return float(losses.mean())

    def _choose_own(self, count: int) -> list[int]:
        """Draw each pattern equally often."""
        patterns = [example.matches.pattern for example in self.recipe.own_examples]
        counts = Counter(patterns)
        return self._rng.choices(range(len(patterns)), [1 / counts[p] for p in patterns], k=count)


def _workers_for(hardware: Hardware) -> int:
    """One core makes walks faster than a processor learns them, but not as fast as a GPU does."""
    return min(_ROUND_STEPS, os.cpu_count() or 1) if hardware.is_gpu else 1


@contextmanager
def _walk_makers(workers: int) -> Iterator[Callable[..., Any]]:
    if workers == 1:
        yield starmap
        return
    # Ctrl+C reaches the workers too, and the command deals with it.
    with multiprocessing.get_context("spawn").Pool(workers, signal, (SIGINT, SIG_IGN)) as pool:
        yield pool.starmap
