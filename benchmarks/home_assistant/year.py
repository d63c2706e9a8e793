"""Memory and disk over a year of a log's life, beside a Home Assistant without the integration."""

import re
import time
from itertools import groupby
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from travel_patterns.engine.home import Home
from travel_patterns.engine.readings import Reading
from travel_patterns.engine.units import DAY

from .instance import DOMAIN, run_apart, started
from .logs import life_in, log_parser, repeated

_STEP = 14  # days


class _Use(NamedTuple):
    """In megabytes."""

    day: int
    memory: float
    most_memory: float
    files: float
    written: float


def main() -> None:
    """Print a row for every two weeks."""
    parser = log_parser(__doc__)
    parser.add_argument("--days", type=int, default=26 * _STEP)
    arguments = parser.parse_args()
    home, readings = life_in(arguments)
    start = readings[0].time - 10
    alone = run_apart(_live, start, home, readings, arguments.days, None)
    print("| Day | Memory added | At its peak | Files | Written so far |\n|---|---|---|---|---|")
    run_apart(_live, start, home, readings, arguments.days, alone)


async def _live(
    home: Home, readings: list[Reading], days: int, alone: list[_Use] | None
) -> list[_Use]:
    """Given the use without the integration, add that, and print the difference."""
    uses: list[_Use] = []

    def note(day: int) -> None:
        uses.append(use := _use(day, folder))
        if alone:
            added = (a - b for a, b in zip(use[1:], alone[len(uses) - 1][1:], strict=True))
            print(f"| {day} | {' | '.join(f'{each:.1f} MB' for each in added)} |", flush=True)

    with TemporaryDirectory() as name:
        async with started(folder := Path(name), home.time_zone) as instance:
            entity_of = instance.furnish(home)
            if alone:
                await instance.add_home(home)
            await instance.settle()
            note(0)
            start, length = readings[0].time, _STEP * DAY
            for step, some in groupby(repeated(readings, days), lambda r: (r[0] - start) // length):
                await instance.play(some, entity_of, time.time(), 0)
                note(min(days, int(step + 1) * _STEP))
    return uses


def _use(day: int, folder: Path) -> _Use:
    """Ask Linux."""
    text = Path("/proc/self/status").read_text() + Path("/proc/self/io").read_text()
    figures = {name: int(value) for name, value in re.findall(r"(\w+):\s+(\d+)", text)}
    files = sum(file.stat().st_size for file in folder.glob(f".storage/{DOMAIN}/*"))
    memory = (figures[name] * 1024 / 1e6 for name in ("VmRSS", "VmHWM"))
    return _Use(day, next(memory), next(memory), files / 1e6, figures["wchar"] / 1e6)


if __name__ == "__main__":
    main()
