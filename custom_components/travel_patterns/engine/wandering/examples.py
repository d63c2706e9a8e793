"""What wandering would look like here: simulated bouts, through this home's plan and sensors."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import chain, count, cycle, islice
from random import Random
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..sensing.layout import Matrix
from ..sensing.movement import Movement
from ..simulation.bouts import WANDERING_PATTERNS, Gait, Plan, cross, route
from ..simulation.sensors import sensed
from ..spans import Spans, ranges
from ..units import DAY, Times
from .features import LOOKS_BACK
from .spells import is_judged

_BOUTS = 1000
_LOOKS_AT_EACH = 20
_FIRST_LOOK = 20  # seconds into a bout
_LENGTHS = np.array([180, 240, 300, 600])  # Most show how a bout begins, which must be seen soon.
_STARTS = np.arange(1.0, _BOUTS + 1) * 4000
_LAG = DAY + 1800
_COMPANY_TRIES = 12_000


class Examples(NamedTuple):
    """Bouts, one after the other on a made-up timeline."""

    movement: Movement
    looks: Times
    clock: Times  # the real time that each look stands for
    elapsed: Times  # since its bout began


class _Walks(NamedTuple):
    """The bouts' motions, before they are given rooms. They are the same in every home."""

    lengths: Times  # of each bout
    passages: list[int]  # how many rooms each bout crosses
    passage: NDArray[np.int32]  # of each motion, counted through all bouts
    starts: Times
    ends: Times


def simulate_examples(real: Movement, door_chances: Matrix, until: float, seed: int) -> Examples:
    """Let bouts break into real moments: half in the midst of activity, half at any hour."""
    rng, draw, walks = Random(seed), np.random.default_rng(seed), _walks()
    delays = draw.random(_BOUTS) * np.resize([20, DAY], _BOUTS)
    moments = draw.choice(real.signals, _BOUTS) + delays
    moments[moments > until] -= DAY
    starts, lengths, rooms = _STARTS, walks.lengths, list(real.spans)
    plans = _draw_plans(draw, rooms, door_chances)
    walked = chain.from_iterable(
        islice(route(rng, plan, pattern), passages)
        for plan, pattern, passages in zip(plans, cycle(WANDERING_PATTERNS), walks.passages)
    )
    numbers = {room: number for number, room in enumerate(rooms)}
    room_of = np.fromiter(map(numbers.get, walked), np.intp).take(walks.passage)
    spans = {}
    for room, timing in real.timings.items():
        is_here = room_of == numbers[room]
        seen = sensed(walks.starts[is_here], walks.ends[is_here], timing=timing)
        spans[room] = Spans.union((_lead_in(real.spans[room], timing.hold, moments, starts), seen))
    movement = Movement(spans, real.timings)
    elapsed = np.sort(draw.uniform(_FIRST_LOOK, lengths[:, None], (_BOUTS, _LOOKS_AT_EACH)))
    looks, clock = (starts[:, None] + elapsed).ravel(), (moments[:, None] + elapsed).ravel()
    judged = is_judged(movement, looks)
    return Examples(movement, looks[judged], clock[judged], elapsed.ravel()[judged])


def simulate_company(real: Movement, doubtful: Spans, seed: int) -> tuple[Movement, Times]:
    """Lay each day over the next, for two people who go about their business.

    Return that movement, and looks at which both are astir and neither may be in a bout.
    """
    twofold = Movement(
        {
            room: Spans.union((spans, Spans(spans.starts[1:] + _LAG, spans.ends[1:] + _LAG)))
            for room, spans in real.spans.items()
        },
        real.timings,
    )
    draw, anywhere = np.random.default_rng(seed), Spans.union(real.spans.values())
    looks = np.sort(draw.choice(real.signals, _COMPANY_TRIES) + draw.uniform(0, 20, _COMPANY_TRIES))
    is_company = anywhere.cover(looks - _LAG, 20) & twofold.in_several_rooms(looks, 30)
    return twofold, looks[is_company & ~doubtful.cover(looks) & ~doubtful.cover(looks - _LAG)]


@cache
def _walks() -> _Walks:
    rng, lengths = Random(0), np.resize(_LENGTHS, _BOUTS)
    passages, parts, crossed = [], [], 0
    for start, length in zip(_STARTS.tolist(), lengths.tolist(), strict=True):
        numbers = count(crossed)
        parts.append(np.array(list(chain(*cross(rng, numbers, start, length, _gait(rng))))))
        passages.append(next(numbers) - crossed)
        crossed += passages[-1]
    passage, starts, ends = np.concatenate(parts).reshape(-1, 3).T
    return _Walks(lengths, passages, passage.astype(np.int32), starts.copy(), ends.copy())


def _draw_plans(draw: np.random.Generator, rooms: list[str], chances: Matrix) -> Iterator[Plan]:
    """Yield one for each bout."""
    pairs = np.column_stack(np.triu_indices(len(rooms), 1))
    of_pairs = chances[*pairs.T]

    @lru_cache(64)
    def plan_with(doors: bytes) -> Plan:
        is_door, plan = np.frombuffer(doors, bool), defaultdict(list)
        for one, other in pairs[is_door if is_door.any() else [of_pairs.argmax()]].tolist():
            plan[rooms[one]].append(rooms[other])
            plan[rooms[other]].append(rooms[one])
        return plan

    return (plan_with((draw.random(len(pairs)) < of_pairs).tobytes()) for _ in range(_BOUTS))


def _gait(rng: Random) -> Gait:
    """Draw from a wide range, since nobody knows how this resident would wander."""
    is_halting = rng.random() < 0.6
    return Gait(
        speed=rng.uniform(0.22, 0.55) if is_halting else rng.uniform(0.35, 1.1),
        short_pause=rng.uniform(0, 4),
        pause_chance=rng.uniform(0.12, 0.28) if is_halting else rng.uniform(0, 0.1),
        long_pause=(10, 50 if is_halting else 30),
        unseen=rng.uniform(0, 0.2),
        glimpse_every=rng.choice((0, 0, 1.5, 3, 6, 100)),
    )


def _lead_in(real: Spans, hold: float, moments: Times, starts: Times) -> Spans:
    """Copy what led up to each real moment to just before its bout."""
    first = real.ends.searchsorted(moments - LOOKS_BACK)
    counts = real.starts.searchsorted(moments) - first
    bout = np.repeat(np.arange(len(moments)), counts)
    index = ranges(first, counts)
    return Spans(
        starts[bout] + np.maximum(real.starts[index] - moments[bout], -LOOKS_BACK),
        starts[bout] + np.minimum(real.ends[index] - moments[bout], hold),
    )
