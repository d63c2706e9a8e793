"""A home that has days of history when it is set up."""

from datetime import UTC, datetime
from random import Random

from homeassistant.helpers import area_registry as ar
from homeassistant.helpers import entity_registry as er
from pytest_homeassistant_custom_component.components.recorder.common import (
    async_wait_recording_done,
)

from travel_patterns.engine.readings import Reading
from travel_patterns.engine.simulation.bouts import Gait, walk_bout
from travel_patterns.engine.simulation.sensors import SENSOR_MODELS, sense
from travel_patterns.engine.travel.rule import Pattern
from travel_patterns.simulation.household import Household
from travel_patterns.simulation.laying import Onset

from .conftest import ROOMS

CHECK = "sensor.flat_sensor_check"
LETTERS = {"bedroom": "A", "living": "B", "bathroom": "C", "kitchen": "D"}


async def record(flat, readings):
    hass = flat.hass
    for room, letter in LETTERS.items():
        area = ar.async_get(hass).async_get_or_create(room.title())
        er.async_get(hass).async_update_entity(flat.sensors[letter], area_id=area.id)
    for moment, room, is_on in readings:
        hass.states.async_set(
            flat.sensors[LETTERS[room]], "on" if is_on else "off", timestamp=moment
        )
    flat.freezer.move_to(datetime.fromtimestamp(readings[-1].time + 3600, UTC))
    await async_wait_recording_done(hass)


async def play(flat, readings):
    before = readings[0].time
    for moment, room, is_on in readings:
        await flat.wait(moment - before)
        await flat.set(LETTERS[room], "on" if is_on else "off")
        before = moment


async def test_the_norm_comes_from_the_recorder_and_is_kept(recorder_mock, furnished, anna):
    flat, household = furnished, Household.generate(seed=1, rooms=len(ROOMS), days=4)
    household = household.with_bouts(1, Onset.REST, since=household.day_starts()[3])
    assert household.bouts
    readings = household.readings("hue")
    weeks = (datetime.now(UTC).timestamp() - readings[0].time) // (7 * 86_400) + 1
    await record(flat, [each._replace(time=each.time + weeks * 7 * 86_400) for each in readings])
    await flat.start()
    assert (flat.events, anna.messages) == ([], [])
    check = flat.attributes(CHECK)
    assert (flat.state(CHECK), check["days_learned"] > 2) == ("wandering", True)

    await flat.restart()
    assert flat.attributes(CHECK) == check
    motions = walk_bout(Random(1), household.plan, Pattern.PACING, 0, 300, Gait(speed=0.6))
    await play(flat, sense(motions, dict.fromkeys(household.plan, SENSOR_MODELS["hue"])))
    assert flat.records[0]["reason_key"] != "wandering_new_home"
    assert "usually" in anna.last_text

    pages = []
    for _ in range(4):
        await flat.wait(86_400)
        await play(flat, [Reading(0, "living", is_on=True), Reading(12, "living", is_on=False)])
        await flat.wait(60)
        pages += flat.query("PRAGMA page_count")[0]
    assert pages[-1] - pages[0] < 5  # The norm is written again each day, in its old place.
