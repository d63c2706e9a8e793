"""The network as the paper tests it: new for each fold, and taught by that fold's labels alone."""

from collections.abc import Callable
from functools import partial

import numpy as np
import torch
from numpy.typing import NDArray

from travel_patterns.engine.travel.classifier import decide, windows_of
from travel_patterns.engine.travel.image import IMAGE_SIZE, draw_images
from travel_patterns.engine.travel.rule import PATTERNS, find_matches

from ..batches import Arrays, as_arrays
from ..examples import Example
from ..hardware import Hardware
from ..learner import Data, Learner, learning_rates
from ..model import DCNN
from .sample import Sample

BATCH_SIZE = 64
_LEARNING_RATE = 6e-3
_FEWEST_STEPS_AN_EPOCH = 4


def train_dcnn(sample: Sample, seed: int, epochs: int) -> Callable[[Sample], list[int]]:
    """Train a network, and return the function that classifies with it."""
    return partial(_classify, fit(training_arrays(sample), seed, epochs))


def training_arrays(sample: Sample) -> Arrays:
    """Draw each image once. A longer episode gives its first 32 steps, and their own pattern."""
    paths = dict.fromkeys(sample.rows_of(e.path[:IMAGE_SIZE]) for e in sample.episodes)
    return as_arrays([Example(rows, find_matches(rows)) for rows in paths])


def fit(arrays: Arrays, seed: int, epochs: int) -> Learner:
    """Train a new network."""
    torch.manual_seed(seed)
    hardware = Hardware.best()
    learner = Learner(DCNN(), hardware)
    batches = _batches(len(arrays.labels), seed, epochs)
    rates = learning_rates(_LEARNING_RATE, len(batches), range(len(batches)))
    # Reading a loss waits for a GPU, whose work would otherwise count as the test's latency.
    learner.learn(Data.upload(arrays, hardware), batches, rates)[-1].cpu()
    return learner


def _batches(images: int, seed: int, epochs: int) -> NDArray[np.int64]:
    steps = epochs * max(_FEWEST_STEPS_AN_EPOCH, round(images / BATCH_SIZE))
    passes = np.tile(np.arange(images), (steps * BATCH_SIZE // images + 1, 1))
    shuffled = np.random.default_rng(seed).permuted(passes, axis=1)
    return np.resize(shuffled, (steps, BATCH_SIZE))


def _classify(learner: Learner, test: Sample) -> list[int]:
    windows = [[test.rows_of(w) for w in windows_of(episode.path)] for episode in test.episodes]
    answers = iter(learner.probabilities(draw_images([rows for each in windows for rows in each])))
    return [PATTERNS.index(decide([next(answers) for _ in each]).pattern) for each in windows]
