"""Gives the command files at and past its limits, under a cap on memory and time."""

import gzip
from collections.abc import Callable, Iterable
from datetime import datetime, timedelta
from itertools import chain, repeat
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from travel_patterns.engine.travel.model_file import SHIPPED_MODEL

from .files import COMMAND, measure

_START = datetime(2025, 1, 6)
_ROW = b"2025-01-06 10:00:00 M1 ON\n"


def _rows(count: int, sensors: int, seconds: float) -> Iterable[bytes]:
    """Yield evenly spaced rows, in which random sensors go on and off."""
    rng = Random(0)
    for pair in range(count // 2):
        sensor = rng.randrange(sensors)
        for step, value in enumerate(("ON", "OFF"), 2 * pair):
            yield f"{_START + timedelta(seconds=step * seconds)} M{sensor} {value}\n".encode()


def _aliases() -> Iterable[bytes]:
    yield b"rooms:\n  r0: &a0 hall\n"
    for n in range(900):
        yield f"  r{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n".encode()


# By what it is: the file's name, whose ending decides how it is passed, and its content.
_CASES: dict[str, tuple[str, Callable[[], Iterable[bytes]]]] = {
    "A gzip bomb of 10 GB": ("log.gz", lambda: repeat(gzip.compress(_ROW * 400_000), 1000)),
    "A gzip bomb of empty lines": (
        "log.gz",
        lambda: chain([gzip.compress(_ROW)], repeat(gzip.compress(b"\n" * 10**7), 1000)),
    ),
    "A line of 300 MB": ("log.txt", lambda: repeat(b"x" * 10**6, 300)),
    "21 million lines": ("log.txt", lambda: repeat(_ROW * 10**5, 210)),
    "Times a century apart": ("log.txt", lambda: _rows(4, 2, 1e9)),
    "2,000 sensors": ("log.txt", lambda: _rows(100_000, 2000, 1)),
    "100,000 sensors": ("log.txt", lambda: _rows(10**6, 100_000, 1)),
    "Aliases that double 900 times": ("home.yaml", _aliases),
    "100,000 nested lists": ("home.yaml", lambda: [b"[" * 100_000]),
    "A home file of 100 MB": ("home.yaml", lambda: repeat(b"#" * 10**6, 100)),
    "A model of 300 MB": ("model.onnx", lambda: repeat(SHIPPED_MODEL.read_bytes(), 52)),
    "A model that claims an exabyte": ("model.onnx", lambda: [b"\x3a" + b"\x80" * 8 + b"\x10"]),
    "A model of five million fields": ("model.onnx", lambda: [b"\x08\x01" * 5_000_000]),
    "Allowed: 20 years with a row a month": ("log.txt", lambda: _rows(240, 5, 2.6e6)),
    "Allowed: 1,000 sensors for a week": ("log.txt", lambda: _rows(100_000, 1000, 6)),
    "Allowed: 1,000 rows a second": ("log.txt", lambda: _rows(100_000, 20, 0.001)),
    "Allowed: all rows at one moment": ("log.txt", lambda: _rows(10**6, 20, 0)),
}


def main() -> None:
    """Print a table in Markdown."""
    print("| File | Took | Said |\n|---|---|---|")
    with TemporaryDirectory() as folder:
        (log := Path(folder, "tiny.txt")).write_bytes(_ROW)
        for case, (name, content) in _CASES.items():
            with (path := Path(folder, name)).open("wb") as file:
                file.writelines(content())
            option = {".yaml": "--home", ".onnx": "--model"}.get(path.suffix)
            run = measure(COMMAND, "replay", *((log, option, path) if option else (path,)))
            said = run.message.rpartition(folder + "/")[2] if run.status else ""
            print(f"| {case} | {run} | {said} |", flush=True)


if __name__ == "__main__":
    main()
