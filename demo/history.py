"""Lets the engine watch a simulated life, and stores what a home would have stored of it."""

import hashlib
import pickle
import time
from bisect import bisect_left
from collections.abc import Mapping, Sequence
from contextlib import suppress
from operator import itemgetter
from pathlib import Path
from typing import Any

from custom_components.travel_patterns.activities.learner import FEWEST_DAYS
from custom_components.travel_patterns.dashboard.stays import locators_of, moves_in, stays_record
from custom_components.travel_patterns.engine.activities.lesson import Lesson, TooLittleError
from custom_components.travel_patterns.engine.activities.recogniser import Recogniser
from custom_components.travel_patterns.engine.activities.repertoire import Repertoire
from custom_components.travel_patterns.engine.care.trends import KEPT_DAYS
from custom_components.travel_patterns.engine.core import Engine
from custom_components.travel_patterns.engine.history import REMEMBERED_SECONDS
from custom_components.travel_patterns.engine.home import Home
from custom_components.travel_patterns.engine.readings import Reading
from custom_components.travel_patterns.engine.records import (
    DailyFigures,
    Record,
    Status,
    StatusChanged,
)
from custom_components.travel_patterns.engine.report.days import (
    ONE_DAY,
    day_of,
    days_from,
    midnight,
)
from custom_components.travel_patterns.engine.travel.classifier import Classifier
from custom_components.travel_patterns.engine.units import DAY
from custom_components.travel_patterns.memory.database import Database
from custom_components.travel_patterns.memory.tables import Batch

from .life import Life

_ROOT = Path(__file__).parent.parent
_CACHE = _ROOT / "build" / "histories"
_SOURCES = (
    "custom_components/travel_patterns/engine/**/*.py",
    "custom_components/travel_patterns/engine/**/*.onnx",
    "custom_components/travel_patterns/dashboard/stays.py",
    "simulation/*.py",
    "demo/history.py",
    "demo/life.py",
)
_ONLY_WORDING = {"languages", "report"}
# A home learns its activities each night, which would take minutes here.
_FIRST_LESSON, _LESSON_EVERY = 7, 60  # days


def history_until_today(life: Life) -> Batch:
    """Return what was stored by last midnight. It is kept for the day, if no code changes."""
    files = (file for pattern in _SOURCES for file in _ROOT.glob(pattern))
    sources = sorted(file for file in files if file.parent.name not in _ONLY_WORDING)
    version = hashlib.sha256(b"".join([repr(life).encode(), *map(Path.read_bytes, sources)]))
    kept = _CACHE / f"{version.hexdigest()[:16]}.pickle"
    with suppress(FileNotFoundError, EOFError, pickle.UnpicklingError):
        return Batch(*pickle.loads(kept.read_bytes()))
    history, readings = Batch(), life.readings
    for start, end in life.times_watched(life.at(0)):
        watch(history, life.home, readings, start, end)
    _CACHE.mkdir(parents=True, exist_ok=True)
    for file in _CACHE.iterdir():
        if abs(time.time() - file.stat().st_mtime) > DAY:
            file.unlink(missing_ok=True)
    kept.write_bytes(pickle.dumps((history.records, history.readings, history.state)))
    return history


def history_until(life: Life, now: float) -> Batch:
    """Return what was stored by a moment of today."""
    history = history_until_today(life)
    watch(history, life.home, life.readings, life.at(0), now)
    return history


def fill_store(path: Path, history: Batch, lasting_ids: Mapping[str, str]) -> None:
    """Write a home's file. It knows each sensor by its id in the entity registry."""
    readings = [Reading(at, lasting_ids[each], is_on) for at, each, is_on in history.readings]
    database = Database(path)
    database.write(Batch(history.records, readings, history.state))
    database.close()
    if database.fault:
        raise OSError(f"{path}: {database.fault[1]}")


def watch(stored: Batch, home: Home, readings: Sequence[Reading], start: float, end: float) -> None:
    """Add to `stored` what Home Assistant would, if it ran from `start` to `end`."""
    if start < end:
        _Run(stored, home, start).watch(readings, end)


