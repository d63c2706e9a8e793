"""Whatever goes wrong, the other branches go on, and nothing says that all is well."""

import inspect
import json
import sys
from dataclasses import replace
from datetime import date, datetime, timedelta
from itertools import count
from zoneinfo import ZoneInfo

import numpy as np
import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from travel_patterns.engine import core, learned
from travel_patterns.engine.core import Engine
from travel_patterns.engine.flood import MOST_CHANGES
from travel_patterns.engine.local_time import local_seconds
from travel_patterns.engine.products import product
from travel_patterns.engine.readings import Reading
from travel_patterns.engine.stored import StoredStateError
from travel_patterns.engine.units import DAY, HOUR, MINUTE

from .living import HOME, Life, alerts, at, live, of_type, statuses, told

LEARNED = 14  # the first day after learning
START = at(LEARNED, "07:00") - 2
NOT_WELL = {"cannot_see", "needs_attention"}
ZONES = ["Europe/Berlin", "America/Los_Angeles", "America/Santiago", "Australia/Lord_Howe"]


@pytest.fixture(scope="module")
def past():
    return Life().days(0, LEARNED).readings(until=START)


@pytest.fixture(scope="module")
def saved(classifier, past):
    engine = Engine(HOME, classifier)
    days = of_type(list(engine.replay(past)), "daily_figures")
    assert engine.learned.norm
    return json.dumps(
        {
            "learned": engine.learned.as_json(),
            "bout": None,
            "state": engine.care_state(START),
            "routine": engine.care.routine.as_json(),
            "days": [day.as_json(HOME.time_zone) for day in days],
        }
    )


@pytest.fixture
def settled(classifier, past, saved, monkeypatch):
    """Returns an engine that has learned two weeks, and its errors. It trains no more."""
    monkeypatch.setattr(learned, "learn_norm", lambda *_: None)

    def restart(stored=None, **changes):
        stored, errors = stored or json.loads(saved), []
        engine = Engine(replace(HOME, **changes), classifier, on_error=errors.append)
        engine.recall(past)
        for restore, names in (
            (engine.restore, ("learned", "bout")),
            (engine.restore_care, ("state", "routine", "days")),
        ):
            try:
                restore(*(stored[name] for name in names), START)
            except StoredStateError as error:
                errors.append(error)
        return engine, errors

    return restart


def pace(life):
    for _ in range(20):
        life.go("hall", "living", "hall", "living")
    return life


def bad_day(day):
    """Seven minutes of pacing, and a collapse in the kitchen."""
    return pace(Life(day)).stay(at(day, "07:40")).go("hall", "kitchen")


def moved(readings, seconds):
    return [reading._replace(time=reading.time + seconds) for reading in readings]


def functions_in(package):
    """The plain functions and methods. The few comparisons that plan the waking aren't guarded."""
    for name, module in sorted(sys.modules.items()):
        if name.startswith(f"travel_patterns.engine.{package}."):
            classes = [c for c in vars(module).values() if inspect.isclass(c)]
            for owner in (module, *classes):
                for key, value in vars(owner).items():
                    is_own = inspect.isfunction(value) and value.__module__ == name
                    if is_own and not key.startswith("__") and key not in {"is_due", "is_over"}:
                        yield owner, key


@pytest.mark.parametrize(
    ("branch", "its_record", "fewest"),
    [("travel", "episode", 5), ("wandering", "wandering_started", 20), ("care", "inactivity", 50)],
)
def test_a_failure_anywhere_in_a_branch_leaves_the_others_working(
    settled, branch, its_record, fewest
):
    readings, until = bad_day(LEARNED).readings(), at(LEARNED + 1, "00:30")
    others = {"episode", "wandering_started", "inactivity"} - {its_record}
    expected, failed = of_type(live(settled()[0], readings, until), *others), 0
    assert {record.type for record in expected} == others
    for owner, name in functions_in(branch):
        engine, errors = settled()
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(owner, name, lambda *_, **__: 1 / 0)
            records = []
            for reading in readings:
                records += engine.feed(reading)
            records += engine.advance(until)
        assert {type(error) for error in errors} <= {ZeroDivisionError}, name
        assert [r.time for r in of_type(records, *others)] == [r.time for r in expected], name
        assert engine.status in NOT_WELL, name
        failed += bool(errors)
    assert failed >= fewest


@pytest.mark.parametrize("broken", ["wandering.watch.Watch._judge", "care.judge.Judge.review"])
def test_the_status_admits_a_failure_for_as_long_as_it_lasts(settled, broken):
    engine, _ = settled()
    readings = Life(LEARNED).morning(LEARNED).readings()
    first = [reading for reading in readings if reading.time < at(LEARNED, "07:14")]
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(f"travel_patterns.engine.{broken}", lambda *_: 1 / 0)
        live(engine, first)
        assert engine.status == "cannot_see"
    live(engine, readings[len(first) :])
    assert engine.status == "active"


