"""Labelled examples: generated walks, with the rule's answer for each."""

from collections import Counter
from collections.abc import Iterator, Sequence
from random import Random
from typing import NamedTuple

from travel_patterns.engine.travel.image import IMAGE_SIZE, Rows, number_rows
from travel_patterns.engine.travel.rule import Matches, Pattern, find_matches

from .floor_plans import FloorPlan, generate_floor_plan
from .walks import generate_walk, nearby_walk

_LOCATIONS = (3, 64)
_PLANS_PER_DRAW = 6
_NEAR_MISS_SHARE = 0.25
# Direct paths of one length all have the same image, so few of them are needed.
_SHARES = {Pattern.DIRECT: 0.04, Pattern.PACING: 0.28, Pattern.LAPPING: 0.36, Pattern.RANDOM: 0.32}


class Example(NamedTuple):
    """A path that fits one image, and what the rule finds in it."""

    rows: Rows
    matches: Matches


def label(walk: Sequence[int]) -> Example:
    """Cut a walk to one image and apply the rule."""
    rows = number_rows(walk[:IMAGE_SIZE])
    return Example(rows, find_matches(rows))


def fresh_examples(rng: Random, count: int) -> list[Example]:
    """Draw examples of every pattern from new floor plans."""
    plans = [generate_floor_plan(rng, rng.randint(*_LOCATIONS)) for _ in range(_PLANS_PER_DRAW)]
    plans[0] = generate_floor_plan(rng, rng.randint(3, 9))  # a home with a sensor in each room
    wanted = Counter(rng.choices(list(_SHARES), list(_SHARES.values()), k=count))
    examples: list[Example] = []
    candidates = _candidates(rng, plans)
    while len(examples) < count:
        example = next(candidates)
        if wanted[pattern := example.matches.pattern]:
            wanted[pattern] -= 1
            examples.append(example)
    return examples


def near_miss(rng: Random, rows: Rows) -> Example:
    """Return a path one small change away, with another pattern if a few tries find one."""
    pattern = find_matches(rows).pattern
    for _ in range(3):
        # The rule gives a path and its reverse the same pattern, but their images differ.
        example = label(nearby_walk(rng, rows if rng.random() < 0.5 else rows[::-1]) or rows)
        if example.matches.pattern != pattern:
            break
    return example


def _candidates(rng: Random, plans: list[FloorPlan]) -> Iterator[Example]:
    while True:
        steps = min(IMAGE_SIZE, rng.randint(2, rng.choice([14, 26, 38, 38])))
        example = label(generate_walk(rng, rng.choice(plans), steps))
        yield near_miss(rng, example.rows) if rng.random() < _NEAR_MISS_SHARE else example
