"""The cards' websocket commands, on a flat that is watched as the test goes."""

import sqlite3
import threading
import time
from contextlib import closing
from unittest.mock import patch

import pytest
from homeassistant.auth import EVENT_USER_UPDATED
from homeassistant.auth.models import Group
from homeassistant.helpers import area_registry as ar
from homeassistant.helpers import entity_registry as er
from pytest_homeassistant_custom_component.common import MockConfigEntry

from custom_components.travel_patterns.dashboard.commands import MOST_SUBSCRIPTIONS
from custom_components.travel_patterns.memory.database import Database

from .cards import open_cards  # noqa: F401
from .conftest import ALERT, SENSORS, VISITORS

VIEWS = ("now", "day", "paths", "routine", "trends")
NO_HOME = {"obstacle": "no_home"}


@pytest.fixture
async def cards(flat, open_cards):  # noqa: F811
    return await open_cards(flat)


def allow(hass, user, policy):
    user.groups = [Group(name="Some", policy=policy)]
    hass.bus.async_fire(EVENT_USER_UPDATED, {"user_id": user.id})


def home_of(flat):
    return {"id": flat.entry.entry_id, "name": "Flat"}


def rooms_of(day):
    return [stay["room"] for stay in day["stays"]]


async def test_a_first_day_has_no_data_and_says_so(flat, cards):
    await flat.wait(5)
    now, day, paths, routine, trends = [await cards.view(view) for view in VIEWS]
    assert await cards.result("homes") == [home_of(flat)]
    assert (now["last_seen"], now["got_up"], now["night_trips"]) == (None, None, None)
    assert (now["told"], now["learning"]) == ("nobody", {"days": 0, "of": 12})
    assert (day["date"], day["first_date"], day["today"]) == ("2031-01-15",) * 3
    assert (day["stays"], day["usual"]) == ([], None)
    (unseen,) = day["unseen"]
    assert (unseen["start"], unseen["end"]) == (day["start"], pytest.approx(time.time(), abs=6))
    assert [room["name"] for room in paths["rooms"]] == [
        "Bedroom",
        "Kitchen",
        "Living room",
        "Hall",
    ]
    assert (paths["links"], paths["walks"]) == ([], [])
    assert (routine["state"], routine["activities"]) == ("learning", [])
    assert trends["measures"] == []


async def test_a_walk_shows_live_before_it_is_written(flat, cards):
    await flat.wait(61)  # past the first write
    now, day, paths = [await cards.subscribe(view) for view in ("now", "day", "paths")]
    await flat.walk("ABC")
    seen = (await cards.latest(now, 4))["data"]["last_seen"]
    assert (seen["room"], seen["time"]) == ("Kitchen", pytest.approx(time.time() - 16, abs=2))
    assert rooms_of((await cards.latest(day))["data"]) == ["bedroom", "hall", "kitchen"]
    walked = (await cards.latest(paths))["data"]
    assert [(w["path"], w["pattern"]) for w in walked["walks"]] == [
        (["bedroom", "hall", "kitchen"], "direct")
    ]
    assert [(link["rooms"], link["count"]) for link in walked["links"]] == [
        (["bedroom", "hall"], 1),
        (["hall", "kitchen"], 1),
    ]
    assert flat.query("SELECT * FROM records WHERE type = 'episode'") == []


async def test_now_comes_in_a_still_home_and_the_others_only_with_news(flat, cards):
    now, routine = await cards.subscribe("now"), await cards.subscribe("routine")
    await cards.latest(now, 5)
    for _ in range(3):
        before = len(cards.updates[now])
        assert (await cards.latest(now, 29))["data"]["time"] == time.time()
        assert len(cards.updates[now]) > before
    assert len(cards.updates[routine]) == 1


