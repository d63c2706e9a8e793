"""The home file: the time zone, rooms and sensors that go with a log."""

import math
import re
from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import UTC, date, datetime, time, timedelta
from enum import StrEnum
from pathlib import Path
from typing import Any
from zoneinfo import ZoneInfo, available_timezones

import voluptuous as vol
import yaml

from travel_patterns.engine.home import CEILING_MINUTES, Ceilings, RoomRole, Sensor, SensorKind

from .errors import FileError, quoted, shown
from .logs.dates import YEARS, TimeParser
from .text_file import open_text

MOST_SENSORS = 1000

_MOST_CHARACTERS = 200_000
_YES, _NO = ("yes", "true", "on"), ("no", "false", "off")
_NOTHING = ("", "~", "null")

type _Validator = Callable[[Any], Any]


@dataclass(frozen=True, slots=True)
class HomeFile:
    """What the user has said of the home. The rest is assumed."""

    time_zone: ZoneInfo | None = None
    sensors: Mapping[str, Sensor] | None = None
    roles: Mapping[str, RoomRole] = field(default_factory=dict)
    settings: Mapping[str, Any] = field(default_factory=dict)  # further fields of the home


def read_home_file(path: Path) -> HomeFile:
    """Read and check a home file."""
    root, content = _parse(path)
    try:
        checked = _HOME(content)
    except vol.Invalid as error:
        keys = [str(key) for key in error.path]
        where = f"{' > '.join(map(shown, keys))}: " if keys else ""
        raise FileError(path, where + error.msg, _line_of(root, keys)) from error

    spellings: dict[str, str] = {}

    def room(name: str) -> str:
        return spellings.setdefault(name.casefold(), name)

    roles = {room(name): role for name, role in checked.get("rooms", {}).items() if role}
    sensors = {
        sensor_id: Sensor(
            room(entry["room"]),
            entry.get("kind") or SensorKind.MOTION,
            (entry["x"], entry["y"]) if "x" in entry else None,
        )
        for sensor_id, entry in checked.get("sensors", {}).items()
    }
    return HomeFile(checked.get("time_zone"), sensors or None, roles, _settings(checked))


def _settings(checked: Mapping[str, Any]) -> dict[str, Any]:
    settings = {key: checked[key] for key in ("night", "pet") if key in checked}
    if ceilings := checked.get("ceilings"):
        settings["ceilings"] = Ceilings(**ceilings)
    if away := checked.get("away"):
        settings["away"] = tuple(
            datetime.combine(day, time(), checked.get("time_zone", UTC)).timestamp()
            for day in (away["from"], away["until"] + timedelta(1))
        )
    return settings


def _parse(path: Path) -> tuple[yaml.Node, object]:
    with open_text(path) as file:
        text = file.read(_MOST_CHARACTERS + 1)
    if len(text) > _MOST_CHARACTERS:
        raise FileError(path, f"is too long for a home file: over {_MOST_CHARACTERS:,} characters")
    try:
        # YAML refuses tabs, and the no-break spaces of text that was copied from a web page.
        text = text.expandtabs(2).replace("\xa0", " ")
        # The base loader keeps all values as text, so a room may be called "no" or "007".
        loader = yaml.BaseLoader(text)
        if (root := loader.get_single_node()) is None:
            raise FileError(path, "the home file is empty")
        _check_keys(path, root, set())
        return root, loader.construct_object(root, deep=True)
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else None
        raise FileError(path, f"is not valid YAML: {error.problem}", line) from error
    except (yaml.YAMLError, ValueError) as error:
        raise FileError(path, "is not valid YAML: it has characters that are not text") from error
    except RecursionError as error:
        raise FileError(path, "is nested too deeply for a home file") from error


def _check_keys(path: Path, node: yaml.Node, checked: set[yaml.Node]) -> None:
    """Refuse a repeated key, of which YAML would silently keep the last."""
    if not isinstance(node, yaml.MappingNode) or node in checked:
        return
    checked.add(node)
    seen: set[str] = set()
    for key, value in node.value:
        line = key.start_mark.line + 1
        if not isinstance(key, yaml.ScalarNode):
            raise FileError(path, "a name is expected before the colon", line)
        if key.value.strip().casefold() in seen:
            raise FileError(path, f"{quoted(key.value)} is listed twice", line)
        if len(seen) == MOST_SENSORS:
            raise FileError(
                path, f"a home may have {MOST_SENSORS:,} sensors or rooms at most", line
            )
        seen.add(key.value.strip().casefold())
        _check_keys(path, value, checked)


def _line_of(node: yaml.Node, keys: Sequence[str]) -> int:
    line = node.start_mark.line
    for wanted in keys:
        for key, value in node.value if isinstance(node, yaml.MappingNode) else ():
            if _plain_key(key.value) == _plain_key(wanted):
                line, node = key.start_mark.line, value
    return line + 1


def _plain_key(key: str) -> str:
    return re.sub(r"[-_\s]", "", key.casefold())


