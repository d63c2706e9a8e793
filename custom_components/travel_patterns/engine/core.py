"""The engine: given readings and the time, it returns records. It has no clock of its own."""

import math
from collections.abc import Iterable, Iterator

from .home import Home
from .readings import Reading
from .records import EpisodeRecord, Record
from .travel.classifier import Classifier
from .travel.episodes import Segmentation, Segmenter
from .travel.rule import rule_pattern
from .whereabouts import Whereabouts


class Engine:
    """Watches one home. Live and replayed, the same readings give the same records."""

    def __init__(self, home: Home, classifier: Classifier, *, paper: bool = False) -> None:
        self._classifier = classifier
        self._segmentation_for = Segmentation.as_in_paper if paper else Segmentation.by_room
        self._segmenter = Segmenter(self._segmentation_for(home))
        self.whereabouts = Whereabouts(home)

    def set_home(self, home: Home) -> None:
        """Take up changed sensors or rooms, without ending a walk that is under way."""
        self._segmenter.segmentation = self._segmentation_for(home)
        self.whereabouts.set_home(home)

    @property
    def wake_at(self) -> float | None:
        """When `advance` should be called, if no reading comes first."""
        episode = self._segmenter.episode
        return math.nextafter(episode.open_until, math.inf) if episode else None

    def is_due(self, time: float) -> bool:
        """Tell whether reaching `time` may take real work. All else takes microseconds."""
        return self._segmenter.is_over(time)

    def feed(self, reading: Reading) -> list[Record]:
        """Move on to the time of a reading, and take it in."""
        records = self.advance(reading.time)
        origin = self.whereabouts.held_room(reading.time) if reading.is_on else None
        if self.whereabouts.observe(reading):
            self._segmenter.add_signal(reading.time, reading.sensor, origin)
        return records

    def replay(self, readings: Iterable[Reading]) -> Iterator[Record]:
        """Take in all the readings that there will be."""
        for reading in readings:
            if records := self.feed(reading):
                yield from records
        yield from self.finish()

    def advance(self, time: float) -> list[Record]:
        """Move on to `time`."""
        return self.finish() if self._segmenter.is_over(time) else []

    def finish(self, time: float = math.inf) -> list[Record]:
        """Conclude what is under way, by `time` at the latest: no more readings will come."""
        if (episode := self._segmenter.close()) is None:
            return []
        pattern, confidence = self._classifier.classify(episode.path)
        return [
            EpisodeRecord(
                time=max(episode.end, min(episode.open_until, time)),
                start=episode.start,
                end=episode.end,
                path=tuple(episode.path),
                pattern=pattern,
                confidence=confidence,
                rule_pattern=rule_pattern(episode.path),
            )
        ]
