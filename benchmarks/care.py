"""Cuts collapses into ordinary days, and counts the alerts with and without them."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from copy import deepcopy
from dataclasses import dataclass, field, replace
from random import Random
from statistics import median

import numpy as np

from travel_patterns.engine.care.watch import CareWatch
from travel_patterns.engine.home import Home, RoomRole
from travel_patterns.engine.readings import Reading
from travel_patterns.engine.records import ALERT_TYPES, NOTICE_TYPES, Record
from travel_patterns.engine.simulation.sensors import Motion
from travel_patterns.engine.units import DAY, HOUR
from travel_patterns.simulation.household import MIX, SENSOR_CHOICES, Household

from .care_homes import LEARNING_DAYS, engine_for, generated, log_parser, logged, print_row

_COLLAPSE = 8 * HOUR
_COLLAPSES = 400
_LEAD = 1800  # seconds of motion before a collapse, which set the sensors' states
_CATCHING = ("inactivity", "long_bathroom_stay")
_COLUMNS = (
    *("Collapses caught", "Median delay", "Nine in ten within", "By any alert"),
    *("`inactivity` a week", "All alerts a week", "Notices a week"),
)


@dataclass(frozen=True)
class Case:
    """How a home is equipped, and what else its sensors see."""

    sensors: str = MIX
    without: RoomRole | None = None  # the rooms that have no sensor
    has_door: bool = True
    disturbance: str | None = None
    has_pet_setting: bool = False
    days: tuple[int, int | None] = (LEARNING_DAYS, None)  # that are counted


@dataclass
class Result:
    """Of one run or several."""

    delays: list[float] = field(default_factory=list)  # infinity for a collapse that was missed
    alerted: int = 0  # collapses that raised an alert of any type
    records: list[Record] = field(default_factory=list)  # of the untouched days
    days: int = 0


_TABLES = {
    "main": {MIX: Case()},
    "sensors": {sensors: Case(sensors) for sensors in SENSOR_CHOICES},
    "lacks": {
        "no exit door": Case(has_door=False),
        "no bathroom sensor": Case(without=RoomRole.BATHROOM),
        "no bedroom sensor": Case(without=RoomRole.BEDROOM),
        "no hall sensor": Case(without=RoomRole.HALL),
    },
    "first-days": {"days 1 and 2": Case(days=(0, 2)), "days 3 to 7": Case(days=(2, 7))},
    "disturbances": {
        "pet, setting off": Case(disturbance="pet"),
        "pet, setting on": Case(disturbance="pet", has_pet_setting=True),
        "no pet, setting on": Case(has_pet_setting=True),
        **{name: Case(disturbance=name) for name in ("radars", "ghosts", "stuck", "overlap")},
    },
}


def main() -> None:
    """Print the chosen tables, in Markdown."""
    parser = log_parser(__doc__)
    parser.add_argument("--tables", nargs="+", choices=_TABLES, default=["main"])
    parser.add_argument("--generated", action="store_true", help="in place of the log's home")
    arguments = parser.parse_args()
    households = generated(arguments.seed, 56) if arguments.generated else [logged(arguments)]
    for table in arguments.tables:
        print_row((table, *_COLUMNS), is_header=True)
        for name, case in _TABLES[table].items():
            result = Result()
            for household in households:
                run(household, case, arguments.seed, result)
            print_row((name, *cells(result)))


def run(household: Household, case: Case, seed: int, result: Result) -> None:
    """Replay the untouched days. At each collapse, a copy of the care branch goes on alone."""
    household = replace(household, has_door_sensors=case.has_door)
    days = household.day_starts()[slice(*case.days)]
    since, until = days[0], days[-1] + DAY
    disturbed = household.disturbed(seed, case.disturbance) if case.disturbance else household
    home = disturbed.home
    sensors = {
        key: sensor
        for key, sensor in home.sensors.items()
        if key not in home.roles or home.roles[key] is not case.without
    }
    home = replace(home, sensors=sensors, pet=case.has_pet_setting)
    engine, collapses = engine_for(home), Collapses(household, disturbed, case)
    cuts = collapses.pick(Random(seed), since, until)

    def readings() -> Iterator[Reading]:
        states: dict[str, bool | None] = {}
        for reading in disturbed.readings(case.sensors):
            while cuts and cuts[-1] < reading.time:
                _collapse(
                    engine.care, home, collapses.readings(cuts[-1], states), cuts.pop(), result
                )
            if reading.time > until:
                return
            states[reading.sensor] = reading.is_on
            yield reading

    result.records += [record for record in engine.replay(readings()) if record.time >= since]
    result.days += len(days)


class Collapses:
    """From a random minute with motion on, the resident makes none."""

    def __init__(self, household: Household, disturbed: Household, case: Case) -> None:
        self._household, self._case = household, case
        self._own = sorted(household.motions, key=lambda motion: motion.start)
        self._starts = np.array([motion.start for motion in self._own])
        self._others = disturbed.motions[len(household.motions) :]

    def pick(self, rng: Random, since: float, until: float) -> list[float]:
        """Return their times, the latest first."""
        starts = self._starts[(since <= self._starts) & (self._starts < until)]
        minutes = np.unique(starts // 60).tolist()
        chosen = rng.sample(minutes, min(_COLLAPSES, len(minutes)))
        return sorted((60 * (minute + 1) for minute in chosen), reverse=True)

    def readings(self, cut: float, states: dict[str, bool | None]) -> list[Reading]:
        """Return what the sensors report in its eight hours."""
        first, last = self._starts.searchsorted([cut - _LEAD, cut]).tolist()
        motions = [each._replace(end=min(each.end, cut)) for each in self._own[first:last]]
        others = [m for m in self._others if m.end > cut - _LEAD and m.start < cut + _COLLAPSE]
        if self._case.disturbance == "radars":  # One stays on for someone who lies on the floor.
            others = [Motion(m.room, m.start, cut + DAY) for m in others if m.start < cut <= m.end]
        elif self._case.disturbance == "overlap":
            others = [m._replace(end=min(m.end, cut)) for m in others if m.start < cut]
        openings = [
            each._replace(end=min(each.end, cut + 5))
            for each in self._household.openings
            if cut - DAY < each.start < cut
        ]
        sensed = replace(self._household, motions=motions + others, openings=openings)
        readings = [
            r for r in sensed.readings(self._case.sensors) if cut < r.time < cut + _COLLAPSE
        ]
        is_left_on = dict(states) | {reading.sensor: False for reading in readings}
        if self._case.disturbance in {"radars", "stuck"}:
            is_left_on |= {motion.room: False for motion in others}
        return [Reading(cut, s, False) for s, is_on in is_left_on.items() if is_on] + readings


def _collapse(
    care: CareWatch, home: Home, readings: Sequence[Reading], cut: float, result: Result
) -> None:
    care = deepcopy(
        care, {id(each): each for each in (care.routine, care.home)} | {id(care.records): []}
    )
    for reading in readings:
        if reading.sensor in home.sensors:
            care.observe(reading)
    care.advance(cut + _COLLAPSE)
    alerts = [record for record in care.records if record.type in ALERT_TYPES and record.time > cut]
    times = [alert.time for alert in alerts if alert.type in _CATCHING]
    result.delays.append(min(times, default=math.inf) - cut)
    result.alerted += bool(alerts or care.open_alerts)


def cells(result: Result) -> list[str]:
    """Return a row's figures."""
    caught = sorted(delay / 60 for delay in result.delays if delay < math.inf) or [math.nan]
    counts, weeks = Counter(record.type for record in result.records), result.days / 7
    return [
        f"{np.isfinite(result.delays).mean():.1%}".replace("%", " %"),
        f"{median(caught):.0f} min",
        f"{caught[int(0.9 * len(caught))]:.0f} min",
        f"{result.alerted / len(result.delays):.1%}".replace("%", " %"),
        *(
            f"{sum(counts[each] for each in types) / weeks:.2f}"
            for types in (["inactivity"], ALERT_TYPES, NOTICE_TYPES)
        ),
    ]


if __name__ == "__main__":
    main()
