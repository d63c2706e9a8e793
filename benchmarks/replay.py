"""Times `travel-patterns replay` against a loop that only splits lines and parses times."""

import os
import subprocess
import sys
from argparse import ArgumentParser
from contextlib import redirect_stderr, redirect_stdout
from datetime import datetime
from gzip import open as open_gzip
from pathlib import Path
from tempfile import TemporaryDirectory

from travel_patterns.cli.main import main as travel_patterns

from .aruba_like import ARUBA_EVENTS, write_log
from .care_homes import cpu_seconds, print_row

_ONE_RUN = "from benchmarks.replay import measure; import sys; measure(*sys.argv[1:])"


def main() -> None:
    """Print a table, in Markdown."""
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("log", type=Path, help="a CASAS text log")
    parser.add_argument("home", type=Path, help="its home file")
    parser.add_argument("--runs", type=int, default=5, help="of which the quickest counts")
    parser.add_argument(
        "--aruba", action="store_true", help="add generated logs, up to the size of CASAS Aruba"
    )
    arguments = parser.parse_args()
    columns = "Log", "Lines", "CPU seconds", "Lines a second", "Times the loop", "Peak memory"
    print_row(columns, is_header=True)
    _compare(arguments.log.parent.name, arguments.log, arguments.home, arguments.runs)
    for share in (8, 2, 1) if arguments.aruba else ():
        with TemporaryDirectory() as folder:
            _compare("generated", *write_log(Path(folder), ARUBA_EVENTS // share), runs=1)


def _compare(name: str, log: Path, home: Path, runs: int) -> None:
    """Each run has a process of its own, so that no cache is warm."""
    command = [sys.executable, "-c", _ONE_RUN, str(log), str(home)]
    results = [map(float, subprocess.check_output(command).split()) for _ in range(runs)]
    lines, ours, baseline, megabytes = map(min, zip(*results, strict=True))
    rate, ratio = f"{lines / ours:,.0f}", f"{ours / baseline:.0f}"
    print_row((name, f"{lines:,.0f}", f"{ours:.1f}", rate, ratio, f"{megabytes:.0f} MB"))


def measure(log: str, home: str) -> None:
    """Print the lines, the seconds of a replay and of the loop, and the process's peak memory."""
    lines = 0

    def split_and_parse() -> None:
        nonlocal lines
        with (open_gzip if log.endswith(".gz") else open)(log, "rt") as file:
            for lines, line in enumerate(file, 1):  # noqa: B007
                datetime.fromisoformat(" ".join(line.split()[:2]))

    def replay() -> None:
        with (
            Path(os.devnull).open("w") as nowhere,
            redirect_stdout(nowhere),
            redirect_stderr(nowhere),
        ):
            travel_patterns(["replay", log, "--home", home])

    before, ours, after = map(cpu_seconds, (split_and_parse, replay, split_and_parse))
    status = dict(line.split(":") for line in Path("/proc/self/status").read_text().splitlines())
    print(lines, ours, (before + after) / 2, int(status["VmHWM"].split()[0]) / 1024)


if __name__ == "__main__":
    main()
