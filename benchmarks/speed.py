"""Times the network against onnxruntime on one thread, and compares their outputs."""

import time
from argparse import ArgumentParser
from collections.abc import Callable, Sequence
from pathlib import Path

import numpy as np
import onnxruntime

from travel_patterns.cli.episodes import episodes_of
from travel_patterns.cli.logs.log import Log
from travel_patterns.engine.travel.classifier import Classifier
from travel_patterns.engine.travel.image import IMAGE_SIZE, Rows, draw_images, number_rows
from travel_patterns.engine.travel.model_file import SHIPPED_MODEL, read_layers
from travel_patterns.engine.travel.network import Array, Network

from .unseen_plan import unseen_walks

_RUNS = 3
_WALKS = 100
_LENGTHS = ((2, 8), (9, 16), (17, 24), (25, 32))


def main() -> None:
    """Print one line for each set of paths."""
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("log", type=Path)
    parser.add_argument("home", type=Path, help="its home file")
    arguments = parser.parse_args()

    episodes = episodes_of(Log(arguments.log, arguments.home), paper=True)
    real = [number_rows(each.path) for each in episodes if len(each.path) <= IMAGE_SIZE]
    simulated = [number_rows(walk) for steps in _LENGTHS for walk in unseen_walks(_WALKS, *steps)]
    _compare("The log's episodes, as they come", real)
    for name, paths in (("the log", real), ("a simulated plan of 40 sensors", simulated)):
        shapes = list(dict.fromkeys(paths))  # Each once, so that the cache has none of them.
        _compare(f"Unseen, from {name}", shapes)
        for fewest, most in _LENGTHS:
            if some := [shape for shape in shapes if fewest <= len(shape) <= most]:
                _compare(f"  {fewest} to {most} steps", some)
    widest = [(*range(IMAGE_SIZE - 1), last) for last in range(IMAGE_SIZE - 2)]
    _compare("Unseen, the worst case of 32 steps through 31 locations", widest)


def _compare(name: str, paths: Sequence[Rows]) -> None:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    session = onnxruntime.InferenceSession(SHIPPED_MODEL, options)
    network = Network(read_layers(SHIPPED_MODEL))
    feeds = [{"image": draw_images([path])} for path in paths]  # not timed, to its advantage
    answers: list[Array] = []
    runs = [
        [
            _seconds(lambda feed: answers.append(session.run(None, feed)[0][0]), feeds),
            _seconds(Classifier(network).classify, paths),  # with an empty cache
        ]
        for _ in range(_RUNS)
    ]
    baseline, seconds = np.min(runs, axis=0).sum(axis=1)  # each path's best time
    ours = [network.probabilities(path) for path in paths]
    difference = np.abs(np.subtract(ours, answers[: len(paths)])).max()
    print(
        f"{name} ({len(paths):,}): {seconds / len(paths) * 1000:.3f} ms each, "
        f"{baseline / seconds:.1f} times as fast as onnxruntime's "
        f"{baseline / len(paths) * 1000:.2f} ms; probabilities differ by {difference:.0e} at most"
    )


def _seconds[Item](work: Callable[[Item], object], items: Sequence[Item]) -> list[float]:
    seconds = []
    for item in items:
        start = time.process_time()
        work(item)
        seconds.append(time.process_time() - start)
    return seconds


if __name__ == "__main__":
    main()
