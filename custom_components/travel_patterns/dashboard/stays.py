"""The room of the last movement through a day, in a form small enough to keep for good."""

from collections.abc import Iterable, Mapping
from datetime import date, datetime, tzinfo
from itertools import groupby
from operator import itemgetter
from typing import Any, NamedTuple

from ..engine.home import Home
from ..engine.readings import Reading
from ..engine.report.days import midnight, moment_of
from ..engine.sensing.report import SensorReport
from ..engine.sensing.timing import LONGEST_HOLD

STAYS = "stays"  # the type of a record that is stored, and never announced

type Move = tuple[float, str]  # into a room


class Locator(NamedTuple):
    """A sensor that tells where the resident is."""

    room: str
    hold: float | None  # None until it has shown it


def locators_of(home: Home, report: SensorReport) -> dict[str, Locator]:
    """Return them by sensor. One that stays on for very long counts only when it goes on."""
    holds = {s: timing.hold for s, timing in report.timings.items() if timing.hold <= LONGEST_HOLD}
    return {s: Locator(room, holds.get(s)) for s, room in home.locating_sensors().items()}


def moves_in(readings: Iterable[Reading], locators: Mapping[str, Locator]) -> list[Move]:
    """Return each change of room, and the first movement after a sensor was unavailable.

    A sensor that is still on can't report a return to its room, but then it goes off later.
    """
    signs: list[tuple[float, str | None]] = []
    latest: dict[str, Reading] = {}
    for reading in readings:
        time, sensor, is_on = reading
        if (locator := locators.get(sensor)) is None:
            continue
        before, latest[sensor] = latest.get(sensor), reading
        if is_on is None:
            signs.append((time, None))
        elif is_on and (before is None or before.is_on is False):
            signs.append((time, locator.room))
        elif not is_on and before and before.is_on and locator.hold is not None:
            signs.append((max(before.time, time - locator.hold), locator.room))
    signs.sort(key=itemgetter(0))
    return [(next(run)[0], room) for room, run in groupby(signs, itemgetter(1)) if room]


def stays_record(day: date, zone: tzinfo, moves: list[Move]) -> tuple[float, dict[str, Any]]:
    """Return a day's start, and the stored form of its moves, in seconds from then."""
    start, rooms = midnight(day, zone), sorted({room for _, room in moves})
    return start, {
        "type": STAYS,
        "time": datetime.fromtimestamp(start, zone).isoformat(),
        "rooms": rooms,
        "seconds": [int(time - start) for time, _ in moves],
        "entered": [rooms.index(room) for _, room in moves],
    }


def stored_moves(record: Mapping[str, Any]) -> list[Move]:
    """Read the stored form."""
    start, rooms = moment_of(record["time"]), record["rooms"]
    moves = zip(record["seconds"], record["entered"], strict=True)
    return [(start + seconds, rooms[room]) for seconds, room in moves]
