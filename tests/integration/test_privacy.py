"""Exporting, erasing, removing and taking back a resident's data."""

import csv
import io
import json
import stat
from pathlib import Path
from unittest.mock import patch
from zipfile import ZipFile

import pytest
from homeassistant.components import persistent_notification
from homeassistant.components.recorder import history
from homeassistant.config_entries import ConfigEntryDisabler
from homeassistant.exceptions import HomeAssistantError, Unauthorized
from homeassistant.setup import async_setup_component
from homeassistant.util import dt as dt_util
from pytest_homeassistant_custom_component.components.recorder.common import (
    async_wait_purge_done,
    async_wait_recording_done,
)

from .conftest import SENSORS, STATUS, WALK, WANDERING
from .owner import act, add_again, remove


def notifications(hass):
    return list(hass.data.get(persistent_notification.DOMAIN, {}).values())


def all_bytes(flat):
    return b"".join(file.read_bytes() for file in flat.file.parent.iterdir())


@pytest.mark.parametrize("action", ["export", "erase", "erase_removed"])
async def test_only_administrators_may(flat, hass_read_only_user, action):
    await flat.walk("AB")
    with pytest.raises(Unauthorized):
        await act(flat, action, hass_read_only_user)
    assert (flat.counts[0], list(flat.file.parent.glob("*.zip"))) == (1, [])


async def test_an_export_holds_everything_in_a_private_file(anna, flat):
    await flat.walk("CD")
    await flat.wander()
    await flat.wait(13)
    flat.file.with_suffix(".damaged-1.db").write_bytes(b"older")
    file = flat.file.with_suffix(".export.zip")
    assert await act(flat, "export") == {"file": str(file)}
    assert stat.S_IMODE(file.stat().st_mode) == 0o600
    assert list(file.parent.glob("*.zip*")) == [file]
    with ZipFile(file) as archive:
        texts = {name: archive.read(name).decode() for name in archive.namelist()}
    extra = {"device_id", "entity_id"}
    assert [json.loads(line) for line in texts["records.jsonl"].splitlines()] == [
        {key: value for key, value in event.data.items() if key not in extra}
        for event in flat.all_events
    ]
    moved = [
        row for row in csv.DictReader(io.StringIO(texts["readings.csv"])) if row["state"] == "on"
    ]
    assert list(moved[0].values()) == [SENSORS["C"], "on", "2031-01-15T11:00:00.000Z"]
    settings = json.loads(texts["settings.json"])
    assert (settings["contacts"][0]["name"], settings["names"]["hall"]) == ("Anna", "Hall")
    assert json.loads(texts["learned.json"])["incidents"][0]["stage"] == "ringing"
    assert texts[f"files/{flat.entry.entry_id}.damaged-1.db"] == "older"


async def test_only_an_administrator_can_download_an_export(
    hass, flat, token, hass_client, hass_client_no_auth, hass_admin_user
):
    assert await async_setup_component(hass, "api", {})
    admin, stranger = await hass_client(token), await hass_client_no_auth()
    response = await admin.post(
        "/api/services/travel_patterns/export?return_response",
        json={"config_entry_id": flat.entry.entry_id},
    )
    answer = (await response.json())["service_response"]
    link = answer["download"][answer["download"].index("/api/") :]
    assert (
        await (await stranger.get(link)).read() == flat.file.with_suffix(".export.zip").read_bytes()
    )
    assert (await stranger.get(link.partition("?")[0])).status == 401
    await flat.wait(330)
    assert (await stranger.get(link)).status == 401
    await hass.auth.async_update_user(hass_admin_user, group_ids=["system-users"])
    assert (await admin.get(link.partition("?")[0])).status == 401


async def test_erasing_leaves_nothing_and_the_watch_goes_on(recorder_mock, hass, anna, flat):
    began = dt_util.utcnow()
    await flat.walk("CD")
    await flat.wander()
    await act(flat, "export")
    for ending in (".damaged-1.db", ".damaged-1.db-wal", ".onnx"):
        flat.file.with_suffix(ending).write_bytes(b"older")
    await flat.wait(1)
    await async_wait_recording_done(hass)
    await act(flat, "erase")
    await flat.restart()
    await async_wait_purge_done(hass)
    assert anna.titles[-1] == "Flat: Wandering (no longer followed)"
    assert {file.name.partition(".")[2] for file in flat.file.parent.iterdir()} <= {
        "db",
        "db-wal",
        "db-shm",
    }
    assert b"episode" not in all_bytes(flat)
    assert flat.query("SELECT * FROM readings WHERE is_on") == []
    assert (flat.state(WALK), flat.state(STATUS), flat.counts) == ("unknown", "none", [0] * 4)
    past = await recorder_mock.async_add_executor_job(
        history.get_significant_states, hass, began, None, [WANDERING]
    )
    assert "on" not in {state.state for state in past.get(WANDERING, ())}
    await flat.walk("AB")
    assert flat.counts[0] == 1


async def test_a_disabled_home_is_erased_and_stays_disabled(hass, flat):
    await flat.walk("AB")
    await hass.config_entries.async_set_disabled_by(flat.entry.entry_id, ConfigEntryDisabler.USER)
    await act(flat, "erase")
    assert list(flat.file.parent.iterdir()) == []


async def test_an_erase_that_fails_says_so_and_the_watch_goes_on(flat):
    with (
        patch.object(Path, "unlink", side_effect=OSError("Read-only file system")),
        pytest.raises(HomeAssistantError, match="Read-only file system"),
    ):
        await act(flat, "erase")
    await flat.walk("AB")
    assert flat.counts[0] == 1


async def test_removal_says_where_the_history_is_and_set_up_takes_it_back(hass, anna, flat):
    await flat.reconfigure(
        more_sensors={"exit_doors": ["binary_sensor.door"]}, rooms={"Hall": "bathroom"}
    )
    await flat.call("select.select_option", "select.flat_sensitivity", option="low")
    await flat.walk("AB")
    home = flat.entry.runtime_data.home
    for _ in range(2):
        await remove(flat)
        (notification,) = notifications(hass)
        assert str(flat.file) in notification["message"].replace("\\", "")
        await add_again(flat)
        assert (flat.counts[0], flat.entry.runtime_data.home, notifications(hass)) == (1, home, [])
        assert [contact.title for contact in flat.entry.subentries.values()] == ["Anna"]


async def test_another_home_starts_afresh_and_its_erasing_spares_the_first(flat):
    await flat.walk("AB")
    await remove(flat)
    await add_again(flat, ["binary_sensor.elsewhere"])
    assert flat.counts[0] == 0
    await act(flat, "erase")
    assert b"episode" in all_bytes(flat)
    await act(flat, "erase_removed")
    assert {file.name.partition(".")[0] for file in flat.file.parent.iterdir()} == {
        flat.entry.entry_id
    }


async def test_erasing_covers_the_same_homes_history_that_was_left(flat):
    await flat.walk("AB")
    await remove(flat)
    await add_again(flat, history={"history": "afresh"})
    assert (flat.counts[0], flat.file.exists()) == (0, True)
    await act(flat, "erase")
    assert b"episode" not in all_bytes(flat)


@pytest.mark.parametrize("settings", [None, "]["])
async def test_a_history_without_its_settings_can_be_taken_back(flat, settings):
    await flat.walk("AB")
    await remove(flat)
    file = flat.file.with_suffix(".removed.json")
    file.write_text(settings) if settings else file.unlink()
    await add_again(flat, history={"history": flat.file.stem})
    assert flat.counts[0] == 1
