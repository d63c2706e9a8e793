"""travel-patterns replay: runs a log through the engine that a home runs."""

import json
import sys
from argparse import ArgumentParser, Namespace
from dataclasses import replace
from pathlib import Path

from travel_patterns.engine.core import Engine
from travel_patterns.engine.home import LONGEST_GAP, SHORTEST_GAP, Sensitivity
from travel_patterns.engine.travel.classifier import Classifier
from travel_patterns.engine.travel.episodes import Segmentation
from travel_patterns.engine.travel.vetting import load_vetted
from travel_patterns.engine.wording import with_reason

from .arguments import add_log, whole_number
from .errors import FileError
from .logs.log import Log
from .progress import counted
from .replay_care import care_summary
from .replay_summary import count_walks, sensor_advice, summary


def add_arguments(parser: ArgumentParser) -> None:
    """Describe the command's arguments."""
    add_log(parser)
    episodes = parser.add_mutually_exclusive_group()
    episodes.add_argument(
        "--paper", action="store_true", help="cut episodes as Gochoo does: by sensor, not by room"
    )
    episodes.add_argument(
        "--gap",
        type=whole_number(SHORTEST_GAP, LONGEST_GAP),
        metavar="SECONDS",
        help="the pause that ends a walk (default: fitted to the sensors)",
    )
    parser.add_argument(
        "--sensitivity",
        type=Sensitivity,
        choices=list(Sensitivity),
        default=Sensitivity.NORMAL,
        help="how soon wandering is raised (default: %(default)s)",
    )
    parser.add_argument("--json", action="store_true", help="print each record as a line of JSON")
    parser.add_argument("--model", type=Path, metavar="FILE", help="a model from 'train'")


def run(arguments: Namespace) -> None:
    """Replay the log, and print its records or a summary of them."""
    classifier = load_vetted(arguments.model) if arguments.model else Classifier.load()
    log = Log(arguments.log, arguments.home)
    log.print_notes()
    home = replace(log.home, episode_gap=arguments.gap, sensitivity=arguments.sensitivity)
    if arguments.paper and not Segmentation.as_in_paper(home).location_of:
        raise FileError(arguments.home, "--paper needs sensors of kind motion, and it has none")
    engine = Engine(home, classifier, paper=arguments.paper)
    # A progress bar would garble records that go to the same terminal.
    records = engine.replay(
        log if arguments.json and sys.stdout.isatty() else counted(log, "Replaying")
    )
    if arguments.json:
        for record in records:
            print(json.dumps(with_reason(record.as_json(home.time_zone), str)))
    else:
        walks, found = count_walks(records)
        print(*summary(log, walks, found, has_alerts=not arguments.paper), sep="\n")
        if not arguments.paper:
            print("", *care_summary(home, found, engine.status), sep="\n")
            print("", *sensor_advice(engine.report), sep="\n")