async def test_an_alert_from_its_start_to_the_list_of_past_ones(anna, flat, cards):
    now = await cards.subscribe("now")
    await flat.wander()
    data = (await cards.latest(now, 1))["data"]
    (alert,) = data["alerts"]
    assert (data["status"], data["told"]) == ("needs_attention", "everyone")
    assert (alert["type"], alert["stage"]) == ("wandering_started", "ringing")
    assert alert["reason"] == flat.records[0]["reason"]
    (bout,) = (await cards.view("paths"))["bouts"]
    assert set(bout["path"]) == {"bedroom", "hall"}
    assert len(bout["path"]) > 10

    assert (await cards.call("travel_patterns.snooze", data["controls"]["alert"]))["success"]
    (alert,) = (await cards.latest(now, 1))["data"]["alerts"]
    assert (alert["stage"], alert["answered_by"]) == ("snoozed", "Anna")
    assert alert["snoozed_until"] > time.time() + 60
    await cards.call("travel_patterns.acknowledge", data["controls"]["alert"])
    await flat.rest()
    data = (await cards.latest(now, 1))["data"]
    (past,) = data["recent_alerts"]
    assert (data["alerts"], past["answered_by"]) == ([], "Anna")
    assert past["start"] < past["raised_at"] <= past["ended_at"]
    assert (await cards.view("day"))["alerts"] == [past]


async def test_a_reader_sees_all_and_controls_nothing(flat, open_cards):  # noqa: F811
    cards = await open_cards(flat, "system-read-only")
    await flat.wander()
    now, routine = await cards.view("now"), await cards.view("routine")
    assert now["alerts"]
    assert {*now["controls"].values(), routine["control"]} == {None}
    for action, entity_id, fields in (
        ("travel_patterns.acknowledge", ALERT, {}),
        ("travel_patterns.snooze", ALERT, {}),
        ("travel_patterns.rename_activity", "sensor.flat_current_activity", {"activity": "a1"}),
        ("switch.turn_on", VISITORS, {}),
        ("switch.turn_on", "switch.flat_away", {}),
        ("date.set_value", "date.flat_away_until", {"date": "2031-01-20"}),
    ):
        answer = await cards.call(action, entity_id, **fields)
        assert answer["error"]["message"] == "Unauthorized"
    assert await cards.view("now") == now


async def test_the_controls_set_visitors_and_away(flat, cards):
    controls = (await cards.view("now"))["controls"]
    await cards.call("switch.turn_on", controls["visitors"])
    await cards.call("date.set_value", controls["away_until"], date="2031-01-20")
    await flat.wait(60)
    now = await cards.view("now")
    assert (now["status"], now["visitors_until"]) == ("away", time.time() - 60 + 4 * 3600)
    assert now["away_until"] > time.time() + 5 * 86400
    assert len((await cards.view("day"))["away"]) == 1
    await flat.wait(2 * 86400)
    report = await cards.result("report", start="2031-01-16", end="2031-01-16")
    assert "2031-01-16,Away," in report["csv"]


@pytest.mark.parametrize(
    "policy", [{}, {"entities": {"entity_ids": {"sensor.flat_status": {"read": True}}}}]
)
async def test_nothing_goes_to_a_user_who_may_not_read_the_home(hass, flat, cards, policy):
    allow(hass, cards.user, policy)
    assert await cards.result("homes") == []
    for view in VIEWS:
        for home in ({}, {"home": flat.entry.entry_id}, {"home": "unknown"}):
            assert await cards.view(view, **home) == NO_HOME


async def test_a_user_gets_only_their_own_home(hass, flat, cards):
    other = MockConfigEntry(
        domain="travel_patterns", title="Other", data={"motion_sensors": [SENSORS["A"]]}
    )
    other.add_to_hass(hass)
    assert await hass.config_entries.async_setup(other.entry_id)
    entities = er.async_entries_for_config_entry(er.async_get(hass), other.entry_id)
    allow(hass, cards.user, {"entities": {"entity_ids": {e.entity_id: True for e in entities}}})
    assert [home["name"] for home in await cards.result("homes")] == ["Other"]
    assert (await cards.latest(await cards.subscribe("now")))["home"]["name"] == "Other"
    assert await cards.view("now", home=flat.entry.entry_id) == NO_HOME


