"""The cards and the report, on weeks in which the engine watched the demo's resident."""

import csv
import time
from datetime import date, datetime
from io import StringIO
from itertools import pairwise
from random import Random
from statistics import fmean
from zoneinfo import ZoneInfo

import pytest
from homeassistant.helpers import area_registry as ar
from homeassistant.helpers import entity_registry as er

from custom_components.travel_patterns.engine.languages import CODES, ENGLISH
from custom_components.travel_patterns.engine.records import (
    DailyFigures,
    Phrase,
    RoutineChange,
    WentToBed,
)
from custom_components.travel_patterns.memory.tables import Batch
from demo.history import fill_store, history_until
from demo.life import DOOR, ROOM_NAMES, SENSORS, Life

from .cards import open_cards  # noqa: F401
from .conftest import Flat

BERLIN = ZoneInfo("Europe/Berlin")
LIFE = Life(12, date(2031, 4, 2), BERLIN)  # The clocks went forward on 30 March.
NOW = LIFE.at(0, 5.9)
PERIOD = {"start": "2031-01-01", "end": "2031-12-31"}


@pytest.fixture(scope="module")
def history():
    return history_until(LIFE, NOW)


@pytest.fixture
async def move_in(hass, freezer, enable_custom_integrations, open_cards):  # noqa: F811
    async def start(history):
        await hass.config.async_set_time_zone("Europe/Berlin")
        freezer.move_to(datetime.fromtimestamp(NOW, BERLIN))
        areas, registry, ids = ar.async_get(hass), er.async_get(hass), {}
        for room, name in ROOM_NAMES.items():
            areas.async_update(areas.async_create(room).id, name=name)
        for entity_id, sensor in LIFE.home.sensors.items():
            domain, name = entity_id.split(".")
            ids[entity_id] = registry.async_get_or_create(
                domain, "t", name, suggested_object_id=name
            ).id
            registry.async_update_entity(entity_id, area_id=sensor.room)
            hass.states.async_set(entity_id, "off")
        flat = Flat(hass, freezer)
        data = {"motion_sensors": list(SENSORS.values()), "exit_doors": [DOOR]}
        hass.config_entries.async_update_entry(flat.entry, data=data, options={})
        fill_store(flat.file, history, ids)
        await flat.start()
        await flat.wait(5)
        return await open_cards(flat)

    return start


def of_type(history, kind):
    return [record for _, record in history.records if record["type"] == kind]


def rows_of(report, separator=","):
    return list(csv.reader(StringIO(report["csv"].removeprefix("\ufeff")), delimiter=separator))


async def test_the_home_goes_on_from_its_history(history, move_in):
    cards = await move_in(history)
    now = await cards.view("now")
    assert (now["status"], now["last_seen"]["room"]) == ("asleep", "Bedroom")
    assert now["since"] == now["went_to_bed"] > NOW - 10 * 3600
    trips = [trip for trip in of_type(history, "night_trip") if trip["end"] > "2031-04-01T16"]
    assert now["night_trips"] == len(trips) >= 1
    assert [alert["type"] for alert in now["recent_alerts"]] == ["wandering_started"]
    assert (now["alerts"], now["learning"]) == ([], None)
    today = await cards.view("day")
    assert today["sleep"][-1]["end"] == today["stays"][-1]["end"] == int(time.time())
    assert (today["first_date"], today["unseen"]) == ("2031-03-21", [])


