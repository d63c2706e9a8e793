import math
from dataclasses import replace
from datetime import UTC
from pathlib import Path
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from travel_patterns.engine import learned
from travel_patterns.engine.care.signals import describe_signals, signals_allowed
from travel_patterns.engine.core import Engine
from travel_patterns.engine.home import Ceilings, Sensor, SensorKind
from travel_patterns.engine.readings import Reading
from travel_patterns.engine.records import ActivityRecord
from travel_patterns.engine.simulation.sensors import SENSOR_MODELS, Motion
from travel_patterns.engine.units import DAY
from travel_patterns.engine.wording import word
from travel_patterns.simulation.decline import slowed
from travel_patterns.simulation.disturbances import DISTURBANCES

from .living import (
    HOME,
    HOUR,
    MINUTE,
    ROOMS,
    ZONE,
    Life,
    alerts,
    at,
    live,
    of_type,
    restarted,
    statuses,
    stored,
    told,
)

LEARNED = 14  # the first day after learning
PLAN = {room: ["hall"] for room in ROOMS} | {"hall": [r for r in ROOMS if r != "hall"]}


@pytest.fixture(scope="module", autouse=True)
def without_training():
    """The network for wandering takes seconds, and has tests of its own."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(learned, "learn_norm", lambda *_: None)
        yield


@pytest.fixture
def replayed(classifier):
    def run(life, until=None, model="hue", **settings):
        readings = life if isinstance(life, list) else life.readings(model, until)
        records = list(Engine(replace(HOME, **settings), classifier).replay(readings))
        assert all(word(*r.reason, str).endswith(".") for r in records if hasattr(r, "reason"))
        return records

    return run


@pytest.fixture(scope="module")
def settled(classifier):
    """Returns an engine that has seen two weeks, until seven in the morning."""
    engine, now = Engine(HOME, classifier), at(LEARNED, "07:00") - 2
    past = Life().days(0, LEARNED).readings(until=now)
    assert not alerts(list(engine.replay(past)))
    saved = stored(engine, now)
    return lambda **settings: restarted(classifier, saved, now, past, **settings)


def test_says_which_signals_the_sensors_allow():
    assert not any(signals_allowed(HOME).values())
    home = replace(HOME, sensors={room: Sensor(room) for room in ("bedroom", "hall", "living")})
    assert [word(*phrase, str) for phrase in describe_signals(home)][1:] == [
        "Without a motion sensor in a bathroom, these are missing: long bathroom stay alerts and "
        "night trips.",
        "Without a sensor on the exit door, these are missing: night exit alerts, long outing "
        "alerts and outings.",
    ]


@pytest.mark.parametrize("model", SENSOR_MODELS)
def test_an_ordinary_day_gives_its_facts_and_no_alert(replayed, model):
    records = replayed(Life().days(0, 2).morning(2), model=model)
    facts = of_type(records, "left_home", "came_home", "went_to_bed", "night_trip", "got_up")[:5]
    assert [(fact.type, fact.start) for fact in facts] == [
        ("left_home", pytest.approx(at(0, "10:00"), abs=30)),
        ("came_home", pytest.approx(at(0, "11:30"), abs=30)),
        ("went_to_bed", pytest.approx(at(0, "22:30"), abs=30)),
        ("night_trip", pytest.approx(at(1, "03:10"), abs=30)),
        ("got_up", pytest.approx(at(1, "07:00"), abs=30)),
    ]
    assert set(statuses(records)) == {"active", "resting", "out", "asleep"}
    assert not alerts(records)
    day = of_type(records, "daily_figures")[1]
    assert (day.date, day.time, day.is_whole) == ("2026-03-13", at(2, "00:00"), True)
    assert (day.figures["night_trips"], day.figures["outings"]) == (1, 1)
    assert day.figures["out_minutes"] == 90
    assert day.figures["sleep_minutes"] == pytest.approx(506, abs=3)


@pytest.mark.parametrize("model", SENSOR_MODELS)
def test_a_parcel_is_no_outing(replayed, model):
    life = Life(0, "10:00", "living").go("hall", "entry").door(40).stay(at(0, "10:01"), 10)
    life.go("hall", "living").stay(at(0, "10:07"), 100)
    assert "out" not in statuses(replayed(life, at(0, "11:00"), model))


def test_a_door_that_someone_else_opens_hides_no_collapse(replayed):
    life = Life(0, "10:00", "living").go("hall", "kitchen").lie(at(0, "11:00")).door()
    assert told(replayed(life, at(0, "16:00"))) == ["inactivity"]


def collapse(day, room):
    return Life(day).morning(day).go("hall").lie(at(day, "10:00") + 25).go(room)


@pytest.mark.parametrize(
    ("room", "alert", "first_day", "later"),
    [
        ("living", "inactivity", 240, 90),
        ("kitchen", "inactivity", 180, 45),
        ("bathroom", "long_bathroom_stay", 60, 25),
    ],
)
def test_a_collapse_is_one_alert_and_sooner_once_learned(
    classifier, settled, room, alert, first_day, later
):
    life = collapse(LEARNED, room)
    fell_at = life.now
    readings = life.lie(fell_at + 9 * HOUR).go("hall", "bedroom").readings()
    for engine, minutes in ((Engine(HOME, classifier), first_day), (settled(), later)):
        records = live(engine, readings)
        assert told(records) == [alert, "alert_cleared"]
        (raised,) = alerts(records)
        assert (raised.room, raised.time) == (room, pytest.approx(fell_at + 60 * minutes, abs=9))
        assert of_type(records, "alert_cleared")[0].start == raised.start
        assert statuses(records)[-2:] == ["needs_attention", "active"]


def test_the_reason_has_the_numbers(settled):
    life = Life(LEARNED).morning(LEARNED).stay(at(LEARNED, "14:01"), MINUTE * 5)
    (alert,) = alerts(live(settled(), life.readings(), at(LEARNED, "20:00")))
    assert word(*alert.reason, str.title) == (
        "No movement for 90 min, since 14:00 in Living; at this time it is usually "
        "41 min at most (a dead sensor looks the same)."
    )


def test_collapses_do_not_become_usual(settled):
    life = Life(LEARNED)
    for day in range(LEARNED, LEARNED + 12, 3):
        life.morning(day).lie(at(day, "18:00")).stay(at(day, "22:30")).go("hall", "bedroom")
        life.night(day + 1).days(day + 1, day + 3)
    delays = [alert.time - alert.start for alert in alerts(live(settled(), life.readings()))]
    assert delays == [90 * MINUTE] * 4


def test_a_new_habit_soon_raises_no_more_alerts(settled):
    life = Life(LEARNED)
    for day in range(LEARNED, LEARNED + 8):
        life.morning(day).lie(at(day, "12:50")).evening(day).night(day + 1)
    assert len(alerts(live(settled(), life.readings()))) == 4


def test_a_fall_on_the_way_back_from_the_bathroom(settled):
    life = Life(LEARNED).morning(LEARNED).evening(LEARNED).stay(at(LEARNED + 1, "02:00"), HOUR)
    life.go("hall", "bathroom").stay(life.now + 200, 40).go("hall")
    records = live(settled(), life.readings(), life.now + 8 * HOUR)
    (alert,) = alerts(records)
    assert (alert.type, alert.room) == ("inactivity", "hall")
    assert alert.time - life.now < 41 * MINUTE
    assert of_type(records, "got_up", "went_to_bed")[-1].type == "went_to_bed"


def test_stirring_in_bed_is_not_getting_up(settled):
    life = Life(LEARNED).days(LEARNED, LEARNED + 1).stay(at(LEARNED + 1, "13:00"), 15 * MINUTE)
    records = live(settled(), life.go("hall", "kitchen").readings())
    assert told(records) == ["inactivity", "alert_cleared"]
    assert word(*alerts(records)[0].reason, str).startswith("Not up by 08:30")
    assert of_type(records, "alert_cleared")[0].time > at(LEARNED + 1, "13:00")


def test_a_radar_that_stays_on_hides_nothing(settled):
    life = collapse(LEARNED, "kitchen")
    life.motions.append(Motion("kitchen", life.now, life.now + DAY))
    records = live(settled(), life.readings()[:-1], life.now + 2 * HOUR)
    assert told(records) == ["inactivity"]


def test_a_new_radar_over_the_bed_is_not_stuck(replayed):
    life = Life().morning(0).evening(0)
    life.motions.append(Motion("bedroom", life.now, at(1, "07:00")))
    assert not of_type(replayed(life.night(1, ()).morning(1)), "sensor_problem", "inactivity")


def test_lone_signals_and_timers_neither_hide_a_collapse_nor_end_its_alert(settled):
    engine = settled(sensors={**HOME.sensors, "plug": Sensor("kitchen", SensorKind.OBJECT)})
    life = collapse(LEARNED, "living")
    life.motions += [Motion("kitchen", t, t) for t in (life.now + n * HOUR for n in range(1, 6))]
    plug = [Reading(life.now + 1200 + 420 * n, "plug", bool(n % 2)) for n in range(3)]
    records = live(engine, sorted(life.readings() + plug), life.now + 7 * HOUR)
    assert told(records) == ["inactivity"]
    assert alerts(records)[0].time < life.now + 91 * MINUTE


@pytest.mark.parametrize("room", ["living", "kitchen"])
def test_a_sensor_that_fires_hourly_hides_no_collapse(replayed, room):
    life, rng = Life().days(0, LEARNED).morning(LEARNED), Random(0)
    times = (
        time + rng.uniform(0, HOUR)
        for time in range(int(at(0, "08:00")), int(life.now + 8 * HOUR), HOUR)
    )
    life.motions += [Motion(room, time, time) for time in times]
    records = [r for r in replayed(life) if r.time > life.now]
    assert told(records) == ["inactivity"]
    assert alerts(records)[0].room == "living"


def test_moving_about_in_the_bathroom_for_too_long(settled):
    life = collapse(LEARNED, "bathroom").stay(at(LEARNED, "13:00"), 30).go("hall", "living")
    records = live(settled(), life.readings())
    assert told(records) == ["long_bathroom_stay", "alert_cleared"]
    assert alerts(records)[0].time == pytest.approx(at(LEARNED, "10:45"), abs=40)


def test_an_outing_that_never_ends(settled):
    life = collapse(LEARNED, "entry").door()
    records = live(settled(), life.readings(), life.now + 5 * DAY)
    assert told(records) == ["long_outing"]
    assert alerts(records)[0].time == pytest.approx(life.now + 4 * HOUR, abs=10)


@pytest.mark.parametrize(
    ("ceiling", "life", "alert"),
    [
        ("inactivity", collapse(0, "living"), "inactivity"),
        ("long_bathroom_stay", collapse(0, "bathroom"), "long_bathroom_stay"),
        ("long_outing", collapse(0, "entry").door(), "long_outing"),
        ("inactivity_in_bed", Life().morning(0).evening(0), "inactivity"),
    ],
)
def test_the_owners_ceilings(replayed, ceiling, life, alert):
    (raised,) = alerts(replayed(life, at(2, "00:00"), ceilings=Ceilings(**{ceiling: 1200})))
    assert (raised.type, raised.time) == (alert, pytest.approx(life.now + 1200, abs=10))
    assert raised.reason.key.endswith("_ceiling")


def test_the_ceiling_for_the_day_leaves_the_night_alone(replayed):
    assert not alerts(replayed(Life().days(0, 1), ceilings=Ceilings(inactivity=HOUR)))


def at_the_door(clock="02:00"):
    return Life(0, clock).go("hall", "entry")


@pytest.mark.parametrize("model", SENSOR_MODELS)
def test_a_night_exit_comes_within_three_minutes(replayed, model):
    life = at_the_door()
    opened_at = life.now
    life.door().lie(opened_at + 1200).door().stay(opened_at + 1230, 8).go("hall", "bedroom")
    records = replayed(life, at(0, "04:00"), model)
    assert told(records) == ["night_exit", "alert_cleared"]
    assert alerts(records)[0].start == opened_at
    assert alerts(records)[0].time < opened_at + 180


@pytest.mark.parametrize(
    ("clock", "seconds", "pet", "expected"),
    [
        ("02:00", 6, False, []),
        ("02:00", 6, True, ["night_exit_pet"]),
        ("02:00", HOUR, False, ["night_door_open"]),
        ("22:00", 2 * HOUR, False, ["night_door_open"]),
        ("22:00", 1800, True, []),
    ],
)
def test_the_door_at_night_with_movement_after_it(replayed, clock, seconds, pet, expected):
    life = at_the_door(clock).door(seconds)
    life.lie(life.now + 30).go("hall", "bedroom")
    assert [a.reason.key for a in alerts(replayed(life, life.now + 3 * HOUR, pet=pet))] == expected


def test_coming_home_at_night_is_no_exit(replayed):
    assert not alerts(replayed(Life(0, "21:00", "living").out(at(1, "00:30")), at(1, "01:00")))


def test_a_short_exit_at_night_begins_no_new_night(replayed):
    life = (
        Life().morning(0).evening(0).lie(at(1, "03:50")).out(at(1, "04:05")).go("hall", "bedroom")
    )
    records = replayed(life.night(1, ()).morning(1))
    assert [r.type for r in of_type(records, "went_to_bed", "got_up")] == ["went_to_bed", "got_up"]


def outage(start, end, sensors=HOME.sensors):
    return [
        Reading(time, s, state) for time, state in ((start, None), (end, False)) for s in sensors
    ]


@pytest.mark.parametrize(
    ("sensors", "minutes", "status", "expected"),
    [
        (HOME.sensors, 9, True, []),
        (HOME.sensors, 600, True, ["cannot_see", "alert_cleared"]),
        (["living"], 30, True, ["cannot_see", "alert_cleared"]),
        (["kitchen"], 30, False, []),
    ],
)
def test_unavailable_sensors(settled, sensors, minutes, status, expected):
    start = at(LEARNED, "10:01")
    readings = Life(LEARNED).morning(LEARNED).readings() + outage(
        start, start + 60 * minutes, sensors
    )
    records = live(settled(), readings, readings[-1].time + 1800)
    assert told(records) == expected
    assert [r.time for r in alerts(records)] == [start + 600] * len(expected[:1])
    assert [r.time for r in of_type(records, "status") if r.status == "cannot_see"] == [
        start
    ] * status


def test_a_dead_bedroom_sensor_is_one_incident(settled):
    readings = Life(LEARNED + 1, "07:00").days(LEARNED + 1, LEARNED + 4).readings()
    readings = [r._replace(is_on=None) if r.sensor == "bedroom" else r for r in readings]
    records = live(settled(), readings)
    assert told(records)[-1:] == ["cannot_see"]
    assert told(records).count("cannot_see") == 1
    assert [(r.sensor, r.problem) for r in of_type(records, "sensor_problem")] == [
        ("bedroom", "silent")
    ]


def test_a_pet_hides_a_collapse_unless_it_is_set(replayed):
    life = Life().days(0, LEARNED).morning(LEARNED)
    for start in range(int(at(0, "07:05")), int(life.now + 8 * HOUR), 35 * MINUTE):
        life.motions += (
            Life(room="living").lie(start).go("hall", "kitchen", "hall", "living").motions
        )
    found = {pet: alerts(replayed(life, pet=pet)) for pet in (False, True)}
    assert not [alert for alert in found[False] if alert.time > life.now]
    assert [(alert.type, alert.time > life.now) for alert in found[True]] == [("inactivity", True)]


@pytest.mark.parametrize("model", SENSOR_MODELS)
@pytest.mark.parametrize("every", [20, 170])
def test_with_a_pet_the_way_to_bed_is_still_the_residents(replayed, model, every):
    life = Life(0, "22:00", "bathroom").go().stay(at(0, "22:25"), every).go("hall", "bedroom")
    records = replayed(life, at(1, "06:00"), model, pet=True)
    assert (alerts(records), statuses(records)[-1]) == ([], "asleep")


def test_visitors_are_noticed_and_silence_nothing(settled):
    life, guest = Life(LEARNED).morning(LEARNED), Life(LEARNED, "09:01", "kitchen")
    life.motions += guest.stay(at(LEARNED, "09:55"), 100).motions
    engine = settled()
    records = live(engine, life.readings(), at(LEARNED, "14:00"))
    (visit,) = of_type(records, "visitors")
    assert at(LEARNED, "09:00") < visit.start < visit.end < at(LEARNED, "10:00")
    assert "visitors" in statuses(records)
    assert told(records) == ["inactivity"]
    assert engine.figures_today(at(LEARNED, "14:00"))["visitor_minutes"] > 30


def test_away_raises_and_learns_nothing_until_the_resident_is_back(settled):
    away = at(LEARNED, "09:00"), at(LEARNED + 30, "00:00")
    life = collapse(LEARNED, "entry").door().lie(at(LEARNED + 3, "02:00"))
    life.door().go("hall", "living").stay(life.now + 1800).go("hall", "entry").door()  # a neighbour
    life.lie(at(LEARNED + 6, "12:00")).door().lie(life.now + 20).go("hall", "living").evening(
        LEARNED + 6
    )
    engine = settled(away=away)
    records = live(engine, life.readings())
    assert not of_type(records, "left_home", "came_home", "sensor_problem")
    assert not alerts(records)
    started, ended = of_type(records, "away_started", "away_ended")
    assert (started.time, ended.how) == (away[0], "back")
    assert at(LEARNED + 6, "15:00") <= ended.time < at(LEARNED + 6, "15:30")
    assert engine.care.days_learned == LEARNED + 1
    assert told(live(engine, [], life.now + DAY)) == ["inactivity"]


def test_away_clears_an_alert_and_ends_on_its_date(settled):
    engine, life = settled(), collapse(LEARNED, "entry").door()
    now, until = life.now + 6 * HOUR, at(LEARNED + 4, "12:00")
    assert told(live(engine, life.readings(), now)) == ["long_outing"]
    engine.advance(now)
    engine.set_home(replace(HOME, away=(now, until)))
    records = live(engine, [], until + DAY)
    assert of_type(records, "alert_cleared")[0].how == "away"
    assert [(r.time, r.how) for r in of_type(records, "away_ended")] == [(until, "date")]
    assert statuses(records) == ["away", "out", "needs_attention"]
    assert [(r.type, r.time) for r in alerts(records)] == [("long_outing", until + 4 * HOUR)]


def test_limits_count_from_when_away_is_cancelled(settled):
    life = collapse(LEARNED, "entry").door()
    engine = settled(away=(life.now - 60, life.now + 9 * DAY))
    live(engine, life.readings(), now := at(LEARNED + 2, "15:00"))
    engine.set_home(HOME)
    records = engine.advance(now) + live(engine, [], now + DAY)
    assert [(r.how, r.time) for r in of_type(records, "away_ended")] == [
        ("cancelled", pytest.approx(now, abs=1))
    ]
    assert [alert.time for alert in alerts(records)] == [pytest.approx(now + 4 * HOUR, abs=1)]


def test_the_change_of_clocks_shifts_nothing(settled):
    records = live(settled(), Life(LEARNED).days(LEARNED, LEARNED + 6).readings())
    assert not alerts(records)
    days = [r.time for r in of_type(records, "daily_figures")]
    assert days == [at(day, "00:00") for day in range(LEARNED + 1, LEARNED + 7)]


def test_a_corrected_time_zone_keeps_the_routine(classifier):
    engine = Engine(replace(HOME, time_zone=UTC), classifier)
    list(engine.replay(Life().days(0, LEARNED).readings()))
    engine.set_home(HOME)
    life = Life(LEARNED).days(LEARNED, LEARNED + 1).stay(at(LEARNED + 1, "13:00"), 15 * MINUTE)
    records = live(engine, life.readings())
    assert [alert.reason.values["clock"] for alert in alerts(records)] == ["08:30"]
    assert [r.date for r in of_type(records, "daily_figures")] == ["2026-03-26"]


@pytest.mark.parametrize("jump", [-2 * HOUR, 3 * HOUR])
def test_a_clock_that_is_set_changes_no_duration(settled, jump):
    engine, life = settled(), collapse(LEARNED, "kitchen")
    live(engine, life.readings(), now := life.now + 20 * MINUTE)
    engine.clock_jumped(now, now + jump)
    (alert,) = alerts(live(engine, [], now + DAY))
    assert alert.time == pytest.approx(now + jump + 25 * MINUTE, abs=10)


def test_days_are_counted_again_after_a_clock_that_was_years_ahead(classifier):
    engine, ahead = Engine(HOME, classifier), Life(1000).days(1000, 1002)
    live(engine, ahead.readings())
    engine.clock_jumped(ahead.now, at(0, "06:59"))
    records = live(engine, Life().days(0, 3).readings())
    assert [r.date for r in of_type(records, "daily_figures")] == ["2026-03-13", "2026-03-14"]


@pytest.mark.parametrize("problem", ["silent", "stuck", "flapping", "chatter"])
def test_a_faulty_sensor_is_told_once(settled, problem):
    start, end = at(LEARNED, "08:00"), at(LEARNED + 3, "07:00")
    readings = Life(LEARNED).days(LEARNED, LEARNED + 3).readings()
    readings = [r for r in readings if r.sensor != "kitchen" or r.time < start]
    fault = {
        "silent": [],
        "stuck": [True],
        "flapping": [None, False] * 200,
        "chatter": [True, False] * 400,
    }[problem]
    readings += [Reading(start + 50 * n, "kitchen", state) for n, state in enumerate(fault)]
    records = live(engine := settled(), sorted(readings, key=lambda r: r.time), end)
    problems = [(r.sensor, r.problem) for r in of_type(records, "sensor_problem")]
    assert problems[0] == ("kitchen", "flapping" if problem == "chatter" else problem)
    assert len(problems) == len(set(problems))
    live(engine, Life(LEARNED + 3).morning(LEARNED + 3).readings())
    assert not engine.care.problems


def test_more_night_trips_are_told_once_also_over_a_restart(classifier):
    engine, now = Engine(HOME, classifier), at(21, "07:00") - 2
    before = list(engine.replay(Life().days(0, 21).readings(until=now)))
    days = [record.as_json(ZONE) for record in of_type(before, "daily_figures")]
    engine = restarted(classifier, stored(engine, now), now, days=days)
    life = Life(21).days(21, 45, trips=("00:30", "01:30", "03:30", "05:00"))
    records = before + list(engine.replay(life.readings()))
    (change,) = [r for r in of_type(records, "routine_change") if r.measure == "night_trips"]
    assert word(*change.reason, str) == "2.7 trips a night this week, usually 1."
    assert change.time == at(26, "00:00")


def test_slowing_over_months_is_told(replayed):
    life = Life().days(0, 80)
    life.motions = slowed(life.motions, at(14, "00:00"), at(104, "00:00"), 0.25)
    (change,) = of_type(replayed(life), "routine_change")
    assert change.measure == "seconds_between_rooms"
    assert 1.1 <= change.now / change.usual < 1.2


def test_time_in_an_activity_is_a_figure_that_may_shift(classifier):
    engine, records = Engine(HOME, classifier), []
    for day in range(23):
        records += live(engine, Life(day).days(day, day + 1).readings())
        if day < 16:
            engine.count_activity(ActivityRecord(0, 0, HOUR, "a1", "Cooking {x}"))
    assert of_type(records, "daily_figures")[3].figures["activity:a1"] == 60
    (change,) = of_type(records, "routine_change")
    assert word(*change.reason, str) == "Cooking {x}: 17 min a day this week, usually 60 min."


def test_activities_that_learning_merges_are_no_change_of_routine(classifier):
    engine, records = Engine(HOME, classifier), []
    for day in range(23):
        hours = {"a1": 1, "a2": 1, "a3": 1} if day < 16 else {"a2": 2, "a3": 3}
        engine.set_activities({key: "living" if key == "a3" else "kitchen" for key in hours})
        for key in hours:
            engine.count_activity(ActivityRecord(0, 0, hours[key] * HOUR, key, key))
        records += live(engine, Life(day).days(day, day + 1).readings())
    assert "activity:a1" not in of_type(records, "daily_figures")[-1].figures
    assert [change.measure for change in of_type(records, "routine_change")] == ["activity:a3"]


def test_the_morning_summary(settled):
    engine, life = settled(), Life(LEARNED).days(LEARNED, LEARNED + 1).morning(LEARNED + 1)
    live(engine, life.readings(), life.now)
    sentences = [word(*phrase, str) for phrase in engine.morning_summary(life.now)]
    assert sentences[:4] == [
        "Up and about.",
        "Last seen at 09:57 in living.",
        "Went to bed at 22:30 and got up at 07:00.",
        "Trips to the bathroom in the night: 1.",
    ]
    assert sentences[4].endswith("and 90 min out.")


def test_recorded_history_is_learned_at_set_up(classifier):
    engine = Engine(HOME, classifier)
    engine.recall(Life().days(0, LEARNED).readings())
    engine.learn(at(LEARNED, "07:00"))
    life = collapse(LEARNED, "kitchen")
    (alert,) = alerts(live(engine, life.readings(), life.now + DAY))
    assert alert.time - alert.start == 45 * MINUTE


@pytest.mark.parametrize("minutes", [-100, -20, 1, 20, 44, 46, 300])
def test_a_kill_loses_and_doubles_no_alert(classifier, settled, minutes):
    """The state is as old as the last record or quarter of an hour, and the readings are newer."""
    life, engine = collapse(LEARNED, "kitchen"), settled()
    readings, killed_at = life.readings(), life.now + 60 * minutes
    saved_at = killed_at - 600
    records = live(engine, [r for r in readings if r.time <= saved_at], saved_at)
    saved, past = stored(engine, saved_at), [r for r in readings if r.time <= killed_at]
    past += [Reading(past[-1].time, sensor, None) for sensor in HOME.sensors]
    engine = restarted(classifier, saved, killed_at + 60, past)
    later = outage(killed_at + 60, killed_at + 90) + [
        r for r in readings if r.time > killed_at + 90
    ]
    records += live(engine, later, life.now + DAY)
    assert told(records) == ["inactivity"]
    assert alerts(records)[0].time == pytest.approx(life.now + 45 * MINUTE, abs=160)


def test_hours_of_downtime_are_no_stillness(classifier, settled):
    life, engine = collapse(LEARNED, "kitchen"), settled()
    live(engine, life.readings())
    back_at = life.now + 6 * HOUR
    engine = restarted(classifier, stored(engine, life.now + 60), back_at)
    assert engine.status == "cannot_see"
    records = live(engine, outage(back_at, back_at + 1), back_at + DAY)
    assert "active" not in statuses(records)
    (alert,) = alerts(records)
    assert (alert.start, alert.reason.key) == (pytest.approx(life.now, abs=5), "still_unwatched")
    assert back_at + HOUR < alert.time < back_at + 5 * HOUR


def test_what_the_first_release_stored_still_opens(classifier):
    saved = (Path(__file__).parent / "care_1.json").read_text()
    engine = restarted(classifier, saved, now := at(3, "14:00"))
    assert (engine.care.days_learned, list(engine.care.open_alerts)) == (3, ["inactivity"])
    assert engine.figures_today(now)["night_trips"] == 1
    readings = Life(3, "14:01", "kitchen").go("hall", "living").readings()
    assert told(live(engine, readings)) == ["alert_cleared"]


def test_a_disturbed_life_gives_the_same_records_live_and_replayed(classifier, replayed):
    life = Life().days(0, 4).morning(4).lie(at(4, "19:00")).out(at(5, "09:00"))
    for name in ("ghosts", "stuck"):
        days = [at(day, "07:00") for day in range(5)]
        life.motions += DISTURBANCES[name](Random(1), PLAN, list(life.motions), days)
    readings = sorted(
        life.readings("p1") + outage(at(2, "12:00"), at(2, "12:40")), key=lambda r: r.time
    )
    readings.append(Reading(readings[-1].time + 600, "hall", False))
    settings = {"away": (at(3, "08:00"), at(3, "20:00"))}
    records = live(Engine(replace(HOME, **settings), classifier), readings)
    assert {"cannot_see", "away_ended", "daily_figures"} <= {record.type for record in records}
    assert records == replayed(readings, **settings)


@settings(max_examples=60)
@given(
    st.lists(
        st.tuples(
            st.sampled_from([0, 3, 30, 200, 1500, 9000, 50_000, -4000]),
            st.sampled_from(sorted(HOME.sensors)),
            st.sampled_from([[False, True], [False, True, False], [False], [None]]),
        ),
        min_size=20,
        max_size=80,
    ),
    st.booleans(),
    st.sets(st.sampled_from(sorted(HOME.sensors)), max_size=6),
)
def test_any_readings_raise_and_clear_in_turn(classifier, monkeypatch, changes, pet, lacking):
    monkeypatch.setattr("travel_patterns.engine.wandering.watch.Watch.note_on", lambda *_: None)
    readings, now = [], at(0, "12:00")
    for pause, sensor, states in changes:
        now += pause
        readings += [Reading(now, sensor, state) for state in states]
    sensors = {key: sensor for key, sensor in HOME.sensors.items() if key not in lacking}
    engine, open_alerts = Engine(replace(HOME, sensors=sensors, pet=pet), classifier), {}
    for record in live(engine, readings, now + DAY):
        if record.type == "alert_cleared":
            assert open_alerts.pop(record.alert) == record.start
        elif alerts([record]):
            assert record.type not in open_alerts
            assert word(*record.reason, str)
            open_alerts[record.type] = record.start
    assert open_alerts == engine.care.open_alerts
    if any(reading.sensor in sensors for reading in readings):
        assert engine.status in {"needs_attention", "cannot_see"}  # after a day of silence
        assert now + DAY < engine.wake_at < math.inf
    stored(engine, now)
