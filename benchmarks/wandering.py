"""Lays simulated bouts into ordinary days, replays them, and counts what the engine raises."""

import math
from argparse import ArgumentParser
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from concurrent.futures import Future, ProcessPoolExecutor
from dataclasses import dataclass, replace
from functools import cache
from itertools import groupby
from pathlib import Path
from statistics import mean, median
from typing import Any

from travel_patterns.cli.logs.log import Log
from travel_patterns.engine.core import Engine
from travel_patterns.engine.home import Sensitivity
from travel_patterns.engine.records import WanderingStarted
from travel_patterns.engine.travel.classifier import Classifier
from travel_patterns.engine.units import DAY
from travel_patterns.simulation.disturbances import DISTURBANCES
from travel_patterns.simulation.household import SENSOR_CHOICES, Household
from travel_patterns.simulation.laying import WALKERS, Onset

_LEARNING_DAYS = 14
_GENERATED_DAYS = 56
_GENERATED_HOMES = ((3, 1), (4, 3), (5, 2), (6, 1), (8, 2), (10, 1), (12, 3))  # rooms, busyness
_GRACE = 60  # seconds after a bout's end in which an alert still counts

_COLUMNS = ("From rest", "From activity", "False alerts a week", "Amid bouts", "Raised twice")
# Runs without bouts that differ only in these are one and the same.
_NO_BOUTS: dict[str, Any] = {"walker": "", "every_days": 0, "seed_offset": 0, "bouts_from_day": 0}
_SIX = [sensors for sensors in SENSOR_CHOICES if sensors != "tradfri"]
_TWO = ["hue", "mix"]
# Each table's sensors, and its rows: a name, and the changes to the cases that are pooled in it.
_TABLES: dict[str, tuple[Sequence[str], dict[str, list[dict[str, Any]]]]] = {
    "main": (SENSOR_CHOICES, {"": [{}]}),
    "homes": (_SIX, {"": [{"source": source} for source in _GENERATED_HOMES]}),
    "rare": (_SIX, {"": [{"every_days": 7, "seed_offset": offset} for offset in range(4)]}),
    "first-day": (_SIX, {"": [{"is_first_day": True}]}),
    "from-the-start": (_TWO, {"": [{"bouts_from_day": 0}]}),
    "walkers": (_TWO, {walker: [{"walker": walker}] for walker in list(WALKERS)[1:]}),
    "disturbances": (_TWO, {name: [{"disturbance": name}] for name in DISTURBANCES}),
    "sensitivity": (_TWO, {s: [{"sensitivity": Sensitivity(s)}] for s in ("low", "high")}),
}


@dataclass(frozen=True)
class Case:
    """One home with one kind of sensor."""

    source: tuple[Path, Path] | tuple[int, int]  # a log and its home file, or rooms and busyness
    sensors: str
    seed: int
    walker: str = "usual"
    disturbance: str | None = None
    every_days: int = 1
    seed_offset: int = 0  # for other bouts in the same home
    sensitivity: Sensitivity = Sensitivity.NORMAL
    bouts_from_day: int = _LEARNING_DAYS
    is_first_day: bool = False  # Each day is given to an engine that has seen nothing.


@dataclass(frozen=True)
class Result:
    """Of one run."""

    delays: list[float]  # of each bout; infinity if it was missed
    repeats: int  # further alerts within a bout
    false_a_week: float


def main() -> None:
    """Print the chosen tables, in Markdown."""
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("log", type=Path, help="a log of ordinary life")
    parser.add_argument("home", type=Path, help="its home file")
    parser.add_argument("--tables", nargs="+", choices=_TABLES, default=["main"])
    parser.add_argument("--sensors", nargs="+", choices=SENSOR_CHOICES, help="in place of all")
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()

    base = Case((arguments.log, arguments.home), "", arguments.seed)
    with ProcessPoolExecutor() as pool:
        submit_once = cache(lambda case, onset: pool.submit(_run, case, onset))

        def submit(case: Case, onset: Onset | None) -> Future[Result]:
            return submit_once(case if onset else replace(case, **_NO_BOUTS), onset)

        for table in arguments.tables:
            print(f"\n| {table} | {' | '.join(_COLUMNS)} |")
            print("|---" * 6 + "|")
            rows = [
                (name, [[submit(case, onset) for case in cases] for onset in (*Onset, None)])
                for name, cases in _rows(table, base, arguments.sensors)
            ]
            for name, runs in rows:
                rest, activity, ordinary = ([run.result() for run in kind] for kind in runs)
                print(_line(name, rest, activity, ordinary), flush=True)


