from unittest.mock import patch

import pytest
from homeassistant.config_entries import ConfigEntryState
from homeassistant.const import EVENT_HOMEASSISTANT_STOP
from homeassistant.helpers import area_registry as ar
from homeassistant.helpers import device_registry as dr
from homeassistant.helpers import entity_registry as er
from pytest_homeassistant_custom_component.common import MockConfigEntry

from custom_components.travel_patterns.engine.travel.classifier import Classifier

from .conftest import LAST, ROOM, SENSORS, WALK

DIRECT = "sensor.flat_direct_walks_today"


async def rename(flat, letter):
    old, new = flat.sensors[letter], "binary_sensor.renamed"
    er.async_get(flat.hass).async_update_entity(old, new_entity_id=new)
    flat.hass.states.async_remove(old)
    flat.sensors[letter] = new
    await flat.set(letter, "off")


async def test_follows_a_rename_in_the_middle_of_a_walk(flat):
    await flat.steps("AB")
    await rename(flat, "C")
    await flat.walk("CD")
    assert flat.paths == [["bedroom", "hall", "kitchen", "living_room"]]
    assert flat.attributes(ROOM)["unavailable_sensors"] == []


async def test_follows_a_rename_while_unloaded(hass, flat):
    hass.config_entries.async_update_entry(
        flat.entry, options={"wide_view_sensors": [SENSORS["C"]]}
    )
    await hass.config_entries.async_unload(flat.entry.entry_id)
    await rename(flat, "C")
    await flat.start()
    await flat.walk("BC")
    assert flat.paths == [["hall", "kitchen"]]
    assert flat.entry.options == {"wide_view_sensors": ["binary_sensor.renamed"]}


async def test_bus_event_names_the_renamed_event_entity(hass, flat):
    er.async_get(hass).async_update_entity(WALK, new_entity_id="event.mum")
    await flat.walk("AB")
    assert flat.events[0].data["entity_id"] == "event.mum"
    assert flat.attributes("event.mum")["event_type"] == "direct"


async def test_follows_moves_of_entities_and_devices(hass, flat):
    other = MockConfigEntry(domain="test")
    other.add_to_hass(hass)
    device = dr.async_get(hass).async_get_or_create(
        config_entry_id=other.entry_id, identifiers={("test", "pir")}
    )
    er.async_get(hass).async_update_entity(SENSORS["A"], area_id=None, device_id=device.id)
    await flat.set("A", "off", friendly_name="Loose sensor")
    await flat.walk("AB")
    dr.async_get(hass).async_update_device(device.id, area_id="kitchen")
    await flat.walk("AB")
    ar.async_get(hass).async_delete("hall")
    await flat.walk("AB")
    assert flat.paths == [[SENSORS["A"], "hall"], ["kitchen", "hall"], ["kitchen", SENSORS["B"]]]


async def test_a_renamed_area_keeps_its_id_and_shows_its_name(hass, flat):
    await flat.walk("AB")
    ar.async_get(hass).async_update("hall", name="Landing")
    await flat.wait(0)
    assert (flat.state(ROOM), flat.attributes(ROOM)["room_id"]) == ("Landing", "hall")
    assert flat.attributes(LAST)["path"] == ["Bedroom", "Landing"]
    assert len(flat.events) == 1


async def test_sensors_that_appear_late(hass, furnished):
    for sensor in SENSORS.values():
        hass.states.async_remove(sensor)
    await furnished.start()
    assert furnished.state(ROOM) == "unavailable"
    await furnished.set("ABCD", "on")
    await furnished.set("ABCD", "off")
    await furnished.walk("CB")
    assert furnished.paths == [["kitchen", "hall"]]


async def test_reload_keeps_counts_and_the_walk_under_way(hass, flat):
    await flat.walk("AB")
    await flat.steps("ABABAB")
    await hass.config_entries.async_reload(flat.entry.entry_id)
    await flat.wait(60)
    assert (flat.counts, flat.state(LAST), len(flat.events)) == ([1, 1, 0, 0], "pacing", 2)


