import asyncio
import json
import sqlite3
from contextlib import closing
from datetime import timedelta
from itertools import cycle
from pathlib import Path

import pytest
from homeassistant.helpers import area_registry as ar
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers import issue_registry as ir
from homeassistant.setup import async_setup_component
from pytest_homeassistant_custom_component.common import (
    MockConfigEntry,
    async_capture_events,
    async_fire_time_changed_exact,
)

from custom_components.travel_patterns.engine.records import ALERT_TYPES

from .family import Phone, add_contact

ROOMS = {"A": "Bedroom", "B": "Hall", "C": "Kitchen", "D": "Living room"}
SENSORS = {letter: f"binary_sensor.pir_{letter.lower()}" for letter in ROOMS}
LAST = "sensor.flat_last_pattern"
ROOM = "sensor.flat_current_room"
WALK = "event.flat_walk"
ALERT = "event.flat_alert"
DAILY_LIFE = "event.flat_daily_life"
STATUS = "sensor.flat_alert_status"
WANDERING = "binary_sensor.flat_wandering"
VISITORS = "switch.flat_visitors"


async def pass_forms(hass, form, **answers_by_step):
    """Go through a config flow, with the defaults of each step that has no answers."""
    while form["type"] == "form" and not form["errors"]:
        answers = answers_by_step.get(form["step_id"], {})
        form = await hass.config_entries.flow.async_configure(form["flow_id"], answers)
    await hass.async_block_till_done(wait_background_tasks=True)
    return form