def _rows(table: str, base: Case, chosen: list[str] | None) -> Iterator[tuple[str, list[Case]]]:
    usual_sensors, variants = _TABLES[table]
    for name, changes in variants.items():
        for sensors in chosen or usual_sensors:
            cases = [replace(base, sensors=sensors, **change) for change in changes]
            yield ", ".join(filter(None, (name, sensors))), cases


@cache
def _household(source: tuple[Path, Path] | tuple[int, int], seed: int) -> Household:
    match source:
        case (int() as rooms, int() as busyness):
            return Household.generate(seed * 100 + rooms, rooms, _GENERATED_DAYS, busyness)
        case (Path() as path, Path() as home_path):
            log = Log(path, home_path)
            return Household.from_log(log.home, log)
    raise TypeError(source)


def _run(case: Case, onset: Onset | None) -> Result:
    household = _household(case.source, case.seed)
    days = household.day_starts()
    if onset:
        seed, since = case.seed + 1000 * case.seed_offset, days[case.bouts_from_day]
        household = household.with_bouts(seed, onset, since, case.walker, case.every_days)
    if case.disturbance:
        household = household.disturbed(case.seed, case.disturbance)
    alerts = [time for time in _alert_times(case, household) if time >= days[_LEARNING_DAYS]]
    bouts = [bout for bout in household.bouts if bout.start >= days[_LEARNING_DAYS]]
    during = [
        alerts[bisect_left(alerts, bout.start) : bisect_left(alerts, bout.end + _GRACE)]
        for bout in bouts
    ]
    return Result(
        [min(times, default=math.inf) - b.start for times, b in zip(during, bouts, strict=True)],
        sum(len(times[1:]) for times in during),
        (len(alerts) - sum(map(len, during))) * 7 / (len(days) - _LEARNING_DAYS),
    )


def _alert_times(case: Case, household: Household) -> Iterator[float]:
    home = replace(household.home, sensitivity=case.sensitivity)
    for _, stretch in groupby(
        household.readings(case.sensors), lambda reading: case.is_first_day and reading.time // DAY
    ):
        records = Engine(home, _classifier()).replay(stretch)
        yield from (record.time for record in records if isinstance(record, WanderingStarted))


@cache
def _classifier() -> Classifier:
    return Classifier.load()


def _line(
    name: str, rest: Sequence[Result], activity: Sequence[Result], ordinary: Sequence[Result]
) -> str:
    cells = [name, _caught(rest), _caught(activity), _rate(ordinary), _rate([*rest, *activity])]
    repeats = sum(result.repeats for result in (*rest, *activity))
    bouts = sum(len(result.delays) for result in (*rest, *activity))
    return f"| {' | '.join(cells)} | {repeats} of {bouts} |"


def _caught(results: Sequence[Result]) -> str:
    def share(delays: Sequence[float]) -> float:
        return 100 * mean(delay < math.inf for delay in delays)

    def typical(delays: Sequence[float]) -> float:
        return median([delay for delay in delays if delay < math.inf] or [math.inf])

    delays = [delay for result in results for delay in result.delays]
    cell = f"{share(delays):.0f} %, {typical(delays):.0f} s"
    if len(results) == 1:
        return cell
    least, latest = min(share(r.delays) for r in results), max(typical(r.delays) for r in results)
    return f"{cell} (worst {least:.0f} %, {latest:.0f} s)"


def _rate(results: Sequence[Result]) -> str:
    rates = [result.false_a_week for result in results]
    return f"{mean(rates):.1f}" + (f" (worst {max(rates):.1f})" if len(rates) > 1 else "")


if __name__ == "__main__":
    main()