async def test_stopping_saves_the_walk_under_way(hass, flat):
    await flat.steps("AB")
    hass.bus.async_fire(EVENT_HOMEASSISTANT_STOP)
    await hass.async_block_till_done()
    assert [record["path"] for record in flat.stored_records] == [["bedroom", "hall"]]
    assert await hass.config_entries.async_unload(flat.entry.entry_id)


@pytest.mark.parametrize(("hours", "counts"), [(1, [0, 0, 1, 0]), (24, [0, 0, 0, 0])])
async def test_counts_outlast_a_stop_within_the_day(flat, hours, counts):
    await flat.walk("BCDBCD")
    await flat.stop()
    await flat.wait(hours * 3600)
    await flat.start()
    assert (flat.counts, flat.state(LAST), len(flat.events)) == (counts, "lapping", 1)


async def test_counts_start_again_at_local_midnight(flat):
    await flat.walk("AB")
    await flat.wait(12 * 3600 - 16)
    assert flat.counts == [1, 0, 0, 0]
    await flat.wait(2)
    assert flat.counts == [0, 0, 0, 0]
    assert flat.attributes(DIRECT)["state_class"] == "total"
    assert flat.attributes(DIRECT)["last_reset"] == "2031-01-16T00:00:00+01:00"


async def test_counts_outlast_a_boot_with_an_unset_clock(hass, flat):
    await flat.walk("AB")
    flat.freezer.move_to("2031-01-10 12:00:00+01:00")
    await hass.config_entries.async_reload(flat.entry.entry_id)
    await flat.wait(5 * 86_400)
    assert flat.counts == [1, 0, 0, 0]


async def test_counts_turn_again_after_a_clock_that_was_far_ahead(hass, flat):
    await flat.walk("AB")
    flat.freezer.move_to("2030-01-10 12:00:00+01:00")
    await hass.config_entries.async_reload(flat.entry.entry_id)
    await flat.wait(86_400)
    assert flat.counts == [0, 0, 0, 0]


async def test_unload_and_removal_leave_only_the_history(hass, flat):
    await hass.config_entries.async_unload(flat.entry.entry_id)
    listeners = hass.bus.async_listeners()
    await flat.start()
    await hass.config_entries.async_unload(flat.entry.entry_id)
    await flat.walk("AB")
    assert flat.events == []
    assert all(n <= listeners.get(event, 0) for event, n in hass.bus.async_listeners().items())
    await hass.config_entries.async_remove(flat.entry.entry_id)
    assert flat.repairs == {}
    assert set(flat.file.parent.iterdir()) == {flat.file, flat.file.with_suffix(".removed.json")}


async def test_homes_are_apart(hass, flat):
    sensors = [SENSORS["C"], SENSORS["D"]]
    annex = MockConfigEntry(
        domain="travel_patterns", title="Annex", data={"motion_sensors": sensors}
    )
    annex.add_to_hass(hass)
    assert await hass.config_entries.async_setup(annex.entry_id)
    await flat.walk("AB")
    assert (flat.state(DIRECT), flat.state("sensor.annex_direct_walks_today")) == ("1", "0")


async def test_repair_while_all_sensors_share_a_room(hass, flat):
    assert "one_room" not in flat.repairs
    for sensor in SENSORS.values():
        er.async_get(hass).async_update_entity(sensor, area_id="hall")
    await flat.wait(0)
    assert "one_room" in flat.repairs
    er.async_get(hass).async_update_entity(SENSORS["A"], area_id="bedroom")
    await flat.wait(0)
    assert "one_room" not in flat.repairs


async def test_damaged_model(hass, furnished, tmp_path):
    (tmp_path / "model.onnx").touch()
    load = Classifier.load
    with patch.object(Classifier, "load", lambda: load(tmp_path / "model.onnx")):
        await hass.config_entries.async_setup(furnished.entry.entry_id)
    assert furnished.entry.state is ConfigEntryState.SETUP_ERROR
    assert "Download Travel Patterns again" in furnished.entry.reason
    assert "the model file is empty" in furnished.entry.reason
    assert await hass.config_entries.async_reload(furnished.entry.entry_id)
