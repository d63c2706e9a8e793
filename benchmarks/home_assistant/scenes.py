"""Simulated hours in a flat, each with one incident, and a process that lives through them."""

import json
import signal
import sqlite3
import time
from collections.abc import Callable, Coroutine
from contextlib import closing
from dataclasses import dataclass
from datetime import UTC, datetime
from itertools import cycle
from pathlib import Path
from shutil import copy
from tempfile import TemporaryDirectory
from types import MappingProxyType
from typing import Any

from homeassistant.config_entries import ConfigSubentry
from homeassistant.core import Event, ServiceCall, callback

from travel_patterns.engine.home import Home, Sensor, SensorKind
from travel_patterns.engine.readings import Reading
from travel_patterns.engine.units import MINUTE

from .instance import DOMAIN, Instance, started

NOON = datetime(2031, 1, 15, 12, tzinfo=UTC).timestamp()
BEGINS, ENDS, LAST = NOON + 10 * MINUTE, NOON + 45 * MINUTE, NOON + 65 * MINUTE
ALERTS = ("wandering_started", "inactivity", "long_bathroom_stay", "long_outing", "cannot_see")
ROOMS = ("bedroom", "hall", "kitchen", "living room", "bathroom")
PRELOADED = (__name__, f"custom_components.{DOMAIN}")

_HOME = Home(
    {room: Sensor(room) for room in ROOMS} | {"door": Sensor("hall", SensorKind.EXIT)}, UTC
)
_CEILINGS = {"inactivity": 15, "long_bathroom_stay": 10, "long_outing": 15}
_ACTION = "persistent_notification"  # the one plain action whose messages carry their tag

type Entry = dict[str, Any]
type Meddling = Callable[[Instance], Coroutine[Any, Any, None]]


@dataclass(frozen=True)
class Death:
    """Some seconds of real time after the start, the nth entry or the first of some kind."""

    after: int | str
    seconds: float


def readings_of(alert: str) -> list[Reading]:
    """Return some pottering, then what leads to that alert and lasts, and more pottering."""
    steps = _pottering(NOON, BEGINS) + _pottering(ENDS, LAST)
    readings: list[Reading] = []
    match alert:
        case "wandering_started":
            steps += zip(range(int(BEGINS), int(ENDS), 5), cycle(ROOMS[:2]))
        case "long_bathroom_stay":
            steps += [(BEGINS, "hall"), (BEGINS + 4, "bathroom")]
        case "long_outing":
            steps += [(BEGINS, "hall"), (BEGINS + 4, "door"), (ENDS - 4, "door")]
        case "cannot_see":
            readings += [Reading(BEGINS, room, None) for room in ROOMS]
            readings += [Reading(ENDS - 4, room, False) for room in ROOMS]
    for moment, sensor in steps:
        readings += [Reading(moment, sensor, True), Reading(moment + 2, sensor, False)]
    return sorted(readings, key=lambda reading: reading.time)


def _pottering(since: float, until: float) -> list[tuple[float, str]]:
    moments = range(int(since), int(until) - MINUTE, 270)
    rooms = zip(moments, cycle(("kitchen", "living room")))
    return [step for moment, room in rooms for step in ((moment, "hall"), (moment + 4, room))]


async def set_up(folder: Path) -> None:
    """Leave a Home Assistant that has the flat and one contact."""
    async with started(folder, UTC) as instance:
        entry, entries = await instance.add_home(_HOME), instance.hass.config_entries
        entries.async_update_entry(entry, options={"ceilings": _CEILINGS})
        data = MappingProxyType({"target": f"action:{_ACTION}", "turn": "first", "declined": []})
        contact = ConfigSubentry(data=data, subentry_type="contact", title="Anna", unique_id=None)
        entries.async_add_subentry(entry, contact)
        await instance.settle()


async def live(
    folder: Path,
    alert: str,
    since: float,
    until: float,
    death: Death | None = None,
    meddle: Meddling | None = None,
) -> None:
    """Play a part of a scene, and write down all that the world outside learns."""
    readings, journal = readings_of(alert), _Journal(folder, death)
    real_start = time.monotonic()

    @callback
    def note_record(event: Event[Entry]) -> None:
        journal.add(event.data["type"], record=event.data)

    @callback
    def note_message(call: ServiceCall) -> None:
        journal.add("message", title=call.data["title"], tag=call.data["data"]["notification_id"])

    def prepare(instance: Instance) -> None:
        entity_of = instance.furnish(_HOME)
        for _, sensor, is_on in (each for each in readings if each.time <= since):
            instance.set_state(entity_of[sensor], is_on)
        instance.hass.bus.async_listen(f"{DOMAIN}_event", note_record)
        instance.hass.services.async_register("notify", _ACTION, note_message)
        journal.add("start")

    async with started(folder, UTC, DOMAIN, early=prepare) as instance:
        if meddle:
            instance.hass.async_create_background_task(meddle(instance), "meddle")
        now = since + time.monotonic() - real_start
        for moment in range(int(since), int(until), 10):
            due = [each for each in readings if moment < each.time <= moment + 10]
            await instance.play(due, instance.entity_of["Flat"], now, now := moment + 10)
            journal.add("state", **instance.summary(), scene_time=now)


class _Journal:
    def __init__(self, folder: Path, death: Death | None) -> None:
        self._file = (folder / "journal.jsonl").open("ab", buffering=0)
        self._death, self._count = death, 0

    def add(self, kind: str, **fields: object) -> None:
        self._file.write(json.dumps({"kind": kind, "at": time.time(), **fields}).encode() + b"\n")
        self._count += 1
        if self._death and self._death.after in {kind, self._count}:
            # Unhandled, the signal ends the process like SIGKILL, but to the microsecond.
            signal.setitimer(signal.ITIMER_REAL, self._death.seconds)
            self._death = None


def journal_of(folder: Path) -> list[Entry]:
    """Return what all processes in a folder have written down."""
    return [json.loads(line) for line in (folder / "journal.jsonl").read_text().splitlines()]


def file_of(folder: Path) -> Path:
    """Return the home's file."""
    (file,) = (each for each in folder.glob(f".storage/{DOMAIN}/*.db") if each.stem.isalnum())
    return file


def stored_in(folder: Path) -> tuple[list[Entry], list[tuple[float, str, int | None]]]:
    """Return the records and readings, from a copy, so that the next start does the recovery."""
    file = file_of(folder)
    with TemporaryDirectory() as elsewhere:
        for part in file.parent.glob(f"{file.name}*"):
            copy(part, elsewhere)
        with closing(sqlite3.connect(Path(elsewhere, file.name))) as connection:
            if (verdict := connection.execute("PRAGMA integrity_check").fetchone()) != ("ok",):
                raise sqlite3.DatabaseError(verdict)
            records = connection.execute("SELECT json FROM records ORDER BY rowid").fetchall()
            readings = connection.execute("SELECT * FROM readings ORDER BY rowid").fetchall()
    return [json.loads(text) for (text,) in records], readings


def wrongs_in_messages(journal: list[Entry]) -> list[str]:
    """Say how the contact's messages differ from one incident that rings and then is over."""
    messages = [each for each in journal if each["kind"] == "message"]
    messages = [each for each in messages if each["tag"].count("_") == DOMAIN.count("_") + 1]
    titles = [message["title"] for message in messages]
    if len({message["tag"] for message in messages}) != 1:
        return [f"not one incident: {list(dict.fromkeys(titles))}"]
    if titles[0].endswith(")") or not titles[-1].endswith("(over)"):
        return [f"not rung and ended: {list(dict.fromkeys(titles))}"]
    return []
