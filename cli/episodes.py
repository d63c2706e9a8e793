"""A log's episodes, exactly as `replay` finds them."""

from travel_patterns.engine.core import Engine
from travel_patterns.engine.records import EpisodeRecord
from travel_patterns.engine.travel.classifier import Classifier

from .logs.log import Log
from .progress import counted


def episodes_of(log: Log, *, paper: bool) -> list[EpisodeRecord]:
    """Return the episodes in time order, each with the shipped model's answer."""
    records = Engine(log.home, Classifier.load(), paper=paper).replay(counted(log, "Segmenting"))
    return [record for record in records if isinstance(record, EpisodeRecord)]
