"""Times the network and the replay, each against a baseline in the same run."""

import io
import time
from argparse import ArgumentParser
from collections.abc import Callable, Sequence
from contextlib import redirect_stderr, redirect_stdout
from datetime import datetime
from pathlib import Path

import onnxruntime

from travel_patterns.cli.logs.log import Log
from travel_patterns.cli.main import main as travel_patterns
from travel_patterns.cli.text_file import open_text
from travel_patterns.engine.care.watch import CareWatch
from travel_patterns.engine.core import Engine
from travel_patterns.engine.records import EpisodeRecord
from travel_patterns.engine.travel.classifier import Classifier
from travel_patterns.engine.travel.image import IMAGE_SIZE, Rows, draw_images, number_rows
from travel_patterns.engine.travel.model_file import SHIPPED_MODEL

from .unseen_plan import unseen_walks

_RUNS = 3


def main() -> None:
    """Print one line for each comparison."""
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("log", type=Path, help="a CASAS text log")
    parser.add_argument("home", type=Path, help="its home file")
    arguments = parser.parse_args()

    log = Log(arguments.log, arguments.home)
    records = Engine(log.home, Classifier.load(), paper=True).replay(log)
    paths = [record.path for record in records if isinstance(record, EpisodeRecord)]
    real = [number_rows(path) for path in paths if len(path) <= IMAGE_SIZE]
    _compare_network("the log's episodes", real)
    _compare_network("the log's shapes, each new", list(set(real)))
    _compare_network(
        "20 to 32 steps, each new", list(set(map(number_rows, unseen_walks(300, 20, 32))))
    )

    def split_and_parse() -> None:
        with open_text(arguments.log) as file:
            for line in file:
                datetime.fromisoformat(" ".join(line.split()[:2]))

    def replay() -> None:
        with redirect_stdout(io.StringIO()), redirect_stderr(io.StringIO()):
            travel_patterns(["replay", str(arguments.log), "--home", str(arguments.home), "--json"])

    ours, baseline = (
        min(_seconds(work) for _ in range(_RUNS)) for work in (replay, split_and_parse)
    )
    print(
        f"replay: {len(log) / ours:,.0f} readings a second, "
        f"{ours / baseline:.1f} times as long as splitting lines and parsing times"
    )
    readings = list(log)

    def care() -> None:
        watch = CareWatch(log.home)
        for reading in readings:
            watch.observe(reading)

    share = min(_seconds(care) for _ in range(_RUNS))
    print(
        f"care alone: {share / len(readings) * 1e6:.1f} µs a reading, {share / ours:.0%} of replay"
    )


def _compare_network(name: str, paths: Sequence[Rows]) -> None:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    session = onnxruntime.InferenceSession(SHIPPED_MODEL, options)

    def with_empty_cache() -> float:
        classifier = Classifier.load()
        return _seconds(lambda: [classifier.classify(path) for path in paths])

    ours = min(with_empty_cache() for _ in range(_RUNS))
    baseline = min(
        _seconds(lambda: [session.run(None, {"image": draw_images([path])}) for path in paths])
        for _ in range(_RUNS)
    )
    print(
        f"{name}: {ours / len(paths) * 1000:.3f} ms each, "
        f"{baseline / ours:.1f} times as fast as onnxruntime"
    )


def _seconds(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


if __name__ == "__main__":
    main()
