"""Learning and recognising activities, in generated homes."""

import json
from dataclasses import replace
from functools import cache
from itertools import pairwise
from pathlib import Path
from zoneinfo import ZoneInfo

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from travel_patterns.engine.activities.context import Context
from travel_patterns.engine.activities.events import Events, Source, find_events
from travel_patterns.engine.activities.lesson import Lack, Lesson, TooLittleError
from travel_patterns.engine.activities.naming import Title, part_of_day, told_apart
from travel_patterns.engine.activities.recogniser import Recogniser, settled_at
from travel_patterns.engine.activities.repertoire import Repertoire
from travel_patterns.engine.activities.usual import Usual
from travel_patterns.engine.history import History
from travel_patterns.engine.home import Home, Sensor, SensorKind
from travel_patterns.engine.readings import Reading
from travel_patterns.engine.units import DAY
from travel_patterns.simulation.household import Household

HOUSEHOLD = Household.generate(seed=3, rooms=5, days=14)
HOME, READINGS = HOUSEHOLD.home, HOUSEHOLD.readings("mix")
START = READINGS[0].time // DAY * DAY


def remembered(readings):
    history = History()
    for reading in readings:
        history.add(reading)
    return history


def learn(days, readings=READINGS, home=HOME, **options):
    return Lesson(home, remembered(readings), START, START + days * DAY, **options).learn()


@cache
def learned():
    return learn(10)


def replayed(readings, until):
    return Recogniser(HOME, remembered(readings), learned(), readings[0].time).advance(until)


def live(readings, until):
    """Wake it only when it asks for that, with no later reading in the history."""
    history, records, wake_at = History(), [], np.inf
    recogniser = Recogniser(HOME, history, learned(), readings[0].time)
    for reading in [*readings, Reading(until, "", None)]:
        while wake_at <= reading.time:
            found = recogniser.advance(wake_at)
            assert [record.time for record in found] == [wake_at] * len(found)
            records += found
            assert (recogniser.wake_at or np.inf) > wake_at
            wake_at = recogniser.wake_at or np.inf
        history.add(reading)
        if reading.is_on:
            wake_at = min(wake_at, settled_at(reading.time))
    return records


def assert_sound(records):
    assert all(one.end < other.start for one, other in pairwise(records))
    assert all(each.start <= each.end < each.time <= each.end + 120 for each in records)


def test_one_slow_sensor_a_room_gives_sensible_activities():
    activities = {each.name: each for each in learned().activities}
    assert 6 <= len(activities) == len(learned().activities) <= 10
    assert {each.title.room for each in activities.values()} >= set(HOME.sensors) - {"hall"}
    sleep = activities["Bedroom, night"].usual
    assert 6 < sleep.minutes_a_day / 60 < 9
    assert sleep.seconds > 3600
    assert sum(name.startswith("Kitchen") for name in activities) > 1
    assert learned().get(sleep.next).title.room == "bathroom"


def test_live_and_replayed_give_the_same_records():
    day = [each for each in READINGS if 11.5 < (each.time - START) / DAY < 12.1]
    records = replayed(day, START + 13 * DAY)
    assert len(records) > 20
    assert live(day, START + 13 * DAY) == records
    assert_sound(records)


@settings(max_examples=40)
@given(
    st.lists(
        st.tuples(
            st.sampled_from([0, 0.0005, 1, 12.5, 45, 100, 700, 2400, 20_000]),
            st.sampled_from(list(HOME.sensors)),
            st.sampled_from([True, True, False, False, None]),
        ),
        max_size=25,
    )
)
def test_any_readings_give_the_same_sound_records_live_and_replayed(steps):
    readings, time = [Reading(START, sensor, is_on=False) for sensor in HOME.sensors], START
    readings += [Reading(time := time + pause, sensor, is_on) for pause, sensor, is_on in steps]
    records = replayed(readings, time + DAY)
    assert live(readings, time + DAY) == records
    assert_sound(records)


def test_a_week_away_is_no_activity():
    leaves = START + 5.6 * DAY
    leaves = next(r.time for r in READINGS if r.time > leaves and r.sensor == "hall" and r.is_on)
    before = [each for each in READINGS if each.time <= leaves]
    before += [Reading(leaves + 5, sensor, is_on=False) for sensor in HOME.sensors]
    readings = before + [each for each in READINGS if each.time > leaves + 7 * DAY]
    found = learn(14, readings)
    assert found.days == 8
    assert sum(each.usual.minutes_a_day for each in found.activities) < 24 * 60
    records = replayed(readings, START + 15 * DAY)
    assert not [r for r in records if r.end > leaves + 600 and r.start < leaves + 7 * DAY]


