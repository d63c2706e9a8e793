from pathlib import Path

from homeassistant.setup import async_setup_component
from pytest_homeassistant_custom_component.common import async_mock_service

INSTALLED = "travel_patterns/heartbeat.yaml"


async def test_the_heartbeat_stops_when_nothing_is_watched(hass, flat):
    beats = async_mock_service(hass, "rest_command", "heartbeat")
    inputs = {"status": "sensor.flat_status", "heartbeat": [{"action": "rest_command.heartbeat"}]}
    automation = {"use_blueprint": {"path": INSTALLED, "input": inputs}}
    assert await async_setup_component(hass, "automation", {"automation": automation})
    await flat.wait(301)
    await flat.wait(300)
    assert len(beats) == 2
    await flat.set("ABCD", "unavailable")
    await flat.wait(300)
    await flat.set("ABCD", "off")
    await flat.stop()
    await flat.wait(300)
    assert len(beats) == 2
    await hass.services.async_call("automation", "turn_off", {"entity_id": "all"}, blocking=True)


async def test_cores_examples_are_installed_too(hass, flat):
    folder = Path(hass.config.path("blueprints/automation"))
    assert (folder / "homeassistant" / "motion_light.yaml").exists()


async def test_a_changed_copy_is_left_alone(hass, furnished):
    file = Path(hass.config.path("blueprints/automation")) / INSTALLED
    file.parent.mkdir(parents=True)
    file.write_text("mine")
    await furnished.start()
    assert file.read_text() == "mine"
