"""Divides episodes into those that are learned from and those that are tested."""

from collections.abc import Callable, Hashable, Sequence
from statistics import fmean
from typing import NamedTuple

from sklearn.model_selection import StratifiedGroupKFold, StratifiedKFold

from travel_patterns.engine.travel.image import number_rows
from travel_patterns.engine.travel.rule import PATTERNS

from .sample import Sample, TooFewError

type _Key = Callable[[Sequence[str]], Hashable]

# What makes two episodes the same, for the protocols whose folds may not share it.
SAME: dict[str, _Key] = {"paths": tuple, "shapes": number_rows}


class Fold(NamedTuple):
    """One training and its test."""

    training: Sample
    test: Sample


def make_folds(sample: Sample, protocol: str, count: int, seed: int) -> list[Fold]:
    """Return stratified folds. Any protocol but those of `SAME` is the paper's."""
    labels = sample.labels
    if protocol in SAME:
        keys = [SAME[protocol](episode.path) for episode in sample.episodes]
        groups = number_rows(keys)
        _check_variety(groups, labels, protocol, count)
        splitter = StratifiedGroupKFold(count, shuffle=True, random_state=seed)
        splits = list(splitter.split(labels, labels, groups))
    else:
        splits = list(StratifiedKFold(count, shuffle=True, random_state=seed).split(labels, labels))
    return [Fold(sample.part(training), sample.part(test)) for training, test in splits]


def share_seen(folds: Sequence[Fold], key: _Key) -> float:
    """Return the share of the tested episodes whose like was learned from."""
    were_seen = []
    for training, test in folds:
        learned = {key(episode.path) for episode in training.episodes}
        were_seen += [key(episode.path) in learned for episode in test.episodes]
    return fmean(were_seen)


def _check_variety(groups: Sequence[int], labels: list[int], what: str, folds: int) -> None:
    label_of = list(dict(zip(groups, labels, strict=True)).values())
    counts = {pattern: label_of.count(label) for label, pattern in enumerate(PATTERNS)}
    if len(label_of) < folds or min(counts.values()) < 2:
        found = ", ".join(f"{count} {pattern}" for pattern, count in counts.items())
        raise TooFewError(
            f"has too few different {what}: {found}, where {folds} folds need {folds} in all "
            "and 2 of each pattern"
        )
