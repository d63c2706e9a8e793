import ast
import sys
from datetime import UTC

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.helpers import INTEGRATION
from travel_patterns.engine.core import Engine
from travel_patterns.engine.home import Home, Sensor, SensorKind
from travel_patterns.engine.readings import Reading

HOME = Home(
    {
        "a": Sensor("A"),
        "a2": Sensor("A"),
        "b": Sensor("B"),
        "c": Sensor("C"),
        "wide_b": Sensor("B", SensorKind.AREA),
        "wide_d": Sensor("D", SensorKind.AREA),
        "door": Sensor("C", SensorKind.EXIT),
    },
    UTC,
    episode_gap=20,
)


def signals(*moments):
    return [
        Reading(time, sensor, is_on) for time, sensor in moments for is_on in (False, True, False)
    ]


@pytest.fixture
def walks(classifier):
    def run(readings, **options):
        records = Engine(HOME, classifier, **options).replay(readings)
        return [" ".join(record.path) for record in records if record.type == "episode"]

    return run


@pytest.mark.parametrize(
    ("moments", "by_room", "by_paper"),
    [
        ([(0, "a")], [], []),
        ([(0, "a"), (1, "b")], ["A B"], []),
        ([(0, "a"), (10, "b"), (20, "c")], ["A B C"], ["a b c"]),
        ([(0, "a"), (10, "b"), (20.000001, "c")], ["A B C"], []),
        ([(0, "a"), (20, "b"), (40.000001, "c"), (41, "a")], ["A B", "C A"], []),
        ([(0, "a"), (1, "b"), (9, "b"), (17, "b"), (25, "c")], ["A B C"], ["a b c"]),
        ([(0, "a"), (1, "a2"), (2, "b")], ["A B"], ["a a2 b"]),
        ([(0, "a"), (1, "wide_b"), (2, "wide_d"), (3, "door"), (4, "stranger")], ["A D"], []),
    ],
)
def test_episodes(walks, moments, by_room, by_paper):
    assert walks(signals(*moments)) == by_room
    assert walks(signals(*moments), paper=True) == by_paper


@pytest.mark.parametrize("before", [[], [None], [True], [True, None], [False, None]])
@pytest.mark.parametrize("paper", [False, True])
def test_on_is_movement_only_after_off(walks, before, paper):
    readings = [Reading(0, sensor, state) for state in before for sensor in "abc"]
    assert walks([*readings, *[Reading(100, sensor, True) for sensor in "abc"]], paper=paper) == []


@pytest.mark.parametrize(
    ("meanwhile", "seconds", "expected"),
    [([], 60, ["A B C"]), ([], 600, ["B C"]), ([False], 60, ["B C"]), ([None, True], 60, ["B C"])],
)
def test_a_walk_starts_in_the_room_whose_slow_sensor_is_still_on(
    walks, meanwhile, seconds, expected
):
    readings = [Reading(0, "a", state) for state in (False, True, *meanwhile)]
    readings += signals((seconds, "b"), (seconds + 1, "c"))
    assert walks(readings) == expected
    assert walks(readings, paper=True) == []


def test_closes_when_the_gap_has_passed(classifier):
    engine = Engine(HOME, classifier)
    assert engine.wake_at is None
    for reading in signals((100, "a"), (103, "b")):
        assert all(record.type == "status" for record in engine.feed(reading))
    assert engine.advance(123) == []
    assert engine.wake_at == pytest.approx(123)
    (record,) = engine.advance(engine.wake_at)
    assert (record.start, record.end, record.time) == (100, 103, 123)
    assert engine.advance(300) == []
    assert engine.wake_at > 600


def test_a_clock_that_is_set_back_ends_the_walk(walks):
    assert walks(signals((5000, "a"), (5001, "b"), (1400, "c"), (1401, "a"))) == ["A B", "C A"]


def test_an_endless_walk_is_cut_but_not_in_the_papers_method(walks):
    readings = signals(*[(second, "ab"[second % 2]) for second in range(1200)])
    assert [len(walk.split()) for walk in walks(readings)] == [500, 500, 200]
    assert [len(walk.split()) for walk in walks(readings, paper=True)] == [1200]


@given(
    st.lists(
        st.tuples(
            st.sampled_from([0, 0.5, 3, 20, 20.5, 600]),
            st.sampled_from(sorted(HOME.sensors)),
            st.sampled_from([[False, True], [False, True], [True], [False], [None]]),
        ),
        min_size=20,
        max_size=80,
    )
)
def test_being_woken_on_time_changes_no_record(classifier, changes):
    readings, now = [], 0
    for pause, sensor, states in changes:
        now += pause
        readings += [Reading(now, sensor, state) for state in states]
    engine, woken = Engine(HOME, classifier), []
    readings += [Reading(now, sensor, False) for sensor in HOME.sensors]
    readings.append(Reading(now + 3600, "a", False))
    for reading in readings:
        while engine.wake_at is not None and engine.wake_at <= reading.time:
            woken += engine.advance(engine.wake_at)
        woken += engine.feed(reading)
    assert woken == list(Engine(HOME, classifier).replay(readings))


def test_engine_imports_only_numpy_and_the_standard_library():
    engine = INTEGRATION / "engine"
    imported = set()
    for file in engine.rglob("*.py"):
        for node in ast.walk(ast.parse(file.read_text())):
            if isinstance(node, ast.Import):
                imported.update(alias.name.split(".")[0] for alias in node.names)
            elif isinstance(node, ast.ImportFrom) and node.level:
                assert node.level <= len(file.relative_to(engine).parts), file
            elif isinstance(node, ast.ImportFrom):
                imported.add(node.module.split(".")[0])
    assert imported - sys.stdlib_module_names == {"numpy"}
    assert not imported & {"time", "asyncio", "threading"}
