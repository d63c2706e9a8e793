"""Gives a path its pattern, by the network alone."""

from collections.abc import Hashable, Sequence
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple, Self

import numpy as np

from .image import IMAGE_SIZE, number_rows
from .model_file import SHIPPED_MODEL, read_layers
from .network import Array, Network
from .rule import PATTERNS, Pattern

_REMEMBERED_PATHS = 4096
_WINDOW_STRIDE = 2
_FEWEST_WINDOWS = 3  # Real pacing or lapping shows in many windows, and a slip in one or two.
_DIRECT, _PACING, _LAPPING, _RANDOM = range(len(PATTERNS))


class Verdict(NamedTuple):
    """The network's answer, and its probability."""

    pattern: Pattern
    confidence: float


class Classifier:
    """Classifies paths of any length. Several homes and threads may share one."""

    def __init__(self, network: Network) -> None:
        # Once renumbered, most paths in a home have been seen before.
        self._probabilities = lru_cache(_REMEMBERED_PATHS)(network.probabilities)

    @classmethod
    def load(cls, path: Path = SHIPPED_MODEL) -> Self:
        """Read a model file, or raise ModelError."""
        return cls(Network(read_layers(path)))

    def switch_to(self, other: Self) -> None:
        """Answer as another classifier does, from now on."""
        self._probabilities = other._probabilities

    def classify(self, path: Sequence[Hashable]) -> Verdict:
        """Classify a path, in which no location directly follows itself."""
        return decide([self._probabilities(number_rows(window)) for window in windows_of(path)])


def windows_of[Location](path: Sequence[Location]) -> list[Sequence[Location]]:
    """Return the parts of a path that each fill an image, or the path itself if it fits one.

    The windows slide in and out over the path's ends, so that all steps are seen equally often.
    """
    if len(path) <= IMAGE_SIZE:
        return [path]
    starts = range(_WINDOW_STRIDE - IMAGE_SIZE, len(path) - 1, _WINDOW_STRIDE)
    return [path[max(0, start) : start + IMAGE_SIZE] for start in starts]


def decide(windows: Sequence[Array]) -> Verdict:
    """Turn the probabilities of a path's windows into its pattern."""
    if len(windows) == 1:
        winner = int(windows[0].argmax())
        confidence = windows[0][winner]
    else:
        winner, confidence = _vote(np.array(windows))
    return Verdict(PATTERNS[winner], round(float(confidence), 4))


def _vote(windows: Array) -> tuple[int, float]:
    """Pacing and lapping outrank random, which outranks direct."""
    answers = windows.argmax(axis=1)
    repeating = windows[np.isin(answers, (_PACING, _LAPPING))]
    if len(repeating) >= _FEWEST_WINDOWS:
        probabilities = repeating.mean(axis=0)
        winner = _PACING if probabilities[_PACING] > probabilities[_LAPPING] else _LAPPING
        return winner, float(probabilities[winner])
    if (answers == _DIRECT).all():
        return _DIRECT, float(windows[:, _DIRECT].mean())
    return _RANDOM, float(windows[answers != _DIRECT, _RANDOM].mean())