async def test_a_permission_is_withdrawn_and_given_back(hass, flat, cards):
    subscriptions = [await cards.subscribe(view) for view in VIEWS]
    await cards.latest(subscriptions[0], 20)
    cards.updates.clear()
    allow(hass, cards.user, {})
    await flat.walk("ABC")
    await cards.latest(subscriptions[0], 60)
    assert cards.updates == {each: [NO_HOME] for each in subscriptions}
    allow(hass, cards.user, {"entities": True})
    for subscription in subscriptions:
        assert "data" in await cards.latest(subscription, 11)


async def test_a_permission_that_goes_while_the_data_is_read(flat, cards):
    read = Database.read

    def withdraw(*arguments):
        cards.user.groups = []
        return read(*arguments)

    with patch.object(Database, "read", withdraw):
        day = await cards.subscribe("day")
        await cards.latest(day, 5)
    assert cards.updates[day] == [NO_HOME]


async def test_a_subscription_outlasts_a_reload_and_downtime_is_unseen(flat, cards):
    now, day = await cards.subscribe("now"), await cards.subscribe("day")
    await flat.walk("AB")
    await flat.stop()
    stopped_at = time.time()
    assert await cards.latest(now, 1) == {"obstacle": "not_loaded", "home": home_of(flat)}
    await flat.wait(3600)
    await flat.start()
    await flat.wait(60)
    await flat.walk("BD")
    assert (await cards.latest(now, 1))["data"]["last_seen"]["room"] == "Living room"
    data = (await cards.latest(day, 4))["data"]
    _, downtime = data["unseen"]
    assert downtime == {"start": stopped_at, "end": pytest.approx(stopped_at + 3601, abs=3)}
    assert rooms_of(data) == ["bedroom", "hall", "hall", "living_room"]
    assert data["stays"][1]["end"] == stopped_at
    assert data["stays"][2]["start"] == stopped_at + 3661


async def test_today_moves_on_and_old_days_keep_their_rooms(hass, flat, cards):
    today = await cards.subscribe("day")
    await flat.walk("ABC")
    await flat.wait(12 * 3600)
    assert (await cards.latest(today, 4))["data"]["date"] == "2031-01-16"
    await cards.ask("unsubscribe_events", subscription=today)
    before = await cards.view("day", date="2031-01-15")
    await flat.stop()
    await flat.wait(70 * 86400)
    await flat.start()
    await flat.wait(61)
    assert flat.query(f"SELECT * FROM readings WHERE time < {before['end']}") == []
    after = await cards.view("day", date="2031-01-15")
    assert rooms_of(after) == rooms_of(before) == ["bedroom", "hall", "kitchen"]
    assert after["first_date"] == "2031-01-15"


async def test_the_hour_that_the_clocks_repeat(furnished, open_cards):  # noqa: F811
    flat = furnished
    flat.freezer.move_to("2031-10-26 02:30:00+02:00")
    await flat.start()
    await flat.walk("AB")
    await flat.wait(3600 - 15)
    await flat.walk("CD")
    await flat.wait(22 * 3600)
    cards = await open_cards(flat)
    assert (await cards.view("day"))["date"] == "2031-10-27"
    day = await cards.view("day", date="2031-10-26")
    assert day["end"] - day["start"] == 25 * 3600
    starts = {stay["room"]: stay["start"] - day["start"] for stay in day["stays"]}
    assert (starts["bedroom"], starts["kitchen"]) == (2.5 * 3600, 3.5 * 3600)


async def test_a_return_to_a_room_whose_sensor_is_still_on(flat, cards):
    for _ in range(6):  # Both show that they hold for a minute.
        for letter in "AB":
            await flat.set(letter, "on")
            await flat.wait(60)
            await flat.set(letter, "off")
            await flat.wait(30)
    for letter, state, seconds in (("A", "on", 20), ("B", "on", 60), ("B", "off", 30)):
        await flat.set(letter, state)
        await flat.wait(seconds)
    await flat.set("A", "off")
    assert rooms_of(await cards.view("day"))[-3:] == ["bedroom", "hall", "bedroom"]


