"""The home's file, and what the engine is given of the past."""

import json
import sqlite3
import threading
from contextlib import closing
from datetime import timedelta
from pathlib import Path
from unittest.mock import patch

import pytest
from homeassistant.components.recorder.db_schema import RecorderRuns
from homeassistant.config_entries import ConfigSubentry
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers.recorder import session_scope
from homeassistant.util import dt as dt_util
from pytest_homeassistant_custom_component.common import async_mock_service
from pytest_homeassistant_custom_component.components.recorder.common import (
    async_wait_recording_done,
)

from custom_components.travel_patterns import backup
from custom_components.travel_patterns.engine.core import Engine
from custom_components.travel_patterns.engine.history import REMEMBERED_SECONDS
from custom_components.travel_patterns.memory import recorded

from .conftest import SENSORS, STATUS, WANDERING

NOON = 1_926_241_200  # when each test starts


@pytest.fixture
def recalled():
    """Gives the seconds after noon and the states that the engine last recalled of a sensor."""
    last, recall = [], Engine.recall

    def note(engine, readings):
        last[:] = readings
        recall(engine, last)

    with patch.object(Engine, "recall", note):
        yield lambda sensor: [(t - NOON, is_on) for t, each, is_on in last if each == sensor]


@pytest.fixture
def learn():
    with patch.object(Engine, "learn", autospec=True, side_effect=Engine.learn) as learn:
        yield learn


async def test_walks_are_written_in_batches_and_alerts_at_once(flat):
    await flat.wait(60)
    await flat.walk("AB")
    assert flat.stored_records == []
    await flat.wait(45)
    assert [record["type"] for record in flat.stored_records] == ["episode"]
    await flat.wander()
    alert = flat.stored_records[-1]
    assert alert.items() <= flat.records[0].items()
    assert flat.records[0].keys() - alert.keys() == {"reason", "device_id", "entity_id"}


async def test_a_read_sees_the_batch_and_writes_nothing(flat):
    def count(connection):
        return connection.execute("SELECT count(*) FROM records WHERE type = 'episode'").fetchone()

    await flat.wait(60)
    await flat.walk("AB")
    files, store = flat.copy_files(), flat.entry.runtime_data.store
    assert [await store.async_read(count) for _ in range(2)] == [(1,), (1,)]
    assert flat.copy_files() == files
    await flat.stop()
    assert (len(flat.stored_records), await store.async_read(count)) == (1, None)


async def test_old_readings_go_and_records_stay(flat):
    await flat.walk("AB")
    await flat.wait(REMEMBERED_SECONDS)
    await flat.steps("C")
    await flat.wait(60)
    assert (flat.query("SELECT is_on FROM readings"), len(flat.stored_records)) == ([(1,), (0,)], 1)


@pytest.mark.parametrize(("how", "blind_from"), [("stop", 102), ("kill", 2)])
async def test_the_past_comes_back_with_a_gap_for_the_downtime(flat, recalled, how, blind_from):
    await flat.steps("A")
    await flat.wait(100)
    await getattr(flat, how)()
    await flat.wait(1000)
    await flat.start()
    await flat.wait(1)
    await flat.restart()
    past = [(0, False), (0, True), (2, False), (blind_from, None), (1102, False)]
    assert recalled(SENSORS["A"])[:5] == past
    gaps = flat.query("SELECT time FROM records WHERE json LIKE '%cannot_see%'")
    assert gaps[0] == (NOON + blind_from,)


async def test_a_renamed_sensor_keeps_its_past(hass, flat, recalled, learn):
    await flat.walk("A")
    er.async_get(hass).async_update_entity(SENSORS["A"], new_entity_id="binary_sensor.renamed")
    await flat.settle()
    assert recalled("binary_sensor.renamed")[:3] == [(0, False), (0, True), (2, False)]
    assert learn.called


async def test_learns_from_the_recorder_once_and_raises_nothing_old(
    recorder_mock, hass, furnished, recalled, learn
):
    flat = furnished
    await flat.pace(600)
    await async_wait_recording_done(hass)
    await flat.start()
    assert recalled(SENSORS["B"])[:3] == [(0, False), (5, True), (7, False)]
    assert (learn.call_count, flat.events, flat.state(WANDERING)) == (1, [], "off")
    learned = learn.call_args.args[0].learned.as_json()
    await flat.wait(1)
    with patch.object(Engine, "restore", autospec=True, side_effect=Engine.restore) as restore:
        await flat.restart()
    assert restore.call_args.args[0].learned.as_json() == learned
    assert (learn.call_count, flat.stored_records) == (1, [])
    assert sum(is_on is True for _, is_on in recalled(SENSORS["B"])) == 60


