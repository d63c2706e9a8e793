"""Each blueprint as a real automation, in a home that is really watched."""

import asyncio
from pathlib import Path

import pytest
from homeassistant.helpers import area_registry as ar
from homeassistant.setup import async_setup_component
from homeassistant.util.yaml import load_yaml_dict
from pytest_homeassistant_custom_component.common import async_mock_service

from custom_components.travel_patterns.engine.records import ALERT_TYPES
from tests.helpers import INTEGRATION

from .conftest import WANDERING

STATUS = "sensor.flat_status"
HALL, BATHROOM, READING = "light.hall", "light.bathroom", "light.reading"
BEDSIDE, SPEAKER = "binary_sensor.bedside", "media_player.speaker"


@pytest.fixture
async def automate(hass, furnished):
    async def make(blueprint, **inputs):
        async def settle():  # Waiting for all tasks would wait for the automation's delays.
            for _ in range(3):
                await furnished.yield_briefly()
                await asyncio.gather(*hass._background_tasks, return_exceptions=True)  # noqa: SLF001

        used = {"path": f"travel_patterns/{blueprint}.yaml", "input": inputs}
        config = {"automation": {"alias": "Mine", "use_blueprint": used}}
        assert await async_setup_component(hass, "automation", config)
        await furnished.settle()
        assert furnished.state("automation.mine") == "on"
        furnished.settle = settle

    yield make
    await hass.services.async_call("automation", "turn_off", {"entity_id": "all"}, blocking=True)


@pytest.fixture
async def asleep(hass, furnished, automate, request):
    """The resident sleeps at one o'clock, with a reading light on."""

    def switch(call):
        level = round(2.55 * call.data.get("brightness_pct", 0)) or None
        for light in call.data["entity_id"]:
            hass.states.async_set(light, call.service.removeprefix("turn_"), {"brightness": level})

    for action in ("turn_on", "turn_off"):
        hass.services.async_register("light", action, switch)
    for entity in (HALL, BATHROOM, BEDSIDE):
        hass.states.async_set(entity, "off")
    hass.states.async_set(READING, "on", {"brightness": 20})
    furnished.freezer.move_to(f"2031-01-16 {getattr(request, 'param', '00:40')}+01:00")
    await furnished.start()
    await furnished.walk("BA")
    await furnished.wait_minutes(20, 5)
    assert furnished.state(STATUS) == "asleep"
    return furnished


def lit(hass):
    lights = hass.states.async_all("light")
    return {each.entity_id: each.attributes["brightness"] for each in lights if each.state == "on"}


async def test_lights_come_on_with_the_first_step_and_stay_until_sleep(hass, asleep, automate):
    await automate("night_lights", status=STATUS, lights=[HALL, BATHROOM, READING])
    await asleep.walk("A")
    assert lit(hass) == {READING: 20}
    await asleep.set("B", "on")
    assert lit(hass) == {HALL: 38, BATHROOM: 38, READING: 20}
    await asleep.wait(2)
    await asleep.set("B", "off")
    await asleep.wait_minutes(30, 5)
    assert HALL in lit(hass)
    hass.states.async_set(BATHROOM, "on", {"brightness": 255})
    await asleep.walk("BA")
    await asleep.wait_minutes(13)
    assert lit(hass) == {BATHROOM: 255, READING: 20}
    await asleep.set("B", "on")
    assert lit(hass) == {HALL: 38, BATHROOM: 255, READING: 20}


async def test_a_bedside_sensor_lights_them_sooner(hass, asleep, automate):
    await automate("night_lights", status=STATUS, lights=[HALL], bedside=[BEDSIDE], brightness=4)
    asleep.sensors["S"] = BEDSIDE
    for _ in range(3):
        await asleep.set("S", "on")
        await asleep.wait(90)
        await asleep.set("S", "off")
        await asleep.wait(50)
        assert lit(hass) == {HALL: 10, READING: 20}
    await asleep.wait(20)
    assert lit(hass) == {READING: 20}


@pytest.mark.parametrize(("morning", "comes_on"), [("01:30:00", True), ("00:50:00", False)])
async def test_the_morning_ends_the_night_lights(hass, asleep, automate, morning, comes_on):
    await automate("night_lights", status=STATUS, lights=[HALL], morning=morning)
    await asleep.walk("BC")
    assert (HALL in lit(hass)) == comes_on
    await asleep.wait_minutes(35, 5)
    assert lit(hass) == {READING: 20}


async def test_a_restart_or_an_outage_lights_nothing(hass, asleep, automate):
    await automate("night_lights", status=STATUS, lights=[HALL])
    await asleep.restart()
    await asleep.wait(60)
    await asleep.set("ABCD", "unavailable")
    await asleep.set("ABCD", "off")
    await asleep.wait(60)
    assert lit(hass) == {READING: 20}


