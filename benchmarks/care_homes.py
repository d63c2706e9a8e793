"""The homes that the engine's benchmarks run on, and what else they share."""

import time
from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import cache
from pathlib import Path

from travel_patterns.cli.logs.log import Log
from travel_patterns.engine.core import Engine
from travel_patterns.engine.home import Home
from travel_patterns.engine.travel.classifier import Classifier
from travel_patterns.simulation.household import Household

LEARNING_DAYS = 14
GENERATED_HOMES = ((3, 1), (4, 3), (6, 1), (8, 2), (12, 1))  # rooms and busyness


def log_parser(description: str | None) -> ArgumentParser:
    """Return a parser with the arguments that all of them take."""
    parser = ArgumentParser(description=description)
    parser.add_argument("log", type=Path, help="a log of ordinary life")
    parser.add_argument("home", type=Path, help="its home file")
    parser.add_argument("--seed", type=int, default=1)
    return parser


def logged(arguments: Namespace) -> Household:
    """Return the log's home, with a sensor in each room and on each exit door."""
    log = Log(arguments.log, arguments.home)
    return replace(Household.from_log(log.home, log), has_door_sensors=True)


def generated(seed: int, days: int) -> list[Household]:
    """Return the generated homes, likewise."""
    return [
        replace(
            Household.generate(seed * 100 + rooms, rooms, days, busyness), has_door_sensors=True
        )
        for rooms, busyness in GENERATED_HOMES
    ]


def engine_for(home: Home) -> Engine:
    """Return an engine that has seen nothing."""
    return Engine(home, _classifier())


def print_row(cells: Iterable[str], *, is_header: bool = False) -> None:
    """Print a row of a Markdown table."""
    cells = list(cells)
    print("\n" * is_header + f"| {' | '.join(cells)} |", flush=True)
    if is_header:
        print("|---" * len(cells) + "|")


def cpu_seconds(work: Callable[[], object]) -> float:
    """Return how long the process works at something."""
    start = time.process_time()
    work()
    return time.process_time() - start


@cache
def _classifier() -> Classifier:
    return Classifier.load()