def _name(value: object) -> str:
    if not isinstance(value, str) or value.strip() in _NOTHING:
        raise vol.Invalid("a name is expected")
    return value.strip()


def _time_zone(value: object) -> ZoneInfo:
    name = _name(value)
    try:
        return ZoneInfo(name)
    except (KeyError, ValueError, OSError) as error:
        for known in available_timezones():
            if known.casefold() == name.casefold():
                return ZoneInfo(known)
        raise vol.Invalid(f"{quoted(name)} is not a time zone, such as Europe/Berlin") from error


def _number(value: object) -> float:
    try:
        number = float(_name(value))
    except ValueError:
        number = math.nan
    if not math.isfinite(number):
        raise vol.Invalid(f"{quoted(_name(value))} is not a number")
    return number


def _yes_or_no(value: object) -> bool:
    if (word := _name(value).lower()) not in (*_YES, *_NO):
        raise vol.Invalid(f"{quoted(word)} is neither yes nor no")
    return word in _YES


def _night(value: object) -> tuple[time, time]:
    clock = r"([01]?\d|2[0-4])[:.]([0-5]\d)"
    if not (found := re.fullmatch(rf"{clock}\s*(?:-|\u2013|to)\s*{clock}", _name(value))):
        raise vol.Invalid(f"{quoted(_name(value))} is not like 23:00-06:00")
    dusk, dawn = (time(int(found[hour]) % 24, int(found[hour + 1])) for hour in (1, 3))
    if dusk == dawn:
        raise vol.Invalid("it must end at another time than it begins")
    return dusk, dawn


def _days(texts: dict[str, str]) -> dict[str, date]:
    parser, days = TimeParser(texts.values), {}
    for key, text in texts.items():
        try:
            day = parser.parse_date(text)
        except ValueError as error:
            raise vol.Invalid(str(error), [key]) from error
        if not day or day.year not in YEARS:
            raise vol.Invalid(f"{quoted(text)} is not a date like 2026-03-14", [key])
        days[key] = day
    if days["until"] < days["from"]:
        raise vol.Invalid("it ends before it begins")
    return days


def _minutes(least: int, most: int) -> _Validator:
    """Check a number of minutes, and return it in seconds."""

    def validate(value: object) -> float:
        if not least <= (minutes := _number(value)) <= most:
            raise vol.Invalid(f"it must be from {least} to {most} minutes")
        return 60 * minutes

    return validate


def _choice(options: type[StrEnum]) -> _Validator:
    def validate(value: object) -> StrEnum | None:
        if value in _NOTHING:
            return None
        if (name := _name(value)).lower() not in options:
            raise vol.Invalid(f"{quoted(name)} is not one of {', '.join(options)}")
        return options(name.lower())

    return validate


def _fields(schema: dict[Hashable, Any], example: str) -> _Validator:
    """Check a mapping with fixed keys, in any letter case and spacing."""
    known = {_plain_key(str(key)): str(key) for key in schema}
    check = vol.Schema(schema)

    def validate(value: object) -> object:
        if not isinstance(value, dict):
            raise vol.Invalid(f"expected something like '{example}'")
        fields = {}
        for spelling, item in value.items():
            if not (key := known.get(_plain_key(spelling))):
                cause = f"unknown key, expected one of {', '.join(known.values())}"
                raise vol.Invalid(cause, [spelling])
            if key in fields:
                raise vol.Invalid("is listed twice", [spelling])
            fields[key] = item
        return check(fields)

    return validate


def _named(item: _Validator, example: str) -> _Validator:
    """Check a mapping whose keys are the user's names."""
    check = vol.Schema({_name: item})

    def validate(value: object) -> object:
        if value and not isinstance(value, dict):
            raise vol.Invalid(f"expected lines like '{example}'")
        return check(value or {})

    return validate


def _whole_position(sensor: dict[str, object]) -> dict[str, object]:
    if ("x" in sensor) != ("y" in sensor):
        raise vol.Invalid("x and y must be given together")
    return sensor


_SENSOR = _fields(
    {
        vol.Required("room", msg="is missing"): _name,
        "kind": _choice(SensorKind),
        "x": _number,
        "y": _number,
    },
    "{room: kitchen}",
)
_AWAY = _fields(
    {vol.Required(key, msg="is missing"): _name for key in ("from", "until")},
    "{from: 2026-03-01, until: 2026-03-14}",
)
_CEILINGS = _fields(
    {name: _minutes(*bounds) for name, bounds in CEILING_MINUTES.items()}, "{inactivity: 180}"
)
_HOME = _fields(
    {
        "time_zone": _time_zone,
        "rooms": _named(_choice(RoomRole), "upstairs loo: bathroom"),
        "sensors": _named(lambda sensor: _whole_position(_SENSOR(sensor)), "M001: {room: kitchen}"),
        "night": _night,
        "pet": _yes_or_no,
        "away": lambda days: _days(_AWAY(days)),
        "ceilings": _CEILINGS,
    },
    "sensors: {M001: {room: kitchen}}",
)
