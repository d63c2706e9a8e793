"""Faults of the sensors, and of single branches of the engine."""

from unittest.mock import patch

import pytest
from homeassistant.const import EVENT_STATE_CHANGED
from homeassistant.helpers import entity_registry as er
from pytest_homeassistant_custom_component.common import async_capture_events

from custom_components.travel_patterns.engine.care.overview import Overview
from custom_components.travel_patterns.engine.care.watch import CareWatch
from custom_components.travel_patterns.engine.learned import Learned
from custom_components.travel_patterns.engine.travel.episodes import Segmenter
from custom_components.travel_patterns.engine.wandering.watch import Watch
from custom_components.travel_patterns.walking.tally import Tally
from custom_components.travel_patterns.walking.wandering import WanderingState

from .conftest import ROOM, SENSORS
from .test_care import NOW, potter, set_ceilings

EVERYTHING = {"episode", "wandering_started", "inactivity"}


@pytest.mark.parametrize(
    ("broken", "method", "lost"),
    [
        (Segmenter, "add_signal", "episode"),
        (Watch, "advance", "wandering_started"),
        (CareWatch, "observe", "inactivity"),
        (Overview, "take", None),
        (Learned, "updated", "wandering_started"),
        (Tally, "async_add_walk", None),
        (WanderingState, "async_update", None),
    ],
)
async def test_a_branch_that_fails_leaves_the_others_working(anna, flat, broken, method, lost):
    await set_ceilings(flat, inactivity=15)
    with patch.object(broken, method, side_effect=RuntimeError):
        await flat.pace(420)
        assert flat.state(NOW) in ("cannot_see", "needs_attention")
        await flat.wait_minutes(20)
    assert {event.data["type"] for event in flat.all_events} >= EVERYTHING - {lost}
    assert ("Flat: No movement" in anna.titles) or lost == "inactivity"
    assert "cannot_see" in [record["status"] for record in flat.of("status")]


async def test_a_sensor_that_floods_is_left_out_and_hides_no_stillness(hass, anna, flat):
    await set_ceilings(flat, inactivity=15)
    await potter(flat)
    changes = async_capture_events(hass, EVENT_STATE_CHANGED)
    for _ in range(20):
        for state in ("on", "off") * 300:
            hass.states.async_set(SENSORS["C"], state)
        await flat.wait(50)
    assert flat.attributes(ROOM)["unavailable_sensors"] == [SENSORS["C"]]
    assert {"Flat: No movement", "Flat: Can't see"} & set(anna.titles)
    assert "Pir c" in flat.repairs["sensor_problems"]["details"]
    assert sum(event.data["entity_id"] != SENSORS["C"] for event in changes) < 30
    assert flat.query("SELECT count(*) FROM readings")[0][0] < 700
    await flat.wait_minutes(3)
    await flat.walk("BC")
    assert flat.paths[-1] == ["hall", "kitchen"]


async def test_a_bridge_that_keeps_dropping_is_no_life_and_one_repair(anna, flat):
    await set_ceilings(flat, inactivity=20)
    await potter(flat)
    await flat.wait(60)
    walks = flat.paths
    for _ in range(12):
        await flat.set("ABCD", "unavailable")
        assert flat.state(NOW) in ("cannot_see", "needs_attention")
        await flat.wait(5)
        await flat.set("ABCD", "on")  # as the bridge remembers them
        await flat.wait(2)
        await flat.set("ABCD", "off")
        await flat.wait_minutes(2)
    assert (flat.paths, flat.types) == (walks, ["inactivity"])
    assert list(flat.repairs) in ([], ["sensor_problems"])


async def test_a_removed_sensor_is_named_and_its_replacement_takes_over(hass, cara, flat):
    registry, kitchen = er.async_get(hass), SENSORS["C"]
    await flat.walk("BC")
    registry.async_remove(kitchen)
    hass.states.async_remove(kitchen)
    await flat.wait(60)
    assert flat.attributes(ROOM)["unavailable_sensors"] == [kitchen]
    for _ in range(9):
        await flat.walk("BD")
        await flat.wait(1800)
    assert "pir" in flat.repairs["sensor_problems"]["details"].lower()
    new = registry.async_get_or_create("binary_sensor", "test", "new").entity_id
    registry.async_update_entity(new, area_id="kitchen", new_entity_id=kitchen)
    await flat.set("C", "off")
    await flat.walk("BC")
    await flat.wait(60)
    assert (flat.paths[-1], flat.state(NOW)) == (["hall", "kitchen"], "active")
    assert "sensor_problems" not in flat.repairs
    assert flat.entry.runtime_data.lasting_ids[kitchen] == registry.async_get(kitchen).id


async def test_a_busy_home_writes_its_room_and_counts_late_but_loses_none(hass, flat):
    await flat.wait(3600)
    await flat.walk("AB")
    await flat.walk("BC")
    assert (flat.state(ROOM), flat.counts[0], len(flat.paths)) == ("Bedroom", 0, 2)
    assert flat.attributes("sensor.flat_last_pattern")["path"] == ["Bedroom", "Hall"]
    await flat.wait(60)
    assert flat.state(ROOM) == "Kitchen"
    await flat.wait_minutes(15)
    assert flat.counts[0] == 2
    assert flat.attributes("sensor.flat_last_pattern")["path"] == ["Hall", "Kitchen"]
    flat.freezer.move_to("2031-01-15 23:58:00+01:00")
    await flat.walk("CB")
    changes = async_capture_events(hass, EVENT_STATE_CHANGED)
    await flat.wait(120)
    direct = [e.data["new_state"].state for e in changes if "direct" in e.data["entity_id"]]
    assert direct == ["3", "0"]


@pytest.mark.parametrize("how", ["stop", "kill"])
async def test_a_restart_during_a_hold_leaves_nothing_stuck(anna, flat, how):
    await set_ceilings(flat, inactivity=20)
    await potter(flat)
    await flat.set("C", "on")
    await flat.wait(60)
    await getattr(flat, how)()
    await flat.set("C", "off")
    await flat.start()
    await flat.wait_minutes(12, step=4)
    assert (flat.state(NOW), flat.state(ROOM)) == ("resting", "unknown")
    await flat.wait_minutes(12, step=4)
    assert flat.types == ["inactivity"]
