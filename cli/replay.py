"""travel-patterns replay: runs a log through the engine that a home runs."""

import json
import sys
from argparse import ArgumentParser, Namespace
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace
from datetime import datetime
from pathlib import Path

from travel_patterns.engine.core import Engine
from travel_patterns.engine.home import DEFAULT_GAP, LONGEST_GAP, SHORTEST_GAP
from travel_patterns.engine.records import Record
from travel_patterns.engine.travel.classifier import Classifier
from travel_patterns.engine.travel.episodes import Segmentation
from travel_patterns.engine.travel.model_file import SHIPPED_MODEL
from travel_patterns.engine.travel.rule import PATTERNS, Pattern

from .arguments import whole_number
from .errors import FileError
from .logs.log import Log
from .progress import counted

SUMMARY = "classify the walks in a sensor log"


def add_arguments(parser: ArgumentParser) -> None:
    """Describe the command's arguments."""
    parser.add_argument(
        "log",
        type=Path,
        metavar="LOG",
        help="a CASAS log or the CSV of Home Assistant's History page, plain or gzipped",
    )
    parser.add_argument("--home", type=Path, metavar="FILE", help="the home's rooms and sensors")
    episodes = parser.add_mutually_exclusive_group()
    episodes.add_argument(
        "--paper", action="store_true", help="cut episodes as Gochoo does: by sensor, not by room"
    )
    episodes.add_argument(
        "--gap",
        type=whole_number(SHORTEST_GAP, LONGEST_GAP),
        default=DEFAULT_GAP,
        metavar="SECONDS",
        help="the pause that ends a walk (default: %(default)s)",
    )
    parser.add_argument("--json", action="store_true", help="print each record as a line of JSON")
    parser.add_argument(
        "--model", type=Path, default=SHIPPED_MODEL, metavar="FILE", help="a model from 'train'"
    )


def run(arguments: Namespace) -> None:
    """Replay the log, and print its records or a summary of them."""
    classifier = Classifier.load(arguments.model)
    log = Log(arguments.log, arguments.home)
    for note in log.notes:
        print(note, file=sys.stderr)
    home = replace(log.home, episode_gap=arguments.gap)
    if arguments.paper and not Segmentation.as_in_paper(home).location_of:
        raise FileError(arguments.home, "--paper needs sensors of kind motion, and it has none")
    engine = Engine(home, classifier, paper=arguments.paper)
    # A progress bar would garble records that go to the same terminal.
    records = engine.replay(
        log if arguments.json and sys.stdout.isatty() else counted(log, "Replaying")
    )
    if arguments.json:
        for record in records:
            print(json.dumps(record.as_json(home.time_zone)))
    else:
        print(*_summary(log, records), sep="\n")


def _summary(log: Log, records: Iterable[Record]) -> Iterator[str]:
    by_network: Counter[Pattern] = Counter()
    by_rule: Counter[Pattern] = Counter()
    agreed = 0
    for record in records:
        by_network[record.pattern] += 1
        by_rule[record.rule_pattern] += 1
        agreed += record.pattern == record.rule_pattern
    first, last = (datetime.fromtimestamp(t, log.home.time_zone) for t in (log.start, log.end))
    yield f"Readings: {len(log):,}, from {first:%Y-%m-%d %H:%M} to {last:%Y-%m-%d %H:%M}"
    total = by_network.total()
    if not total:
        yield "Walks: none. A walk needs motion in different places, one soon after the other."
        return
    yield f"Walks: {total:,}\n"
    yield f"{'Pattern':<8}{'Walks':>9}{'Share':>8}{'By the rule':>13}"
    for pattern in PATTERNS:
        count = by_network[pattern]
        yield f"{pattern:<8}{count:>9,}{count / total:>8.1%}{by_rule[pattern]:>13,}"
    yield f"\nThe network and the rule agree on {agreed:,} of {total:,}."
    yield "A pattern describes a path, not a person: everyone's days have all four."
