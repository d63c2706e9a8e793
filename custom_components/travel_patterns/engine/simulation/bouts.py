"""Simulated bouts of pacing, lapping and random walking."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import cycle, starmap
from random import Random
from typing import Self

from ..travel.rule import Pattern
from .sensors import Motion

WANDERING_PATTERNS = (Pattern.PACING, Pattern.LAPPING, Pattern.RANDOM)

type Plan = Mapping[str, Sequence[str]]  # the rooms that adjoin each room
type Range = tuple[float, float]


@dataclass(frozen=True, slots=True)
class Gait:
    """How someone walks, and how much of it a sensor sees."""

    speed: float  # metres a second
    room_lengths: Range = (2.5, 6)  # metres
    short_pause: float = 2  # seconds at most, in each room
    pause_chance: float = 0.05  # of a long pause, in each room
    long_pause: Range = (10, 30)
    unseen: float = 0.1  # the share of passages
    glimpse_every: float = 0  # seconds between moments of motion; 0 if it is seen throughout

    @classmethod
    def steady(cls, rng: Random) -> Self:
        """Draw someone who seldom stops."""
        return cls(rng.uniform(0.4, 0.9))

    @classmethod
    def halting(cls, rng: Random) -> Self:
        """Draw someone slow, who stands for a while in one room in five."""
        return cls(rng.uniform(0.25, 0.5), pause_chance=0.2, long_pause=(10, 45))


def walk_bout(
    rng: Random, plan: Plan, pattern: Pattern, start: float, seconds: float, gait: Gait
) -> list[Motion]:
    """Walk a pattern somewhere in a plan, which must have rooms that adjoin."""
    return walk(rng, route(rng, plan, pattern), start, seconds, gait)


def route(rng: Random, plan: Plan, pattern: Pattern) -> Iterator[str]:
    """Return rooms without end. Where there are only two, every pattern comes out as pacing."""
    first = rng.choice([room for room in plan if plan[room]])
    if pattern is Pattern.PACING:
        return cycle(rng.sample([first, rng.choice(plan[first])], 2))
    if pattern is Pattern.RANDOM:
        return _roam(rng, plan, first)
    lap = [first]
    for _ in range(rng.randint(2, 4)):
        if not (onward := [room for room in plan[lap[-1]] if room not in lap]):
            lap.reverse()
            onward = [room for room in plan[lap[-1]] if room not in lap]
        if onward:
            lap.append(rng.choice(onward))
    is_circuit = len(lap) > 2 and lap[0] in plan[lap[-1]]
    return cycle(lap if is_circuit else lap + lap[-2:0:-1])


def walk(
    rng: Random, rooms: Iterator[str], start: float, seconds: float, gait: Gait
) -> list[Motion]:
    """Return the motion of someone who crosses `rooms` until the time is up or they run out."""
    return list(starmap(Motion, cross(rng, rooms, start, seconds, gait)))


def cross[Room](
    rng: Random, rooms: Iterator[Room], start: float, seconds: float, gait: Gait
) -> Iterator[tuple[Room, float, float]]:
    """Yield that motion, whatever stands for a room."""
    time, end, glimpse_every = start, start + seconds, gait.glimpse_every
    for room in rooms:
        if time >= end:
            break
        crossed = min(end, time + rng.uniform(*gait.room_lengths) / gait.speed)
        if rng.random() >= gait.unseen:
            if not glimpse_every:
                yield room, time, crossed
            while glimpse_every and time < crossed:
                yield room, time, time
                time += glimpse_every * (0.5 + rng.random())
        is_long = rng.random() < gait.pause_chance
        time = crossed + rng.uniform(*(gait.long_pause if is_long else (0, gait.short_pause)))


def _roam(rng: Random, plan: Plan, room: str) -> Iterator[str]:
    while True:
        yield room
        room = rng.choice(plan[room])
