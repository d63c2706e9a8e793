"""travel-patterns simulate: writes a log with simulated wandering in it, and the truth about it."""

import json
import re
from argparse import ArgumentParser, Namespace
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from datetime import UTC, datetime
from pathlib import Path

import yaml

from travel_patterns.engine.home import SensorKind
from travel_patterns.simulation.disturbances import DISTURBANCES
from travel_patterns.simulation.homes import FEWEST_ROOMS, MOST_ROOMS
from travel_patterns.simulation.household import MIX, SENSOR_CHOICES, Household
from travel_patterns.simulation.laying import WALKERS, Onset

from .arguments import whole_number
from .errors import FileError, UserError, writing
from .logs.log import Log

_FILES = ("log.csv", "home.yaml", "truth.jsonl")
_NO_BOUTS = "none"
_MOST_DAYS = 1000
# Flag, least, most, default, meaning.
_GENERATED = (
    ("rooms", FEWEST_ROOMS, MOST_ROOMS, 6, "rooms in the home"),
    ("days", 1, _MOST_DAYS, 28, "days in the log"),
    ("busyness", 1, 5, 1, "2 halves the time spent sitting and doubles the errands"),
)


def add_arguments(parser: ArgumentParser) -> None:
    """Describe the command's arguments."""
    parser.add_argument("folder", type=Path, metavar="FOLDER", help=f"for {', '.join(_FILES)}")
    given = parser.add_argument_group("a given home")
    given.add_argument("--log", type=Path, metavar="LOG", help="a log to lay the bouts into")
    given.add_argument("--home", type=Path, metavar="FILE", help="its rooms and sensors")
    generated = parser.add_argument_group("or a generated one")
    for name, least, most, default, meaning in _GENERATED:
        generated.add_argument(
            f"--{name}",
            type=whole_number(least, most),
            metavar="N",
            help=f"{meaning} (default: {default})",
        )
    for name, choices, choice, meaning in (
        ("sensors", SENSOR_CHOICES, MIX, "the sensor in each room"),
        ("bouts", [*map(str, Onset), _NO_BOUTS], Onset.REST, "what the bouts begin from"),
        ("walker", list(WALKERS), "usual", "how they are walked"),
    ):
        parser.add_argument(
            f"--{name}",
            type=str.lower,
            choices=choices,
            default=choice,
            help=f"{meaning} (default: %(default)s)",
        )
    parser.add_argument(
        "--quiet-days",
        type=whole_number(0, _MOST_DAYS),
        default=14,
        metavar="N",
        help="days before the first bout (default: %(default)s)",
    )
    parser.add_argument(
        "--add",
        nargs="+",
        type=str.lower,
        choices=list(DISTURBANCES),
        default=[],
        help="what else the sensors report",
    )
    parser.add_argument(
        "--seed", type=whole_number(0, 2**32), default=0, metavar="N", help="decides all chance"
    )


def run(arguments: Namespace) -> None:
    """Simulate, and write the three files."""
    log, home, truth = paths = [arguments.folder / name for name in _FILES]
    if existing := next(filter(Path.exists, paths), None):
        raise FileError(existing, "exists already: choose another folder, or delete it")
    household = replace(_ordinary_life(arguments), has_door_sensors=True)
    if arguments.bouts != _NO_BOUTS:
        days = household.day_starts()
        if arguments.quiet_days >= len(days):
            raise UserError(
                f"{arguments.quiet_days} quiet days leave none of the {len(days)} for bouts: "
                "lower --quiet-days"
            )
        household = household.with_bouts(
            arguments.seed, Onset(arguments.bouts), days[arguments.quiet_days], arguments.walker
        )
    for disturbance in dict.fromkeys(arguments.add):
        household = household.disturbed(arguments.seed, disturbance)
    ids = _entity_ids(household.home.sensors)
    _write(log, _log_lines(household, arguments.sensors, ids))
    _write(home, [_home_file(household, ids)])
    _write(truth, _truth_lines(household))
    print(f"Wrote {log}, {home} and {truth}. Simulated bouts: {len(household.bouts):,}")


def _ordinary_life(arguments: Namespace) -> Household:
    chosen = {name: getattr(arguments, name) for name, *_ in _GENERATED}
    if not arguments.log:
        if arguments.home:
            raise UserError("--home describes a log: add --log")
        sizes = {name: chosen[name] or default for name, _, _, default, _ in _GENERATED}
        return Household.generate(arguments.seed, **sizes)
    if name := next(filter(chosen.get, chosen), None):
        raise UserError(f"--{name} is for a generated home, and can't be used with --log")
    log = Log(arguments.log, arguments.home)
    log.print_notes()
    household = Household.from_log(log.home, log)
    if len(household.plan) < 2:
        raise FileError(arguments.log, "has motion in fewer than two rooms, so nobody can walk")
    return household


def _entity_ids(sensors: Iterable[str]) -> dict[str, str]:
    """Whatever the rooms and their doors are called, the ids are plain and distinct."""
    return {
        name: f"binary_sensor.{'_'.join(re.findall('[a-z0-9]+', name.lower()) or ['room'])}_{n}"
        for n, name in enumerate(sensors, 1)
    }


def _log_lines(household: Household, sensors: str, ids: Mapping[str, str]) -> Iterator[str]:
    yield "entity_id,state,last_changed\n"
    for time, sensor, is_on in household.readings(sensors):
        when = datetime.fromtimestamp(time, UTC).isoformat(timespec="milliseconds")
        yield f"{ids[sensor]},{'on' if is_on else 'off'},{when.replace('+00:00', 'Z')}\n"


def _home_file(household: Household, ids: Mapping[str, str]) -> str:
    content = {
        "time_zone": str(household.time_zone),
        "rooms": {room: role.value for room, role in household.roles.items()},
        "sensors": {
            ids[name]: {"room": sensor.room}
            | ({"kind": "exit"} if sensor.kind is SensorKind.EXIT else {})
            for name, sensor in household.home.sensors.items()
        },
    }
    return yaml.safe_dump(content, allow_unicode=True, sort_keys=False)


def _truth_lines(household: Household) -> Iterator[str]:
    for bout in household.bouts:
        start, end = (
            datetime.fromtimestamp(time, household.time_zone).isoformat(timespec="milliseconds")
            for time in (bout.start, bout.end)
        )
        rooms = list(dict.fromkeys(motion.room for motion in bout.motions))
        truth = {"start": start, "end": end, "pattern": bout.pattern, "rooms": rooms}
        yield json.dumps(truth) + "\n"


def _write(path: Path, lines: Iterable[str]) -> None:
    with writing(path):
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("x", encoding="utf-8") as file:
            file.writelines(lines)