class _Run:
    """Starts from what is stored, as a home does after a restart."""

    def __init__(self, stored: Batch, home: Home, start: float) -> None:
        self._stored, self._home, self._start = stored, home, start
        state = stored.state
        engine = self._engine = Engine(home, Classifier.load())
        engine.recall(stored.readings)
        engine.restore(state.get("learned"), state.get("bout"), start)
        days = self._records_of(DailyFigures.type)
        engine.restore_care(state.get("care"), state.get("routine"), days[-KEPT_DAYS:], start)
        self._days_watched = len(days)
        self._repertoire: Repertoire | None = None
        self._recogniser: Recogniser | None = None
        if "activities" in state:
            self._take_up(Repertoire.from_json(state["activities"]), state["activities_told_until"])
        if state and (stopped_at := state["care"]["alive_at"]) < start:
            before = Status(self._records_of(StatusChanged.type)[-1]["status"])
            self._keep([StatusChanged(stopped_at, Status.CANNOT_SEE), StatusChanged(start, before)])

    def watch(self, readings: Sequence[Reading], end: float) -> None:
        zone, sensors = self._home.time_zone, self._home.sensors
        self._feed([Reading(self._start, sensor, is_on=False) for sensor in sensors])
        for day in days_from(day_of(self._start, zone), day_of(end - 1e-3, zone)):
            over = midnight(day + ONE_DAY, zone)
            since, until = max(self._start, midnight(day, zone)), min(end, over)
            first, last = (bisect_left(readings, t, key=itemgetter(0)) for t in (since, until))
            self._feed(readings[first:last])
            self._recognise(until)
            if until == over:
                locators = locators_of(self._home, self._engine.report)
                moves = moves_in(readings[first:last], locators)
                self._stored.records.append(stays_record(day, zone, moves))
                self._days_watched += 1
                if self._days_watched % _LESSON_EVERY == _FIRST_LESSON or until == end:
                    self._learn_activities(until)
        self._stop(end)

    def _feed(self, readings: Sequence[Reading]) -> None:
        self._stored.readings += readings
        for reading in readings:
            self._keep(self._engine.feed(reading))

    def _recognise(self, now: float) -> None:
        self._keep(self._engine.advance(now))
        for record in self._recogniser.advance(now) if self._recogniser else ():
            self._engine.count_activity(record)
            self._keep([record])
            self._stored.state["activities_told_until"] = record.end + 1e-6

    def _learn_activities(self, now: float) -> None:
        home, history = self._engine.home_for_learning, self._engine.history
        with suppress(TooLittleError):
            since, known = now - REMEMBERED_SECONDS, self._repertoire
            lesson = Lesson(home, history, since, now, known=known, fewest_days=FEWEST_DAYS)
            repertoire = lesson.learn()
            self._stored.state["activities"] = repertoire.as_json()
            self._take_up(repertoire, self._stored.state.setdefault("activities_told_until", now))

    def _take_up(self, repertoire: Repertoire, since: float) -> None:
        self._repertoire = repertoire
        self._engine.set_activities(repertoire.rooms)
        if self._recogniser:
            self._recogniser.take_up(self._home, repertoire)
        else:
            self._recogniser = Recogniser(self._home, self._engine.history, repertoire, since)

    def _stop(self, now: float) -> None:
        engine, stored = self._engine, self._stored
        self._keep(engine.finish(now))
        recent = bisect_left(stored.readings, now - REMEMBERED_SECONDS, key=itemgetter(0))
        del stored.readings[:recent]
        stored.readings += [Reading(now, sensor, None) for sensor in self._home.sensors]
        stored.state |= {
            "learned": engine.learned.as_json(),
            "bout": engine.bout and engine.bout.as_json(),
            "care": engine.care_state(now),
            "routine": engine.care.routine.as_json(),
        }

    def _keep(self, records: Sequence[Record]) -> None:
        zone = self._home.time_zone
        self._stored.records += [(record.time, record.as_json(zone)) for record in records]

    def _records_of(self, kind: str) -> list[dict[str, Any]]:
        return [record for _, record in self._stored.records if record["type"] == kind]
