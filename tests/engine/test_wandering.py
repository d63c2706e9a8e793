import json
from dataclasses import replace
from datetime import UTC, time
from itertools import cycle
from random import Random
from statistics import median

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from travel_patterns.engine.core import Engine
from travel_patterns.engine.home import Home, Sensitivity, Sensor
from travel_patterns.engine.readings import Reading
from travel_patterns.engine.simulation.bouts import Gait, walk
from travel_patterns.engine.simulation.sensors import SENSOR_MODELS, Motion, sense
from travel_patterns.engine.units import DAY
from travel_patterns.engine.wording import word
from travel_patterns.simulation.household import Household
from travel_patterns.simulation.laying import Onset

NOON = 1_767_614_400
ROOMS = ("hall", "kitchen", "living")
HOME = Home({room: Sensor(room) for room in ROOMS}, UTC)


def walking(start, minutes, rooms=("hall", "kitchen")):
    return walk(Random(0), cycle(rooms), start, minutes * 60, Gait(0.7))


def sensed(motions, model="fast", rooms=ROOMS):
    readings = sense(motions, dict.fromkeys(rooms, SENSOR_MODELS[model]))
    return [Reading(readings[0].time - 1, room, False) for room in rooms] + readings


def live(engine, readings, until):
    records = []
    for reading in [*readings, None]:
        now = reading.time if reading else until
        while engine.wake_at is not None and engine.wake_at <= now:
            records += engine.advance(engine.wake_at)
        records += engine.feed(reading) if reading else []
    return records


def of_type(records, kind):
    return [record for record in records if record.type == kind]


def of_bouts(records):
    return [r for r in records if getattr(r, "alert", r.type).startswith("wandering")]


def alerts(records):
    return of_type(records, "wandering_started")


def delays(records, bouts):
    times = [alert.time for alert in alerts(records)]
    return [t - bout.start for bout in bouts for t in times if bout.start <= t <= bout.end + 60]


@pytest.fixture
def replayed(classifier):
    return lambda readings, home=HOME: list(Engine(home, classifier).replay(readings))


@pytest.fixture(scope="module")
def household():
    return Household.generate(seed=3, rooms=6, days=12)


@pytest.fixture(scope="module")
def trained(household, classifier):
    """Returns an engine that has learned twelve days, as after a restart, and the time."""
    now = household.day_starts()[-1] // DAY * DAY + DAY
    first = Engine(household.home, classifier)
    first.recall(household.readings("hue"))
    first.learn(now)
    stored = json.dumps(first.learned.as_json())

    def restart(**settings):
        engine = Engine(replace(household.home, **settings), classifier)
        engine.restore(json.loads(stored), None, now)
        return engine, now

    return restart


@pytest.mark.parametrize("model", SENSOR_MODELS)
def test_first_hour_raises_one_alert_during_the_bout_and_ends_it(replayed, model):
    started, ended, cleared = of_bouts(replayed(sensed(walking(NOON, 15), model)))
    assert NOON + 150 < started.time < NOON + 600
    assert set(started.rooms) == {"hall", "kitchen"}
    assert started.pattern == ("pacing" if model == "fast" else None)
    assert started.start == ended.start == cleared.start == pytest.approx(NOON, abs=30)
    assert ended.end == pytest.approx(NOON + 900, abs=130)
    assert NOON + 900 < ended.time == cleared.time < NOON + 1400
    assert "isn't known yet" in word(*started.reason, str)


def test_quick_sensors_name_laps(replayed):
    (alert,) = alerts(replayed(sensed(walking(NOON, 10, ROOMS))))
    assert alert.pattern == "lapping"


@pytest.mark.parametrize("model", ["fast", "p1", "aqara"])
def test_a_few_errands_raise_nothing(replayed, model):
    assert alerts(replayed(sensed(walking(NOON, 2) + walking(NOON + 600, 2), model))) == []


