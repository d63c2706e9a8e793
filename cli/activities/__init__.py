"""travel-patterns activities: finds the resident's activities in a log, as Lapalu does."""

import json
import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

from tqdm import tqdm

from travel_patterns.engine.activities.lesson import FEWEST_EVENTS, Lack, TooLittleError

from ..arguments import add_log, add_whole_numbers
from ..errors import FileError, UserError
from ..extras import how_to_install, missing, require
from ..logs.label_file import read_label_file
from ..logs.log import Log
from ..logs.table import EmptyLogError
from ..progress import counted
from .scores import Exam
from .study import Study, history_of
from .summary import listing, score_tables

_PICTURES = (".png", ".svg", ".pdf")
_LACKS = {
    Lack.EVENTS: "there is too little movement to learn from. The first two thirds of the log "
    f"need {FEWEST_EVENTS} signals or so",
    Lack.SENSORS: "all movement comes from one sensor, which can't tell them apart",
}


def add_arguments(parser: ArgumentParser) -> None:
    """Describe the command's arguments."""
    add_log(parser)
    output = parser.add_mutually_exclusive_group()
    output.add_argument("--json", action="store_true", help="print each record as a line of JSON")
    output.add_argument(
        "--labels",
        type=Path,
        metavar="FILE",
        help="a CSV of start, end and activity to score against (default: the labels in the log)",
    )
    parser.add_argument(
        "--draw",
        type=Path,
        metavar="FILE",
        help=f"draw the flock before and after ({', '.join(_PICTURES)})",
    )
    add_whole_numbers(
        parser,
        ("--seed", 0, 2**32 - 101, 0, "decides all chance"),
        ("--runs", 1, 100, 1, "average the scores over so many seeds"),
    )


def run(arguments: Namespace) -> None:
    """Learn on the first two thirds, recognise the whole log, and score the last third."""
    if arguments.draw:
        _check_picture(arguments.draw)
    try:
        with_labels = not (arguments.json or arguments.labels)
        log = Log(arguments.log, arguments.home, with_labels=with_labels)
    except EmptyLogError:
        return _say_none_found("the log has no readings", arguments)
    home, labels = log.home, log.labels
    if arguments.labels:
        labels = read_label_file(arguments.labels, home.time_zone)
    log.print_notes()
    history = history_of(home, counted(log, "Reading"), log.end)
    try:
        study = Study(home, history, log.row_times, arguments.seed)
    except TooLittleError as error:
        return _say_none_found(_LACKS[error.lack], arguments)
    if arguments.draw:
        from .picture import draw_flock  # Importing matplotlib takes a second.

        draw_flock(study, arguments.draw)
    if arguments.json:
        for record in study.records:
            print(json.dumps(record.as_json(home.time_zone)))
        return None
    print(*listing(study), sep="\n", flush=True)
    if labels:
        _print_scores(study, Exam.of(study.last_third, labels), log, arguments)
    else:
        print(
            "\nThe log has no labels to score against. A file of them can be given with --labels."
        )
    return None


def _check_picture(path: Path) -> None:
    require("--draw", "evaluation", "matplotlib")
    if path.suffix.lower() not in _PICTURES:
        raise UserError(f"--draw needs a name that ends in {' or '.join(_PICTURES)}")
    if path.exists():
        raise FileError(path, "exists already: choose another name, or delete it")


def _say_none_found(cause: str, arguments: Namespace) -> None:
    print(f"No activities were found: {cause}.", file=sys.stderr if arguments.json else sys.stdout)


def _print_scores(study: Study, exam: Exam, log: Log, arguments: Namespace) -> None:
    if not len(exam.times):
        print("\nNo event of the last third has a label, so there is nothing to score.")
        return
    seeds = range(arguments.seed, arguments.seed + arguments.runs)
    studies = (
        study if seed == arguments.seed else Study(log.home, study.history, log.row_times, seed)
        for seed in tqdm(seeds, "Scoring", unit=" runs", delay=1, leave=False, disable=None)
    )
    has_peers = not missing("evaluation", "sklearn")
    print("", *score_tables(studies, exam, with_peers=has_peers), sep="\n")
    if not has_peers:
        print(
            how_to_install("The comparison with k-means and EM", "evaluation", "sklearn"),
            file=sys.stderr,
        )
