"""Sensor health, changes in the routine, and the morning summary."""

import time
from unittest.mock import patch

import pytest
from homeassistant.helpers import device_registry as dr
from homeassistant.helpers import entity_registry as er
from pytest_homeassistant_custom_component.common import MockConfigEntry, async_mock_service

from custom_components.travel_patterns.engine.core import Engine
from custom_components.travel_patterns.engine.records import Phrase, RoutineChange

from .conftest import SENSORS
from .family import add_contact

PROBLEMS = "sensor.flat_sensor_problems"


@pytest.fixture
def set_battery(hass, furnished):
    other = MockConfigEntry(domain="test")
    other.add_to_hass(hass)

    def set_battery(letter, level):
        device = dr.async_get(hass).async_get_or_create(
            config_entry_id=other.entry_id, identifiers={("test", letter)}
        )
        registry, is_binary = er.async_get(hass), level in ("on", "off")
        registry.async_update_entity(SENSORS[letter], device_id=device.id)
        battery = registry.async_get_or_create(
            "binary_sensor" if is_binary else "sensor", "test", f"{letter}%", device_id=device.id
        )
        unit = {} if is_binary else {"unit_of_measurement": "%"}
        hass.states.async_set(battery.entity_id, level, {"device_class": "battery", **unit})

    return set_battery


async def test_several_problems_are_one_notice_and_one_repair(cara, flat, set_battery):
    set_battery("A", "9")
    set_battery("B", "on")
    set_battery("D", "80")
    for _ in range(6):
        await flat.set("C", "unavailable")
        await flat.wait(30)
        await flat.set("C", "off")
        await flat.wait(30)
    await flat.wait_minutes(12)
    assert (cara.titles, cara.rings, flat.state(PROBLEMS)) == (["Flat: Sensor problem"], 0, "3")
    for text in (cara.last_text, flat.repairs["sensor_problems"]["details"]):
        assert [f"pir {letter}" in text.lower() for letter in "abcd"] == [True, True, True, False]

    for level in ("unavailable", "22", "9"):
        set_battery("A", level)
        await flat.restart()
        await flat.wait_minutes(12 * 60, step=240)
    assert (cara.titles.count("Flat: Sensor problem"), len(flat.of("sensor_problem"))) == (1, 3)
    set_battery("A", "100")
    set_battery("B", "off")
    await flat.steps("AB")
    await flat.wait_minutes(10)
    assert ("sensor_problems" in flat.repairs, flat.state(PROBLEMS)) == (False, "0")


async def test_changes_wait_for_the_morning_also_over_a_restart(cara, flat):
    await flat.wait(12 * 3600)
    for measure in ("night_trips", "out_minutes"):
        change = RoutineChange(time.time(), measure, 1, 4, Phrase("engine_failed", {}))
        with patch.object(Engine, "feed", return_value=[change]):
            await flat.set("D", "on" if measure == "night_trips" else "off")
    reason = flat.attributes("event.flat_notice")["reason"]
    await flat.restart()
    await flat.wait_minutes(8 * 60 + 55, step=107)
    assert cara.messages == []
    await flat.wait_minutes(6)
    await flat.kill()
    await flat.start()
    await flat.wait_minutes(3)
    assert (cara.titles, cara.rings) == (
        ["Flat: Morning summary", "Flat: Change in the routine"],
        0,
    )
    assert cara.last_text.count(reason) == 2


async def test_the_summary_goes_daily_to_those_who_want_it_but_not_while_away(cara, anna, flat):
    await flat.steps("AB")
    await flat.call("time.set_value", "time.flat_morning_messages", time="12:05")
    await flat.wait_minutes(6)
    assert (cara.titles, anna.titles) == (["Flat: Morning summary"], [])
    assert "Hall" in cara.last_text
    await flat.wait_minutes(24 * 60, step=240)
    (alert,) = flat.of("inactivity")
    assert f"There was an alert at {alert['time'][11:16]}: No movement." in cara.last_text
    await flat.call("date.set_value", "date.flat_away_until", date="2031-01-20")
    await flat.wait(86_400)
    assert cara.titles == ["Flat: Morning summary"] * 2 + ["Flat: Away"]


async def test_a_summary_that_fails_does_not_read_as_fine(cara, flat):
    await flat.call("time.set_value", "time.flat_morning_messages", time="12:00")
    with patch.object(Engine, "morning_summary", side_effect=KeyError):
        await flat.wait_minutes(2)
    assert "Please check on the resident" in cara.last_text


async def test_a_target_that_comes_late_is_told_once(hass, flat):
    add_contact(flat, "Dan", "action:sms")
    await flat.call("switch.turn_on", "switch.flat_away")
    await flat.restart()
    texts = async_mock_service(hass, "notify", "sms")
    await flat.wait_minutes(3)
    assert [call.data["title"] for call in texts] == ["Flat: Away"]


async def test_an_alert_that_everyone_has_declined_is_named(flat, new_phone):
    add_contact(flat, "Dan", (await new_phone("Dan's phone")).key, declined=["long_outing"])
    await flat.settle()
    assert flat.repairs == {"unheard_alerts": {"home": "Flat", "details": "- Long outing"}}
