import asyncio
import threading
from datetime import timedelta
from random import Random
from unittest.mock import patch

import pytest
from homeassistant.const import EVENT_STATE_CHANGED
from homeassistant.helpers import device_registry as dr
from homeassistant.helpers import entity_registry as er
from homeassistant.setup import async_setup_component
from homeassistant.util import dt as dt_util
from pytest_homeassistant_custom_component.common import (
    async_capture_events,
    async_fire_time_changed_exact,
    async_mock_service,
)

from custom_components.travel_patterns.engine.travel.classifier import Classifier

from .conftest import LAST, ROOM, ROOMS, SENSORS, WALK


async def test_one_device_with_all_entities(hass, flat):
    (device,) = dr.async_entries_for_config_entry(dr.async_get(hass), flat.entry.entry_id)
    assert device.name == "Flat"
    assert len(er.async_entries_for_device(er.async_get(hass), device.id)) == 37
    assert [flat.state(entity) for entity in (LAST, ROOM, WALK)] == ["unknown"] * 3
    assert flat.counts == [0, 0, 0, 0]


async def test_each_pattern_arrives(flat):
    for path, pattern, counts in [
        ("ABC", "direct", [1, 0, 0, 0]),
        ("ABABAB", "pacing", [1, 1, 0, 0]),
        ("BCDBCD", "lapping", [1, 1, 1, 0]),
        ("ABA", "random", [1, 1, 1, 1]),
    ]:
        await flat.walk(path)
        assert flat.state(LAST) == flat.attributes(WALK)["event_type"] == pattern
        assert flat.attributes(LAST)["path"] == [ROOMS[letter] for letter in path]
        assert flat.attributes(LAST)["duration"] == 2 * (len(path) - 1)
        assert flat.attributes(LAST)["confidence"] > 0.9
        assert flat.state(ROOM) == ROOMS[path[-1]]
        assert flat.counts == counts


async def test_bus_event_comes_when_the_gap_has_passed(hass, flat):
    await flat.steps("AD")
    await flat.wait(9.9)
    assert flat.events == []
    await flat.wait(0.2)
    assert [event.data for event in flat.events] == [
        {
            "type": "episode",
            "time": "2031-01-15T12:00:14.000000+01:00",
            "start": "2031-01-15T12:00:00.000000+01:00",
            "end": "2031-01-15T12:00:02.000000+01:00",
            "path": ["bedroom", "living_room"],
            "pattern": "direct",
            "confidence": pytest.approx(1, abs=0.1),
            "rule_pattern": "direct",
            "device_id": er.async_get(hass).async_get(WALK).device_id,
            "entity_id": WALK,
        }
    ]


async def test_automation_on_a_pattern(hass, flat):
    calls = async_mock_service(hass, "test", "tell")
    trigger = {"trigger": "event.received", "target": {"entity_id": WALK}}
    automation = {
        "triggers": {**trigger, "options": {"event_type": ["pacing"]}},
        "actions": {"action": "test.tell", "data": {"n": "{{ trigger.to_state.attributes.path }}"}},
    }
    assert await async_setup_component(hass, "automation", {"automation": automation})
    for path in ("ABABAB", "ABC", "BCBCBC"):
        await flat.walk(path)
    await hass.config_entries.async_reload(flat.entry.entry_id)
    await hass.async_block_till_done()
    assert [call.data["n"] for call in calls] == [["Bedroom", "Hall"] * 3, ["Hall", "Kitchen"] * 3]


@pytest.mark.parametrize("before", ["on", "off"])
@pytest.mark.parametrize("between", [["unavailable"], ["unavailable", "unknown"]])
async def test_restarts_and_bridge_drops_are_not_movement(flat, before, between):
    for letter in "ABCD":
        await flat.set(letter, before)
        await flat.wait(600)
    for state in [*between, "on"]:
        await flat.set("ABCD", state)
    await flat.set("ABCD", "on", battery=50)
    await flat.wait(60)
    assert flat.paths == []