def test_the_nights_hours_are_the_owners(replayed):
    readings = sensed(walking(NOON, 15), "aqara")
    (by_day,) = alerts(replayed(readings))
    (by_night,) = alerts(replayed(readings, replace(HOME, night=(time(11), time(14)))))
    assert by_night.time < by_day.time


def test_hours_of_pacing_on_slow_sensors_are_one_bout(replayed):
    (ended,) = of_type(replayed(sensed(walking(NOON, 120), "aqara")), "wandering_ended")
    assert ended.end - ended.start == pytest.approx(7200, abs=120)


def busy(room, start, minutes):
    return [Motion(room, t, t + 3) for t in range(int(start), int(start) + minutes * 60, 9)]


def test_pacing_after_a_long_stay_is_not_taken_for_a_stuck_sensor(replayed):
    motions = [
        Motion("hall", NOON - 5, NOON),
        *busy("kitchen", NOON, 40),
        *walking(NOON + 2400, 15),
    ]
    assert len(alerts(replayed(sensed(motions, "snzb-03")))) == 1


def test_a_long_bout_past_a_quick_and_a_slow_sensor_ends_when_it_does(replayed):
    timings = {"hall": SENSOR_MODELS["aqara"], "kitchen": SENSOR_MODELS["hue"]}
    motions = walk(Random(0), cycle(timings), NOON, 9000, Gait.halting(Random(0)))
    readings = [Reading(NOON - 1, room, False) for room in ROOMS] + sense(motions, timings)
    (ended,) = of_type(replayed(readings), "wandering_ended")
    assert ended.end == pytest.approx(NOON + 9000, abs=120)


@pytest.mark.parametrize("was_on", [False, True])
def test_states_that_were_cached_over_restarts_are_not_movement(replayed, was_on):
    states = [(0, False), (10, was_on), (20, None), (50, True), (4000, None), (4030, True)]
    readings = [Reading(NOON + at, room, is_on) for at, is_on in states for room in ROOMS[:2]]
    assert alerts(replayed([*readings, Reading(NOON + 9000, "hall", False)])) == []


@pytest.mark.parametrize("model", ["fast", "p1"])
def test_cooking_that_two_sensors_see_raises_nothing_on_the_first_day(replayed, model):
    motions = busy("kitchen", NOON, 20)
    echoes = [Motion("hall", start + 0.3, end + 0.3) for _, start, end in motions]
    assert alerts(replayed(sensed(motions + echoes, model))) == []


@pytest.mark.parametrize("model", ["fast", "p1", "aqara"])
def test_a_first_trip_at_night_in_a_very_regular_home_raises_nothing(replayed, model):
    def trip(start, seconds):
        passed = [("living", 0), ("hall", 4), ("hall", seconds + 12), ("living", seconds + 16)]
        stay = [("kitchen", at) for at in range(8, seconds + 8, 15)]
        return [Motion(room, start + at, start + at + 2) for room, at in passed + stay]

    hours = [day * 24 + hour for day in range(10) for hour in (-4, -2, 0, 3, 6, 8)]
    motions = [motion for hour in hours for motion in trip(NOON + hour * 3600, 400)]
    night, paced = NOON + 9 * DAY + 14 * 3600, NOON + 9 * DAY + 16 * 3600
    raised = alerts(replayed(sensed(motions + trip(night, 60) + walking(paced, 10), model)))
    assert [paced < alert.time < paced + 300 for alert in raised] == [True]


def test_two_sensors_that_flicker_over_one_spot_raise_nothing(replayed):
    readings = [
        Reading(NOON + second + is_off / 2, ROOMS[second % 2], not is_off)
        for second in range(1800)
        for is_off in (False, True)
    ]
    assert alerts(replayed(readings)) == []


def test_visitors_pause_alerts_and_end_an_open_bout(replayed):
    readings = sensed(walking(NOON, 40))
    home = replace(HOME, visits=((NOON + 600, NOON + 1800),))
    records = replayed(readings, home)
    assert [600 <= alert.time - NOON <= 1800 for alert in alerts(records)] == [False, False]
    assert of_type(records, "wandering_ended")[0].time == NOON + 600


