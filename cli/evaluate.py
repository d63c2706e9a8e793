"""travel-patterns evaluate: Gochoo's comparison of four classifiers, on any log."""

import json
import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from tqdm import tqdm

from travel_patterns.engine.travel.accuracy import Accuracy
from travel_patterns.engine.travel.classifier import Classifier
from travel_patterns.engine.travel.rule import PATTERNS
from travel_patterns.training.evaluation.sample import TooFewError, draw_evenly

from .arguments import add_log, add_whole_numbers
from .errors import FileError, UserError, writing
from .evaluate_samples import (
    Periods,
    Say,
    Source,
    as_samples,
    periods,
    read_source,
    uses_positions,
    uses_sensor_rows,
)
from .evaluate_table import CLASSIFIERS, table
from .extras import how_to_install, missing, require

if TYPE_CHECKING:
    from travel_patterns.training.evaluation.protocols import Fold
    from travel_patterns.training.evaluation.validation import Result

_PROTOCOLS = {
    "paper": "stratified folds",
    "paths": "stratified folds that share no path",
    "shapes": "stratified folds that share no shape of path",
}


def add_arguments(parser: ArgumentParser) -> None:
    """Describe the command's arguments."""
    add_log(parser)
    parser.add_argument(
        "--classifiers",
        type=_classifiers,
        metavar="LIST",
        help=f"some of {','.join(CLASSIFIERS)} (default: all that are installed)",
    )
    parser.add_argument("--json", action="store_true", help="print a line of JSON for each")
    parser.add_argument(
        "--visitor-days",
        type=periods,
        metavar="DAYS",
        help="such as 2011-03-05,2011-04-01..2011-04-03, or none (default: found in the log)",
    )
    parser.add_argument(
        "--rows",
        type=str.lower,
        choices=["sensors", "appearance"],
        default="sensors",
        help="an image's rows: the paper's sensors, or by first appearance (default: %(default)s)",
    )
    parser.add_argument(
        "--pictures",
        type=Path,
        metavar="FOLDER",
        help="write the confusion matrices and sample episode images there",
    )
    stricter = parser.add_argument_group("stricter protocols")
    either = stricter.add_mutually_exclusive_group()
    either.add_argument(
        "--protocol",
        type=str.lower,
        choices=list(_PROTOCOLS),
        default="paper",
        help="the paper's folds, or folds that share no paths or shapes (default: %(default)s)",
    )
    either.add_argument("--test-log", type=Path, metavar="LOG", help="test in this other home")
    stricter.add_argument("--test-home", type=Path, metavar="FILE", help="its rooms and sensors")
    stricter.add_argument(
        "--test-visitor-days", type=periods, metavar="DAYS", help="its days with visitors"
    )
    add_whole_numbers(
        parser,
        ("--per-class", 2, 100_000, 3000, "the most episodes of each pattern"),
        ("--folds", 2, 100, 10, "trainings and tests"),
        ("--epochs", 1, 1000, 10, "times that the DCNN sees each image"),
        ("--seed", 0, 2**32 - 1, 0, "decides the sample, the folds and the classifiers"),
    )


