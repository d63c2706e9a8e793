"""A log's episodes, cut exactly as `replay` cuts them, and labelled by the rule."""

from collections.abc import Hashable, Sequence

from travel_patterns.engine.core import Engine
from travel_patterns.engine.records import EpisodeRecord
from travel_patterns.engine.travel.classifier import Classifier, Verdict
from travel_patterns.engine.travel.rule import rule_pattern

from .logs.log import Log
from .progress import counted


class _ByRule(Classifier):
    """On a long log, the network would take most of the time, for answers that aren't used."""

    def __init__(self) -> None:
        pass

    def classify(self, path: Sequence[Hashable]) -> Verdict:
        return Verdict(rule_pattern(path), 1)


def episodes_of(log: Log, *, paper: bool) -> list[EpisodeRecord]:
    """Return the episodes in time order."""
    records = Engine(log.home, _ByRule(), paper=paper).replay(counted(log, "Segmenting"))
    return [record for record in records if isinstance(record, EpisodeRecord)]
