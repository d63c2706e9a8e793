"""Doubles the night trips, or slows the resident by a quarter, and times the notice of it."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from random import Random

from travel_patterns.engine.care.clock import Clock
from travel_patterns.engine.records import GotUp, NightTrip, Record, RoutineChange, WentToBed
from travel_patterns.engine.units import DAY
from travel_patterns.simulation.decline import reordered, slowed, with_trips_doubled
from travel_patterns.simulation.household import MIX, SENSOR_CHOICES, Household

from .care_homes import LEARNING_DAYS, engine_for, generated, log_parser, logged, print_row

_DAYS = 130
_DEEP_IN_THE_NIGHT = 4  # o'clock
_DOUBLED_FROM_DAYS = (21, 28, 35, 56)
_SLOWING, _SLOWING_DAYS = 0.25, 90


def main() -> None:
    """Print, in Markdown, the days with readings from each onset to its notice."""
    parser = log_parser(__doc__)
    parser.add_argument("--sensors", nargs="+", choices=SENSOR_CHOICES, default=[MIX])
    parser.add_argument("--generated", action="store_true", help="in place of the log's home")
    arguments = parser.parse_args()
    seed = arguments.seed
    if arguments.generated:
        households = {f"{len(each.plan)} rooms": each for each in generated(seed, _DAYS)}
    else:
        log = logged(arguments)
        households = {"The log": log} | {
            f"Its days, draw {n}": _drawn(log, seed + n) for n in (1, 2, 3)
        }
    doubled = f"Trips doubled from day {', '.join(map(str, _DOUBLED_FROM_DAYS))}"
    print_row(("Home", doubled, "Slowing", "Notices without either"), is_header=True)
    for sensors in arguments.sensors:
        for name, household in households.items():
            print_row((f"{name}, {sensors}", *cells(household, sensors, seed)))


def _drawn(household: Household, seed: int) -> Household:
    first = Clock(household.home).next(_DEEP_IN_THE_NIGHT, household.day_starts()[0])
    motions = reordered(Random(seed), household.motions, first, _DAYS)
    return replace(household, motions=motions, openings=())


def cells(household: Household, sensors: str, seed: int) -> Iterator[str]:
    """Yield a row's figures."""
    days, untouched = household.day_starts(), _replay(household, sensors)

    def noticed(changed: Household, measure: str, since: float) -> float | None:
        records = engine_for(changed.home).replay(changed.readings(sensors))
        shifts = (r for r in records if isinstance(r, RoutineChange) and r.measure == measure)
        return next((r.time for r in shifts if r.time > since and r.now > r.usual), None)

    delays = []
    for since in (days[day] for day in _DOUBLED_FROM_DAYS):
        trips = [trip for trip in _trips(untouched) if trip[0] > since]
        motions = with_trips_doubled(Random(seed), household.motions, trips)
        time = noticed(replace(household, motions=motions), "night_trips", since)
        delays.append(f"{sum(since <= day < time for day in days)}" if time else "never")
    yield f"{', '.join(delays)} days"

    since, count = days[LEARNING_DAYS], len(household.motions)
    both = slowed(
        [*household.motions, *household.openings], since, since + _SLOWING_DAYS * DAY, _SLOWING
    )
    slower = replace(household, motions=both[:count], openings=both[count:])
    if time := noticed(slower, "seconds_between_rooms", since):
        elapsed = (time - since) / DAY
        share = _SLOWING * min(1, elapsed / _SLOWING_DAYS)
        yield f"after {elapsed:.0f} calendar days, at {100 * share:.0f} %"
    else:
        yield "never"
    yield f"{sum(isinstance(r, RoutineChange) for r in untouched)} in {len(days)} days"


def _replay(household: Household, sensors: str) -> list[Record]:
    return list(engine_for(household.home).replay(household.readings(sensors)))


def _trips(records: Sequence[Record]) -> Iterator[tuple[float, float, float, float]]:
    """Yield each trip's start and end, and those of its night."""
    in_bed = 0.0
    trips: list[NightTrip] = []
    for record in records:
        match record:
            case WentToBed():
                in_bed, trips = record.start, []
            case NightTrip():
                trips.append(record)
            case GotUp():
                yield from ((trip.start, trip.end, in_bed, record.start) for trip in trips)


if __name__ == "__main__":
    main()
