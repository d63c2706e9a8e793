"""Balanced accuracy of a model against the rule, on real logs and on generated walks."""

from argparse import ArgumentParser
from pathlib import Path
from random import Random

from travel_patterns.cli.episodes import episodes_of
from travel_patterns.cli.logs.log import Log
from travel_patterns.engine.travel.accuracy import Accuracy
from travel_patterns.engine.travel.classifier import Classifier
from travel_patterns.engine.travel.image import number_rows
from travel_patterns.engine.travel.model_file import SHIPPED_MODEL
from travel_patterns.training.floor_plans import generate_floor_plan
from travel_patterns.training.walks import generate_walk

from .unseen_plan import unseen_walks


def main() -> None:
    """Print one line for each set of paths."""
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("homes", nargs="*", type=Path, help="folders with events.* and home.yaml")
    parser.add_argument("--model", type=Path, default=SHIPPED_MODEL)
    arguments = parser.parse_args()
    classifier = Classifier.load(arguments.model)

    for folder in arguments.homes:
        log = Log(next(folder.glob("events.*")), folder / "home.yaml")
        for name, paper in (("--paper", True), ("by room", False)):
            paths = [episode.path for episode in episodes_of(log, paper=paper)]
            print(f"{folder.name}, {name}: {Accuracy.measure(classifier, paths)}")
            shapes = set(map(number_rows, paths))
            print(f"  each shape once: {Accuracy.measure(classifier, shapes)}")

    for count, fewest, most in ((10_000, 3, 32), (500, 33, 90)):
        accuracy = Accuracy.measure(classifier, unseen_walks(count, fewest, most))
        print(f"40 sensors, independent walker, {fewest} to {most} steps: {accuracy}")
    rng = Random("unseen plans")
    plans = [generate_floor_plan(rng, 40) for _ in range(20)]
    walks = [generate_walk(rng, plan, rng.randint(3, 32)) for plan in plans * 500]
    print(f"40 sensors, training's walker, 3 to 32 steps: {Accuracy.measure(classifier, walks)}")


if __name__ == "__main__":
    main()
