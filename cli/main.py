"""Parses the command line, and turns a user's mistake into one line."""

import os
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Sequence
from importlib import import_module
from io import TextIOWrapper

from .errors import UserError

# Each is a module with `add_arguments` and `run`. Only the chosen one is imported.
_COMMANDS = {
    "replay": "find the walks, the daily routine and the alerts in a sensor log",
    "activities": "find the resident's activities in a sensor log by flocking, with no labels",
    "report": "write a printable report on a sensor log for a doctor, and its figures as CSV",
    "evaluate": "compare classifiers of the four patterns on a log, as in Gochoo's Table I",
    "simulate": "write a log with simulated bouts of wandering, and the truth about them",
    "train": "train the network on generated walks and on your logs, and export it as ONNX",
}
_INTERRUPTED = 130


def main(argv: Sequence[str] | None = None) -> int:
    """Run one command, and return the exit status."""
    if isinstance(sys.stdout, TextIOWrapper):  # Its encoding may lack a letter of a room's name.
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        _run(_parse(sys.argv[1:] if argv is None else argv))
        sys.stdout.flush()
    except UserError as error:
        print(f"travel-patterns: {error}", file=sys.stderr)
        return 1
    except OSError as error:  # The commands word those of their own files.
        # Python would try to write the rest on exit, and complain again.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if not isinstance(error, BrokenPipeError):  # A reader such as `head` has had enough.
            print(f"travel-patterns: can't write the output: {error.strerror}", file=sys.stderr)
            return 1
    except KeyboardInterrupt:
        return _INTERRUPTED
    return 0


def _parse(argv: Sequence[str]) -> Namespace:
    parser = ArgumentParser(
        prog="travel-patterns",
        description="How a person moves through a home, from motion sensors.",
    )
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    for name, summary in _COMMANDS.items():
        its_parser = commands.add_parser(name, help=summary, description=summary)
        if name in argv:
            command = import_module(f".{name}", __package__)
            command.add_arguments(its_parser)
            its_parser.set_defaults(run=command.run)
    return parser.parse_args(argv)


def _run(arguments: Namespace) -> None:
    from travel_patterns.engine.travel.model_file import ModelError  # --help needs no NumPy.

    try:
        arguments.run(arguments)
    except ModelError as error:
        raise UserError(error) from error