def test_a_failure_of_the_figures_costs_no_alert(settled, monkeypatch):
    engine, errors = settled()
    monkeypatch.setattr("travel_patterns.engine.care.overview.Overview.take", lambda *_: 1 / 0)
    records = live(engine, bad_day(LEARNED).readings(), at(LEARNED, "14:00"))
    assert [alert.type for alert in alerts(records)] == ["wandering_started", "inactivity"]
    assert errors


@settings(max_examples=12)
@given(days=st.integers(-400, 400), minute=st.integers(1, 30), is_told=st.booleans())
@example(days=-20_000, minute=2, is_told=True)
@example(days=20_000, minute=5, is_told=True)
def test_after_any_jump_of_the_clock_all_alerts_still_come(settled, days, minute, is_told):
    (engine, errors), jump = settled(), days * DAY
    now = at(LEARNED, "07:00") + minute * MINUTE
    records = live(engine, [r for r in bad_day(LEARNED).readings() if r.time < now], now)
    if is_told:
        engine.clock_jumped(now, now + jump)
    life = Life(LEARNED, room="living").lie(now + 5).stay(now + HOUR, 30)
    records += live(engine, moved(life.readings(), jump))
    if is_told:
        assert "inactivity" not in told(records)
    assert not engine.bout
    assert not engine.care.open_alerts
    later = [r for r in pace(life).go("hall", "kitchen").readings() if r.time > now + HOUR - 10]
    records = live(engine, moved(later, jump), life.now + jump + 4 * HOUR)
    assert [alert.type for alert in alerts(records)] == ["wandering_started", "inactivity"]
    assert not errors


@pytest.mark.parametrize("zone", map(ZoneInfo, ZONES))
@pytest.mark.parametrize("half", [range(183), range(183, 365)])
def test_summer_time_begins_and_ends_unnoticed(classifier, monkeypatch, zone, half):
    def noon(day):
        return datetime(2026, 1, 1, 12, tzinfo=zone) + timedelta(day)

    day = next(day for day in half if noon(day).utcoffset() != noon(day - 1).utcoffset())
    first = (noon(day - 2).date() - date(2026, 3, 12)).days
    monkeypatch.setattr("tests.engine.living.ZONE", zone)
    monkeypatch.setattr(learned, "learn_norm", lambda *_: None)
    readings = Life(first).days(first, first + 4).readings()
    records = live(Engine(replace(HOME, time_zone=zone), classifier), readings)
    assert not alerts(records)
    days = of_type(records, "daily_figures")
    assert [each.date for each in days] == [str(noon(day + n).date()) for n in range(-2, 2)]
    assert [each.is_whole for each in days] == [False, True, True, True]
    assert len(of_type(records, "got_up")) == len(of_type(records, "went_to_bed")) - 1 == 3


@given(st.sampled_from(ZONES), st.lists(st.integers(0, 2 * 365 * 96), max_size=50))
@example("Europe/Berlin", list(range(87 * 96, 88 * 96)))
@example("Australia/Lord_Howe", list(range(93 * 96, 94 * 96)))
def test_many_times_at_once_show_the_wall_clock(zone, quarters):
    times, zone = 1_767_225_600 + 900.0 * np.array(quarters), ZoneInfo(zone)
    offsets = [datetime.fromtimestamp(time, zone).utcoffset().total_seconds() for time in times]
    assert (local_seconds(times, zone) - times).tolist() == offsets


def test_a_day_without_readings_is_one_alert_and_teaches_nothing(settled):
    engine, errors = settled()
    life = Life(LEARNED).morning(LEARNED).lie(at(LEARNED + 2, "07:00")).go("hall", "bedroom")
    records = live(engine, life.days(LEARNED + 2, LEARNED + 3).readings())
    assert told(records) == ["inactivity", "alert_cleared"]
    raised, cleared = (of_type(records, kind)[0].time for kind in told(records))
    assert statuses([r for r in records if raised <= r.time < cleared]) == ["needs_attention"]
    assert not any(day.is_whole for day in of_type(records, "daily_figures"))
    assert max(stretch.seconds for stretch in engine.care.routine.stretches) < 9 * HOUR
    assert not errors


@pytest.mark.parametrize("days", [10, 70])
@pytest.mark.parametrize("is_set", [True, False])
def test_a_holiday_ruins_nothing(settled, days, is_set):
    def delays(engine, day, readings):
        records = live(engine, readings, at(day, "16:00"))
        raised = [alert for alert in alerts(records) if alert.time > at(day, "07:00")]
        return {alert.type: round(alert.time - at(day, "07:00")) for alert in raised}, records

    usual, _ = delays(settled()[0], LEARNED, bad_day(LEARNED).readings())
    assert usual["wandering_started"] < 3 * MINUTE
    back = LEARNED + days
    engine, errors = settled(away=(START + 3 * HOUR, at(back, "11:00")) if is_set else None)
    doors = engine.learned.survey.doors
    life = Life(LEARNED).morning(LEARNED).out(at(back, "11:30")).evening(back).night(back + 1)
    life.days(back + 1, back + 2).motions += bad_day(back + 2).motions
    later, records = delays(engine, back + 2, life.readings())
    assert later == pytest.approx(usual, abs=20)
    assert [a.type for a in alerts(records)][:-2] == ([] if is_set else ["long_outing"])
    assert engine.learned.survey.doors == doors
    assert not of_type(records, "routine_change", "sensor_problem")
    assert not errors