class Flat:
    def __init__(self, hass, freezer):
        self.hass, self.freezer = hass, freezer
        self.sensors = dict(SENSORS)
        self.all_events = async_capture_events(hass, "travel_patterns_event")
        self.entry = MockConfigEntry(
            domain="travel_patterns",
            title="Flat",
            data={"motion_sensors": list(SENSORS.values())},
            options={"episode_gap": 12},
        )
        self.entry.add_to_hass(hass)
        self.file = Path(hass.config.path(f".storage/travel_patterns/{self.entry.entry_id}.db"))
        self.waits_for_background = True
        self._paced = cycle("AB")

    async def settle(self):
        await self.hass.async_block_till_done(wait_background_tasks=self.waits_for_background)

    async def yield_briefly(self):
        for _ in range(5):
            await asyncio.sleep(0)

    async def start(self):
        assert await self.hass.config_entries.async_setup(self.entry.entry_id)
        await self.settle()

    async def stop(self):
        assert await self.hass.config_entries.async_unload(self.entry.entry_id)

    async def restart(self):
        await self.stop()
        await self.start()

    async def reconfigure(self, name="Flat", motion_sensors=None, **answers_by_step):
        sensors = motion_sensors or self.entry.data["motion_sensors"]
        first = {"name": name, "motion_sensors": sensors}
        form = await self.entry.start_reconfigure_flow(self.hass)
        return await pass_forms(self.hass, form, reconfigure=first, **answers_by_step)

    async def kill(self):
        """Leave the files as they are at this moment, with nothing flushed or closed."""
        files = self.copy_files()
        await self.stop()
        self.put_back(files)

    def copy_files(self):
        return {f: f.read_bytes() for f in self.file.parent.iterdir() if f.suffix != ".db-shm"}

    def put_back(self, files):
        for file in self.file.parent.iterdir():
            file.unlink()
        for file, content in files.items():
            file.write_bytes(content)

    def query(self, sql):
        with closing(sqlite3.connect(self.file)) as connection:
            return connection.execute(sql).fetchall()

    async def call(self, action, entity_id, context=None, **fields):
        await self.hass.services.async_call(
            *action.split("."), {"entity_id": entity_id, **fields}, blocking=True, context=context
        )
        await self.settle()

    async def press(self, button, context=None):
        await self.call("button.press", f"button.flat_{button}", context)

    async def wait(self, seconds):
        self.freezer.tick(timedelta(seconds=seconds))
        async_fire_time_changed_exact(self.hass)
        await self.settle()

    def set_clock(self, seconds):
        """Set the time of day, as NTP does. The loop's own clock runs on."""
        loop_time = self.hass.loop.time
        self.freezer.tick(timedelta(seconds=seconds))
        self.hass.loop.time = lambda: loop_time() - seconds

    async def wait_minutes(self, minutes, step=1):
        for _ in range(minutes // step):
            await self.wait(60 * step)

    async def set(self, letters, state, **attributes):
        for letter in letters:
            self.hass.states.async_set(self.sensors[letter], state, attributes)
        await self.settle()

    async def steps(self, letters):
        for letter in letters:
            await self.set(letter, "on")
            await self.wait(2)
            await self.set(letter, "off")

    async def walk(self, letters):
        await self.steps(letters)
        await self.wait(11)

    async def pace(self, seconds):
        for _ in range(seconds // 5):
            await self.steps(next(self._paced))
            await self.wait(3)

    async def wander(self):
        """Pace until there is an alert, and stop the clock at that moment."""
        before = self.types.count("wandering_started")
        for _ in range(200):
            await self.pace(5)
            if self.types.count("wandering_started") > before:
                return
        pytest.fail("No alert")

    async def rest(self):
        for _ in range(120):
            await self.wait(10)
            if "wandering_started" not in self.entry.runtime_data.alerts.open:
                return
        pytest.fail("The alert is still open")

    def state(self, entity_id):
        return self.hass.states.get(entity_id).state

    def attributes(self, entity_id):
        return self.hass.states.get(entity_id).attributes

    @property
    def events(self):
        """Those about walks, alerts and notices."""
        return [event for event in self.all_events if event.data["entity_id"] != DAILY_LIFE]

    def of(self, kind):
        return [event.data for event in self.all_events if event.data["type"] == kind]

    @property
    def paths(self):
        return [episode["path"] for episode in self.of("episode")]

    @property
    def records(self):
        """Those about alerts."""
        return [event.data for event in self.events if event.data["entity_id"] == ALERT]

    @property
    def types(self):
        return [record["type"] for record in self.records]

    @property
    def stored_records(self):
        """Those of walks, wandering and its alerts."""
        records = [json.loads(text) for (text,) in self.query("SELECT json FROM records")]
        return [
            r for r in records if r.get("alert", r["type"]).startswith(("episode", "wandering"))
        ]

    @property
    def repairs(self):
        issues = ir.async_get(self.hass).issues.values()
        return {issue.translation_key: issue.translation_placeholders for issue in issues}

    @property
    def counts(self):
        patterns = ("direct", "pacing", "lapping", "random")
        return [int(self.state(f"sensor.flat_{pattern}_walks_today")) for pattern in patterns]


@pytest.fixture
def hass_config_dir(tmp_path):
    return str(tmp_path)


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


@pytest.fixture
async def equipped(hass, furnished):
    """The flat with a bathroom T and a front door X."""
    flat, registry = furnished, er.async_get(hass)
    for letter, room in (("T", "Bathroom"), ("X", "Hall")):
        sensor = registry.async_get_or_create("binary_sensor", "test", letter).entity_id
        area = ar.async_get(hass).async_get_or_create(room)
        registry.async_update_entity(sensor, area_id=area.id)
        flat.sensors[letter] = sensor
    await flat.set("TX", "off")
    *motion, door = flat.sensors.values()
    data = {"motion_sensors": motion, "exit_doors": [door]}
    hass.config_entries.async_update_entry(flat.entry, data=data)
    await flat.start()
    return flat


@pytest.fixture
async def new_phone(hass, furnished, aioclient_mock, hass_admin_user):
    assert await async_setup_component(hass, "mobile_app", {})
    await hass.async_block_till_done()
    return lambda name, system="iOS": Phone(hass, aioclient_mock, name, system).register(
        hass_admin_user
    )


@pytest.fixture
async def anna(furnished, new_phone):
    phone = await new_phone("Anna's phone")
    add_contact(furnished, "Anna", phone.key)
    return phone


@pytest.fixture
async def ben(furnished, new_phone):
    phone = await new_phone("Ben's phone", "Android")
    add_contact(furnished, "Ben", phone.key, "second")
    return phone


@pytest.fixture
async def cara(furnished, new_phone):
    """Gets all but the alerts, which long silences raise."""
    phone = await new_phone("Cara's phone")
    add_contact(furnished, "Cara", phone.key, declined=ALERT_TYPES, morning_summary=True)
    return phone


@pytest.fixture
async def token(hass, hass_admin_user, hass_admin_credential, flat):
    """Issued on the flat's clock, by which the usual one has expired."""
    await hass.auth.async_link_user(hass_admin_user, hass_admin_credential)
    refresh = await hass.auth.async_create_refresh_token(hass_admin_user, "https://example.com/")
    return hass.auth.async_create_access_token(refresh)


@pytest.fixture(autouse=True)
def no_errors_in_callbacks(caplog):
    """Home Assistant only logs what a listener or a task raises."""
    yield
    errors = [each.getMessage() for each in caplog.get_records("call") if each.levelname == "ERROR"]
    assert not [
        text for text in errors if text.startswith(("Error doing", "Error running", "Error while"))
    ]
