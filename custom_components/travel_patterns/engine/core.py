"""The engine: given readings and the time, it returns records. It has no clock of its own."""

import math
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import replace
from operator import attrgetter
from typing import Any

from .care.clock import Clock
from .care.overview import Overview
from .care.past import carried_on, routine_in
from .care.routine import Routine
from .care.summary import morning_summary
from .care.watch import CareWatch
from .flood import Floodgate
from .history import REMEMBERED_SECONDS, History
from .home import Home
from .learned import Learned
from .readings import Reading
from .records import ActivityRecord, Phrase, Record, Status
from .sensing.report import report_on
from .sensing.survey import Survey
from .stored import Salvage, read
from .timetable import Timetable
from .travel.classifier import Classifier
from .travel.episodes import Segmentation
from .units import DAY
from .walks import Walks
from .wandering.bout import Bout
from .wandering.norm import Norm
from .wandering.watch import Watch
from .whereabouts import Whereabouts

MOST_REMEMBERED = 250_000  # changes of one sensor, which is one every 20 s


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
        self._home, self._is_paper = home, paper
        self._unreported: list[Record] = []  # so that a failure loses none
        self.history = History(MOST_REMEMBERED)
        self.whereabouts = whereabouts = Whereabouts(self.history, home)
        as_in_paper = Segmentation.as_in_paper(home)
        self._walks = Walks(as_in_paper, classifier, whereabouts, self._unreported.append)
        self._watch = Watch(self.history, classifier)
        self._times_away: list[tuple[float, float]] = []
        self._timetable, self._gate = Timetable(), Floodgate()
        self._gate.set_sensors(home.sensors)
        self._take_up(Learned())

    def set_home(self, home: Home) -> None:
        """Take up changed sensors, rooms or settings, without ending a walk or a bout."""
        if home.sensors != self._home.sensors:
            self._timetable.start_afresh()
            self._gate.set_sensors(home.sensors)
            self.history.forget(-math.inf, home.sensors)
        self._home = home
        self.whereabouts.set_home(home)
        self._take_up(self.learned)
        self.care.review_soon()

    @property
    def status(self) -> Status:
        """The answer to "is she all right?"."""
        if self.bout:
            return Status.NEEDS_ATTENTION
        is_known = self.care.status in {Status.AWAY, Status.NEEDS_ATTENTION}
        return self.care.status if is_known or not self._watch.has_failed else Status.CANNOT_SEE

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

    def set_activities(self, rooms: Mapping[str, str]) -> None:
        """Take up which activities are recognised now: the main room of each, by its id."""
        self._overview.set_activities(rooms)

    def count_activity(self, record: ActivityRecord) -> None:
        """Add a finished activity to today's figures."""
        self._overview.count_activity(record)

    def clock_jumped(self, before: float, after: float) -> None:
        """Take up that the clock was set, which would otherwise pass for silence."""
        self._advance_care(before)
        self._gate.shift(after - before)
        self._timetable.shift(after - before)
        self._watch.follow_clock(after)
        self._attempt(self.care.shift, after - before)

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
        """Carry on from what was stored before a restart, or from as much as can be read."""
        survey, norm = self.learned.survey, self.learned.norm
        with Salvage() as part:
            if bout:
                with part("bout"):
                    self._watch.resume(read(Bout, bout), now)
            if learned:
                with part("survey"):
                    survey = read(Survey, learned["survey"])
                with part("norm"):
                    norm = Norm.from_json(learned["norm"]) if learned["norm"] else None
                self._take_up(Learned(survey, norm))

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
        overview, stored_routine = self._overview, None
        with Salvage() as part:
            if routine:
                with part("routine"):
                    self.care.take_up(stored_routine := Routine.from_json(routine))
            if self.care.routine is not stored_routine:
                self._attempt(self._learn_routine)
            if state:
                with part("day's figures"):
                    overview.state = overview.state.from_json(state["overview"])
                with part("resident's state"):
                    self.care = carried_on(self.care, state, self.history, now)
            overview.state.is_wandering = self.bout is not None
            self._take_up(self.learned)
            for day in days:
                with part("daily figures"):
                    overview.recall(day)

    def learn(self, now: float) -> None:
        """Learn from all that is remembered, also from what was recalled."""
        self._timetable.ask_for_survey()
        self._attempt(self._learn_sensors, now)
        self._attempt(self._learn_routine)
        self._raise_first_error()

    def _learn_routine(self) -> None:
        routine = routine_in(self.history, self._home, self.learned.survey)
        if len(routine.days) > self.care.days_learned:
            self.care.take_up(routine)

    def _learn_sensors(self, now: float) -> None:
        history, learned = self.history, self.learned
        history.forget(now - REMEMBERED_SECONDS, self._home.sensors)
        days = learned.survey.days if self.report.days_learned else 0
        if not self._is_paper and (
            self._timetable.is_survey_due(now, days)
            or learned.survey.is_outdated(history, self._home, now)
        ):
            self._take_up(learned.updated(history, self.home_for_learning, now, self._watch.alerts))
            self._timetable.note_survey(now)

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
        self._attempt(self._overview.configure, home, survey)
        self._attempt(self._configure_watch)
        if not self._is_paper:
            gap = self.report.episode_gap
            self._walks.configure(Segmentation.by_room(survey.room_of(home), gap))

    def _configure_watch(self) -> None:
        self._watch.configure(self._home_without(*self._times_away), self.learned)

    @property
    def wake_at(self) -> float | None:
        """When `advance` should be called, if no reading comes first."""
        deadline = min(self.care.wake_at, self._gate.opens_at, self._walks.open_until)
        soonest = min(math.nextafter(deadline, math.inf), self._watch.wake_at)
        if waiting := self._unreported or self.care.records:
            soonest = waiting[-1].time
        # An earlier time would pass for a clock that was set back.
        return max(soonest, self.care.now_at or soonest) if soonest < math.inf else None

    def is_due(self, time: float) -> bool:
        """Tell whether reaching `time` may take real work. All else takes microseconds."""
        return (
            self._walks.is_due(time)
            or self._watch.is_due(time)
            or self._timetable.is_due(time)
            or (time > self.care.midnight and time > self.care.wake_at)
            or time > self._gate.opens_at
        )

    def feed(self, reading: Reading) -> list[Record]:
        """Move on to the time of a reading, and take it in."""
        if self.is_due(reading.time):
            self._catch_up(reading.time)
        if admitted := self._gate.admit(reading):
            self._take_in(admitted)
        return self._report()

    def _take_in(self, reading: Reading) -> None:
        """Guard each branch as `_attempt` does, but with one call less for each reading."""
        time, sensor, is_on = reading
        was_on = self.history.add(reading)
        if was_on is None or is_on is None:
            self.whereabouts.note_sight(sensor, is_blind=is_on is None)
            if sensor in self._gate.held:
                self._attempt(self.care.note_flood, time, sensor)
        elif is_on and not was_on:  # After a restart or a bridge drop, "on" is a cached state.
            try:
                self._walks.note_signal(time, sensor)
            except Exception as error:
                self._on_error(error)
            self.whereabouts.note_signal(time, sensor)
            self._timetable.note_signal(time, self.report.days_learned)
        if self._is_paper:
            return
        if is_on:
            try:
                self._watch.note_on(time, sensor)
            except Exception as error:
                self._on_error(error)
        try:
            self.care.observe(reading)
        except Exception as error:
            self._fail_care(time, error)

    def replay(self, readings: Iterable[Reading]) -> Iterator[Record]:
        """Take in all the readings that there will be, which must be in time order.

        The looks for wandering are taken a day at a time, which is much faster.
        """
        time, gate, timetable = 0.0, self._gate, self._timetable
        for reading in readings:
            time = reading.time
            if timetable.is_due(time) or (gate.held and time > gate.opens_at):
                yield from self.advance(time)
            if admitted := gate.admit(reading):
                self._take_in(admitted)
        yield from self.advance(time)
        self._attempt(self._walks.close, math.inf)
        # A bout is seen to its end, but a sensor that is on as the log ends doesn't stay so.
        for sensor in filter(self.history.state, self._home.sensors):
            self.history.add(Reading(time, sensor, None))
        self._watch_until(time + DAY, time)
        yield from self._report()

    def advance(self, time: float) -> list[Record]:
        """Move on to `time`."""
        if self.is_due(time):
            self._catch_up(time)
        self._advance_care(time)
        return self._report()

    def _catch_up(self, time: float) -> None:
        while (calm_at := self._gate.opens_at) < time:
            self._catch_up(calm_at)
            self._take_in(self._gate.release())
        if self._walks.is_due(time):
            self._attempt(self._walks.close, time)
        self._watch_until(time, time)

    def _watch_until(self, time: float, care_until: float) -> None:
        if self._timetable.is_due(time):
            moment = self._timetable.take(time)
            self._advance_watches(moment, min(moment, care_until))
            self._attempt(self._learn_sensors, moment)
        self._advance_watches(time, care_until)

    def _advance_watches(self, time: float, care_until: float) -> None:
        self._advance_care(care_until)
        self._attempt(self._follow_away)
        self._attempt(self._look_for_wandering, time)

    def _advance_care(self, time: float) -> None:
        try:
            self.care.advance(time)
        except Exception as error:
            self._fail_care(time, error)

    def _fail_care(self, time: float, error: Exception) -> None:
        self.care.note_failure(time)
        self._on_error(error)

    def _follow_away(self) -> None:
        if self._times_away != (times := self.care.times_away()):
            self._times_away = times
            self._configure_watch()

    def _look_for_wandering(self, time: float) -> None:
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
        self._attempt(self._walks.close, time)
        return self._report()

    def _report(self) -> list[Record]:
        if not (self._unreported or self.care.records or self._errors):
            return []
        self._raise_first_error()
        waiting = sorted(self.care.records + self._unreported, key=attrgetter("time"))
        self.care.records.clear()
        self._unreported.clear()
        records: list[Record] = []
        for record in waiting:
            try:
                records += list(self._overview.take(record))
            except Exception as error:  # The figures' failure must not cost an alert.
                records.append(record)
                self._on_error(error)
        return records
