"""Times set-up, a restart and learning, from one small home to ten, and to 200 sensors."""

import sqlite3
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing
from dataclasses import replace
from functools import partial
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from homeassistant.helpers.recorder import get_instance

from custom_components.travel_patterns.engine.readings import Reading as StoredReading
from custom_components.travel_patterns.memory.database import Database
from custom_components.travel_patterns.memory.files import path_of
from custom_components.travel_patterns.memory.tables import Batch
from travel_patterns.engine.core import Engine
from travel_patterns.engine.history import REMEMBERED_SECONDS
from travel_patterns.engine.home import Home, Sensor, SensorKind
from travel_patterns.engine.readings import Reading
from travel_patterns.engine.travel.classifier import Classifier
from travel_patterns.engine.units import DAY

from .instance import Instance, run_apart, started
from .logs import life_in, log_parser, repeated

_RECORDED_DAYS = 10  # the recorder's default
_YEARS = 5


def main() -> None:
    """Print the processor time of each step, and that of Home Assistant's own start."""
    home, readings = life_in(log_parser(__doc__).parse_args())
    readings, start = list(repeated(readings, REMEMBERED_SECONDS / DAY)), readings[0].time - 10
    print("| Step | All threads | The loop | Longest callback |\n|---|---|---|---|", flush=True)
    run_apart(_backfill, start, home, readings)
    run_apart(_grown, readings[-1].time + 60, "", home, readings, 1)
    run_apart(_grown, readings[-1].time + 60, ", 200 sensors", *_spread(home, readings, 200), 1)
    run_apart(_grown, readings[-1].time + 60, ", ten homes", home, readings, 10)


@asynccontextmanager
async def _timed(instance: Instance, step: str) -> AsyncIterator[None]:
    instance.loop.longest_callback = 0
    in_all, on_loop = time.process_time(), time.thread_time()
    yield
    await instance.settle()
    in_all, on_loop = time.process_time() - in_all, time.thread_time() - on_loop
    longest = instance.loop.longest_callback
    print(f"| {step} | {in_all:.2f} s | {on_loop:.2f} s | {longest * 1000:.0f} ms |", flush=True)


async def _backfill(home: Home, readings: list[Reading]) -> None:
    with TemporaryDirectory() as folder:
        start = time.process_time()
        async with started(Path(folder), home.time_zone, "recorder") as instance:
            print(f"| The core's own start | {time.process_time() - start:.2f} s | | |", flush=True)
            instance.loop.time_callbacks()
            async with _timed(instance, "Set-up of the first home"):
                entry = await instance.add_home(home, "First")
            await instance.hass.config_entries.async_unload(entry.entry_id)
            entity_of = instance.furnish(home)
            for moment, sensor, is_on in repeated(readings, _RECORDED_DAYS):
                instance.loop.set_clock(max(0, moment - time.time()))
                instance.set_state(entity_of[sensor], is_on)
            await get_instance(instance.hass).async_block_till_done()
            async with _timed(instance, f"Set-up that learns {_RECORDED_DAYS} recorded days"):
                entry = await instance.add_home(home)
            assert entry.runtime_data.report.days_learned > 1


async def _grown(size: str, home: Home, readings: list[Reading], homes: int) -> None:
    """Give each home eight weeks of readings, and five years of records."""
    history = _records(home, readings)
    with TemporaryDirectory() as folder:
        async with started(Path(folder), home.time_zone) as instance:
            hass, names = instance.hass, [f"Flat {n}" for n in range(homes)]
            entries = [await instance.add_home(home, name) for name in names]
            await instance.settle()
            for name, entry in zip(names, entries, strict=True):
                ids = entry.runtime_data.lasting_ids
                lasting = {key: ids[entity] for key, entity in instance.entity_of[name].items()}
                await hass.config_entries.async_unload(entry.entry_id)
                history.readings = [StoredReading(t, lasting[s], is_on) for t, s, is_on in readings]
                _write(path_of(hass, entry, "db"), history)
                await hass.config_entries.async_setup(entry.entry_id)
            await instance.settle()
            instance.loop.time_callbacks()
            async with _timed(instance, f"All learning from eight weeks{size}"):
                for entry in entries:
                    monitor = entry.runtime_data
                    monitor.runner.async_submit_work(partial(monitor._engine.learn, time.time()))  # noqa: SLF001
                    monitor.activities.learner.async_learn_soon()
            async with _timed(instance, f"Restart with {_YEARS} years of history{size}"):
                for entry in entries:
                    await hass.config_entries.async_reload(entry.entry_id)
            day, shift = list(repeated(readings, 0.5)), time.time() + 10 - readings[0].time
            all_homes = {(n, k): e for n in names for k, e in instance.entity_of[n].items()}
            entity_of = {f"{name}/{key}": entity for (name, key), entity in all_homes.items()}
            live = [Reading(t + shift, f"{n}/{s}", is_on) for t, s, is_on in day for n in names]
            async with _timed(instance, f"Half a day, with {len(live):,} changes{size}"):
                await instance.play(live, entity_of, time.time(), 0)


def _records(home: Home, readings: list[Reading]) -> Batch:
    records = Engine(home, Classifier.load()).replay(readings)
    return Batch([(record.time, record.as_json(home.time_zone)) for record in records])


def _write(path: Path, batch: Batch) -> None:
    """The earlier years are copies of these weeks."""
    database = Database(path)
    database.write(batch)
    database.close()
    with closing(sqlite3.connect(path)) as connection, connection:
        connection.executemany(
            "INSERT INTO records SELECT time - ?, type, json FROM records WHERE rowid <= ?",
            [
                (shift, len(batch.records))
                for shift in range(REMEMBERED_SECONDS, _YEARS * 365 * DAY, REMEMBERED_SECONDS)
            ],
        )


def _spread(home: Home, readings: list[Reading], count: int) -> tuple[Home, list[Reading]]:
    """Put more sensors in each room. Each movement sets off one of them."""
    rng, keys = Random(1), [k for k, s in home.sensors.items() if s.kind is not SensorKind.EXIT]
    copies: dict[str, list[str]] = {key: [key] for key in home.sensors}
    for n in range(count - len(copies)):
        copies[key := keys[n % len(keys)]].append(f"{key} {n}")
    sensors: dict[str, Sensor] = {c: home.sensors[key] for key in copies for c in copies[key]}
    spread, chosen = (
        [Reading(readings[0].time, key, False) for key in sensors],
        {k: k for k in copies},
    )
    for moment, sensor, is_on in readings:
        chosen[sensor] = rng.choice(copies[sensor]) if is_on else chosen[sensor]
        spread.append(Reading(moment, chosen[sensor], is_on))
    return replace(home, sensors=sensors), spread


if __name__ == "__main__":
    main()