@pytest.mark.parametrize(
    ("model", "down_for", "alerts_after"),
    [("fast", 30, 0), ("aqara", 30, 0), ("fast", 400, 0), ("aqara", 400, 0), ("fast", 1200, 1)],
)
def test_restart_in_a_bout(classifier, model, down_for, alerts_after):
    readings, stop = sensed(walking(NOON, 50), model), NOON + 700
    before, back = [reading for reading in readings if reading.time < stop], stop + down_for
    first = Engine(HOME, classifier)
    (alert,) = alerts(live(first, before, stop))
    second = Engine(HOME, classifier)
    second.recall(before)
    second.restore(*json.loads(json.dumps([first.learned.as_json(), first.bout.as_json()])), back)
    cached = {r.sensor: r._replace(time=back + 20) for r in readings if r.time < back + 20}
    later = [reading for reading in readings if reading.time >= back + 20]
    records = live(second, [*cached.values(), *later], NOON + DAY)
    assert len(alerts(records)) == alerts_after
    assert of_type(records, "wandering_ended")[0].start == alert.start
    assert of_type(records, "wandering_ended")[-1].end == pytest.approx(NOON + 3000, abs=120)
    assert second.bout is None


def test_a_failing_pattern_network_costs_no_alert(classifier, monkeypatch):
    monkeypatch.setattr(type(classifier), "classify", lambda *_: 1 / 0)
    engine, records, failures = Engine(HOME, classifier), [], 0
    for reading in sensed(walking(NOON, 15)):
        try:
            records += engine.advance(reading.time)
        except ZeroDivisionError:
            failures += 1
        records += engine.feed(reading)
    assert failures
    assert [alert.pattern for alert in alerts(records)] == [None]


def test_a_clock_that_is_set_back_neither_deafens_nor_holds_a_bout_open(classifier):
    engine = Engine(HOME, classifier)
    live(engine, sensed(walking(NOON, 10)), NOON + 600)
    assert engine.bout
    earlier = NOON - 30 * DAY
    motions = walking(earlier, 1) + walking(earlier + 3600, 15)
    kinds = [r.type for r in live(engine, sensed(motions), earlier + 7200) if "wander" in r.type]
    assert kinds == ["wandering_ended", "wandering_started", "wandering_ended"]


@pytest.mark.parametrize(("sensors", "latest"), [("fast", 120), ("p1", 240), ("aqara", 360)])
def test_bouts_are_caught_once_each_and_ordinary_days_are_quiet(
    replayed, household, sensors, latest
):
    since = household.day_starts()[8]
    wandering = household.with_bouts(1, Onset.REST, since)
    records = replayed(wandering.readings(sensors), household.home)
    assert len(delays(records, wandering.bouts)) == len(wandering.bouts) > 6
    assert median(delays(records, wandering.bouts)) <= latest
    assert len(alerts(records)) <= len(wandering.bouts) + 3


