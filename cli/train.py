"""travel-patterns train: makes a model from generated walks, and from the user's logs."""

import sys
import time
from argparse import ArgumentParser, Namespace
from pathlib import Path
from random import Random
from statistics import fmean
from typing import TYPE_CHECKING

from tqdm import tqdm

from travel_patterns.engine.travel.accuracy import Accuracy
from travel_patterns.engine.travel.classifier import Classifier
from travel_patterns.engine.travel.model_file import ModelError
from travel_patterns.engine.travel.vetting import load_vetted
from travel_patterns.training.examples import fresh_examples
from travel_patterns.training.own_walks import OwnWalks

from .arguments import add_whole_numbers
from .episodes import episodes_of
from .errors import FileError, UserError, writing
from .extras import require
from .logs.log import Log

if TYPE_CHECKING:
    from travel_patterns.training.trainer import Trainer

_STEPS, _FINE_TUNING_STEPS = 12_000, 200
_FEWEST_WALKS = 50
_SECONDS_BETWEEN_CHECKPOINTS = 60
_TEST_PLANS, _TEST_WALKS_EACH = 40, 100
_EXPORT_CHECKS = 256


def add_arguments(parser: ArgumentParser) -> None:
    """Describe the command's arguments."""
    parser.add_argument("logs", nargs="*", type=Path, metavar="LOG", help="a log to learn from")
    parser.add_argument(
        "--home",
        action="append",
        default=[],
        type=Path,
        metavar="FILE",
        help="the home file: one for all logs, or one for each, in their order",
    )
    parser.add_argument(
        "--fine-tune", action="store_true", help="start from the shipped model, not from nothing"
    )
    parser.add_argument(
        "--output",
        type=Path,
        default=Path("model.onnx"),
        metavar="FILE",
        help="where to write the model (default: %(default)s)",
    )
    steps = f"batches to learn from (default: {_STEPS}, or {_FINE_TUNING_STEPS} to fine-tune)"
    add_whole_numbers(
        parser,
        ("--seed", 0, 2**32, 0, "decides the walks and the first weights"),
        ("--steps", 1, 10**8, None, steps),
        ("--batch-size", 4, 8192, 256, "walks in a batch"),
    )
    parser.add_argument("--resume", action="store_true", help="go on with a run that was stopped")


def run(arguments: Namespace) -> None:
    """Train, export and test a model."""
    require("training", "training")
    output: Path = arguments.output
    if output.is_dir():
        raise FileError(output, "is a folder, and --output needs the name of a file")
    if output.resolve() in {path.resolve() for path in (*arguments.logs, *arguments.home)}:
        raise FileError(output, "is read by this command, so --output must be another file")
    checkpoint = output.with_name(output.name + ".checkpoint")
    if arguments.resume and not checkpoint.exists():
        raise FileError(checkpoint, "does not exist, so there is no run to resume")
    if checkpoint.exists() and not arguments.resume:
        raise FileError(checkpoint, "holds an unfinished run: add --resume, or delete it")
    if arguments.fine_tune and not arguments.logs:
        raise UserError("--fine-tune needs a log to learn from")
    own = _read_logs(arguments.logs, arguments.home)

    from travel_patterns.training.trainer import CheckpointError, Recipe, Trainer

    steps = arguments.steps or (_FINE_TUNING_STEPS if arguments.fine_tune else _STEPS)
    trainer = Trainer(
        Recipe(arguments.seed, steps, arguments.batch_size, own.examples, arguments.fine_tune)
    )
    try:
        with writing(output):
            if arguments.resume:
                trainer.resume(checkpoint)
            _train(trainer, checkpoint)
            _export(trainer, output, own)
    except CheckpointError as error:
        raise FileError(checkpoint, str(error)) from error
    except KeyboardInterrupt:
        print("Stopped. To go on, repeat the command with --resume.", file=sys.stderr)
        raise
    checkpoint.unlink()


def _read_logs(paths: list[Path], homes: list[Path]) -> OwnWalks:
    if len(homes) not in (0, min(1, len(paths)), len(paths)):
        raise UserError("give --home once for all logs, or once for each log")
    series = []
    for number, path in enumerate(paths):
        log = Log(path, homes[number % len(homes)] if homes else None)
        log.print_notes()
        series += [[e.path for e in episodes_of(log, paper=paper)] for paper in (False, True)]
    if paths and (found := sum(map(len, series[::2]))) < _FEWEST_WALKS:
        raise UserError(f"training needs logs with {_FEWEST_WALKS} walks, and these have {found}")
    return OwnWalks.split(series)


def _train(trainer: "Trainer", checkpoint: Path) -> None:
    trainer.save(checkpoint)  # An unwritable folder should show now, not in an hour.
    recipe, saved_steps = trainer.recipe, trainer.steps_done
    if recipe.own_examples:
        print(f"The logs give {len(recipe.own_examples):,} shapes of path to learn from.")
    print(f"Training on {trainer.hardware}, from step {saved_steps:,}.", flush=True)
    saved_at = time.monotonic()
    losses = []
    with tqdm(initial=saved_steps, total=recipe.steps, unit="step", disable=None) as progress:
        for loss in trainer.rounds():
            losses.append(loss)
            progress.update(trainer.steps_done - progress.n)
            elapsed = time.monotonic() - saved_at
            if elapsed >= _SECONDS_BETWEEN_CHECKPOINTS or trainer.steps_done == recipe.steps:
                trainer.save(checkpoint)
                speed = (trainer.steps_done - saved_steps) * recipe.batch_size / elapsed
                tqdm.write(
                    f"Step {trainer.steps_done:,} of {recipe.steps:,}: "
                    f"loss {fmean(losses):.4f}, {speed:,.0f} images a second",
                    sys.stderr,
                )
                saved_at, saved_steps, losses = time.monotonic(), trainer.steps_done, []


def _export(trainer: "Trainer", output: Path, own: OwnWalks) -> None:
    from travel_patterns.training.export import export

    rng = Random(f"test {trainer.recipe.seed}")
    paths = [e.rows for _ in range(_TEST_PLANS) for e in fresh_examples(rng, _TEST_WALKS_EACH)]
    command = f"travel-patterns train {trainer.recipe}"
    difference = export(trainer.model, output, command, rng.sample(paths, _EXPORT_CHECKS))
    print(f"Wrote {output}. PyTorch, onnxruntime and the engine agree within {difference:.1e}.")
    models = {"this model": Classifier.load(output), "the shipped one": Classifier.load()}
    for walks, name in (
        (paths, "generated walks in new floor plans"),
        (own.held_back, "the last fifth of the logs' walks, which was held back"),
    ):
        if walks:
            print(f"Balanced accuracy on {name}:")
            for which, classifier in models.items():
                print(f"  {which:<16} {Accuracy.measure(classifier, walks)}")
    try:
        load_vetted(output)
    except ModelError as error:
        print(f"It will be refused, as {error.cause}. Train for more steps.", file=sys.stderr)
