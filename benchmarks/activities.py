"""Scores the learned activities against real labels, and times the learning."""

import time
from argparse import ArgumentParser
from collections.abc import Callable, Sequence
from functools import cache, partial
from pathlib import Path

import numpy as np
from sklearn.cluster import KMeans

from travel_patterns.cli.activities.comparison import Comparison, Result
from travel_patterns.cli.activities.scores import Exam
from travel_patterns.cli.activities.study import Study, history_of
from travel_patterns.cli.logs.label_file import read_label_file
from travel_patterns.cli.logs.labels import Span
from travel_patterns.cli.logs.log import Log
from travel_patterns.engine.activities.lesson import Lesson
from travel_patterns.engine.activities.repertoire import Repertoire
from travel_patterns.engine.history import REMEMBERED_SECONDS, History
from travel_patterns.engine.readings import Reading
from travel_patterns.engine.units import DAY
from travel_patterns.simulation.household import Household

_LOGS = ("adlnormal", "home2", "twor2009")
_SLOW_SENSORS = ("mix", "aqara")
_GENERATED_ROOMS = (4, 6, 10)
_PEER_SEEDS = 3
_NIGHTS = range(14, 44)
_MAIN = 15  # minutes a day


def main() -> None:
    """Print the chosen tables, in Markdown."""
    tables = {"scores": _scores, "rooms": _rooms, "nights": _nights, "speed": _speed}
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help=f"with the folders {', '.join(_LOGS)}")
    parser.add_argument("--tables", nargs="+", choices=tables, default=list(tables))
    parser.add_argument("--seeds", type=int, default=10)
    arguments = parser.parse_args()
    for table in arguments.tables:
        tables[table](arguments.folder, range(arguments.seeds))


@cache
def _read(folder: Path) -> tuple[Log, History, Sequence[Span]]:
    log = Log(next(folder.glob("events.*")), folder / "home.yaml", with_labels=True)
    labels = log.labels or read_label_file(folder / "activities.csv", log.home.time_zone)
    return log, history_of(log.home, log, log.end), labels


def _header(*columns: str) -> None:
    print(f"\n| {' | '.join(columns)} |\n{'|---' * len(columns)}|")


def _row(name: str, results: Sequence[Result]) -> None:
    counts = [result.clusters for result in results]
    cells = [f"{np.mean(counts):.1f} ({min(counts)} to {max(counts)})"]
    measures = zip(*(result.score for result in results), strict=True)
    cells += [f"{np.mean(scores):.3f} ({min(scores):.3f})" for scores in measures]
    print(f"| {name} | {' | '.join(cells)} |", flush=True)


def _in_spans(study: Study, labels: Sequence[Span]) -> Result:
    score = study.score(Exam.of(study.last_third, labels))
    return Result(study.flight[-1].iterations, len(study.repertoire.activities), score)


def _scores(folder: Path, seeds: range) -> None:
    _header("Mean (worst)", "Activities", "Purity", "NMI", "Success")
    for name in _LOGS:
        log, history, labels = _read(folder / name)
        own, peers = [], []
        for seed in seeds:
            study = Study(log.home, history, log.row_times, seed)
            own.append(_in_spans(study, labels))
            if seed < _PEER_SEEDS:
                peers.append(Comparison(study, Exam.of(study.last_third, labels)).peers())
        _row(f"{name}, flocking", own)
        for method in peers[0]:
            _row(f"{name}, {method}", [each[method] for each in peers])


def _rooms(folder: Path, seeds: range) -> None:
    """One sensor a room, and no coordinates."""
    log, _, labels = _read(folder / "home2")
    household = Household.from_log(log.home, log)
    _header("One sensor a room", "Activities", "Purity", "NMI", "Success")
    for sensors in _SLOW_SENSORS:
        history = history_of(household.home, household.readings(sensors), log.end)
        studies = (Study(household.home, history, log.row_times, seed) for seed in seeds)
        _row(f"home2, {sensors}", [_in_spans(study, labels) for study in studies])
    for rooms in _GENERATED_ROOMS:
        household = Household.generate(rooms, rooms, days=28)
        readings = household.readings("mix")
        first, last = readings[0].time, readings[-1].time
        history = history_of(household.home, readings, last)
        found = Lesson(household.home, history, first, last).learn().activities
        print(f"\n{rooms} generated rooms: {'; '.join(each.name for each in found)}")


def _nights(folder: Path, _seeds: range) -> None:
    """Learn night after night, as a home does, and count the ids that last."""
    log, history, _ = _read(folder / "home2")
    known: Repertoire | None = None
    kept: list[tuple[bool, bool]] = []
    for night in range(4, _NIGHTS.stop):
        now = log.start + night * DAY
        learned = Lesson(log.home, history, now - REMEMBERED_SECONDS, now, known=known).learn()
        if known and night in _NIGHTS:
            ids = {activity.id for activity in learned.activities}
            kept += [(a.id in ids, a.usual.minutes_a_day >= _MAIN) for a in known.activities]
        known = learned
    main = [is_kept for is_kept, is_main in kept if is_main]
    print(
        f"\nOver {len(_NIGHTS)} nights, still recognised under the same id the next day: "
        f"{sum(is_kept for is_kept, _ in kept)} of {len(kept)} activities, and {sum(main)} of "
        f"{len(main)} that take {_MAIN} minutes a day"
    )


def _speed(folder: Path, _seeds: range) -> None:
    log, _, _ = _read(folder / "home2")
    readings = list(log)
    days = sorted({reading.time // DAY for reading in readings})
    month = [reading for reading in readings if reading.time // DAY <= days[29]]
    length = month[-1].time - month[0].time + DAY
    _header("Learning", "Readings", "CPU seconds", "k-means on its features", "Ratio")
    for name, chosen in (
        ("3 days", month[: len(month) // 10]),
        ("30 days", month),
        ("300 days", [r._replace(time=r.time + n * length) for n in range(10) for r in month]),
    ):

        def learn(chosen: list[Reading] = chosen) -> tuple[Lesson, Repertoire]:
            history = history_of(log.home, chosen, chosen[-1].time)
            lesson = Lesson(log.home, history, chosen[0].time, chosen[-1].time)
            return lesson, lesson.learn()

        own, (lesson, learned) = _timed(learn)
        k_means = KMeans(len(learned.activities), n_init=10, random_state=0)
        peer, _ = _timed(partial(k_means.fit, lesson.features))
        print(f"| {name} | {len(chosen):,} | {own:.2f} | {peer:.2f} | {own / peer:.1f} |")


def _timed[T](work: Callable[[], T]) -> tuple[float, T]:
    began = time.process_time()
    result = work()
    return time.process_time() - began, result


if __name__ == "__main__":
    main()