async def test_a_sensor_that_is_added_later_is_learned_too(recorder_mock, hass, flat, recalled):
    flat.sensors["E"] = "binary_sensor.new"
    await flat.walk("E")
    await async_wait_recording_done(hass)
    await flat.reconfigure(motion_sensors=list(flat.sensors.values()))
    assert recalled("binary_sensor.new") == [(0, True), (2, False)]


async def test_a_plugs_past_is_read_by_its_power(recorder_mock, hass, flat, recalled):
    for kilowatts in ("0.002", "2.1", "1.9", "0", "unavailable"):
        hass.states.async_set("sensor.kettle", kilowatts, {"unit_of_measurement": "kW"})
        await flat.wait(1)
    await async_wait_recording_done(hass)
    await flat.reconfigure(more_sensors={"object_sensors": ["sensor.kettle"]})
    assert recalled("sensor.kettle") == [(0, False), (1, True), (3, False), (4, None)]


@pytest.mark.parametrize(("was_killed", "blind_from"), [(False, 50), (True, 2)])
async def test_the_recorders_own_stops_are_gaps(
    recorder_mock, hass, furnished, recalled, was_killed, blind_from
):
    def add_run(start=dt_util.utcnow()):  # noqa: B008
        end = start + timedelta(seconds=50)
        with session_scope(hass=hass) as session:
            session.add(RecorderRuns(start=start, end=end, closed_incorrect=was_killed))

    await furnished.steps("A")
    await furnished.wait(98)
    await furnished.walk("A")
    await async_wait_recording_done(hass)
    await recorder_mock.async_add_executor_job(add_run)
    await furnished.start()
    assert recalled(SENSORS["A"])[2:5] == [(2, False), (blind_from, None), (100, True)]


async def test_a_slow_or_broken_recorder_holds_up_nothing(recorder_mock, furnished, caplog):
    flat, release = furnished, threading.Event()

    def read_slowly(*_, **__):
        release.wait(60)
        raise OSError

    flat.waits_for_background = False
    with patch.object(recorded.history, "get_significant_states", read_slowly):
        await flat.start()
        await flat.walk("AB")
        assert flat.paths == [["bedroom", "hall"]]
        release.set()
        await flat.hass.async_block_till_done(wait_background_tasks=True)
    assert "history could not be read" in caplog.text
    assert flat.state(WANDERING) == "off"


async def test_a_backup_is_whole_whenever_its_files_are_copied(hass, flat):
    await flat.walk("CD")
    await backup.async_pre_backup(hass)
    early = flat.copy_files()
    await flat.wander()
    await flat.restart()
    late = flat.copy_files()
    await backup.async_post_backup(hass)
    await flat.stop()
    log = Path(f"{flat.file}-wal")
    assert early[flat.file] == late[flat.file]
    assert log not in flat.copy_files()
    for length in range(len(early[log]), len(late[log]), 9973):
        flat.put_back({flat.file: early[flat.file], log: late[log][:length]})
        assert flat.query("PRAGMA integrity_check") == [("ok",)]
        assert flat.stored_records[0]["path"] == ["kitchen", "living_room"]
    flat.put_back(late)
    await flat.start()
    assert flat.state(STATUS) == "ringing"


@pytest.mark.parametrize("spared", [0, 4096, 4 * 4096])
async def test_a_damaged_file_is_moved_aside(anna, flat, spared):
    await flat.walk("AB")
    await flat.stop()
    damaged = flat.file.read_bytes()[:spared].ljust(flat.file.stat().st_size, b"?")
    flat.file.write_bytes(damaged)
    await flat.start()
    (aside,) = flat.file.parent.glob("*.damaged-*.db")
    assert aside.read_bytes() == damaged
    await flat.wander()
    await flat.restart()
    assert (anna.rings, flat.state(STATUS), list(flat.repairs)) == (1, "ringing", ["store_damaged"])


@pytest.mark.parametrize("garbage", [b"\xff\xfe", b"]["])
async def test_garbled_text_is_damage_too(anna, flat, garbage):
    await flat.walk("AB")
    await flat.stop()
    flat.file.write_bytes(flat.file.read_bytes().replace(b'{"since', garbage + b"since"))
    await flat.start()
    assert (flat.counts, list(flat.repairs)) == ([0, 0, 0, 0], ["store_damaged"])


