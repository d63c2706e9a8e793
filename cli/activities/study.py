"""Learns on the first two thirds of a log, and recognises all of it."""

import math
from collections.abc import Iterable
from dataclasses import replace
from functools import cached_property
from typing import NamedTuple

from travel_patterns.engine.activities.events import Events
from travel_patterns.engine.activities.lesson import Lesson
from travel_patterns.engine.activities.recogniser import Recogniser, settled_at
from travel_patterns.engine.activities.zones import Indexes, Vectors
from travel_patterns.engine.history import History
from travel_patterns.engine.home import Home
from travel_patterns.engine.readings import Reading
from travel_patterns.engine.records import ActivityRecord
from travel_patterns.engine.units import DAY, Times

from .scores import Exam, Score


class Snapshot(NamedTuple):
    """The flock at one moment of its flight."""

    iterations: int
    positions: Vectors
    clusters: Indexes


def history_of(home: Home, readings: Iterable[Reading], end: float) -> History:
    """Take in a whole log. A sensor that is on as it ends doesn't stay so."""
    history = History()
    for reading in readings:
        history.add(reading)
    for sensor in home.sensors:
        history.add(Reading(end, sensor, None))
    return history


class Study:
    """One seed's learning. Raises TooLittleError."""

    def __init__(self, home: Home, history: History, row_times: Times, seed: int = 0) -> None:
        self.home, self.history, self.seed = home, history, seed
        self.start, self.end = float(row_times[0]), float(row_times[-1])
        self.last_third = row_times[row_times >= row_times[len(row_times) * 2 // 3]]
        until = math.nextafter(self.last_third[0], -math.inf)
        self.lesson = lesson = Lesson(home, history, self.start, until, seed=seed)
        self.flight = [
            Snapshot(lesson.flock.iterations, lesson.flock.positions, clusters)
            for clusters in lesson.fly()
        ]
        self.repertoire = lesson.conclude(self.flight[-1].clusters)

    @cached_property
    def _recognised(self) -> tuple[list[ActivityRecord], Events]:
        recogniser = Recogniser(self.home, self.history, self.repertoire, self.start)
        return recogniser.advance(self.end + DAY), recogniser.events

    @property
    def events(self) -> Events:
        """Those of the whole log."""
        return self._recognised[1]

    @cached_property
    def records(self) -> list[ActivityRecord]:
        """The stretches of the whole log."""
        # Nothing is known of the time after the log.
        return [
            replace(each, time=min(each.time, settled_at(self.end)), end=min(each.end, self.end))
            for each in self._recognised[0]
            if each.start <= self.end
        ]

    def score(self, exam: Exam) -> Score:
        """Score the records."""
        return exam.score_spans((each.start, each.end, each.activity) for each in self.records)
