"""What is stored is damaged, of the wrong shape, or out of reach."""

import json
import sqlite3
import threading
from contextlib import closing
from pathlib import Path
from random import Random
from unittest.mock import patch

import pytest
from homeassistant.config_entries import ConfigEntryDisabler

from custom_components.travel_patterns.memory import tables
from custom_components.travel_patterns.memory.database import Database

from .conftest import STATUS

NOW = "sensor.flat_status"
WRONG = (None, 7, 1e300, "x", [], [[]], ["x"], {}, {"x": None}, True)


def execute(file, sql, *values):
    with closing(sqlite3.connect(file)) as connection, connection:
        return connection.execute(sql, values).fetchall()


def spoiled(value, rng, depth):
    """Return the value with one part of it replaced."""
    if depth and isinstance(value, dict | list) and value:
        key = rng.choice(list(value) if isinstance(value, dict) else range(len(value)))
        value[key] = spoiled(value[key], rng, depth - 1)
        return value
    return rng.choice(WRONG)


@pytest.mark.parametrize("seed", range(8))
async def test_state_of_any_wrong_shape_stops_no_alert(anna, equipped, seed):
    flat, rng = equipped, Random(seed)
    await flat.stop()
    flat.put_back({})
    with closing(sqlite3.connect(flat.file)) as connection:
        connection.executescript((Path(__file__).parent / "stored_with_care.sql").read_text())
    execute(flat.file, "REPLACE INTO state VALUES ('visits', '[[1, 2]]'), ('learned', '{}')")
    for key, text in flat.query("SELECT * FROM state"):
        wrong = json.dumps(spoiled(json.loads(text), rng, depth=seed % 4))
        execute(flat.file, "REPLACE INTO state VALUES (?, ?)", key, wrong)
    flat.freezer.move_to("2031-01-21 14:00:00+01:00")
    await flat.start()
    await flat.wait_minutes(2)
    await flat.wander()
    assert anna.titles[-1] == "Flat: Wandering"
    assert (flat.state(NOW), "state_damaged" in flat.repairs) == ("needs_attention", True)


@pytest.mark.parametrize("damage", ["page", "cut", "text", "table"])
def test_damage_costs_only_the_rows_that_it_hit(tmp_path, damage):
    file, database = tmp_path / "home.db", Database(tmp_path / "home.db")
    records = [(n, {"type": "walk", "n": n, "padding": "x" * 200}) for n in range(2000)]
    database.write(tables.Batch(records, state={"learned": [1]}))
    database.close()
    content, middle = file.read_bytes(), file.stat().st_size // 8192 * 4096
    match damage:
        case "page":
            file.write_bytes(content[:middle] + b"?" * 8192 + content[middle + 8192 :])
        case "cut":
            file.write_bytes(content[:-8192])
        case "text":
            file.write_bytes(content.replace(b'"n":1000,', b'"n"\xff1000,'))
        case "table":
            execute(file, "DROP TABLE readings")
    content, database = file.read_bytes(), Database(file)
    kept = database.read(lambda c: tables.latest_records(c, "walk", 2000), tables.Batch())
    assert 1940 < len(kept) == len({record["n"] for record in kept})
    assert (database.read_state(), database.fault) == ({"learned": [1]}, None)
    assert database.set_aside.read_bytes() == content
    database.close()


async def test_a_file_that_can_only_be_read_gives_its_open_alert(anna, flat):
    def connect(path, uri=False, connect=sqlite3.connect):
        if not uri:
            raise sqlite3.OperationalError("unable to open database file")
        return connect(path, uri=True)

    await flat.wander()
    await flat.stop()
    with patch("sqlite3.connect", connect):
        await flat.start()
        await flat.pace(60)
        assert (flat.state(STATUS), list(flat.repairs)) == ("ringing", ["store_unwritable"])
    assert anna.titles == ["Flat: Wandering"]


async def test_what_was_learned_outlasts_a_start_that_could_not_read_it(flat):
    learned = "SELECT json FROM state WHERE key = 'routine'"
    await flat.stop()
    with closing(sqlite3.connect(":memory:")) as connection:
        connection.executescript((Path(__file__).parent / "stored_with_care.sql").read_text())
        ((routine,),) = connection.execute(learned)
    execute(flat.file, "REPLACE INTO state VALUES ('routine', ?)", routine)
    with patch("sqlite3.connect", side_effect=sqlite3.OperationalError("disk I/O error")):
        await flat.start()
        await flat.walk("AB")
        assert flat.entry.runtime_data.care.days_learned == 0
    await flat.wait_minutes(2)
    assert (flat.entry.runtime_data.care.days_learned, flat.query(learned)) == (5, [(routine,)])
    assert len(flat.stored_records) == 1


@pytest.mark.parametrize("is_stuck", [False, True])
async def test_an_alert_is_stored_before_it_is_sent_unless_the_disk_hangs(anna, flat, is_stuck):
    release, write, monitor = threading.Event(), Database.write, flat.entry.runtime_data
    record = {"type": "night_exit", "reason_key": "engine_failed", "reason_values": {}}
    flat.settle = flat.yield_briefly
    with patch.object(Database, "write", lambda *given: release.wait(10) and write(*given)):
        monitor.alerts.async_raise(record, 0)
        await flat.settle()
        await flat.wait(3 if is_stuck else 1)
        await flat.wait(0)
        assert anna.rings == is_stuck
        release.set()
        await flat.hass.async_block_till_done(wait_background_tasks=True)
    assert anna.rings == 1


@pytest.mark.parametrize("how", ["removed", "disabled", "disabled and removed"])
async def test_the_contacts_are_told_when_a_home_goes_with_an_open_alert(hass, anna, flat, how):
    await flat.wander()
    await flat.restart()
    if "disabled" in how:
        await hass.config_entries.async_set_disabled_by(
            flat.entry.entry_id, ConfigEntryDisabler.USER
        )
    if "removed" in how:
        await hass.config_entries.async_remove(flat.entry.entry_id)
    assert anna.titles == ["Flat: Wandering", "Flat: Wandering (no longer followed)"]
    assert (anna.rings, flat.repairs) == (2, {})