async def test_room_says_when_it_cannot_see(flat):
    await flat.walk("AB")
    await flat.set("A", "unavailable")
    assert (flat.state(ROOM), flat.attributes(ROOM)["unavailable_sensors"]) == (
        "Hall",
        [SENSORS["A"]],
    )
    await flat.set("B", "unavailable")
    assert flat.state(ROOM) == "unknown"
    await flat.set("CD", "unavailable")
    assert flat.state(ROOM) == "unavailable"
    assert flat.state(WALK) != "unavailable"
    await flat.set("ABCD", "off")
    assert flat.state(ROOM) == "unknown"  # The resident may have moved meanwhile.
    await flat.steps("B")
    assert flat.state(ROOM) == "Hall"


async def test_movement_within_a_room_writes_no_state(hass, flat):
    await flat.walk("A")
    changes = async_capture_events(hass, EVENT_STATE_CHANGED)
    await flat.walk("AAAA")
    assert {event.data["entity_id"] for event in changes} == {SENSORS["A"]}


async def test_readings_wait_while_the_network_runs_off_the_loop(hass, flat):
    release, classify, threads = threading.Event(), Classifier.classify, []

    def slow(self, path):
        threads.append(threading.current_thread())
        release.wait(10)
        return classify(self, path)

    await flat.steps("AB")
    with patch.object(Classifier, "classify", slow):
        flat.freezer.tick(timedelta(seconds=60))
        for letter in "CD":  # The timer is late, so a reading finds the walk over.
            hass.states.async_set(SENSORS[letter], "on")
            await asyncio.sleep(0)
        async_fire_time_changed_exact(hass)
        release.set()
        await flat.wait(0)
        await flat.wait(60)
    assert flat.paths == [["bedroom", "hall"], ["kitchen", "living_room"]]
    assert len(threads) == 2
    assert threading.current_thread() not in threads


async def test_a_failure_shows_and_the_watch_goes_on(flat, caplog):
    await flat.walk("AB")
    with patch.object(Classifier, "classify", side_effect=MemoryError):
        await flat.walk("BC")
        await flat.walk("CB")
    assert flat.state(LAST) == "unavailable"
    assert caplog.text.count("The analysis of Flat failed") == 1
    await flat.walk("ABABAB")
    assert flat.state(LAST) == "pacing"


@pytest.mark.parametrize("seed", range(3))
async def test_same_records_live_and_replayed(hass, furnished, replay, seed):
    flat = furnished
    hass.config_entries.async_update_entry(flat.entry, options={})
    await flat.start()
    rng, rows = Random(seed), []

    def download(letter):
        state = hass.states.get(SENSORS[letter])
        rows.append(f"{state.entity_id},{state.state},{dt_util.utcnow():%FT%T.%f}"[:-3] + "Z")

    for letter in SENSORS:
        download(letter)
    for _ in range(600):
        # Moved without firing timers, so that a reading exactly at the gap's end comes first.
        flat.freezer.tick(timedelta(seconds=rng.choices([0.125, 1.5, 12, 40], [20, 20, 1, 1])[0]))
        letter = rng.choice("AABBCD")
        flipped = "off" if flat.state(SENSORS[letter]) != "off" else "on"
        await flat.set(letter, rng.choices([flipped, "on", "unavailable"], [30, 1, 1])[0])
        download(letter)
    await flat.wait(600)
    await flat.set("A", "unknown" if flat.state(SENSORS["A"]) != "unavailable" else "off")
    download("A")

    rows.sort(key=lambda row: row.split(",")[0])
    home = "time_zone: Europe/Berlin\nsensors:\n" + "".join(
        f"  {sensor}: {{room: {er.async_get(hass).async_get(sensor).area_id}}}\n"
        for sensor in SENSORS.values()
    )
    replayed = replay("\n".join(["entity_id,state,last_changed", *rows]), home=home).records
    live = [event.data for event in flat.all_events]
    assert len({record.get("pattern") for record in live}) >= 3
    assert without_names(live) == without_names(replayed)


def without_names(records):
    named = ("device_id", "entity_id", "reason")
    return [{key: record[key] for key in record if key not in named} for record in records]
