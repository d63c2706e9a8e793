"""Trains and tests each kind of classifier on each fold."""

import time
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

import numpy as np
from sklearn.ensemble import GradientBoostingClassifier, RandomForestClassifier
from sklearn.metrics import confusion_matrix
from sklearn.naive_bayes import GaussianNB
from sklearn.utils.parallel import Parallel, delayed

from travel_patterns.engine.travel.rule import PATTERNS

from .metrics import Confusion, Spread, measures_of, over_folds
from .protocols import Fold
from .sample import Sample

type Predictor = Callable[[Sample], Sequence[int]]


class Result(NamedTuple):
    """How one classifier did."""

    measures: dict[str, Spread]
    confusion: Confusion  # summed over the folds


def train_each(
    classifier: str, folds: Sequence[Fold], seed: int, epochs: int
) -> Iterable[Predictor]:
    """Train a classifier for each fold. The network uses all cores by itself."""
    parallel = Parallel(1 if classifier == "dcnn" else -1, prefer="threads", return_as="generator")
    trained: Iterable[Predictor] = parallel(
        delayed(_train)(classifier, fold.training, seed, epochs) for fold in folds
    )
    return trained


def score(predictors: Sequence[Predictor], folds: Sequence[Fold]) -> Result:
    """The latency is that of a whole test, features or images included, for each episode."""
    confusions, measures = [], []
    for predict, (_, test) in zip(predictors, folds, strict=True):
        started = time.perf_counter()
        answers = predict(test)
        latency = 1000 * (time.perf_counter() - started) / len(answers)
        confusions.append(confusion_matrix(test.labels, answers, labels=range(len(PATTERNS))))
        measures.append(measures_of(confusions[-1]) | {"latency_ms": latency})
    return Result(over_folds(measures), np.sum(confusions, axis=0))


def _train(classifier: str, sample: Sample, seed: int, epochs: int) -> Predictor:
    if classifier == "dcnn":
        from .dcnn import train_dcnn  # The others run without PyTorch.

        return train_dcnn(sample, seed, epochs)
    model = {
        "nb": GaussianNB(),
        "gb": GradientBoostingClassifier(random_state=seed),
        "rf": RandomForestClassifier(random_state=seed),
    }[classifier].fit(sample.features(), sample.labels)
    return lambda test: model.predict(test.features())
