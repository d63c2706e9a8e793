"""Scores clusters against labels, which learning never sees."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple, Self

import numpy as np

from travel_patterns.engine.activities.zones import Indexes
from travel_patterns.engine.units import Times

from ..logs.labels import Span


class Score(NamedTuple):
    """Each from 0 to 1."""

    purity: float  # the share of events that carry their cluster's commonest label
    nmi: float  # mutual information, over the mean of the two entropies
    success: float  # the paper's measure: the mean of the clusters' purities


def covering(spans: Iterable[tuple[float, float, str]], times: Times) -> Indexes:
    """Number the spans' names from 1, and return the one at each time. The latest begun wins."""
    numbers: dict[str, int] = {}
    found = np.zeros(len(times), np.intp)
    for start, end, name in sorted(spans, key=lambda span: (span[0], -span[1])):
        covered = slice(times.searchsorted(start), times.searchsorted(end, "right"))
        found[covered] = numbers.setdefault(name, len(numbers) + 1)
    return found


class Exam(NamedTuple):
    """The labelled events that are scored."""

    times: Times
    labels: Indexes

    @classmethod
    def of(cls, times: Times, labels: Sequence[Span]) -> Self:
        """Keep those of the times that have a label."""
        found = covering(labels, times)
        return cls(times[found > 0], found[found > 0])

    @property
    def label_count(self) -> int:
        """How many different labels there are."""
        return len(np.unique(self.labels))

    def score(self, clusters: Indexes) -> Score:
        """Score a cluster for each event."""
        counts = np.zeros((clusters.max() + 1, self.labels.max() + 1))
        np.add.at(counts, (clusters, self.labels), 1)
        shares = counts[counts.any(axis=1)] / len(clusters)
        apart = _entropy(shares.sum(axis=0)) + _entropy(shares.sum(axis=1))
        return Score(
            float(shares.max(axis=1).sum()),
            max(0, 2 * (1 - _entropy(shares) / apart)) if apart > 1e-12 else 1,
            float((shares.max(axis=1) / shares.sum(axis=1)).mean()),
        )

    def score_spans(self, spans: Iterable[tuple[float, float, str]]) -> Score:
        """An event belongs to the span that covers it. Those in none are a cluster of their own."""
        return self.score(covering(spans, self.times))


def _entropy(shares: Times) -> float:
    return float(-(shares[shares > 0] * np.log(shares[shares > 0])).sum())
