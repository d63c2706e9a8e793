"""Measures the engine's time and memory: in learning, over a year, and in a flood of readings."""

import json
import time
import tracemalloc
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from random import Random

from travel_patterns.cli.logs.log import Log
from travel_patterns.engine.activities.lesson import Lesson
from travel_patterns.engine.core import Engine
from travel_patterns.engine.history import REMEMBERED_SECONDS
from travel_patterns.engine.home import Home
from travel_patterns.engine.learned import Learned
from travel_patterns.engine.readings import Reading
from travel_patterns.engine.units import DAY, HOUR
from travel_patterns.simulation.household import MIX, Household

from .care_homes import cpu_seconds, engine_for, log_parser, logged, print_row

_MB = 1024**2
_MANY_SENSORS, _MANY_ROOMS = 200, 12
_YEAR = 365

type Homes = dict[str, tuple[Home, Sequence[Reading]]]


def main() -> None:
    """Print the chosen tables, in Markdown."""
    tables = {"learning": _learning, "year": _year, "flood": _flood}
    parser = log_parser(__doc__)
    parser.add_argument("--tables", nargs="+", choices=tables, default=list(tables))
    arguments = parser.parse_args()
    log, household = Log(arguments.log, arguments.home), logged(arguments)
    homes: Homes = {
        MIX: (household.home, household.readings(MIX)),
        "the log": (log.home, list(log)),
        f"{_MANY_SENSORS} sensors": _large_home(arguments.seed),
    }
    for table in arguments.tables:
        tables[table](homes)


def _large_home(seed: int) -> tuple[Home, list[Reading]]:
    """Each motion in a generated home sets off one of the many sensors of its room."""
    household, rng = Household.generate(seed, _MANY_ROOMS, days=60, busyness=2), Random(seed)
    rooms = list(household.plan)
    room_of = {f"sensor {n}": rooms[n % len(rooms)] for n in range(_MANY_SENSORS)}
    in_room = {room: [s for s in room_of if room_of[s] == room] for room in rooms}
    spots = replace(
        household,
        plan=dict.fromkeys(room_of, ()),
        roles={sensor: household.roles[room] for sensor, room in room_of.items()},
        motions=[m._replace(room=rng.choice(in_room[m.room])) for m in household.motions],
    )
    sensors = {sensor: household.home.sensors[room] for sensor, room in room_of.items()}
    return replace(household.home, sensors=sensors), spots.readings("hue")


def _learning(homes: Homes) -> None:
    """Learn from eight weeks. The baseline is one pass over the same readings.

    Other threads are those of BLAS, unless `OMP_NUM_THREADS` or the like forbids them.
    """
    columns = "Home", "Work", "CPU seconds", "In other threads", "Times a pass", "Peak memory"
    print_row(columns, is_header=True)
    for name, (home, readings) in homes.items():
        now = readings[0].time + REMEMBERED_SECONDS
        past, engine = [reading for reading in readings if reading.time < now], engine_for(home)
        engine.recall(past)
        baseline = cpu_seconds(partial(engine_for(home).recall, past))
        learned = Learned().updated(engine.history, home, now, alerts=0)
        known = Lesson(home, engine.history, now - REMEMBERED_SECONDS, now).learn()
        lesson = partial(Lesson, home, engine.history, now - REMEMBERED_SECONDS, now, known=known)
        works: dict[str, Callable[[], object]] = {
            "daily look at the sensors": partial(
                learned.survey.is_outdated, engine.history, home, now
            ),
            "weekly survey": partial(learned.updated, engine.history, home, now, alerts=0),
            "survey and training": partial(Learned().updated, engine.history, home, now, alerts=0),
            "nightly activities": lambda lesson=lesson: lesson().learn(),  # type: ignore[misc]
        }
        for what, work in works.items():
            start, seconds = time.thread_time(), cpu_seconds(work)
            others = max(0, seconds - (time.thread_time() - start))
            cells = f"{seconds:.3f}", f"{others:.3f}", f"{seconds / baseline:.1f}"
            print_row((name, what, *cells, f"{_peak(work) / _MB:.1f} MB"))


def _year(homes: Homes) -> None:
    """Replay the mix's days over and over. The baseline is day 60."""
    print_row(("Day", "Memory", "Times day 60", "Stored state"), is_header=True)
    home, readings = homes[MIX]
    engine, sizes, endless = engine_for(home), [], _endless(readings)

    def measured() -> Iterator[Reading]:
        for day in (60, 120, 180, 240, 300, _YEAR):
            for reading in endless:
                yield reading
                if reading.time > readings[0].time + day * DAY:
                    break
            sizes.append(size := tracemalloc.get_traced_memory()[0])
            cells = f"{size / _MB:.1f} MB", f"{size / sizes[0]:.2f}"
            print_row((str(day), *cells, f"{_stored_size(engine) / 1024:.0f} kB"))

    tracemalloc.start()
    deque(engine.replay(measured()), 0)
    tracemalloc.stop()


def _stored_size(engine: Engine) -> int:
    stored = engine.learned.as_json(), engine.care_state(), engine.care.routine.as_json()
    return len(json.dumps(stored))


def _endless(readings: Sequence[Reading]) -> Iterator[Reading]:
    length, shift = ((readings[-1].time - readings[0].time) // DAY + 1) * DAY, 0.0
    while True:
        yield from (reading._replace(time=reading.time + shift) for reading in readings)
        shift += length


def _flood(homes: Homes) -> None:
    """Feed each home's first three days live, and then an hour in which a sensor floods."""
    columns = "Home", "µs a reading", "µs a reading in a flood", "Peak memory in a flood"
    print_row(columns, is_header=True)
    for name, (home, readings) in homes.items():
        start, sensor = readings[0].time + 3 * DAY, next(iter(home.locating_sensors()))
        usual, engine = [reading for reading in readings if reading.time < start], engine_for(home)
        floods = [
            [Reading(start + hour * HOUR + n / 100, sensor, n % 2 == 0) for n in range(100 * HOUR)]
            for hour in range(2)
        ]

        def feed(some: Sequence[Reading], engine: Engine = engine) -> None:
            deque(map(partial(_live, engine), some), 0)

        times = (cpu_seconds(partial(feed, some)) / len(some) * 1e6 for some in (usual, floods[0]))
        cells = [f"{microseconds:.1f}" for microseconds in times]
        print_row((name, *cells, f"{_peak(partial(feed, floods[1])) / _MB:.1f} MB"))


def _live(engine: Engine, reading: Reading) -> None:
    while (wake_at := engine.wake_at) is not None and wake_at <= reading.time:
        engine.advance(wake_at)
    engine.feed(reading)


def _peak(work: Callable[[], object]) -> int:
    tracemalloc.start()
    work()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak


if __name__ == "__main__":
    main()