async def test_damage_that_a_write_finds_loses_no_state(anna, flat):
    await flat.walk("AB")
    ((page,),) = flat.query("SELECT rootpage FROM sqlite_master WHERE name = 'records'")
    await flat.stop()
    with flat.file.open("r+b") as file:
        file.seek((page - 1) * 4096)
        file.write(b"?" * 4096)
    await flat.start()
    await flat.wander()
    await flat.kill()
    await flat.start()
    assert (flat.counts[0], flat.state(STATUS), list(flat.repairs)) == (
        1,
        "ringing",
        ["store_damaged"],
    )


async def test_a_newer_file_is_left_untouched(anna, flat):
    await flat.stop()
    with closing(sqlite3.connect(flat.file)) as connection:
        connection.execute("PRAGMA user_version = 2")
    newer = flat.file.read_bytes()
    await flat.start()
    await flat.wander()
    assert (anna.rings, list(flat.repairs)) == (1, ["store_newer"])
    await flat.stop()
    assert (flat.file.read_bytes(), flat.stored_records) == (newer, [])


async def test_what_could_not_be_written_is_written_later(anna, furnished):
    flat = furnished
    flat.file.mkdir(parents=True)
    await flat.start()
    await flat.wander()
    assert (anna.rings, list(flat.repairs)) == (1, ["store_unwritable"])
    flat.file.rmdir()
    await flat.pace(60)
    assert (flat.repairs, flat.state(STATUS), anna.rings) == ({}, "ringing", 1)
    assert [record["type"] for record in flat.stored_records].count("wandering_started") == 1


async def test_an_alert_that_could_not_be_read_does_not_come_back_later(anna, flat):
    await flat.wander()
    await flat.stop()
    with patch("sqlite3.connect", side_effect=sqlite3.OperationalError("disk I/O error")):
        await flat.start()
    await flat.wait(3600)
    await flat.restart()
    assert (anna.titles, flat.state(WANDERING), flat.repairs) == (["Flat: Wandering"], "off", {})


async def test_opens_what_schema_1_stored(anna, furnished):
    flat = furnished
    flat.file.parent.mkdir(parents=True)
    with closing(sqlite3.connect(flat.file)) as connection:
        connection.executescript((Path(__file__).parent / "schema_1.sql").read_text())
    await flat.start()
    assert (flat.state(WANDERING), flat.state(STATUS)) == ("on", "acknowledged")
    assert (flat.counts, flat.state("sensor.flat_wandering_today")) == ([1, 0, 0, 0], "11")
    assert flat.entry.runtime_data.report.timings[SENSORS["A"]].hold == 10
    await flat.rest()
    assert flat.entry.runtime_data.home.visits == ((1926230000, 1926237600),)
    assert anna.titles[-1] == "Flat: Wandering (over)"
    assert anna.last_text.endswith("It was acknowledged by Anna.")


async def test_opens_what_care_and_activities_stored(hass, equipped):
    flat, stored = equipped, Path(__file__).parent / "stored_with_care"
    settings = json.loads(stored.with_suffix(".json").read_text())
    await flat.stop()
    with closing(sqlite3.connect(flat.file.with_stem(settings["data"]["history"]))) as connection:
        connection.executescript(stored.with_suffix(".sql").read_text())
    entries, texts = hass.config_entries, async_mock_service(hass, "notify", "sms")
    entries.async_update_entry(flat.entry, data=settings["data"], options=settings["options"])
    dan = ConfigSubentry(
        subentry_type="contact", title="Dan", unique_id=None, **settings["contact"]
    )
    entries.async_add_subentry(flat.entry, dan)
    flat.freezer.move_to(dt_util.utc_from_timestamp(settings["stopped_at"] + 30))
    await flat.start()
    await flat.wait(60)
    shown = [flat.state(f"sensor.flat_{name}") for name in ("status", "last_seen_in")]
    assert (shown, flat.state(STATUS)) == (["needs_attention", "Kitchen"], "acknowledged")
    assert flat.state("sensor.flat_got_up").startswith("2031-01-21T")
    assert flat.entry.runtime_data.care.days_learned == 5
    assert "Tea" in str(flat.attributes("sensor.flat_current_activity")["activities"])
    await flat.steps("CBD")
    await flat.call("time.set_value", "time.flat_morning_messages", time="09:00")
    await flat.wait(60)
    assert {call.data["title"] for call in texts} >= {
        "Flat: Morning summary",
        "Flat: No movement (over)",
        "Flat: Change in the routine",
    }
    assert flat.repairs == {}
