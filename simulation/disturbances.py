"""What sensors report besides the resident's movement."""

import math
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from itertools import groupby, pairwise
from random import Random

from travel_patterns.engine.simulation.bouts import Gait, Plan, route, walk
from travel_patterns.engine.simulation.sensors import Motion
from travel_patterns.engine.travel.rule import Pattern
from travel_patterns.engine.units import DAY, HOUR

# Given the plan, the resident's motion in time order and the days' starts, returns more motion.
type Disturbance = Callable[[Random, Plan, Sequence[Motion], Sequence[float]], Iterator[Motion]]


def _pet(rng: Random, plan: Plan, _: Sequence[Motion], days: Sequence[float]) -> Iterator[Motion]:
    """A cat prowls about once an hour, day and night, and is seen in half of the rooms."""
    gait = Gait(0.7, pause_chance=0.4, long_pause=(10, 120), unseen=0.5)
    for start in _now_and_then(rng, days, HOUR):
        seconds = rng.lognormvariate(math.log(90), 0.8)
        yield from walk(rng, route(rng, plan, Pattern.RANDOM), start, seconds, gait)


def _ghosts(
    rng: Random, plan: Plan, _: Sequence[Motion], days: Sequence[float]
) -> Iterator[Motion]:
    """Two of the sensors each fire alone about once an hour."""
    for room in rng.sample(list(plan), 2):
        yield from (Motion(room, time, time) for time in _now_and_then(rng, days, HOUR))


def _stuck(
    rng: Random, _plan: Plan, motions: Sequence[Motion], days: Sequence[float]
) -> Iterator[Motion]:
    """Twice a week, a sensor that goes on stays on for one to six hours."""
    for room, start, _ in rng.sample(motions, math.ceil(len(days) * 2 / 7)):
        yield Motion(room, start, start + rng.uniform(1, 6) * HOUR)


def _radars(
    _rng: Random, _plan: Plan, motions: Sequence[Motion], _days: Sequence[float]
) -> Iterator[Motion]:
    """In the two rooms with the longest stays, presence counts as motion."""
    stays = [
        Motion(one.room, one.start, following.start)
        for one, following in pairwise(motions)
        if following.start - one.start < DAY / 2
    ]
    seconds: Counter[str] = Counter()
    for room, start, end in stays:
        seconds[room] += round(end - start)
    rooms = dict(seconds.most_common(2))
    return (stay for stay in stays if stay.room in rooms)


def _overlap(
    rng: Random, plan: Plan, motions: Sequence[Motion], _days: Sequence[float]
) -> Iterator[Motion]:
    """A neighbour's sensor sees a spot in the busiest room, where a third of the stays are."""
    ((busiest, _),) = Counter(m.room for m in motions if plan[m.room]).most_common(1)
    neighbour = rng.choice(plan[busiest])
    for room, stay in groupby(motions, lambda motion: motion.room):
        if room == busiest and rng.random() < 1 / 3:
            for _, start, end in stay:
                if rng.random() < 0.7:
                    lag = rng.uniform(0, 1)
                    yield Motion(neighbour, start + lag, end + lag)


def _now_and_then(rng: Random, days: Sequence[float], every: float) -> Iterator[float]:
    for day in days:
        time = day
        while (time := time + rng.expovariate(1 / every)) < day + DAY:
            yield time


DISTURBANCES: dict[str, Disturbance] = {
    "pet": _pet,
    "ghosts": _ghosts,
    "stuck": _stuck,
    "radars": _radars,
    "overlap": _overlap,
}
