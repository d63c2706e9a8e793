"""Holds outings, bed times and night trips against a log's activity labels."""

import csv
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from datetime import datetime, tzinfo
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

import numpy as np

from travel_patterns.engine.care.clock import Clock
from travel_patterns.engine.records import CameHome, GotUp, LeftHome, NightTrip, Record, WentToBed
from travel_patterns.engine.units import HOUR, MINUTE
from travel_patterns.simulation.household import MIX, SENSOR_CHOICES, Household

from .care_homes import LEARNING_DAYS, engine_for, log_parser, logged, print_row

_SHORTEST_OUTING = 15 * MINUTE
_SAME_NIGHT = 90 * MINUTE  # between two labelled times in bed
_SHORTEST_NIGHT = 3 * HOUR
_SAME_TRIP = 5 * MINUTE


class Span(NamedTuple):
    """From a start to an end."""

    start: float
    end: float

    def shares(self, other: "Span", slack: float = 0) -> float:
        """Return the seconds that it has in common with another, or minus those between them."""
        return min(self.end, other.end) - max(self.start, other.start) + slack


type Labels = Mapping[str, Sequence[Span]]


def main() -> None:
    """Print a row for each kind of sensor, in Markdown."""
    parser = log_parser(__doc__)
    parser.add_argument("labels", type=Path, help="a CSV of start, end and activity")
    parser.add_argument("--sensors", nargs="+", choices=SENSOR_CHOICES, default=[MIX])
    arguments = parser.parse_args()
    household = logged(arguments)
    labels = read_labels(arguments.labels, household.time_zone)
    columns = ("Outings found", "Precision", "`went_to_bed`", "`got_up`", "`night_trip`")
    print_row(("Sensors", *columns), is_header=True)
    for sensors in arguments.sensors:
        print_row((sensors, *cells(household, sensors, labels)))


def read_labels(path: Path, zone: tzinfo) -> Labels:
    """Return each activity's times."""
    labels = defaultdict(list)
    with path.open(newline="") as file:
        for row in csv.DictReader(file):
            times = (datetime.fromisoformat(row[key]) for key in ("start", "end"))
            labels[row["activity"]].append(
                Span(*(t.replace(tzinfo=zone).timestamp() for t in times))
            )
    return labels


def cells(household: Household, sensors: str, labels: Labels) -> Iterator[str]:
    """Yield a row's figures, for the days after learning."""
    since = household.day_starts()[LEARNING_DAYS]
    records = [
        r for r in engine_for(household.home).replay(household.readings(sensors)) if r.time > since
    ]
    found, labelled = found_outings(records), labelled_outings(labels, since)
    long, found_long = (
        [s for s in each if s.end - s.start >= _SHORTEST_OUTING] for each in (labelled, found)
    )
    yield _share([any(a.shares(b) > (a.end - a.start) / 2 for b in found) for a in long])
    yield _share([any(a.shares(b) > 0 for b in labelled) for a in found_long])
    nights = [
        night for night in labelled_nights(labels, Clock(household.home)) if night.start > since
    ]
    yield _errors([n.start for n in nights], [r.start for r in records if isinstance(r, WentToBed)])
    yield _errors([n.end for n in nights], [r.start for r in records if isinstance(r, GotUp)])
    trips = [Span(r.start, r.end) for r in records if isinstance(r, NightTrip)]
    every = labels["Bed_Toilet_Transition"]
    within = [t for t in every if any(n.start < t.start and t.end < n.end for n in nights)]
    recall = _share([any(a.shares(b, _SAME_TRIP) > 0 for b in trips) for a in within])
    precision = _share([any(a.shares(b, _SAME_TRIP) > 0 for b in every) for a in trips])
    off = np.mean(
        [
            abs(sum(n.shares(t) > 0 for t in within) - sum(n.shares(t) > 0 for t in trips))
            for n in nights
        ]
    )
    yield f"{recall} found, {precision} right, {off:.2f} a night off"


def found_outings(records: Sequence[Record]) -> list[Span]:
    """Pair each leaving with its return."""
    doors = [record for record in records if isinstance(record, LeftHome | CameHome)]
    return [Span(a.start, b.start) for a, b in pairwise(doors) if isinstance(a, LeftHome)]


def labelled_outings(labels: Labels, since: float) -> list[Span]:
    """Pair each leaving with the entering that follows it."""
    doors = sorted((span, name) for name in ("Leave_Home", "Enter_Home") for span in labels[name])
    return [
        Span(left.end, back.start)
        for (left, first), (back, second) in pairwise(doors)
        if (first, second) == ("Leave_Home", "Enter_Home") and left.end > since
    ]


def labelled_nights(labels: Labels, clock: Clock) -> list[Span]:
    """Join the times in bed of each night, and leave out naps."""
    joined: list[Span] = []
    for span in sorted(labels["Sleeping_in_Bed"]):
        if joined and span.start - joined[-1].end < _SAME_NIGHT:
            joined[-1] = Span(joined[-1].start, span.end)
        else:
            joined.append(span)
    return [s for s in joined if s.end - s.start > _SHORTEST_NIGHT and clock.is_bedtime(s.start)]


def _share(hits: Sequence[bool]) -> str:
    return f"{100 * np.mean(hits):.1f} % of {len(hits)}"


def _errors(labelled: Sequence[float], found: Sequence[float]) -> str:
    errors = abs(np.subtract.outer(labelled, found))
    nearest, extra = errors.min(axis=1) / MINUTE, len(found) - len(set(errors.argmin(axis=1)))
    return (
        f"median {np.median(nearest):.1f} min, {100 * np.mean(nearest <= 15):.0f} % of "
        f"{len(labelled)} within 15 min, {extra} extra"
    )


if __name__ == "__main__":
    main()
