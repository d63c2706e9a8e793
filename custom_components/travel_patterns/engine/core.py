"""The engine: given readings and the time, it returns records. It has no clock of its own."""

import math
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from typing import Any

from .history import History
from .home import DEFAULT_GAP, Home
from .learned import Learned
from .readings import Reading
from .records import EpisodeRecord, Phrase, Record
from .sensing.report import SensorReport, Sight
from .travel.classifier import Classifier
from .travel.episodes import Segmentation, Segmenter
from .travel.rule import rule_pattern
from .wandering.bout import Bout
from .wandering.watch import Watch
from .whereabouts import Whereabouts


class Engine:
    """Watches one home. Live and replayed, the same readings give the same records."""

    def __init__(self, home: Home, classifier: Classifier, *, paper: bool = False) -> None:
        self._classifier = classifier
        self._segmentation_for = Segmentation.as_in_paper if paper else Segmentation.by_room
        self._segmenter = Segmenter(self._segmentation_for(home))
        self.whereabouts = Whereabouts(home)
        self._history = History()
        self._watch = Watch(home)
        self.learned = Learned()
        self.report = SensorReport(Sight.LEARNING, (Phrase("learning", {}),), {}, DEFAULT_GAP, 0)

    def set_home(self, home: Home) -> None:
        """Take up changed sensors, rooms or settings, without ending a walk or a bout."""
        self._segmenter.segmentation = self._segmentation_for(home)
        self.whereabouts.set_home(home)
        self._watch.home = home

    @property
    def bout(self) -> Bout | None:
        """The bout of wandering that is going on."""
        return self._watch.bout

    @property
    def can_see_wandering(self) -> bool:
        """Whether two rooms or more can be seen."""
        return len(self.whereabouts.watched_rooms) > 1

    def recall(self, readings: Iterable[Reading]) -> None:
        """Take in the past, without judging it."""
        self._history.recall(readings)

    def restore(
        self, learned: Mapping[str, Any] | None, bout: Mapping[str, Any] | None, now: float
    ) -> None:
        """Carry on from what was stored before a restart."""
        if learned:
            self.learned = Learned.from_json(learned)
        if bout:
            self._watch.bout, self._watch.wake_at = Bout.from_json(bout), now + 120

    def learn(self, now: float) -> None:
        """Learn from all that is remembered."""
        self.learned = replace(self.learned, time=now)

    @property
    def wake_at(self) -> float | None:
        """When `advance` should be called, if no reading comes first."""
        episode = self._segmenter.episode
        walk_ends = math.nextafter(episode.open_until, math.inf) if episode else None
        return min((t for t in (walk_ends, self._watch.wake_at) if t is not None), default=None)

    def is_due(self, time: float) -> bool:
        """Tell whether reaching `time` may take real work. All else takes microseconds."""
        return self._segmenter.is_over(time) or time >= (self._watch.wake_at or math.inf)

    def feed(self, reading: Reading) -> list[Record]:
        """Move on to the time of a reading, and take it in."""
        records = self.advance(reading.time)
        origin = self.whereabouts.held_room(reading.time) if reading.is_on else None
        if self.whereabouts.observe(reading):
            self._segmenter.add_signal(reading.time, reading.sensor, origin)
        self._history.add(reading)
        self._watch.observe(reading)
        return records

    def replay(self, readings: Iterable[Reading]) -> Iterator[Record]:
        """Take in all the readings that there will be."""
        for reading in readings:
            if records := self.feed(reading):
                yield from records
        yield from self.finish()

    def advance(self, time: float) -> list[Record]:
        """Move on to `time`."""
        bouts = self._watch.advance(time)
        walks = self.finish() if self._segmenter.is_over(time) else []
        return sorted(walks + bouts, key=lambda record: record.time)

    def finish(self, time: float = math.inf) -> list[Record]:
        """Conclude a walk that is under way, by `time` at the latest. A bout stays open."""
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
