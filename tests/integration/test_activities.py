"""Activities in a home that has days of stored readings."""

import json
import sqlite3
import threading
from contextlib import closing
from datetime import UTC, datetime
from functools import cache
from itertools import pairwise
from unittest.mock import patch

import pytest
from homeassistant.exceptions import HomeAssistantError, ServiceValidationError
from homeassistant.helpers import area_registry as ar
from homeassistant.helpers import entity_registry as er

from custom_components.travel_patterns.engine.activities.flock import Flock
from custom_components.travel_patterns.engine.activities.recogniser import Recogniser
from travel_patterns.simulation.household import Household

from .test_learning import record

ACTIVITY = "sensor.flat_current_activity"
LETTERS = {"bedroom": "A", "living": "B", "kitchen": "C", "bathroom": "D"}
DAY = 86_400


@cache
def readings():
    return Household.generate(seed=1, rooms=4, days=4).readings("hue")


async def store_days(flat):
    """Four days that ended at the last midnight."""
    registry, areas = er.async_get(flat.hass), ar.async_get(flat.hass)
    ids = {}
    for room, letter in LETTERS.items():
        area = areas.async_get_or_create(room.title())
        ids[room] = registry.async_update_entity(flat.sensors[letter], area_id=area.id).id
    await flat.start()
    await flat.stop()
    shift = (
        datetime.fromisoformat("2031-01-11 00:00+01:00").timestamp()
        - readings()[0].time // DAY * DAY
    )
    with closing(sqlite3.connect(flat.file)) as connection, connection:
        rows = [(moment + shift, ids[room], is_on) for moment, room, is_on in readings()]
        connection.executemany("INSERT INTO readings VALUES (?, ?, ?)", rows)


@pytest.fixture
async def settled(furnished):
    await store_days(furnished)
    await furnished.start()
    return furnished


async def stay(flat, letter, minutes=4):
    for _ in range(minutes * 2):
        await flat.set(letter, "on")
        await flat.wait(15)
        await flat.set(letter, "off")
        await flat.wait(15)


def names(flat):
    return {each["activity"]: each["name"] for each in flat.attributes(ACTIVITY)["activities"]}


async def rename(flat, activity, **name):
    await flat.call("travel_patterns.rename_activity", ACTIVITY, activity=activity, **name)


def spans(records):
    return [tuple(datetime.fromisoformat(r[key]) for key in ("start", "end")) for r in records]


async def test_a_new_home_is_still_learning(flat):
    await stay(flat, "C", 2)
    assert (flat.state(ACTIVITY), flat.attributes(ACTIVITY)["days_needed"]) == ("learning", 3)
    with pytest.raises(ServiceValidationError, match="from 3 days with movement"):
        await flat.press("learn_activities_again")
    assert flat.of("activity") == []


