"""The engine: given readings and the time, it returns records. It has no clock of its own."""

import math
from collections.abc import Iterable, Iterator, Mapping
from operator import attrgetter
from typing import Any

from .history import DAY, REMEMBERED_SECONDS, History
from .home import Home
from .learned import Learned
from .readings import Reading
from .records import EpisodeRecord, Record
from .sensing.report import report_on
from .travel.classifier import Classifier
from .travel.episodes import Segmentation, Segmenter
from .travel.rule import rule_pattern
from .wandering.bout import Bout
from .wandering.watch import Watch
from .whereabouts import Whereabouts

_FIRST_LESSON = 8  # signals


class Engine:
    """Watches one home. Live and replayed, the same readings give the same records."""

    def __init__(self, home: Home, classifier: Classifier, *, paper: bool = False) -> None:
        """With `paper`, it gives episodes as the paper cuts them, and nothing else."""
        self._home, self._classifier, self._is_paper = home, classifier, paper
        self._segmenter = Segmenter(Segmentation.as_in_paper(home))
        self._history = History()
        self._watch = Watch(self._history, classifier)
        self._unreported: list[Record] = []  # so that a failure loses none
        self._signals = 0
        self._learn_at: float | None = None  # a day after the next signal, if None
        self.whereabouts = Whereabouts(home)
        self._take_up(Learned())

    def set_home(self, home: Home) -> None:
        """Take up changed sensors, rooms or settings, without ending a walk or a bout."""
        if home.sensors != self._home.sensors:
            self._signals = 0
        self._home = home
        self.whereabouts.set_home(home)
        self._take_up(self.learned)

    @property
    def bout(self) -> Bout | None:
        """The bout of wandering that is going on."""
        return self._watch.bout

    @property
    def can_see_wandering(self) -> bool:
        """Whether two rooms or more can be seen."""
        blind = self.whereabouts.blind_sensors
        return len({room for sensor, room in self._watched.items() if sensor not in blind}) > 1

    def recall(self, readings: Iterable[Reading]) -> None:
        """Take in the past, without judging it."""
        self._history.recall(readings)

    def restore(
        self, learned: Mapping[str, Any] | None, bout: Mapping[str, Any] | None, now: float
    ) -> None:
        """Carry on from what was stored before a restart."""
        if bout:
            self._watch.resume(Bout.from_json(bout), now)
        if learned:
            self._take_up(Learned.from_json(learned))

    def learn(self, now: float) -> None:
        """Learn from all that is remembered."""
        self._learn_at = None
        self._history.forget(now - REMEMBERED_SECONDS, self._home.sensors)
        self._take_up(self.learned.updated(self._history, self._home, now))

    def _take_up(self, learned: Learned) -> None:
        home, survey, norm = self._home, learned.survey, learned.norm_for(self._home)
        self.learned, self._watched = learned, survey.watched(home)
        self.report = report_on(home, survey, norm.days if norm else 0)
        self._watch.configure(home, learned)
        if not self._is_paper:
            gap = self.report.episode_gap
            self._segmenter.segmentation = Segmentation.by_room(survey.room_of(home), gap)

    @property
    def wake_at(self) -> float | None:
        """When `advance` should be called, if no reading comes first."""
        if self._unreported:
            return self._unreported[-1].time
        episode = self._segmenter.episode
        walk_ends = math.nextafter(episode.open_until, math.inf) if episode else math.inf
        return soonest if (soonest := min(walk_ends, self._watch.wake_at)) < math.inf else None

    def is_due(self, time: float) -> bool:
        """Tell whether reaching `time` may take real work. All else takes microseconds."""
        return self._segmenter.is_over(time) or self._watch.is_due(time) or self._must_learn(time)

    def _must_learn(self, time: float) -> bool:
        return self._learn_at is not None and not self._learn_at - 2 * DAY < time <= self._learn_at

    def feed(self, reading: Reading) -> list[Record]:
        """Move on to the time of a reading, and take it in."""
        records = self.advance(reading.time)
        self._take_in(reading)
        return records

    def _take_in(self, reading: Reading) -> None:
        time, sensor, is_on = reading
        origin = self.whereabouts.held_sensor(time) if is_on else None
        is_signal = self.whereabouts.observe(reading)
        if is_signal:
            self._segmenter.add_signal(time, sensor, origin)
        if self._is_paper or sensor not in self._home.sensors:
            return
        self._history.add(reading)
        self._watch.observe(reading)
        if is_signal:
            self._plan_learning(time)

    def _plan_learning(self, time: float) -> None:
        """Learn daily and, while the sensors are new, each time that their signals have doubled."""
        self._signals += 1
        is_doubled = self._signals >= _FIRST_LESSON and self._signals.bit_count() == 1
        if self._signals == _FIRST_LESSON or (is_doubled and not self.report.days_learned):
            self._learn_at = time
        elif self._learn_at is None:
            self._learn_at = time + DAY

    def replay(self, readings: Iterable[Reading]) -> Iterator[Record]:
        """Take in all the readings that there will be, which must be in time order.

        The looks for wandering are taken a day at a time, which is much faster.
        """
        time = 0.0
        for reading in readings:
            time = reading.time
            if self._must_learn(time):
                yield from self.advance(time)
            elif self._segmenter.is_over(time):
                self._close_walk(time)
                if self._is_paper:
                    yield from self._report()
            self._take_in(reading)
        yield from self.advance(time)
        self._close_walk(math.inf)
        # A bout is seen to its end, but a sensor that is on as the log ends doesn't stay so.
        for sensor in self.whereabouts.sensors_on:
            self._take_in(Reading(time, sensor, None))
        self._watch_until(time + DAY)
        yield from self._report()

    def advance(self, time: float) -> list[Record]:
        """Move on to `time`."""
        if not self.is_due(time):
            return self._report() if self._unreported else []
        try:
            if self._segmenter.is_over(time):
                self._close_walk(time)
        finally:  # Whatever becomes of the walk, the watch goes on.
            self._watch_until(time)
        return self._report()

    def _watch_until(self, time: float) -> None:
        try:
            if self._learn_at is not None and self._must_learn(time):
                moment, self._learn_at = min(time, self._learn_at), None
                self._unreported += self._watch.advance(moment)
                self.learn(moment)
        finally:
            self._unreported += self._watch.advance(time)

    def finish(self, time: float = math.inf) -> list[Record]:
        """Conclude a walk that is under way, by `time` at the latest. A bout stays open."""
        self._close_walk(time)
        return self._report()

    def _close_walk(self, time: float) -> None:
        if (episode := self._segmenter.close()) is None:
            return
        pattern, confidence = self._classifier.classify(episode.path)
        self._unreported.append(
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

    def _report(self) -> list[Record]:
        records, self._unreported = self._unreported, []
        return sorted(records, key=attrgetter("time"))
