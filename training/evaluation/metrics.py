"""The measures of the paper's Table I."""

from collections.abc import Sequence
from statistics import fmean, stdev
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

type Confusion = NDArray[np.int64]  # a row for each true pattern, a column for each answer


class Spread(NamedTuple):
    """A measure over the folds."""

    mean: float
    sd: float


def measures_of(confusion: Confusion) -> dict[str, float]:
    """Average each pattern's measure, weighted by its episodes. Where it is 0 / 0, it is 0."""
    hits, actual, answered = confusion.diagonal(), confusion.sum(axis=1), confusion.sum(axis=0)
    total = actual.sum()

    def weighted(part: NDArray[np.int64], whole: NDArray[np.int64]) -> float:
        return float(np.average(part / np.maximum(whole, 1), weights=actual))

    return {
        "precision": weighted(hits, answered),
        "recall": weighted(hits, actual),
        "specificity": weighted(total - actual - answered + hits, total - actual),
        "f1": weighted(2 * hits, actual + answered),
        "accuracy": float(hits.sum() / total),
        "error": float((total - hits.sum()) / total),
    }


def over_folds(folds: Sequence[dict[str, float]]) -> dict[str, Spread]:
    """Return each measure's mean and sample standard deviation."""
    columns = {name: [fold[name] for fold in folds] for name in folds[0]}
    return {name: Spread(fmean(values), stdev(values)) for name, values in columns.items()}
