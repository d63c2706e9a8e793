"""Arguments that the commands share."""

from argparse import ArgumentParser, ArgumentTypeError
from collections.abc import Callable
from pathlib import Path


def whole_number(least: int, most: int) -> Callable[[str], int]:
    """Accept a whole number within limits."""

    def convert(text: str) -> int:
        if not text.isdecimal() or not least <= int(text) <= most:
            raise ArgumentTypeError(f"{text!r} is not a whole number from {least} to {most:,}")
        return int(text)

    return convert


def add_log(parser: ArgumentParser) -> None:
    """Add the log that a command reads, and its home file."""
    parser.add_argument(
        "log",
        type=Path,
        metavar="LOG",
        help="a CASAS log or the CSV of Home Assistant's History page, plain or gzipped",
    )
    parser.add_argument("--home", type=Path, metavar="FILE", help="the home's rooms and sensors")


def add_whole_numbers(
    parser: ArgumentParser, *options: tuple[str, int, int, int | None, str]
) -> None:
    """Add options, each given by its flag, limits, default and meaning."""
    for flag, least, most, default, meaning in options:
        parser.add_argument(
            flag,
            type=whole_number(least, most),
            default=default,
            metavar="N",
            help=meaning if default is None else f"{meaning} (default: %(default)s)",
        )