def run(arguments: Namespace) -> None:
    """Cross-validate the classifiers, and print how they did."""
    require("evaluate", "evaluation", "sklearn")
    if arguments.pictures:
        require("--pictures", "evaluation")
    classifiers = _installed(arguments.classifiers)
    if not arguments.test_log and (arguments.test_home or arguments.test_visitor_days):
        raise UserError("--test-home and --test-visitor-days describe a log: add --test-log")
    if arguments.per_class < arguments.folds:
        raise UserError(f"--per-class must be at least the number of folds, {arguments.folds}")
    # Said only once all is in order, so that a mistake gets one line.
    said: list[str] = []
    sources = [_read(arguments, arguments.log, arguments.home, arguments.visitor_days, said.append)]
    if arguments.test_log:
        other = arguments.test_log, arguments.test_home, arguments.test_visitor_days
        sources.append(_read(arguments, *other, said.append))
    folds = _folds(arguments, sources, classifiers, said.append)
    if folder := arguments.pictures:
        with writing(folder):
            folder.mkdir(parents=True, exist_ok=True)
    say = partial(print, file=sys.stderr if arguments.json else sys.stdout, flush=True)
    say(*said, sep="\n")

    from travel_patterns.training.evaluation.validation import run_folds, summarise

    results = {}
    for key in classifiers:
        outcomes = run_folds(key, folds, arguments.seed, arguments.epochs)
        shown = tqdm(outcomes, CLASSIFIERS[key], len(folds), leave=False, unit="fold", disable=None)
        results[key] = summarise(shown)
        if arguments.json:
            measures = {name: each._asdict() for name, each in results[key].measures.items()}
            print(json.dumps({"classifier": key, **measures}), flush=True)
    if not arguments.json:
        print("", *table({key: result.measures for key, result in results.items()}), sep="\n")
        shipped = Accuracy.measure(Classifier.load(), [e.path for e in sources[-1].episodes])
        print(f"\nThe shipped model, trained on no real log, on the same episodes: {shipped}")
    if folder:
        with writing(folder):
            _draw(folder, results, folds, say)


def _classifiers(text: str) -> list[str]:
    names = list(dict.fromkeys(text.lower().replace(",", " ").split()))
    if not names or not set(names) <= set(CLASSIFIERS):
        raise ArgumentTypeError(f"{text!r} is not a list of some of {','.join(CLASSIFIERS)}")
    return names


def _installed(chosen: list[str] | None) -> list[str]:
    if chosen and "dcnn" in chosen:
        require("the DCNN", "training", "torch")
    if not chosen and missing("training", "torch"):
        print(f"Left out, as {how_to_install('the DCNN', 'training', 'torch')}.", file=sys.stderr)
        return [key for key in CLASSIFIERS if key != "dcnn"]
    return chosen or list(CLASSIFIERS)


def _read(
    arguments: Namespace, log: Path, home: Path | None, visits: Periods | None, say: Say
) -> Source:
    source = read_source(log, home, visits, say)
    with _enough_in(log):
        drawn = draw_evenly(source.episodes, arguments.folds, arguments.per_class, arguments.seed)
    each = len(drawn) // len(PATTERNS)
    why = ", as many as the rarest has" if each < arguments.per_class else ""
    say(f"Sampled {each:,} of each pattern without replacement{why}: {len(drawn):,} episodes.")
    return source._replace(episodes=drawn)


def _folds(
    arguments: Namespace, sources: list[Source], classifiers: list[str], say: Say
) -> list["Fold"]:
    from travel_patterns.training.evaluation.protocols import SAME, make_folds, share_seen

    placed = classifiers != ["dcnn"] and uses_positions(sources, say)
    has_images = "dcnn" in classifiers or arguments.pictures
    by_sensor = has_images and uses_sensor_rows(sources, arguments.rows, say)
    sample, *others = as_samples(sources, placed=placed, by_sensor=by_sensor)
    with _enough_in(arguments.log):
        folds = make_folds(sample, arguments.protocol, arguments.folds, arguments.seed)
    protocol = f"{len(folds)} {_PROTOCOLS[arguments.protocol]}, seed {arguments.seed}"
    if others:
        say(f"{protocol}. Each trains in the first home, and is tested on all of the second.")
        return [fold._replace(test=others[0]) for fold in folds]
    path, shape = (share_seen(folds, key) for key in SAME.values())
    say(f"{protocol}. Training has the path of {path:.0%} of tests, and the shape of {shape:.0%}.")
    return folds


def _draw(folder: Path, results: Mapping[str, "Result"], folds: list["Fold"], say: Say) -> None:
    from travel_patterns.training.evaluation.pictures import draw_confusions, draw_episodes

    confusions, episodes = folder / "confusion.png", folder / "episodes.png"
    draw_confusions({CLASSIFIERS[key]: each.confusion for key, each in results.items()}, confusions)
    draw_episodes(folds[0].training, episodes)
    say(f"Wrote {confusions} and {episodes}.")


@contextmanager
def _enough_in(log: Path) -> Iterator[None]:
    try:
        yield
    except TooFewError as error:
        raise FileError(log, str(error)) from error
