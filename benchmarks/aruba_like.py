"""Writes a made-up log with the size and format of CASAS Aruba, and its home file."""

import math
from argparse import ArgumentParser
from collections.abc import Iterator
from datetime import datetime, timedelta
from itertools import islice, product
from pathlib import Path
from random import Random

import yaml

from travel_patterns.training.walks import generate_walk

ARUBA_EVENTS = 5_228_655

_WIDTH, _DEPTH = 9, 3
_SPOTS = list(product(range(_WIDTH), range(_DEPTH)))
_PLAN = [
    [n for n, other in enumerate(_SPOTS) if 0 < math.dist(spot, other) < 1.5] for spot in _SPOTS
]
_AREA_SENSORS = 4
_START = datetime(2010, 11, 4)
_MEAN_REST = 430  # seconds, which spreads Aruba's events over about its 625 days


def write_log(folder: Path, events: int, seed: int = 0) -> tuple[Path, Path]:
    """Return the paths of the log and the home file."""
    folder.mkdir(parents=True, exist_ok=True)
    log, home = folder / "events.txt", folder / "home.yaml"
    with log.open("w") as file:
        file.writelines(islice(_lines(Random(seed)), events))
    sensors: dict[str, object] = {
        _name(n): {"room": f"room {x * _AREA_SENSORS // _WIDTH}", "x": x, "y": y}
        for n, (x, y) in enumerate(_SPOTS)
    }
    for n in range(_AREA_SENSORS):
        sensors[_name(len(_SPOTS) + n)] = {"room": f"room {n}", "kind": "area"}
    home.write_text(yaml.safe_dump({"time_zone": "UTC", "sensors": sensors}))
    return log, home


def _name(number: int) -> str:
    return f"M{number + 1:03}"


def _lines(rng: Random) -> Iterator[str]:
    moment = _START
    for seconds, text in _events(rng):
        moment += timedelta(seconds=seconds)
        yield f"{moment} {text}\n"


def _events(rng: Random) -> Iterator[tuple[float, str]]:
    """Yield what is logged, each with the time since the last."""
    while True:
        walk = generate_walk(rng, _PLAN, 2 + int(rng.expovariate(1 / 6)))
        for spot in walk:
            yield rng.uniform(0.2, 2), f"{_name(spot)} ON"
            yield rng.uniform(0.5, 2), f"{_name(spot)} OFF"
        # Most of a real log is someone stirring in one place, which makes no episode.
        area = _name(len(_SPOTS) + _SPOTS[walk[-1]][0] * _AREA_SENSORS // _WIDTH)
        for _ in range(rng.randrange(20)):
            yield rng.uniform(11, 20), f"{_name(walk[-1])} ON"
            yield rng.random(), f"{area} ON"
            yield rng.random(), f"{_name(walk[-1])} OFF"
            yield rng.random(), f"{area} {'OFF' if rng.random() < 0.9999 else 'OFFc'}"
        if rng.random() < 0.1:
            door = f"D00{rng.randint(1, 4)}"
            yield 1, f"{door} OPEN Leave_Home begin"
            yield 4, f"{door} CLOSE\tLeave_Home end"
        for _ in range(4):
            reading = f"T00{rng.randint(1, 5)} {rng.randint(36, 52) / 2:g}"
            yield 3 + rng.expovariate(4 / _MEAN_REST), reading


def main() -> None:
    """Write the two files."""
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--events", type=int, default=ARUBA_EVENTS)
    arguments = parser.parse_args()
    print("Wrote {} and {}.".format(*write_log(arguments.folder, arguments.events)))


if __name__ == "__main__":
    main()