def flood(sensor, start, seconds, rate=100):
    return [Reading(start + n / rate, sensor, n % 2 == 0) for n in range(seconds * rate)]


def test_a_flooding_sensor_is_named_and_hides_no_collapse(settled):
    (engine, errors), life = settled(), bad_day(LEARNED)
    readings = life.readings() + flood("bathroom", life.now + 30, 80 * MINUTE, rate=10)
    records = live(engine, readings)
    assert [r.sensor for r in of_type(records, "sensor_problem") if r.problem == "flapping"] == [
        "bathroom"
    ]
    assert engine.status == "needs_attention" or "cannot_see" in engine.care.open_alerts
    assert len(engine.history.readings_after(life.now + 20)) <= 2 * MOST_CHANGES
    live(engine, [], readings[-1].time + 2 * MINUTE)
    assert not engine.whereabouts.blind_sensors
    assert not errors


@settings(max_examples=15)
@given(st.lists(st.tuples(st.sampled_from([1, 4, 6, 100]), st.integers(1, 90)), max_size=4))
def test_floods_give_the_same_records_live_and_replayed(classifier, floods):
    life = Life().morning(0)
    readings = life.readings()
    for (rate, seconds), start in zip(floods, count(life.now + 20, 100), strict=False):
        readings += flood("living", start, seconds, rate)
    readings += [Reading(life.now + HOUR, sensor, False) for sensor in HOME.sensors]
    engine = Engine(HOME, classifier)
    assert live(engine, readings) == list(Engine(HOME, classifier).replay(readings))
    assert not engine.whereabouts.blind_sensors


def test_ceaseless_chatter_fills_no_memory(classifier, monkeypatch):
    monkeypatch.setattr(core, "MOST_REMEMBERED", 1000)
    engine, readings = Engine(HOME, classifier), flood("hall", START, HOUR, rate=2)
    list(engine.replay(readings))
    assert 900 <= len(engine.history.readings_after(0)) <= 1000
    assert engine.history.readings_after(0)[-1] == readings[-1]


def places(value, path=()):
    """The paths into stored JSON. Of a list, only its ends."""
    yield path
    if isinstance(value, dict):
        for key in value:
            yield from places(value[key], (*path, key))
    elif isinstance(value, list) and value:
        yield from places(value[-1], (*path, -1))


def holder(stored, path):
    return stored if len(path) == 1 else holder(stored[path[0]], path[1:])


GONE = object()
WRONG = [GONE, None, "x", -1, 0, 1e300, 4e10, float("nan"), True, [], [1], [[]], {}, {"x": "y"}]


@settings(max_examples=100)
@given(st.data())
def test_stored_state_of_a_wrong_shape_stops_no_watch(settled, saved, data):
    stored = json.loads(saved)
    stored["bout"] = {"start": 1, "last_seen": 2, "rooms": ["hall", "living"], "pattern": None}
    path, wrong = (data.draw(st.sampled_from(s)) for s in (list(places(stored))[1:], WRONG))
    if wrong is GONE and len(path) > 1:
        del holder(stored, path)[path[-1]]
    elif path != ("days",):
        holder(stored, path)[path[-1]] = None if wrong is GONE else wrong
    engine, errors = settled(stored)
    records = list(engine.replay(bad_day(LEARNED).readings(until=at(LEARNED + 1, "00:30"))))
    assert {type(error) for error in errors} <= {StoredStateError}
    assert "episode" in {record.type for record in records}
    assert engine.status == "needs_attention"
    json.dumps([engine.learned.as_json(), engine.care_state(0)], allow_nan=False)


def test_unknown_stored_fields_are_passed_over(settled, saved):
    stored = json.loads(saved)
    survey, state = stored["learned"]["survey"], stored["state"]
    for fields in (
        *(stored["learned"], survey, *survey["habits"].values(), stored["learned"]["norm"]),
        *(state, state["overview"], *state["watch"].values(), state["watch"]),
        *(stored["routine"], stored["routine"]["pace"], *stored["days"]),
    ):
        fields["from_a_later_version"] = [1]
    (engine, errors), readings = settled(stored), bad_day(LEARNED).readings()
    assert not errors
    assert live(engine, readings, START + DAY) == live(settled()[0], readings, START + DAY)


def test_a_lost_routine_is_learned_again_and_named(settled, saved):
    engine, (error,) = settled(json.loads(saved) | {"routine": {"days": 3}})
    assert "routine" in str(error)
    assert engine.care.days_learned == LEARNED
    assert engine.learned.norm


@given(st.integers(0, 300), st.integers(0, 300), st.integers(1, 300))
def test_a_product_in_parts_is_the_product(rows, inner, columns):
    draw = np.random.default_rng(0)
    left, right = draw.random((2, rows, inner)), draw.random((inner, columns))
    assert np.allclose(product(left, right), left @ right)
