"""travel-patterns train: makes a model from generated walks."""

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

from .arguments import whole_number
from .errors import FileError
from .extras import require

if TYPE_CHECKING:
    from travel_patterns.training.trainer import Trainer

SUMMARY = "train the network on generated walks, and export it as ONNX"

_SECONDS_BETWEEN_CHECKPOINTS = 60
_TEST_PLANS, _TEST_WALKS_EACH = 40, 100
_EXPORT_CHECKS = 256


def add_arguments(parser: ArgumentParser) -> None:
    """Describe the command's arguments."""
    parser.add_argument(
        "--output",
        type=Path,
        default=Path("model.onnx"),
        metavar="FILE",
        help="where to write the model (default: %(default)s)",
    )
    for flag, least, most, default, meaning in (
        ("--seed", 0, 2**32, 0, "decides the walks and the first weights"),
        ("--steps", 1, 10**8, 12_000, "batches to learn from"),
        ("--batch-size", 1, 8192, 256, "walks in a batch"),
    ):
        parser.add_argument(
            flag,
            type=whole_number(least, most),
            default=default,
            metavar="N",
            help=f"{meaning} (default: %(default)s)",
        )
    parser.add_argument("--resume", action="store_true", help="go on with a run that was stopped")


def run(arguments: Namespace) -> None:
    """Train, export and test a model."""
    require("training", "training")
    from travel_patterns.training.trainer import CheckpointError, Recipe, Trainer

    output: Path = arguments.output
    if output.is_dir():
        raise FileError(output, "is a folder, and --output needs the name of a file")
    checkpoint = output.with_name(output.name + ".checkpoint")
    if arguments.resume and not checkpoint.exists():
        raise FileError(checkpoint, "does not exist, so there is no run to resume")
    if checkpoint.exists() and not arguments.resume:
        raise FileError(checkpoint, "holds an unfinished run: add --resume, or delete it")
    trainer = Trainer(Recipe(arguments.seed, arguments.steps, arguments.batch_size))
    try:
        if arguments.resume:
            trainer.resume(checkpoint)
        _train(trainer, checkpoint)
        _export(trainer, output)
    except CheckpointError as error:
        raise FileError(checkpoint, str(error)) from error
    except OSError as error:
        raise FileError(output, f"can't be written: {error.strerror}") from error
    except KeyboardInterrupt:
        print("Stopped. To go on, repeat the command with --resume.", file=sys.stderr)
        raise
    checkpoint.unlink()


def _train(trainer: "Trainer", checkpoint: Path) -> None:
    trainer.save(checkpoint)  # An unwritable folder should show now, not in an hour.
    done, steps = trainer.steps_done, trainer.recipe.steps
    print(f"Training on {trainer.device} in {trainer.precision}, from step {done:,}.", flush=True)
    saved_at = time.monotonic()
    losses = []
    for _ in tqdm(range(done, steps), initial=done, total=steps, unit="step", disable=None):
        losses.append(trainer.step())
        elapsed = time.monotonic() - saved_at
        if elapsed >= _SECONDS_BETWEEN_CHECKPOINTS or trainer.steps_done == steps:
            trainer.save(checkpoint)
            speed = len(losses) * trainer.recipe.batch_size / elapsed
            tqdm.write(
                f"Step {trainer.steps_done:,} of {steps:,}: "
                f"loss {fmean(losses):.4f}, {speed:,.0f} images a second",
                sys.stderr,
            )
            saved_at, losses = time.monotonic(), []


def _export(trainer: "Trainer", output: Path) -> None:
    from travel_patterns.training.examples import fresh_examples
    from travel_patterns.training.export import export

    recipe = trainer.recipe
    rng = Random(f"test {recipe.seed}")
    paths = [e.rows for _ in range(_TEST_PLANS) for e in fresh_examples(rng, _TEST_WALKS_EACH)]
    command = (
        f"travel-patterns train --seed {recipe.seed} --steps {recipe.steps} "
        f"--batch-size {recipe.batch_size}"
    )
    difference = export(trainer.model, output, command, rng.sample(paths, _EXPORT_CHECKS))
    print(f"Wrote {output}. PyTorch, onnxruntime and the engine agree within {difference:.1e}.")
    accuracy = Accuracy.measure(Classifier.load(output), paths)
    print(f"Balanced accuracy on generated walks in new floor plans: {accuracy}")