def test_one_days_party_is_no_activity():
    home = replace(HOME, sensors={"porch": Sensor("porch"), **HOME.sensors})

    def rooms_found(days):
        moments = [
            START + day * DAY + 15 * 3600 + 20 * n for day in days for n in range(600 // len(days))
        ]
        party = [Reading(time + 10 * on, "porch", on) for time in moments for on in (False, True)]
        found = learn(10, sorted(READINGS + party), home)
        return {each.title.room for each in found.activities}

    assert rooms_found([2, 5, 8]) - rooms_found([5]) >= {"porch"}


def test_too_little_is_said_so():
    alone = Home({"living": Sensor("living")}, HOME.time_zone)
    one_heard = [each for each in READINGS if each.sensor == "living"]
    for lack, readings, options in (
        (Lack.EVENTS, [], {}),
        (Lack.EVENTS, READINGS[:11], {}),
        (Lack.EVENTS, READINGS, {"fewest_days": 11}),
        (Lack.EVENTS, READINGS, {"home": replace(HOME, visits=((START, START + 11 * DAY),))}),
        (Lack.EVENTS, READINGS, {"home": replace(HOME, away=(START, START + 11 * DAY))}),
        (Lack.SENSORS, READINGS, {"home": alone}),
        (Lack.SENSORS, one_heard, {}),
    ):
        with pytest.raises(TooLittleError, match=lack):
            learn(10, readings, **options)


def test_the_seed_decides_and_what_is_stored_comes_back():
    assert learn(10) == learned() != learn(10, seed=1)
    assert Repertoire.from_json(json.loads(json.dumps(learned().as_json()))) == learned()


def test_ids_outlive_new_days_another_seed_and_a_new_sensor():
    home = replace(HOME, sensors={"kettle": Sensor("kitchen", SensorKind.OBJECT), **HOME.sensors})
    boils = [each._replace(sensor="kettle") for each in READINGS if each.sensor == "kitchen"]
    readings = sorted(READINGS + [each for n, each in enumerate(boils) if n % 40 in {1, 2}])
    again = learn(14, readings, home, known=learned(), seed=5)
    found = {each.id: each.title.room for each in again.activities}
    main = {a.id: a.title.room for a in learned().activities if a.usual.minutes_a_day > 15}
    assert len(main) >= 5
    assert main.items() <= found.items()
    assert again.ids_given >= learned().ids_given


def test_an_activity_that_the_flock_misses_stays_a_while_and_keeps_its_id():
    def conclude(known, *, as_one):
        lesson = Lesson(HOME, history, START, START + 4 * DAY, known=known)
        *_, clusters = lesson.fly()
        return lesson.conclude(np.zeros_like(clusters) if as_one else clusters)

    def sleep_in(repertoire):
        return [each.id for each in repertoire.activities if each.name == "Bedroom, night"]

    history = remembered(READINGS)
    established = conclude(learned(), as_one=False)
    missed_once = conclude(established, as_one=True)
    missed_twice = conclude(missed_once, as_one=True)
    back = conclude(missed_twice, as_one=False)
    assert sleep_in(missed_once) == sleep_in(back) == sleep_in(learned()) != []
    assert sleep_in(missed_twice) == []


def test_a_sensor_that_stays_on_gives_events_unless_it_is_cached_or_stuck():
    def events(*changes, elsewhere=()):
        readings = [Reading(time, "a", is_on) for time, is_on in changes]
        readings += [
            Reading(time, "b", is_on) for time in elsewhere for is_on in (False, True, False)
        ]
        sources = [Source(room, Sensor(room), 30, 1) for room in "ab"]
        found = find_events(remembered(readings), sources, 0, DAY)
        return found.times[found.sources == 0].tolist()

    assert events((0, False), (100, True), (131, False)) == [100, 145]
    assert events((0, False), (100, True), (155, False)) == [100, 110, 120, 165]
    assert events((0, None), (100, True), (900, False)) == []
    assert events((0, False), (100, True), (7500, False))[-2:] == [7300, 7345]
    assert events((0, False), (100, True), (7500, False), elsewhere=[600])[-1] < 2000


def test_a_radar_that_stays_on_all_night_sees_one_long_rest():
    readings = HOUSEHOLD.disturbed(1, "radars").readings("mix")
    (sleep,) = (each for each in learn(7, readings).activities if each.name == "Bedroom, night")
    assert 6 < sleep.usual.minutes_a_day / 60 < 9


def test_what_the_first_version_stored_still_recognises():
    stored = Repertoire.from_json(
        json.loads(Path(__file__).with_name("activities_1.json").read_text())
    )
    household = Household.generate(seed=3, rooms=3, days=6)
    recogniser = Recogniser(household.home, remembered(household.readings("mix")), stored, START)
    recogniser.advance(START + 5 * DAY + 3 * 3600)
    assert stored.get(recogniser.current.activity).name == "Bedroom, night"


def test_time_of_day_is_circular_and_follows_the_clock():
    home = Home({"a": Sensor("a"), "b": Sensor("b")}, ZoneInfo("Europe/Berlin"))
    context = Context(tuple(Source(key, sensor, 2, 1) for key, sensor in home.sensors.items()))
    midnight = START - 3600
    times = [midnight - 60, midnight + DAY + 60, midnight + 2.5 * DAY, midnight + 150 * DAY - 3660]
    events = Events(np.array(times), np.zeros(4, int))
    before, after, noon, in_summer = np.vstack([*context.describe(home, events, np.arange(4))])
    assert np.linalg.norm(before - after) < 0.01
    assert np.linalg.norm(before - noon) > 1
    assert in_summer == pytest.approx(before)


def test_names_and_usual_times():
    def hours(*busy):
        return tuple(10.0 * (hour in busy) for hour in range(24))

    assert Title("kitchen", part_of_day(hours(6, 7), None)).word(str) == "Kitchen, early morning"
    assert part_of_day(hours(23, 0, 1, 2, 3), None) == "night"
    assert part_of_day(hours(6, 7, 8, 9), None) == "morning"
    assert part_of_day(hours(6, 7, 8, 9), "early_morning") == "early_morning"
    assert part_of_day(hours(3, 9, 15, 21), "night") == "any_time"
    titles = [Title("k", "night", sign) for sign in ("tap", "fridge", None, None)]
    assert [each.word(str) for each in told_apart(titles, [None] * 4)] == [
        "K, night",
        "K, night (fridge)",
        "K, night 2",
        "K, night 3",
    ]
    assert Usual(hours(0, 7, 8, 23), 1, 1, None, 0).times == ["07:00-09:00", "23:00-01:00"]
