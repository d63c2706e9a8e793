"""The branch for travel: follows the signals, and gives each walk its record."""

import math
from collections.abc import Callable

from .records import EpisodeRecord, Record
from .travel.classifier import Classifier
from .travel.episodes import Segmentation, Segmenter
from .travel.rule import rule_pattern
from .whereabouts import Whereabouts


class Walks:
    """An episode that has stayed in one room gives no record, and so wakes nobody."""

    def __init__(
        self,
        segmentation: Segmentation,
        classifier: Classifier,
        whereabouts: Whereabouts,
        tell: Callable[[Record], None],
    ) -> None:
        self._segmenter = Segmenter(segmentation)
        self._classifier, self._whereabouts, self._tell = classifier, whereabouts, tell

    def configure(self, segmentation: Segmentation) -> None:
        """Cut the episodes otherwise from now on."""
        self._segmenter.segmentation = segmentation

    @property
    def open_until(self) -> float:
        """When the walk that is under way will be over."""
        episode = self._segmenter.episode
        return episode.open_until if episode and self._segmenter.is_walking else math.inf

    def is_due(self, time: float) -> bool:
        """Tell whether a walk must be closed before anything happens at `time`."""
        return self._segmenter.is_walking and self._segmenter.is_over(time)

    def note_signal(self, time: float, sensor: str) -> None:
        """Start or extend an episode."""
        segmenter = self._segmenter
        if segmenter.is_over(time):
            self.close(time)
        origin = None if segmenter.episode else self._whereabouts.held_sensor(time, sensor)
        segmenter.add_signal(time, sensor, origin)

    def close(self, time: float) -> None:
        """End the episode, by `time` at the latest."""
        if (episode := self._segmenter.close()) is None:
            return
        pattern, confidence = self._classifier.classify(episode.path)
        self._tell(
            EpisodeRecord(
                time=max(episode.end, min(episode.open_until, time)),
                start=episode.start,
                end=episode.end,
                path=tuple(episode.path),
                pattern=pattern,
                confidence=confidence,
                rule_pattern=rule_pattern(episode.path),
            )
        )