async def test_each_day_is_accounted_for_and_agrees_with_its_figures(history, move_in):
    cards = await move_in(history)
    for figures in of_type(history, "daily_figures")[1:]:
        day = await cards.view("day", date=figures["date"])
        assert day["end"] - day["start"] == (23 if day["date"] == "2031-03-30" else 24) * 3600
        spans = sorted((s["start"], s["end"]) for s in (*day["stays"], *day["outings"]))
        assert spans[0][0] <= day["start"] < day["end"] <= spans[-1][1]
        assert all(one[1] == other[0] for one, other in pairwise(spans))
        for key, measure in (("outings", "out_minutes"), ("bouts", "wandering_minutes")):
            within = (min(s["end"], day["end"]) - max(s["start"], day["start"]) for s in day[key])
            assert sum(within) / 60 == pytest.approx(figures["figures"][measure], abs=1)
        paths = await cards.view("paths", date=figures["date"])
        assert len(paths["walks"]) == pytest.approx(figures["figures"]["walks"], abs=1)
        assert len(paths["bouts"]) == len(day["bouts"])
    usual = day["usual"]
    asleep = [s for s in usual["stretches"] if s["place"] == "asleep" and s["share"] >= 0.5]
    assert max(s["to"] for s in asleep if s["to"] < 720) == pytest.approx(usual["got_up"], abs=30)
    evening = min((s["from"] for s in asleep if s["from"] > 720), default=1440)
    assert evening == pytest.approx(usual["went_to_bed"], abs=30)
    assert {"room": "kitchen"} in [stretch["place"] for stretch in usual["stretches"]]
    assert {activity["name"][:7] for activity in day["activities"]} >= {"Kitchen", "Bedroom"}


async def test_an_activity_is_renamed_for_all_cards_and_stays_text_in_the_csv(history, move_in):
    cards = await move_in(history)
    live = await cards.subscribe("routine", language="de")
    routine = (await cards.latest(live))["data"]
    assert any("nachts" in activity["name"] for activity in routine["activities"])
    first = routine["activities"][0]
    assert len(first["minutes_by_hour"]) == 24
    assert None in first["minutes_by_weekday"]  # It has been looked for on five days.
    for name in ("=1+1", "+1", "-1", "@SUM(A1)", 'a;"=1', "a,=1"):
        await cards.call(
            "travel_patterns.rename_activity", routine["control"], activity=first["id"], name=name
        )
        renamed = (await cards.latest(live, 2))["data"]["activities"][0]
        assert (renamed["name"], renamed["default_name"]) == (name, first["name"])
        report = await cards.result("report", **PERIOD)
        assert f"{name} (min)" in [cell.replace("'", "") for cell in rows_of(report)[0]]
        for separator in ",;":
            cells = [cell.lstrip(' "') for row in rows_of(report, separator) for cell in row]
            assert not any(cell.startswith(tuple("=+-@")) for cell in cells)
    assert name in [measure["name"] for measure in (await cards.view("trends"))["measures"]]
    assert name in [
        each["name"] for each in (await cards.view("day", date="2031-04-01"))["activities"]
    ]


async def test_the_report_in_each_language_with_today_so_far(history, move_in):
    cards = await move_in(history)
    reports = [await cards.result("report", language=code, **PERIOD) for code in CODES]
    assert [
        f'<html lang="{code}">' in r["html"] for code, r in zip(CODES, reports, strict=True)
    ] == [True] * 5
    assert reports[0]["file_name"] == "movement-report_Flat_2031-03-21_2031-04-02"
    assert rows_of(reports[0])[-1][:2] == ["2031-04-02", "Partial"]
    assert f"{len(of_type(history, 'wandering_ended'))} bouts of wandering" in reports[0]["html"]
    assert "Living room" in reports[0]["html"]
    assert " PM" not in reports[0]["html"]
    assert " PM" in (await cards.result("report", hour12=True, **PERIOD))["html"]


async def test_the_report_refuses(move_in):
    cards = await move_in(Batch())
    for start, end in (("2031-04-03", "2031-05-01"), ("2031-03-02", "2031-03-01")):
        error = await cards.error("report", start=start, end=end)
        assert error["translation_key"] == "report_period"
    assert (
        "There is no data"
        in (await cards.result("report", start="2000-01-01", end="2199-01-01"))["html"]
    )
    unknown = await cards.error("report", home="unknown", **PERIOD)
    cards.user.groups = []
    assert await cards.error("report", **PERIOD) == unknown
    assert unknown["translation_key"] == "report_unavailable"