def test_wandering_every_night_from_the_first_does_not_become_normal(replayed, household):
    nights = [start // DAY * DAY + 2 * 3600 for start in household.day_starts()]
    paced = [m for night in nights for m in walking(night, 15, ("hall", household.plan["hall"][0]))]
    motions = [m for m in household.motions if not 7000 < m.start % DAY < 8300] + paced
    records = replayed(replace(household, motions=motions).readings("mix"), household.home)
    raised = [
        alert.time % DAY - 7200 for alert in alerts(records) if 7200 < alert.time % DAY < 8100
    ]
    assert len(raised) == len(nights)
    assert raised[-1] <= 240


def test_the_reason_says_what_was_seen_and_what_is_usual(trained, household):
    engine, now = trained()
    motions = walking(now + 12 * 3600, 10, ("kitchen", household.plan["kitchen"][0]))
    (alert,) = alerts(live(engine, sensed(motions, "hue", household.plan), now + DAY))
    values = alert.reason.values
    assert values["seconds"] == round(alert.time - alert.start)
    assert 10 <= values["usual_seconds"] <= 600
    assert all(part in word(*alert.reason, str.upper) for part in ("KITCHEN", "by day", "usually"))


def test_the_stored_norm_keeps_its_shape(trained):
    """Owners' stores hold this. Other features or fields need a migration."""
    engine, _ = trained()
    norm = engine.learned.as_json()["norm"]
    assert norm.keys() == {"time", "days", "rooms", "network", "allowance", "threshold", "usual"}
    assert len(norm["network"]["hidden_weights"]) == 12 * (len(norm["rooms"]) + 3) + 7


def test_higher_sensitivity_alerts_sooner(trained, household):
    def alert_time(sensitivity):
        engine, now = trained(sensitivity=sensitivity)
        motions = walking(now + 12 * 3600, 10, ("kitchen", household.plan["kitchen"][0]))
        return alerts(live(engine, sensed(motions, "hue", household.plan), now + DAY))[0].time

    assert alert_time(Sensitivity.HIGH) < alert_time("normal") < alert_time(Sensitivity.LOW)


def test_a_stuck_sensor_is_not_a_second_room(trained, household):
    engine, now = trained()
    stuck = Motion(household.plan["kitchen"][0], now + 8 * 3600, now + 14 * 3600)
    cooking = [Motion("kitchen", t, t + 3) for t in range(int(now) + 36_000, int(now) + 38_000, 12)]
    assert alerts(live(engine, sensed([stuck, *cooking], "hue", household.plan), now + DAY)) == []


def test_no_norm_excuses_walking_without_end(trained, household, monkeypatch):
    engine, now = trained()
    monkeypatch.setattr(type(engine.learned.norm), "log_odds", lambda _, __, looks, ___: looks * -1)
    night, day = now + 2 * 3600, now + 12 * 3600
    readings = sensed(walking(night, 20) + walking(day, 40), "hue", household.plan)
    by_night, by_day = alerts(live(engine, readings, now + DAY))
    assert (by_night.time - night, by_day.time - day) == pytest.approx((900, 1800), abs=90)
    assert (by_night.start, by_day.start) == pytest.approx((night, day), abs=120)


def test_a_room_added_later_is_watched_at_once(trained, household):
    engine, now = trained()
    engine.set_home(replace(household.home, sensors={**household.home.sensors, "x": Sensor("x")}))
    readings = sensed(walking(now + 3600, 15, ("hall", "x")), "hue", [*household.plan, "x"])
    assert len(alerts(live(engine, readings, now + DAY))) == 1


def test_live_and_replayed_days_give_the_same_records(replayed, classifier):
    household = Household.generate(seed=5, rooms=4, days=4)
    readings = household.with_bouts(1, Onset.ACTIVITY, 0).readings("mix")
    records = live(Engine(household.home, classifier), readings, readings[-1].time + DAY)
    assert {alert.reason.key for alert in alerts(records)} > {"wandering_new_home"}
    logged = [r for r in records if r.time <= readings[-1].time or r.type == "episode"]
    assert logged == replayed(readings, household.home)


@settings(max_examples=40)
@given(
    st.lists(
        st.tuples(
            st.sampled_from([0, 2, 7, 40, 200, 4000]),
            st.sampled_from(ROOMS),
            st.sampled_from([True, True, False, None]),
        ),
        min_size=30,
        max_size=150,
    )
)
def test_any_readings_give_whole_bouts_in_order(classifier, changes):
    readings, now = [], NOON
    for pause, sensor, is_on in changes:
        readings.append(Reading(now := now + pause, sensor, is_on))
    records = list(Engine(HOME, classifier).replay(readings))
    assert [record.time for record in records] == sorted(record.time for record in records)
    bouts = of_bouts(records)
    kinds = ["wandering_started", "wandering_ended", "alert_cleared"]
    assert [record.type for record in bouts] == kinds * (len(bouts) // 3)
    for started, ended in zip(bouts[::3], bouts[1::3], strict=True):
        assert started.start == ended.start <= ended.end <= ended.time
        assert started.start < started.time <= ended.time
