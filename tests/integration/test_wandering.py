"""The entities that show wandering, and the settings for it."""

from dataclasses import replace
from datetime import datetime, time
from unittest.mock import patch

import pytest
from homeassistant.const import EVENT_STATE_CHANGED
from homeassistant.exceptions import ServiceValidationError
from homeassistant.helpers import area_registry as ar
from pytest_homeassistant_custom_component.common import async_capture_events

from custom_components.travel_patterns import rooms
from custom_components.travel_patterns.engine.core import Engine
from custom_components.travel_patterns.engine.records import Phrase
from custom_components.travel_patterns.engine.sensing.report import Sight

from .conftest import ALERT, VISITORS, WANDERING

MINUTES = "sensor.flat_wandering_today"
CHECK = "sensor.flat_sensor_check"


def minutes_between(start, end):
    return round((datetime.fromisoformat(end) - datetime.fromisoformat(start)).total_seconds() / 60)


async def test_a_bout_shows_while_it_lasts_and_is_added_up(flat):
    assert (flat.state(WANDERING), flat.state(MINUTES)) == ("off", "0")
    await flat.wander()
    assert flat.state(WANDERING) == "on"
    assert sorted(flat.attributes(WANDERING)["rooms"]) == ["Bedroom", "Hall"]
    assert flat.attributes(ALERT)["reason"] == flat.records[0]["reason"]
    at_alert = int(flat.state(MINUTES))
    changes = async_capture_events(flat.hass, EVENT_STATE_CHANGED)
    await flat.pace(300)
    assert int(flat.state(MINUTES)) - at_alert == pytest.approx(5, abs=1)
    assert sum(event.data["entity_id"] in (WANDERING, MINUTES) for event in changes) < 10
    await flat.rest()
    await flat.restart()
    ended = flat.records[1]
    assert flat.state(WANDERING) == "off"
    assert int(flat.state(MINUTES)) == minutes_between(ended["start"], ended["end"])


async def test_a_bout_is_split_at_midnight(furnished):
    flat = furnished
    flat.freezer.move_to("2031-01-15 23:50:00+01:00")
    await flat.start()
    await flat.pace(900)
    await flat.rest()
    today = minutes_between("2031-01-16 00:00:00+01:00", flat.records[1]["end"])
    assert int(flat.state(MINUTES)) == today > 0


async def test_never_off_while_it_cannot_see(flat):
    await flat.set("ABCD", "unavailable")
    assert flat.state(WANDERING) == "unavailable"
    await flat.set("ABCD", "off")
    assert flat.state(WANDERING) == "off"


async def test_not_off_until_a_failed_engine_has_worked_for_a_while(flat):
    with patch.object(Engine, "feed", side_effect=ValueError):
        await flat.steps("A")
    await flat.walk("CD")
    assert (flat.state(WANDERING), "analysis_failed" in flat.repairs) == ("unavailable", True)
    await flat.wait(600)
    await flat.walk("CD")
    assert (flat.state(WANDERING), "analysis_failed" in flat.repairs) == ("off", False)


async def test_settings_reach_the_engine_at_once_and_are_kept(flat):
    with patch.object(Engine, "set_home", autospec=True, side_effect=Engine.set_home) as set_home:
        await flat.call("select.select_option", "select.flat_sensitivity", option="low")
        await flat.call("time.set_value", "time.flat_night_starts", time="21:30")
        await flat.call("switch.turn_on", VISITORS)
        await flat.wait(90)
        await flat.call("switch.turn_off", VISITORS)
    home = set_home.call_args.args[1]
    ((start, end),) = home.visits
    assert (home.sensitivity, home.night, end - start) == ("low", (time(21, 30), time(6)), 90)
    with pytest.raises(ServiceValidationError, match="same time"):
        await flat.call("time.set_value", "time.flat_night_ends", time="21:30")
    await flat.restart()
    assert flat.entry.runtime_data.home == home
    shown = ("select.flat_sensitivity", "time.flat_night_starts", "time.flat_night_ends", VISITORS)
    assert [flat.state(entity) for entity in shown] == ["low", "21:30:00", "06:00:00", "off"]


async def test_a_visit_expires_while_home_assistant_is_down(hass, flat):
    hass.config_entries.async_update_entry(flat.entry, options={"visit_hours": 1})
    await flat.call("switch.turn_on", VISITORS)
    await flat.stop()
    await flat.wait(3601)
    await flat.start()
    assert flat.state(VISITORS) == "off"


async def test_the_advice_shows_where_an_owner_looks(hass, flat):
    form = await hass.config_entries.options.async_init(flat.entry.entry_id)
    assert flat.state(CHECK) == "learning"
    assert flat.attributes(CHECK)["advice"][0] in form["description_placeholders"]["advice"]

    set_home = Engine.set_home

    def find_limited(engine, home):
        set_home(engine, home)
        engine.report = replace(engine.report, level=Sight.LIMITED, advice=(Phrase("hall", {}),))

    with (
        patch.object(Engine, "set_home", find_limited),
        patch.object(rooms, "word", lambda key, _, name_of, __: f"Move {name_of(key)}."),
    ):
        ar.async_get(hass).async_update("hall", name="*Landing*")
        await flat.settle()
    assert (flat.state(CHECK), flat.attributes(CHECK)["advice"]) == ("limited", ["Move *Landing*."])
    assert flat.repairs["limited_sight"]["details"] == r"- Move \*Landing\*."
