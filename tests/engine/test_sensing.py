from collections import Counter
from dataclasses import replace
from itertools import pairwise

import pytest

from travel_patterns.engine.core import Engine
from travel_patterns.engine.home import Sensor
from travel_patterns.engine.readings import Reading
from travel_patterns.engine.sensing.timing import Timing
from travel_patterns.engine.simulation.sensors import SENSOR_MODELS, Motion, sense
from travel_patterns.engine.units import DAY
from travel_patterns.engine.wording import word
from travel_patterns.simulation.household import Household


@pytest.fixture(scope="module")
def household():
    return Household.generate(seed=2, rooms=7, days=4, busyness=2)


@pytest.fixture
def studied(classifier, household, monkeypatch):
    monkeypatch.setattr("travel_patterns.engine.learned.learn_norm", lambda *_: None)  # It's slow.

    def study(readings, home=household.home):
        engine = Engine(home, classifier)
        engine.recall(readings)
        engine.learn(readings[-1].time)
        return engine

    return study


def advice(engine):
    assert all(word(*phrase, str).endswith(".") for phrase in engine.report.advice)
    return dict(engine.report.advice)


@pytest.mark.parametrize(
    ("model", "level", "gap", "tip"),
    [
        ("fast", "patterns", 12, "shows_patterns"),
        ("hue", "wandering", 17, "shows_wandering"),
        ("p1", "wandering", 24, "shorten_interval"),
        ("snzb-03", "wandering", 24, "slow_hub"),
        ("aqara", "wandering", 24, "slow_hub"),
        ("tradfri", "limited", 24, "shows_little"),
    ],
)
def test_timing_is_read_off_the_on_intervals(studied, household, model, level, gap, tip):
    engine = studied(household.readings(model))
    hold, blind = engine.report.timings["living"]
    assert hold == pytest.approx(SENSOR_MODELS[model].hold, abs=2)
    assert blind == pytest.approx(SENSOR_MODELS[model].blind, abs=5)
    assert engine.report.level == level
    assert engine.report.episode_gap == pytest.approx(gap, abs=3)
    assert tip in advice(engine)
    assert not advice(engine).keys() & {"silent", "overlap", "sticks", "ghosts", "cut_off", "radar"}


def test_the_owners_gap_wins(studied, household):
    home = replace(household.home, episode_gap=5)
    assert studied(household.readings("aqara"), home).report.episode_gap == 5


@pytest.mark.parametrize("sensors", ["fast", "mix", "aqara"])
def test_doors_are_found(studied, household, sensors):
    found = {frozenset(door) for door in studied(household.readings(sensors)).learned.survey.doors}
    real = {frozenset((room, other)) for room in household.plan for other in household.plan[room]}
    walked = Counter(frozenset((a.room, b.room)) for a, b in pairwise(household.motions))
    assert found >= {door for door in real if walked[door] > 20} != set()
    assert len(found - real) <= 2


def test_a_shortened_hold_is_noticed(studied, household):
    change = household.day_starts()[3]
    before = [reading for reading in household.readings("p1") if reading.time < change]
    after = [reading for reading in household.readings("fast") if reading.time >= change]
    assert studied(before + after).report.timings["living"].hold < 4


@pytest.mark.parametrize(
    ("disturbance", "key"),
    [("ghosts", "ghosts"), ("overlap", "overlap"), ("stuck", "sticks"), ("radars", "radar")],
)
def test_what_is_not_movement_is_named(studied, household, disturbance, key):
    assert key in advice(studied(household.disturbed(1, disturbance).readings("hue")))


def with_extra_sensor(household, room, motions, timing):
    home = replace(household.home, sensors={**household.home.sensors, "extra": Sensor(room)})
    extra = sense([motion._replace(room="extra") for motion in motions], {"extra": timing})
    return sorted(household.readings("hue") + extra, key=lambda reading: reading.time), home


def test_a_sensor_that_never_fires_is_named(studied, household):
    engine = studied(*with_extra_sensor(household, "attic", [], Timing(10, 0)))
    assert advice(engine)["silent"] == {"sensors": ["extra"]}


def test_a_flat_battery_in_the_busiest_passage_limits_the_sight(studied, household):
    hub = studied(readings := household.readings("hue")).learned.survey.hub
    later = [r._replace(time=r.time + 4 * DAY) for r in readings if r.sensor != hub]
    engine = studied(readings + later)
    assert advice(engine)["silent"] == {"sensors": [hub]}
    assert engine.report.level == "limited"


def test_a_sensor_that_was_just_added_is_not_called_silent(studied, household):
    readings, home = with_extra_sensor(household, "attic", [], Timing(10, 0))
    assert "silent" not in advice(
        studied([*readings, Reading(readings[-1].time, "extra", False)], home)
    )


def test_sensors_that_see_one_spot_count_as_one_room(studied, household):
    echo = [
        Motion("", m.start + 0.4, m.end + 0.4) for m in household.motions if m.room == "kitchen"
    ]
    readings, home = with_extra_sensor(household, "pantry", echo, Timing(10, 0))
    engine = studied(readings, home)
    assert set(advice(engine)["same_spot"]["rooms"]) == {"kitchen", "pantry"}
    records = list(engine.replay(r._replace(time=r.time + 4 * DAY) for r in readings))
    assert not any({"kitchen", "pantry"} <= set(getattr(record, "path", ())) for record in records)


def test_a_second_entity_with_a_ten_minute_hold_is_left_out(studied, household):
    kitchen = [motion for motion in household.motions if motion.room == "kitchen"]
    readings, home = with_extra_sensor(household, "kitchen", kitchen, Timing(600, 0))
    engine = studied(readings, home)
    assert advice(engine)["overlong"] == {"sensors": ["extra"]}
    assert "extra" not in engine.learned.survey.room_of(home)


def test_one_room_shows_nothing_and_says_so(classifier, household):
    home = replace(household.home, sensors={"a": Sensor("hall"), "b": Sensor("hall")})
    engine = Engine(home, classifier)
    assert (engine.report.level, list(advice(engine))) == ("limited", ["one_room"])
    assert not engine.can_see_wandering