async def test_names_follow_a_rename_and_stay_plain_text(hass, flat, cards):
    day, name = await cards.subscribe("day"), "<img src=x onerror=alert(1)>"
    ar.async_get(hass).async_update("hall", name=name)
    er.async_get(hass).async_update_entity(VISITORS, new_entity_id="switch.guests")
    assert name in [room["name"] for room in (await cards.latest(day, 4))["data"]["rooms"]]
    assert (await cards.view("now"))["controls"]["visitors"] == "switch.guests"
    er.async_get(hass).async_update_entity(ALERT, disabled_by=er.RegistryEntryDisabler.USER)
    assert (await cards.view("now"))["controls"]["alert"] is None


async def test_blind_sensors_are_named(flat, cards):
    await flat.walk("AB")
    await flat.set("ABCD", "unavailable")
    await flat.wait(30)
    now = await cards.view("now")
    assert (now["status"], now["since"]) == ("cannot_see", time.time() - 30)
    assert len(now["unavailable_sensors"]) == 4
    assert (await cards.view("day"))["unseen"][-1]["end"] == time.time()


async def test_now_does_without_the_file(flat, cards):
    await flat.wander()
    with patch.object(Database, "read", return_value=None):
        assert (await cards.view("now"))["alerts"]
        assert await cards.view("day") == {"obstacle": "unreadable", "home": home_of(flat)}


@pytest.mark.parametrize("damage", ["{", '{"type": "status"}'])
async def test_a_damaged_record_hides_no_alert(flat, cards, damage):
    await flat.wander()
    await flat.entry.runtime_data.store.async_flush()
    with closing(sqlite3.connect(flat.file)) as connection, connection:
        connection.execute("INSERT INTO records VALUES (?, 'status', ?)", (time.time() - 9, damage))
    assert (await cards.view("now"))["alerts"]
    assert ("stays" in await cards.view("day")) == (damage == "{")


async def test_a_status_goes_on_through_a_restart(flat, cards):
    await flat.walk("AB")
    await flat.wait_minutes(20, step=5)
    before = await cards.view("now")
    await flat.restart()
    await flat.wait(30)
    after = await cards.view("now")
    assert (after["status"], after["since"]) == ("resting", before["since"])
    assert len((await cards.view("day"))["unseen"]) == 1  # before the home was added


async def test_now_does_not_wait_for_a_disk_that_hangs(flat, cards):
    flat.waits_for_background, released = False, threading.Event()
    with patch.object(Database, "read", lambda *_: released.wait() and None):
        try:
            now = await cards.subscribe("now")
            await flat.yield_briefly()
            assert (await cards.latest(now, 3))["data"]["status"]
        finally:
            released.set()


async def test_a_failure_is_shown_and_logged_once(flat, cards, caplog):
    day = await cards.subscribe("day")
    with patch("custom_components.travel_patterns.dashboard.day.Timeline", side_effect=KeyError):
        await cards.latest(day, 61)
        assert await cards.latest(day, 61) == {"obstacle": "unreadable", "home": home_of(flat)}
    assert caplog.text.count("can't be given its data") == 1
    assert "data" in await cards.latest(day, 61)


@pytest.mark.parametrize(
    "query",
    [
        {"view": "secrets"},
        {"view": "day", "date": "yesterday"},
        {"view": "day", "date": "0001-01-01"},
        {"view": "day", "date": "9999-12-31"},
        {"view": "trends", "days": 0},
        {"view": "trends", "days": 10**9},
        {"view": "now", "language": "x" * 100},
    ],
)
async def test_bad_input_is_refused(cards, query):
    assert (await cards.error("subscribe", **query))["code"] == "invalid_format"


async def test_subscriptions_have_a_limit(cards):
    for _ in range(MOST_SUBSCRIPTIONS):
        last = await cards.subscribe("routine", home="none")
    assert (await cards.error("subscribe", view="now"))["code"] == "too_many"
    await cards.ask("unsubscribe_events", subscription=last)
    assert await cards.view("now")