async def test_days_in_the_recorder_count(recorder_mock, furnished):
    days = Household.generate(seed=1, rooms=4, days=3).readings("aqara")
    shift = ((datetime.now(UTC).timestamp() - days[0].time) // DAY + 1) * DAY
    await record(furnished, [each._replace(time=each.time + shift) for each in days])
    await furnished.start()
    assert "Bedroom, night" in names(furnished).values()
    assert furnished.of("activity") == []


async def test_one_sensor_is_said_to_be_too_few(flat):
    await flat.reconfigure(motion_sensors=[flat.sensors["A"]])
    assert flat.state(ACTIVITY) == "one_sensor"
    with pytest.raises(ServiceValidationError, match="one sensor"):
        await flat.press("learn_activities_again")


async def test_it_follows_the_resident_and_tells_of_each_activity(settled):
    flat = settled
    assert (flat.state(ACTIVITY), flat.of("activity")) == ("none", [])
    assert {"Bedroom, night"} < set(names(flat).values())
    began = datetime.now(UTC)
    await stay(flat, "C")
    kitchen = flat.attributes(ACTIVITY)
    assert flat.state(ACTIVITY).startswith("Kitchen, ")
    assert (kitchen["since"], kitchen["usually_next"].split(",")[0]) == (began, "Living")
    assert kitchen["usual_times"]
    assert 2 <= kitchen["usual_minutes"] <= 20

    await stay(flat, "D")
    assert flat.state(ACTIVITY).startswith("Bathroom, ")
    (told,) = flat.of("activity")
    ((start, end),) = spans([told])
    assert (told["activity"], start) == (kitchen["activity"], began)
    assert (end - start).total_seconds() == pytest.approx(240, abs=31)
    assert 0 < (datetime.fromisoformat(told["time"]) - end).total_seconds() <= 120

    await flat.set("A", "unavailable")
    assert flat.state(ACTIVITY).startswith("Bathroom, ")
    await flat.set("D", "unavailable")
    assert flat.state(ACTIVITY) == "unavailable"
    await flat.set("AD", "off")

    await flat.wait_minutes(30, step=5)
    assert (flat.state(ACTIVITY), len(flat.of("activity"))) == ("none", 2)
    await flat.set("ABCD", "unavailable")
    assert flat.state(ACTIVITY) == "unavailable"
    await flat.wait(DAY / 2)
    figures = flat.of("daily_figures")[-1]["figures"]
    assert figures[f"activity:{kitchen['activity']}"] == pytest.approx(4, abs=0.6)


async def test_ids_and_names_outlive_learning_restarts_and_renames(hass, settled):
    flat = settled
    await stay(flat, "C")
    kitchen, title = flat.attributes(ACTIVITY)["activity"], flat.state(ACTIVITY)
    await rename(flat, title.upper(), name=" <b>Tea</b>  {time} ")
    assert flat.state(ACTIVITY) == "<b>Tea</b> {time}"
    before, learned = names(flat), flat.attributes(ACTIVITY)["learned"]

    er.async_get(hass).async_update_entity(flat.sensors["C"], new_entity_id="binary_sensor.cooker")
    flat.sensors["C"] = "binary_sensor.cooker"
    await flat.set("C", "off")
    await flat.press("learn_activities_again")
    assert flat.attributes(ACTIVITY)["learned"] > learned
    await flat.kill()
    await flat.start()
    await stay(flat, "C")
    assert (flat.attributes(ACTIVITY)["activity"], flat.state(ACTIVITY)) == (
        kitchen,
        before[kitchen],
    )
    assert names(flat).keys() >= before.keys()

    await rename(flat, kitchen)
    areas = ar.async_get(hass)
    areas.async_update(areas.async_get_area_by_name("Kitchen").id, name="Galley")
    await flat.settle()
    assert flat.state(ACTIVITY) == title.replace("Kitchen", "Galley")


async def test_a_name_must_be_free_and_an_activity_known(settled):
    (first, _), (_, second), *_ = names(settled).items()
    for activity, name, cause in (
        ("a99", "Tea", "No activity has"),
        (first, second, "already stands for"),
        (first, "Unavailable", "already stands for"),
    ):
        with pytest.raises(ServiceValidationError, match=cause):
            await rename(settled, activity, name=name)


async def test_a_restart_neither_splits_nor_repeats_an_activity(settled):
    flat = settled
    await stay(flat, "D")
    await stay(flat, "C")
    since = flat.attributes(ACTIVITY)["since"]
    await flat.restart()
    assert flat.attributes(ACTIVITY)["since"] == since
    await stay(flat, "B")
    await flat.stop()
    stored = [
        json.loads(t) for (t,) in flat.query("SELECT json FROM records WHERE type='activity'")
    ]
    assert [record["name"].split(",")[0] for record in stored] == ["Bathroom", "Kitchen"]
    assert all(one[1] < other[0] for one, other in pairwise(spans(stored)))


async def test_it_learns_each_night_off_the_event_loop(settled):
    flat, threads, fly = settled, [], Flock.fly

    def watched(flock):
        threads.append(threading.current_thread())
        return fly(flock)

    with patch.object(Flock, "fly", watched):
        for _ in range(24):
            await flat.wait(3600)
    assert len(threads) == 1
    assert threads[0] is not threading.main_thread()
    assert flat.attributes(ACTIVITY)["learned"].hour in {4, 5}


@pytest.mark.parametrize(("switch", "more_days"), [("turn_on", 0), ("turn_off", 1)])
async def test_a_time_away_is_not_learned_from_after_it_has_ended(settled, switch, more_days):
    flat, days = settled, settled.attributes(ACTIVITY)["days_learned"]
    await flat.call(f"switch.{switch}", "switch.flat_away")
    await flat.wait(DAY)
    for letter in "CDBCDB":
        await stay(flat, letter)
    await flat.call("switch.turn_off", "switch.flat_away")
    await flat.wait(60)
    await flat.restart()
    await flat.press("learn_activities_again")
    assert flat.attributes(ACTIVITY)["days_learned"] == days + more_days


async def test_a_long_absence_forgets_nothing(settled):
    flat, before = settled, names(settled)
    await flat.wait(70 * DAY)
    await flat.wait(3600)
    await flat.restart()
    assert (flat.state(ACTIVITY), names(flat)) == ("none", before)
    await stay(flat, "C")
    assert flat.state(ACTIVITY).startswith("Kitchen, ")


async def test_its_failures_leave_the_rest_alone(settled):
    flat, before = settled, names(settled)
    with (
        patch.object(Flock, "fly", side_effect=RuntimeError),
        pytest.raises(HomeAssistantError, match="could not be learned"),
    ):
        await flat.press("learn_activities_again")
    assert names(flat) == before
    with patch.object(Recogniser, "advance", side_effect=RuntimeError):
        await stay(flat, "C")
    assert (flat.state(ACTIVITY), flat.entry.runtime_data.has_failed) == ("unavailable", False)
    await stay(flat, "C")
    assert flat.state(ACTIVITY).startswith("Kitchen, ")
