"""Scores the network against the rule."""

from collections import Counter
from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass
from statistics import fmean
from typing import Self

from .classifier import Classifier
from .rule import PATTERNS, Pattern, rule_pattern


@dataclass(frozen=True, slots=True)
class Accuracy:
    """How many paths the rule gives each pattern, and on how many the network agrees."""

    paths: Counter[Pattern]
    agreed: Counter[Pattern]

    @classmethod
    def measure(cls, classifier: Classifier, paths: Iterable[Sequence[Hashable]]) -> Self:
        """Classify each path both ways."""
        answers = [(rule_pattern(path), classifier.classify(path).pattern) for path in paths]
        return cls(
            Counter(truth for truth, _ in answers),
            Counter(truth for truth, answer in answers if answer == truth),
        )

    @property
    def balanced(self) -> float:
        """The mean of the recalls of the patterns that occur."""
        return fmean(self.agreed[pattern] / count for pattern, count in self.paths.items())

    def __str__(self) -> str:
        each = ", ".join(f"{p} {self.agreed[p]}/{self.paths[p]}" for p in PATTERNS)
        return f"{self.balanced:.2%} ({each})"
