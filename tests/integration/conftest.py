from datetime import timedelta

import pytest
from homeassistant.helpers import area_registry as ar
from homeassistant.helpers import entity_registry as er
from pytest_homeassistant_custom_component.common import (
    MockConfigEntry,
    async_capture_events,
    async_fire_time_changed_exact,
)

ROOMS = {"A": "Bedroom", "B": "Hall", "C": "Kitchen", "D": "Living room"}
SENSORS = {letter: f"binary_sensor.pir_{letter.lower()}" for letter in ROOMS}
LAST = "sensor.flat_last_pattern"
ROOM = "sensor.flat_current_room"
WALK = "event.flat_walk"


class Flat:
    def __init__(self, hass, freezer):
        self.hass, self.freezer = hass, freezer
        self.sensors = dict(SENSORS)
        self.events = async_capture_events(hass, "travel_patterns_event")
        self.entry = MockConfigEntry(
            domain="travel_patterns", title="Flat", data={"motion_sensors": list(SENSORS.values())}
        )
        self.entry.add_to_hass(hass)

    async def start(self):
        assert await self.hass.config_entries.async_setup(self.entry.entry_id)
        await self.hass.async_block_till_done()

    async def wait(self, seconds):
        self.freezer.tick(timedelta(seconds=seconds))
        async_fire_time_changed_exact(self.hass)
        await self.hass.async_block_till_done()

    async def set(self, letters, state, **attributes):
        for letter in letters:
            self.hass.states.async_set(self.sensors[letter], state, attributes)
        await self.hass.async_block_till_done()

    async def steps(self, letters):
        for letter in letters:
            await self.set(letter, "on")
            await self.wait(2)
            await self.set(letter, "off")

    async def walk(self, letters):
        await self.steps(letters)
        await self.wait(11)

    def state(self, entity_id):
        return self.hass.states.get(entity_id).state

    def attributes(self, entity_id):
        return self.hass.states.get(entity_id).attributes

    @property
    def paths(self):
        return [event.data["path"] for event in self.events]

    @property
    def counts(self):
        patterns = ("direct", "pacing", "lapping", "random")
        return [int(self.state(f"sensor.flat_{pattern}_walks_today")) for pattern in patterns]


@pytest.fixture
async def furnished(hass, freezer, enable_custom_integrations):
    await hass.config.async_set_time_zone("Europe/Berlin")
    freezer.move_to("2031-01-15 12:00:00+01:00")
    registry = er.async_get(hass)
    for letter, name in ROOMS.items():
        entity = registry.async_get_or_create(
            "binary_sensor", "test", letter, suggested_object_id=f"pir_{letter.lower()}"
        )
        registry.async_update_entity(
            entity.entity_id, area_id=ar.async_get(hass).async_create(name).id
        )
        hass.states.async_set(entity.entity_id, "off")
    return Flat(hass, freezer)


@pytest.fixture
async def flat(furnished):
    await furnished.start()
    return furnished
