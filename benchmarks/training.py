"""Images a second and accuracy of our training loop, against a plain fp32 DataLoader loop.

Both see the same generated walks equally often, in batches of one size, on the best device.
"""

import time
from argparse import ArgumentParser
from collections.abc import Callable
from random import Random

import numpy as np
import torch
from torch.nn.functional import cross_entropy
from torch.utils.data import DataLoader, TensorDataset

from travel_patterns.training.batches import Arrays, as_arrays
from travel_patterns.training.evaluation.dcnn import BATCH_SIZE, fit
from travel_patterns.training.examples import fresh_examples
from travel_patterns.training.hardware import Hardware
from travel_patterns.training.learner import Learner
from travel_patterns.training.model import DCNN
from travel_patterns.training.trainer import Recipe, Trainer

_TRAIN_BATCH_SIZE = 256


def _plain(arrays: Arrays, epochs: int) -> DCNN:
    device = Hardware.best().device
    torch.manual_seed(0)
    model = DCNN().to(device)
    optimiser = torch.optim.Adam(model.parameters())
    dataset = TensorDataset(
        torch.from_numpy(arrays.images).float(), torch.from_numpy(arrays.labels)
    )
    for _ in range(epochs):
        for images, labels in DataLoader(dataset, BATCH_SIZE, shuffle=True):
            loss = cross_entropy(model(images.to(device)).scores, labels.to(device))
            optimiser.zero_grad()
            loss.backward()  # type: ignore[no-untyped-call]
            optimiser.step()
    loss.item()  # waits for a GPU
    return model


def _ours(arrays: Arrays, epochs: int) -> DCNN:
    return fit(arrays, 0, epochs).model


def _walks(name: str, batches: int) -> Arrays:
    rng = Random(name)
    return as_arrays([each for _ in range(batches) for each in fresh_examples(rng, BATCH_SIZE)])


def _train_command_speed(images: int, clock: Callable[[], float]) -> float:
    """Return the rate of `train`, which also makes its walks, once its first round is over."""
    trainer = Trainer(Recipe(0, max(32, images // _TRAIN_BATCH_SIZE), _TRAIN_BATCH_SIZE))
    (first, started), *_, (last, ended) = [(trainer.steps_done, clock()) for _ in trainer.rounds()]
    return (last - first) * _TRAIN_BATCH_SIZE / (ended - started)


def main() -> None:
    """Print a line for each loop."""
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--batches", type=int, default=170, help="the size of the training set")
    parser.add_argument("--epochs", type=int, default=10)
    arguments = parser.parse_args()
    hardware = Hardware.best()
    # One core's own time doesn't depend on what else the machine does.
    is_one_core = not hardware.is_gpu and torch.get_num_threads() == 1
    clock = time.process_time if is_one_core else time.perf_counter
    training, test = _walks("training", arguments.batches), _walks("test", 60)
    images = len(training.labels) * arguments.epochs
    print(f"{len(training.labels):,} images, {arguments.epochs} epochs, ours on {hardware}")

    speeds = []
    for name, loop in (("plain fp32 DataLoader", _plain), ("evaluate", _ours)):
        loop(_walks("warm-up", 4), 1)
        started = clock()
        model = loop(training, arguments.epochs)
        speeds.append(images / (clock() - started))
        answers = Learner(model, hardware).probabilities(test.images.astype(np.float32)).argmax(1)
        print(
            f"{name}: {speeds[-1]:,.0f} images a second, {speeds[-1] / speeds[0]:.2f} times; "
            f"{np.mean(answers == test.labels):.1%} right on new walks",
            flush=True,
        )
    speed = _train_command_speed(images, clock)
    print(f"train: {speed:,.0f} images a second, {speed / speeds[0]:.2f} times")


if __name__ == "__main__":
    main()
