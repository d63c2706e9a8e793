"""The engine: given readings and the time, it returns records. It has no clock of its own."""

import math
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import replace
from operator import attrgetter
from typing import Any

from .care.clock import Clock
from .care.overview import Overview
from .care.past import carry_on, routine_in
from .care.routine import Routine
from .care.summary import morning_summary
from .care.watch import CareWatch
from .history import DAY, REMEMBERED_SECONDS, History
from .home import Home
from .learned import Learned
from .readings import Reading
from .records import ActivityRecord, EpisodeRecord, Phrase, Record, Status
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

    def __init__(
        self,
        home: Home,
        classifier: Classifier,
        *,
        paper: bool = False,
        on_error: Callable[[Exception], None] | None = None,
    ) -> None:
        """With `paper`, it gives episodes as the paper cuts them, and nothing else.

        A branch that fails leaves the others working. Its error goes to `on_error`, or else is
        raised once they have done their part.
        """
        self._errors: list[Exception] = []
        self._on_error = on_error or self._errors.append
        self.care, self._overview = CareWatch(home), Overview()
        self._home, self._classifier, self._is_paper = home, classifier, paper
        self._segmenter = Segmenter(Segmentation.as_in_paper(home))
        self.history = History()
        self._watch = Watch(self.history, classifier)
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
        self.care.review_soon()

    @property
    def status(self) -> Status:
        """The answer to "is she all right?"."""
        return Status.NEEDS_ATTENTION if self.bout else self.care.status

    def figures_today(self, now: float) -> dict[str, float]:
        """Return the daily figures so far."""
        return self.care.figures(now) | self._overview.figures()

    @property
    def figures_yesterday(self) -> dict[str, float]:
        """Yesterday's figures, if it had any movement."""
        return dict(self._overview.day_before(self.care.today))

    def morning_summary(self, now: float) -> list[Phrase]:
        """Return the sentences on the present, last night and yesterday."""
        yesterday, clock = self.figures_yesterday, Clock(self._home)
        return list(morning_summary(now, self.status, self.care, yesterday, clock))

    def count_activity(self, record: ActivityRecord) -> None:
        """Add a finished activity to today's figures."""
        self._overview.count_activity(record)

    def clock_jumped(self, before: float, after: float) -> None:
        """Take up that the clock was set, which would otherwise pass for silence."""
        self._attempt(self.care.advance, before)
        self.care.shift(after - before)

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
        self.history.recall(readings)

    def restore(
        self, learned: Mapping[str, Any] | None, bout: Mapping[str, Any] | None, now: float
    ) -> None:
        """Carry on from what was stored before a restart."""
        if bout:
            self._watch.resume(Bout.from_json(bout), now)
        if learned:
            self._take_up(Learned.from_json(learned))

    def care_state(self, now: float | None = None) -> dict[str, Any]:
        """Return what care needs after a restart. `now` tells it how long it was down."""
        overview = self._overview.state.as_json()
        return {"watch": self.care.as_json(), "overview": overview, "alive_at": now}

    def restore_care(
        self,
        state: Mapping[str, Any] | None,
        routine: Mapping[str, Any] | None,
        days: Iterable[Mapping[str, Any]],
        now: float,
    ) -> None:
        """Carry on from what was stored. The stored readings must have been recalled."""
        care, overview = self.care, self._overview
        try:
            if routine:
                care.take_up(Routine.from_json(routine))
            else:
                self._learn_routine()
            if state:
                overview.state = overview.state.from_json(state["overview"])
                carry_on(care, state["watch"], self.history, state["alive_at"], now)
        except Exception:
            self.care = CareWatch(self._home)
            raise
        finally:
            overview.state.is_wandering = self.bout is not None
            self._take_up(self.learned)
        overview.recall(days)

    def learn(self, now: float) -> None:
        """Learn from all that is remembered, also from what was recalled."""
        self._attempt(self._learn_sensors, now)
        self._attempt(self._learn_routine)
        self._raise_first_error()

    def _learn_routine(self) -> None:
        routine = routine_in(self.history, self._home, self.learned.survey)
        if len(routine.days) > self.care.days_learned:
            self.care.take_up(routine)

    def _learn_sensors(self, now: float) -> None:
        self._learn_at = None
        self.history.forget(now - REMEMBERED_SECONDS, self._home.sensors)
        self._take_up(self.learned.updated(self.history, self.home_for_learning, now))

    @property
    def home_for_learning(self) -> Home:
        """The home, with times away and guessed visitors among its visits."""
        return self._home_without(*self.care.times_away(), *self.care.guessed_visits())

    def _home_without(self, *times: tuple[float, float]) -> Home:
        """Return the home with more times in which the movement isn't the resident's."""
        return replace(self._home, visits=(*self._home.visits, *times)) if times else self._home

    def _take_up(self, learned: Learned) -> None:
        home, survey, norm = self._home, learned.survey, learned.norm_for(self._home)
        self.learned, self._watched = learned, survey.watched(home)
        self.report = report_on(home, survey, norm.days if norm else 0)
        self._attempt(self.care.configure, home, survey)
        self._overview.configure(home, survey)
        self._configure_watch()
        if not self._is_paper:
            gap = self.report.episode_gap
            self._segmenter.segmentation = Segmentation.by_room(survey.room_of(home), gap)

    def _configure_watch(self) -> None:
        self._times_away = self.care.times_away()
        self._watch.configure(self._home_without(*self._times_away), self.learned)

    @property
    def wake_at(self) -> float | None:
        """When `advance` should be called, if no reading comes first."""
        if waiting := self._unreported or self.care.records:
            return waiting[-1].time
        episode = self._segmenter.episode
        deadline = min(episode.open_until, self.care.wake_at) if episode else self.care.wake_at
        soonest = min(math.nextafter(deadline, math.inf), self._watch.wake_at)
        return soonest if soonest < math.inf else None

    def is_due(self, time: float) -> bool:
        """Tell whether reaching `time` may take real work. All else takes microseconds."""
        return (
            self._segmenter.is_over(time)
            or self._watch.is_due(time)
            or self._must_learn(time)
            or (time > self.care.midnight and time > self.care.wake_at)
        )

    def _must_learn(self, time: float) -> bool:
        return self._learn_at is not None and not self._learn_at - 2 * DAY < time <= self._learn_at

    def feed(self, reading: Reading) -> list[Record]:
        """Move on to the time of a reading, and take it in."""
        if self.is_due(reading.time):
            self._catch_up(reading.time)
        self._take_in(reading)
        return self._report()

    def _take_in(self, reading: Reading) -> None:
        time, sensor, is_on = reading
        origin = self.whereabouts.held_sensor(time) if is_on else None
        is_signal = self.whereabouts.observe(reading)
        if is_signal:
            self._segmenter.add_signal(time, sensor, origin)
        if self._is_paper or sensor not in self._home.sensors:
            return
        self.history.add(reading)
        self._watch.observe(reading)
        try:
            self.care.observe(reading)
        except Exception as error:  # As in `_attempt`, but with one call less for each reading.
            self._on_error(error)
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
                self._attempt(self._close_walk, time)
                if self._is_paper:
                    yield from self._report()
            self._take_in(reading)
        yield from self.advance(time)
        self._close_walk(math.inf)
        # A bout is seen to its end, but a sensor that is on as the log ends doesn't stay so.
        for sensor in self.whereabouts.sensors_on:
            self.history.add(blind := Reading(time, sensor, None))
            self._watch.observe(blind)
        self._watch_until(time + DAY, time)
        yield from self._report()

    def advance(self, time: float) -> list[Record]:
        """Move on to `time`."""
        if self.is_due(time):
            self._catch_up(time)
        self._attempt(self.care.advance, time)
        return self._report()

    def _catch_up(self, time: float) -> None:
        if self._segmenter.is_over(time):
            self._attempt(self._close_walk, time)
        self._watch_until(time, time)

    def _watch_until(self, time: float, care_until: float) -> None:
        if self._learn_at is not None and self._must_learn(time):
            moment, self._learn_at = min(time, self._learn_at), None
            self._advance_watches(moment, min(moment, care_until))
            self._attempt(self._learn_sensors, moment)
        self._advance_watches(time, care_until)

    def _advance_watches(self, time: float, care_until: float) -> None:
        self._attempt(self.care.advance, care_until)
        self._attempt(self._look_for_wandering, time)

    def _look_for_wandering(self, time: float) -> None:
        if self._times_away != self.care.times_away():
            self._configure_watch()
        self._unreported += self._watch.advance(time)

    def _attempt[*Ts](self, work: Callable[[*Ts], None], *arguments: *Ts) -> None:
        try:
            work(*arguments)
        except Exception as error:
            self._on_error(error)

    def _raise_first_error(self) -> None:
        if self._errors:
            error = self._errors[0]
            self._errors.clear()
            raise error

    def finish(self, time: float = math.inf) -> list[Record]:
        """Conclude a walk that is under way, by `time` at the latest. A bout stays open."""
        self._attempt(self._close_walk, time)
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
        if not (self._unreported or self.care.records or self._errors):
            return []
        self._raise_first_error()
        waiting = sorted(self.care.records + self._unreported, key=attrgetter("time"))
        self.care.records, self._unreported = [], []
        records: list[Record] = []
        for record in waiting:
            self._attempt(records.extend, self._overview.take(record))
        return records
