"""Replays a made-up log of Aruba's size in each format, for the command's time and memory."""

import gzip
import os
import resource
import sys
from argparse import ArgumentParser
from collections.abc import Callable, Iterable, Iterator
from datetime import datetime
from itertools import islice
from pathlib import Path
from subprocess import DEVNULL, PIPE, Popen
from tempfile import TemporaryDirectory
from typing import NamedTuple

from .aruba_like import ARUBA_EVENTS, write_log

type Row = list[str]  # date, clock, sensor, value and the words of a label

COMMAND = Path(sys.executable).with_name("travel-patterns")
_READ = (
    "import sys, pathlib; from travel_patterns.cli.logs.log import Log; "
    "sum(1 for _ in Log(*map(pathlib.Path, sys.argv[1:])))"
)
_SPLIT = (
    "import sys, datetime\n"
    "for line in open(sys.argv[1]): datetime.datetime.fromisoformat(' '.join(line.split()[:2]))"
)
_MOST_BYTES, _MOST_SECONDS = 2 << 30, 600


class Run(NamedTuple):
    """What a process took, and its last line on standard error."""

    status: int
    seconds: float  # of processor time
    megabytes: float
    message: str

    def __str__(self) -> str:
        return f"{self.seconds:.2f} s, {self.megabytes:.0f} MB"


def measure(*command: str | Path) -> Run:
    """Run a command under a cap on memory and time."""

    def cap() -> None:
        resource.setrlimit(resource.RLIMIT_AS, (_MOST_BYTES, _MOST_BYTES))
        resource.setrlimit(resource.RLIMIT_CPU, (_MOST_SECONDS, _MOST_SECONDS))

    with Popen(command, stdout=DEVNULL, stderr=PIPE, text=True, preexec_fn=cap) as process:
        assert process.stderr
        message = process.stderr.read().strip().rpartition("\n")[2]
        _, status, used = os.wait4(process.pid, 0)
    return Run(status, used.ru_utime + used.ru_stime, used.ru_maxrss / 1024, message)


def _casas(rows: Callable[[], Iterable[Row]]) -> Iterator[str]:
    return (" ".join(row) for row in rows())


def _casas_csv(rows: Callable[[], Iterable[Row]]) -> Iterator[str]:
    return (",".join([*row[:4], " ".join(row[4:])]) for row in rows())


def _history(rows: Callable[[], Iterable[Row]]) -> Iterator[str]:
    """As in a download, the rows are not in time order, but by entity."""
    yield "entity_id,state,last_changed"
    for last_digits in ("012", "345", "6789"):
        for day, clock, sensor, value, *_ in rows():
            if sensor[-1] in last_digits:
                yield f"{sensor},{value.lower()},{day}T{clock[:12]}Z"


def _spreadsheet(rows: Callable[[], Iterable[Row]]) -> Iterator[str]:
    yield '"Date";"Time";"Sensor";"Value"'
    for day, clock, sensor, value, *_ in rows():
        german = f"{datetime.fromisoformat(day):%d.%m.%Y};{clock.replace('.', ',')}"
        yield f'{german};"{sensor}";"{value}"'


_FORMATS = {
    "casas.txt": _casas,
    "casas.txt.gz": _casas,
    "casas.csv": _casas_csv,
    "history.csv": _history,
    "spreadsheet.csv": _spreadsheet,
}


def main() -> None:
    """Print a table in Markdown."""
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--events", type=int, default=ARUBA_EVENTS)
    parser.add_argument("--formats", nargs="+", choices=_FORMATS, default=list(_FORMATS))
    arguments = parser.parse_args()
    with TemporaryDirectory() as name:
        source, home = write_log(Path(name), arguments.events)
        tiny = _save(source, "casas.txt", 10)
        for what, command in (
            ("Python alone", (sys.executable, "-c", "")),
            ("--help", (COMMAND, "--help")),
            ("A log of ten lines", (COMMAND, "replay", tiny, "--home", home)),
        ):
            print(f"{what}: {min((measure(*command) for _ in range(5)), key=lambda r: r.seconds)}")
        print(f"Splitting lines and parsing times: {measure(sys.executable, '-c', _SPLIT, source)}")
        print("\n| Format | Reading a quarter | Reading all | `replay --json` |\n|---|---|---|---|")
        for form in arguments.formats:
            runs = []
            for events in (arguments.events // 4, arguments.events):
                log = _save(source, form, events)
                runs.append(measure(sys.executable, "-c", _READ, log, home))
            runs.append(measure(COMMAND, "replay", log, "--home", home, "--json"))
            log.unlink()
            cells = (run.message if run.status else str(run) for run in runs)
            print(f"| {form} | {' | '.join(cells)} |", flush=True)


def _save(source: Path, form: str, events: int) -> Path:
    def rows() -> Iterator[Row]:
        with source.open() as file:
            yield from map(str.split, islice(file, events))

    path = source.with_name(form)
    with gzip.open(path, "wt", 1) if path.suffix == ".gz" else path.open("w") as file:
        file.writelines(f"{line}\n" for line in _FORMATS[form](rows))
    return path


if __name__ == "__main__":
    main()
