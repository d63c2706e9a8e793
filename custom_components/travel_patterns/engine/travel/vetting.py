"""Checks a model that did not come with the product, before anything relies on it."""

from collections.abc import Iterator
from pathlib import Path

from .accuracy import Accuracy
from .classifier import Classifier
from .image import Rows
from .model_file import ModelError

_MOST_STEPS = 7
_LEAST_ACCURACY = 0.8


def load_vetted(path: Path) -> Classifier:
    """Read a model and try it on every short path, or raise ModelError."""
    classifier = Classifier.load(path)
    accuracy = Accuracy.measure(classifier, _shapes_from((0, 1))).balanced
    if accuracy < _LEAST_ACCURACY:
        raise ModelError(
            path,
            f"the model has learned too little: its balanced accuracy on short paths is "
            f"{accuracy:.0%}, and {_LEAST_ACCURACY:.0%} is needed",
        )
    return classifier


def _shapes_from(start: Rows) -> Iterator[Rows]:
    yield start
    for row in range(max(start) + 2) if len(start) < _MOST_STEPS else ():
        if row != start[-1]:
            yield from _shapes_from((*start, row))
