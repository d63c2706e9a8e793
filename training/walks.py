"""Generated walks through a floor plan, as imperfect sensors would report them."""

from collections.abc import Callable, Iterable
from itertools import groupby
from random import Random

from .floor_plans import FloorPlan

type Walk = list[int]
type _Leg = Callable[[Random, FloorPlan, int], Walk]  # the steps that follow a location


def generate_walk(rng: Random, plan: FloorPlan, steps: int) -> Walk:
    """Make a walk of at most `steps` steps, with no location twice in a row."""
    walk = _walk(rng, plan, steps)
    if rng.random() < 0.1:
        walk = _interleave(rng, walk, _walk(rng, plan, steps))
    if rng.random() < 0.4:
        walk = _as_sensed(rng, plan, walk)
    return _without_stays(walk)[:steps]


def nearby_walk(rng: Random, original: Iterable[int]) -> Walk:
    """Make one small change to a walk, which often carries it across a definition's edge."""
    walk = list(original)
    at = rng.randrange(len(walk))
    close_by = rng.choice(walk[max(0, at - 4) : at + 5])
    location = rng.choice([close_by, close_by, rng.choice(walk), max(walk) + 1])
    match rng.randrange(7):
        case 0:
            del walk[at]
        case 1:
            walk.insert(at, location)
        case 2:
            walk[at] = location
        case 3:
            walk[at : at + 2] = walk[at : at + 2][::-1]
        case 4:
            walk[at:at] = walk[at : at + 2]
        case 5:
            walk = walk[1:] if rng.random() < 0.5 else [location, *walk]
        case _:
            walk = walk[:-1] if rng.random() < 0.5 else [*walk, location]
    return _without_stays(walk)


def _without_stays(walk: Walk) -> Walk:
    return [location for location, _ in groupby(walk)]


def _walk(rng: Random, plan: FloorPlan, steps: int) -> Walk:
    """Join legs, with a taste for each kind that differs from walk to walk."""
    tastes = [usual * rng.random() ** 3 for usual in _LEGS.values()]
    legs = list(_LEGS)
    lead_in = rng.choice([0, 0, 0, 1, 2, 3])  # so that a walk can begin in the middle of a leg
    walk = [rng.randrange(len(plan))]
    while len(walk) < lead_in + steps:
        walk += rng.choices(legs, tastes)[0](rng, plan, walk[-1])
    return walk[lead_in:]


def _onward(rng: Random, plan: FloorPlan, start: int, steps: int) -> Walk:
    """Walk to new locations only, until `steps` or a dead end."""
    walk = [start]
    for _ in range(steps):
        unvisited = [location for location in plan[walk[-1]] if location not in walk]
        if not unvisited:
            break
        walk.append(rng.choice(unvisited))
    return walk[1:]


def _errand(rng: Random, plan: FloorPlan, start: int) -> Walk:
    return _onward(rng, plan, start, rng.randint(1, rng.choice([4, 10, 32])))


def _meander(rng: Random, plan: FloorPlan, start: int) -> Walk:
    turning_back = rng.choice([0, 0.2, 1])
    walk = [start]
    for _ in range(rng.randint(2, 20)):
        ahead = [location for location in plan[walk[-1]] if [location] != walk[-2:-1]]
        walk.append(rng.choice(ahead if ahead and rng.random() > turning_back else plan[walk[-1]]))
    return walk[1:]


def _to_and_fro(rng: Random, plan: FloorPlan, start: int) -> Walk:
    """Five movements are pacing, so three and four are its near misses."""
    movements = rng.choice([2, 3, 4, 4, 5, 5, 6, rng.randint(5, 12), rng.randint(5, 31)])
    return ([rng.choice(plan[start]), start] * movements)[:movements]


def _there_and_back(rng: Random, plan: FloorPlan, start: int) -> Walk:
    out = _onward(rng, plan, start, rng.randint(2, rng.choice([2, 4, 12])))
    return [*out, *out[-2::-1], start] * rng.choice([1, 1, 1, 1, 2, 4])


def _circuit(rng: Random, plan: FloorPlan, start: int) -> Walk:
    """Go round, then round again or in reverse, often stopping just short of a second lap."""
    out = _onward(rng, plan, start, rng.randint(2, rng.choice([3, 6, 15])))
    closing = [length for length in range(2, len(out) + 1) if start in plan[out[length - 1]]]
    # With no way round, the walker returns out of the sensors' sight.
    out = out[: rng.choice(closing)] if closing and rng.random() < 0.7 else out
    lap = [*out, start]
    if rng.random() < 0.15:
        return [*lap, *out[::-1], start]
    further = len(lap) + rng.choice([-3, -2, -2, -1, -1, 0, 1, rng.randint(0, 24)])
    return (lap * 16)[: len(lap) + further]


_LEGS: dict[_Leg, float] = {
    _errand: 3,
    _meander: 3,
    _to_and_fro: 1.5,
    _there_and_back: 0.7,
    _circuit: 0.8,
}


def _as_sensed(rng: Random, plan: FloorPlan, walk: Walk) -> Walk:
    """Miss some passages, and let overlapping and lingering sensors add others."""
    missed, overlap, lingering = (rng.random() ** 2 * 0.3 for _ in range(3))
    sensed = walk[:1]
    for location in walk[1:]:
        if rng.random() > missed:
            sensed.append(location)
        if rng.random() < overlap:
            sensed.append(rng.choice(plan[location]))
        if rng.random() < lingering:
            sensed.append(rng.choice(sensed[-4:]))
    return sensed


def _interleave(rng: Random, resident: Walk, visitor: Walk) -> Walk:
    """Mix two people's walks. The visitor may stay in one spot."""
    share = rng.uniform(0.05, 0.5)
    visitor_steps = iter(visitor[: rng.choice([1, 2, len(visitor)])] * len(resident))
    mixed = []
    for location in resident:
        mixed.append(location)
        if rng.random() < share:
            mixed.append(next(visitor_steps))
    return mixed