def stored(days):
    """Return daily figures up to yesterday. A day is None, or its minutes and is_whole."""
    records = [
        DailyFigures(
            LIFE.at(ago - 1),
            datetime.fromtimestamp(LIFE.at(ago), BERLIN).date().isoformat(),
            {"active_minutes": day[0], "wandering_minutes": day[0] % 2},
            day[1],
        )
        for ago, day in zip(range(len(days), 0, -1), days, strict=True)
        if day
    ]
    reason = Phrase("change_active_minutes", {"usual": 200, "now": 100, "days": 7, "days_ago": 20})
    noticed = range(0, len(days), 100)
    records += [RoutineChange(LIFE.at(ago), "active_minutes", 200, 100, reason) for ago in noticed]
    return Batch([(record.time, record.as_json(BERLIN)) for record in records])


async def test_a_change_has_its_activitys_present_name_or_a_stand_in_reason(history, move_in):
    (first, *_), values = history.state["activities"]["activities"], {"days": 7, "name": "Old"}
    changes = [
        RoutineChange(LIFE.at(1), f"activity:{first['id']}", 9, 1, Phrase(key, values | more))
        for key, more in (("change_activity", {"usual": 9, "now": 1}), ("of_a_later_version", {}))
    ]
    records = [*history.records, *((each.time, each.as_json(BERLIN)) for each in changes)]
    cards = await move_in(Batch(records, history.readings, history.state))
    (measure,) = (each for each in (await cards.view("trends"))["measures"] if each["changes"])
    named, unknown = (change["reason"] for change in measure["changes"])
    assert named.startswith(f"{measure['name']}: ")
    assert unknown == ENGLISH.text("no_reason")


async def test_a_night_whose_end_was_lost_does_not_go_on_for_ever(move_in):
    in_bed = WentToBed(LIFE.at(40, 23.5), LIFE.at(40, 23))
    cards = await move_in(Batch([(in_bed.time, in_bed.as_json(BERLIN))]))
    assert (await cards.view("day"))["sleep"] == []


def some_days(count):
    rng = Random(count)
    drawn = [(rng.randint(1, 900), rng.random() < 0.8) for _ in range(count - 1)]
    days = [(300, True), *(day if rng.random() < 0.8 else None for day in drawn)]
    days[60:100] = [None] * len(days[60:100])
    return days


@pytest.mark.parametrize("count", [1, 40, 190, 191, 1826])
async def test_trends_have_gaps_and_never_a_false_zero(move_in, count):
    days = some_days(count)
    cards = await move_in(stored(days))
    trends = await cards.view("trends", days=3000)
    step, measures = trends["step_days"], {each["key"]: each for each in trends["measures"]}
    assert (trends["end"], step) == ("2031-04-01", 1 if count <= 190 else 7)
    minutes = [None] * (-count % step) + [day[0] if day and day[1] else None for day in days]
    assert (date(2031, 4, 2) - date.fromisoformat(trends["start"])).days == len(minutes)
    active = measures["active_minutes"]
    for index, first in enumerate(range(0, len(minutes), step)):
        known = list(filter(None, minutes[first : first + step]))
        assert active["values"][index] == (pytest.approx(fmean(known), abs=1e-3) if known else None)
        before = sorted(filter(None, minutes[max(0, first - 28) : first]))
        if len(before) < 7:
            assert active["low"][index] is active["high"][index] is None
        else:
            assert before[0] <= active["low"][index] <= before[len(before) // 5]
            assert before[-1 - len(before) // 5] <= active["high"][index] <= before[-1]
    if step == 1:  # A bout counts on any day, and no bout only on a whole one.
        expected = [day and (1 if day[0] % 2 else 0 if day[1] else None) for day in days]
        assert measures["wandering_minutes"]["values"] == expected
    assert active["changes"][-1]["date"] == "2031-04-01"
    report = await cards.result("report", start="2020-01-01", end="2031-04-01")
    assert report["csv"].count("usually") == len(active["changes"]) == 1 + (count - 1) // 100
    assert ("11 more are in the CSV" in report["html"]) == (count == 1826)
    rows = rows_of(report)
    column = rows[0].index("Time in movement (min)")
    assert [row[column] for row in rows[1:]] == [str(each or "") for each in minutes[-count:]]
