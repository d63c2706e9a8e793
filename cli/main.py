"""Parses the command line, and turns a user's mistake into one line."""

import os
import sys
from argparse import ArgumentParser
from collections.abc import Sequence

from travel_patterns.engine.travel.model_file import ModelError

from . import activities, evaluate, replay, report, simulate, train
from .errors import UserError

_COMMANDS = {
    "replay": replay,
    "activities": activities,
    "report": report,
    "evaluate": evaluate,
    "simulate": simulate,
    "train": train,
}
_INTERRUPTED = 130


def main(argv: Sequence[str] | None = None) -> int:
    """Run one command, and return the exit status."""
    parser = ArgumentParser(
        prog="travel-patterns",
        description="How a person moves through a home, from motion sensors.",
    )
    commands = parser.add_subparsers(dest="command", required=True, metavar="COMMAND")
    for name, command in _COMMANDS.items():
        command.add_arguments(
            commands.add_parser(name, help=command.SUMMARY, description=command.SUMMARY)
        )
    arguments = parser.parse_args(argv)
    try:
        _COMMANDS[arguments.command].run(arguments)
        sys.stdout.flush()
    except (UserError, ModelError) as error:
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