@pytest.fixture
async def said(hass, flat, automate):
    """What the speaker said, and how loudly."""
    words = []

    def set_volume(call):
        hass.states.async_set(SPEAKER, "idle", {"volume_level": call.data["volume_level"]})

    def speak(call):
        words.append((call.data["message"], flat.attributes(SPEAKER)["volume_level"]))

    hass.services.async_register("media_player", "volume_set", set_volume)
    hass.services.async_register("tts", "speak", speak)
    hass.states.async_set(SPEAKER, "idle", {"volume_level": 0.8})
    await automate(
        "calm_prompt", wandering=WANDERING, speaker=SPEAKER, voice="tts.voice", message="Sit down."
    )
    return words


async def test_the_prompt_is_quiet_and_said_twice_at_most(flat, said):
    await flat.wander()
    assert said == [("Sit down.", 0.25)]
    await flat.pace(660)
    assert flat.state(WANDERING) == "on"
    assert said == [("Sit down.", 0.25)] * 2
    assert flat.attributes(SPEAKER)["volume_level"] == 0.8


async def test_the_prompt_ends_with_the_bout_and_then_keeps_silent(hass, flat, said):
    for minutes, times in ((0, 1), (10, 1), (60, 2)):
        await flat.wait_minutes(minutes)
        hass.states.async_set(WANDERING, "on")
        await flat.wait(1)
        hass.states.async_set(WANDERING, "off")
        await flat.wait(61)
        assert len(said) == times


async def test_any_action_on_an_alert(hass, flat, automate):
    names = {"bedroom": "{{ 7 * 7 }}", "hall": "[1, 2]"}
    for area, name in names.items():
        ar.async_get(hass).async_update(area, name=name)
    calls = async_mock_service(hass, "test", "note")
    data = {key: f"{{{{ {key} }}}}" for key in ("alert", "reason", "rooms", "home", "how")}
    await automate(
        "on_alert",
        home=flat.entry.runtime_data.device.id,
        alerts=["wandering_started"],
        when_raised=[{"action": "test.note", "data": data}],
        when_ended=[{"action": "test.note", "data": {"ended": "{{ alert }}, {{ how }}"}}],
    )
    await flat.wander()
    await flat.press("acknowledge_alert")
    await flat.rest()
    await flat.set("ABCD", "unavailable")
    await flat.wait_minutes(12)
    await flat.set("ABCD", "off")
    await flat.wait_minutes(12)
    assert flat.types[-2:] == ["cannot_see", "alert_cleared"]
    (alert,) = flat.of("wandering_started")
    assert names["bedroom"] in alert["reason"]
    raised = {"alert": "wandering_started", "home": "Flat", "how": None}
    assert [call.data for call in calls] == [
        raised | {"reason": alert["reason"], "rooms": [names[room] for room in alert["rooms"]]},
        {"ended": "wandering_started, over"},
    ]
    await flat.call("automation.trigger", "automation.mine")
    assert calls[-1].data == raised | {"reason": "", "rooms": []}


def test_every_alert_can_be_picked():
    picker = load_yaml_dict(INTEGRATION / "blueprints/on_alert.yaml")["blueprint"]["input"][
        "alerts"
    ]
    offered = [option["value"] for option in picker["selector"]["select"]["options"]]
    assert offered == picker["default"] == list(ALERT_TYPES)


async def test_the_heartbeat_stops_when_nothing_is_watched(hass, flat, automate):
    beats = async_mock_service(hass, "rest_command", "heartbeat")
    await automate("heartbeat", status=STATUS, heartbeat=[{"action": "rest_command.heartbeat"}])
    await flat.wait(301)
    await flat.wait(300)
    assert len(beats) == 2
    await flat.set("ABCD", "unavailable")
    await flat.wait(300)
    await flat.set("ABCD", "off")
    await flat.stop()
    await flat.wait(300)
    assert len(beats) == 2


@pytest.fixture
def folder(hass):
    return Path(hass.config.path("blueprints/automation"))


async def test_cores_examples_are_installed_too(folder, flat):
    assert (folder / "homeassistant" / "motion_light.yaml").exists()


async def test_a_changed_copy_is_left_alone(folder, furnished):
    file = folder / "travel_patterns/heartbeat.yaml"
    file.parent.mkdir(parents=True)
    file.write_text("mine")
    await furnished.start()
    assert file.read_text() == "mine"
    assert len(list(file.parent.iterdir())) == 4


async def test_the_home_is_watched_even_if_they_cannot_be_written(folder, furnished, caplog):
    folder.mkdir(parents=True)
    (folder / "travel_patterns").write_text("in the way")
    await furnished.start()
    assert "The blueprints could not be installed" in caplog.text
    assert furnished.state(STATUS) == "resting"
