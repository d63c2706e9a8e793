"""Lets something go wrong in a running Home Assistant, and checks that the alert still comes."""

import asyncio
import os
import resource
import signal
import sqlite3
import sys
from argparse import ArgumentParser
from collections.abc import Callable, Iterator
from contextlib import closing
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from shutil import copytree
from tempfile import TemporaryDirectory

from homeassistant.const import STATE_ON

from travel_patterns.engine.units import DAY, MINUTE

from . import scenes
from .instance import Instance, processes, run_apart
from .scenes import BEGINS, ENDS, LAST, NOON, Meddling

_ALERT = "long_bathroom_stay"
_RESTART = BEGINS - 4 * MINUTE
_ROOM_LEFT = 100_000  # bytes, in any one file


@dataclass(frozen=True)
class _Fault:
    """Home Assistant runs for some minutes, stops, and starts again before the incident."""

    while_stopped: Callable[[Path], object] = id
    meddle: Meddling | None = None
    clock_error: float = 0  # at the second start
    repair: str | None = None
    is_stored: bool = True


def main() -> None:
    """Print a row for each fault."""
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("faults", nargs="*", choices=list(_FAULTS), help="default: all")
    has_failed = False
    processes(*scenes.PRELOADED)
    with TemporaryDirectory() as folder:
        before = Path(folder, "before")
        run_apart(scenes.set_up, NOON - 60, before)
        run_apart(scenes.live, NOON - 10, before, _ALERT, NOON - 10, _RESTART - 30)
        for name in parser.parse_args().faults or _FAULTS:
            scene = copytree(before, Path(folder, name), symlinks=True)
            wrongs = list(_wrongs(scene, _FAULTS[name]))
            has_failed |= bool(wrongs)
            print(f"{name}: {'; '.join(wrongs) or 'one alert, rung and ended'}", flush=True)
    sys.exit(has_failed)


def _wrongs(folder: Path, fault: _Fault) -> Iterator[str]:
    earlier, known = scenes.stored_in(folder)[0], len(scenes.journal_of(folder))
    fault.while_stopped(scenes.file_of(folder))
    now = _RESTART + fault.clock_error
    run_apart(scenes.live, now, folder, _ALERT, _RESTART, LAST, None, fault.meddle)
    journal = scenes.journal_of(folder)[known:]
    yield from scenes.wrongs_in_messages(journal)
    states = [entry for entry in journal if entry["kind"] == "state"]
    repairs = {repair for state in states for repair in state["repairs"]}
    if fault.repair and fault.repair not in repairs:
        yield f"the repairs are {repairs}"
    late = {s["status"] for s in states if ENDS - 10 * MINUTE < s["scene_time"] < ENDS}
    if late != {"needs_attention"}:
        yield f"the status was {late}"
    if fault.is_stored:
        records = scenes.stored_in(folder)[0]
        if [record["type"] for record in records].count(_ALERT) != 1:
            yield "the alert was not stored once"
        if fault.repair != "store_damaged" and records[: len(earlier)] != earlier:
            yield "committed records were lost"


async def _fill_disk(_instance: Instance) -> None:
    """Let no write reach past the little that the journal needs, until after the alert."""
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
    resource.setrlimit(resource.RLIMIT_FSIZE, (_ROOM_LEFT, limits[1]))
    await asyncio.sleep(25 * MINUTE)
    resource.setrlimit(resource.RLIMIT_FSIZE, limits)


def _scribble(file: Path) -> None:
    with file.open("r+b") as opened:
        opened.seek(-4096, os.SEEK_END)
        opened.write(b"?" * 4096)


def _make_newer(file: Path) -> None:
    with closing(sqlite3.connect(file)) as connection:
        connection.execute("PRAGMA user_version = 99")


def _tear(file: Path) -> None:
    """Leave what a backup holds that copied the log in the middle of a transaction."""
    log = Path(f"{file}-wal")
    with closing(sqlite3.connect(file)) as connection:
        connection.execute("PRAGMA cache_size = 1")  # so that it writes before the commit
        connection.execute("DELETE FROM records")
        connection.executemany("INSERT INTO state VALUES (?, zeroblob(4000))", zip(range(50)))
        content = log.read_bytes()
    log.write_bytes(content[:-1000])


async def _set_clock(by: float, instance: Instance) -> None:
    await asyncio.sleep(2 * MINUTE)
    instance.loop.set_clock(by)


async def _flood(instance: Instance) -> None:
    """Let the bedroom's sensor change 100 times a second, for ten minutes."""
    sensor, start = instance.entity_of["Flat"]["bedroom"], instance.loop.time()
    while instance.loop.time() < start + 10 * MINUTE:
        instance.set_state(sensor, not instance.hass.states.is_state(sensor, STATE_ON))
        await asyncio.sleep(0.01)
    instance.set_state(sensor, is_on=False)


async def _drop_bridge(instance: Instance) -> None:
    """Let all sensors go for a minute while the alert is open, and come back as they were."""
    await asyncio.sleep(20 * MINUTE)
    for is_on in (None, False):
        for sensor in instance.entity_of["Flat"].values():
            instance.set_state(sensor, is_on)
        await asyncio.sleep(MINUTE)


async def _lose_target(instance: Instance) -> None:
    """Take the contact's action away until five minutes after the alert."""
    services = instance.hass.services
    (action, service), *_ = services.async_services_for_domain("notify").items()
    services.async_remove("notify", action)
    await asyncio.sleep(20 * MINUTE)
    services.async_register("notify", action, service.job.target)


_FAULTS = {
    "full-disk": _Fault(meddle=_fill_disk, repair="store_unwritable"),
    "damaged": _Fault(_scribble, repair="store_damaged"),
    "newer": _Fault(_make_newer, repair="store_newer", is_stored=False),
    "torn-backup": _Fault(_tear),
    "boot-without-clock": _Fault(meddle=partial(_set_clock, 900 * DAY), clock_error=-900 * DAY),
    "clock-forward": _Fault(meddle=partial(_set_clock, 2 * DAY)),
    "clock-back": _Fault(meddle=partial(_set_clock, -2 * DAY)),
    "down-for-a-day": _Fault(clock_error=DAY),
    "flood": _Fault(meddle=_flood, repair="sensor_problems"),
    "bridge-drop": _Fault(meddle=_drop_bridge),
    "target-gone": _Fault(meddle=_lose_target, repair="no_working_contact"),
}

if __name__ == "__main__":
    main()
