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


class Outcome(NamedTuple):
    """How one fold's test went."""

    confusion: Confusion
    latency_ms: float  # of the whole test, features or images included, for each episode


class Result(NamedTuple):
    """How one classifier did."""

    measures: dict[str, Spread]
    confusion: Confusion  # summed over the folds


def run_folds(classifier: str, folds: Sequence[Fold], seed: int, epochs: int) -> Iterable[Outcome]:
    """Train and test a classifier on each fold. The network uses all cores by itself."""
    parallel = Parallel(1 if classifier == "dcnn" else -1, prefer="threads", return_as="generator")
    outcomes: Iterable[Outcome] = parallel(
        delayed(_run_fold)(classifier, fold, seed, epochs) for fold in folds
    )
    return outcomes


def summarise(outcomes: Iterable[Outcome]) -> Result:
    """Put the folds together."""
    folds = list(outcomes)
    measures = [measures_of(confusion) | {"latency_ms": latency} for confusion, latency in folds]
    return Result(over_folds(measures), np.sum([fold.confusion for fold in folds], axis=0))


def _run_fold(classifier: str, fold: Fold, seed: int, epochs: int) -> Outcome:
    predict = _train(classifier, fold.training, seed, epochs)
    # Folds that run side by side must not count each other's time.
    clock = time.perf_counter if classifier == "dcnn" else time.thread_time
    started = clock()
    answers = predict(fold.test)
    latency = 1000 * (clock() - started) / len(answers)
    return Outcome(
        confusion_matrix(fold.test.labels, answers, labels=range(len(PATTERNS))), latency
    )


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
