"""Runs the demo in a temporary folder, until it is interrupted."""

import signal
import sys
from argparse import ArgumentParser, ArgumentTypeError
from zoneinfo import available_timezones

from travel_patterns.cli.arguments import add_whole_numbers

from .server import DASHBOARD, DemoError, Options, running


def main() -> None:
    """Start Home Assistant, and say where it is."""
    parser = ArgumentParser(prog="scripts/demo", description=__doc__)
    add_whole_numbers(
        parser,
        ("--port", 0, 65535, Options.port, "the port, unless it is in use"),
        ("--days", 0, 2000, Options.days, "days of simulated history"),
    )
    parser.add_argument(
        "--time-zone",
        type=_time_zone,
        default=Options.time_zone,
        metavar="ZONE",
        help="the flat's (default: %(default)s)",
    )
    options = Options(**vars(parser.parse_args()))
    for stop in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
        signal.signal(stop, lambda *_: sys.exit())
    waiting = f"Starting Home Assistant, and simulating {options.days} days in a flat"
    print(f"{waiting} (which takes a while, once a day)", flush=True)
    try:
        with running(options) as demo:
            print(f"Open {demo.address}/{DASHBOARD} (Ctrl+C stops it)", flush=True)
            demo.wait()
    except DemoError as error:
        sys.exit(str(error))


def _time_zone(name: str) -> str:
    if name not in available_timezones():
        raise ArgumentTypeError(f"{name!r} is not a time zone such as Europe/Berlin")
    return name


if __name__ == "__main__":
    main()
