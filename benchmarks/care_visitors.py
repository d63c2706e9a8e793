"""Lays a second person into ordinary days, and counts the visits that are noticed."""

from collections.abc import Iterator
from dataclasses import replace
from random import Random

import numpy as np

from travel_patterns.engine.records import Visitors
from travel_patterns.engine.simulation.sensors import Motion
from travel_patterns.engine.units import DAY
from travel_patterns.simulation.household import MIX, SENSOR_CHOICES, Household

from .care_homes import LEARNING_DAYS, engine_for, log_parser, logged, print_row

_VISIT = 7200
_EVERY_DAYS = 2
_TRIES = 200


def main() -> None:
    """Print a row for each kind of sensor, in Markdown."""
    parser = log_parser(__doc__)
    parser.add_argument("--sensors", nargs="+", choices=SENSOR_CHOICES, default=[MIX])
    arguments = parser.parse_args()
    household = logged(arguments)
    visits = dict(_visits(Random(arguments.seed), household))
    added = [motion for motions in visits.values() for motion in motions]
    visited = replace(household, motions=[*household.motions, *added])
    print_row(
        ("Sensors", "Visits noticed", "Of their time", "Guesses a week without"), is_header=True
    )
    for sensors in arguments.sensors:
        guesses = _guesses(visited, sensors)
        shares = np.array(
            [
                sum(max(0, min(g.end, t + _VISIT) - max(g.start, t)) for g in guesses) / _VISIT
                for t in visits
            ]
        )
        without = 7 * len(_guesses(household, sensors)) / len(household.day_starts())
        noticed = f"{100 * np.mean(shares > 0):.0f} % of {len(shares)}"
        print_row((sensors, noticed, f"{100 * shares.mean():.0f} %", f"{without:.1f}"))


def _visits(rng: Random, household: Household) -> Iterator[tuple[float, list[Motion]]]:
    """The visitor does what the resident did in two hours of another day, while both are up."""
    motions = sorted(household.motions, key=lambda motion: motion.start)
    starts = np.array([motion.start for motion in motions])

    def during(start: float) -> slice:
        return slice(*starts.searchsorted([start, start + _VISIT]).tolist())

    def is_up(start: float) -> bool:
        return len(np.unique(starts[during(start)] // 600)) >= 11

    for day in household.day_starts()[LEARNING_DAYS::_EVERY_DAYS]:
        for _ in range(_TRIES):
            start, other = day + rng.uniform(0, DAY - _VISIT), rng.choice(motions).start
            if abs(later := start - other) > DAY and is_up(start) and is_up(other):
                yield (
                    start,
                    [Motion(room, a + later, b + later) for room, a, b in motions[during(other)]],
                )
                break


def _guesses(household: Household, sensors: str) -> list[Visitors]:
    records = engine_for(household.home).replay(household.readings(sensors))
    return [record for record in records if isinstance(record, Visitors)]


if __name__ == "__main__":
    main()
