"""Examples as arrays. Nothing here imports PyTorch, so that worker processes start quickly."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from travel_patterns.engine.travel.image import IMAGE_SIZE, Rows, draw_images
from travel_patterns.engine.travel.rule import PATTERNS

from .examples import Example, fresh_examples, near_miss

# The facts about a step: pacing, lapping, a first visit, or a return after 2, 3 ... 8+ steps.
PACING_FACT, LAPPING_FACT = 0, 1
_LONGEST_RETURN = 8
FACTS = 2 + _LONGEST_RETURN


class Arrays(NamedTuple):
    """One row for each example."""

    images: NDArray[np.bool_]
    labels: NDArray[np.int64]
    facts: NDArray[np.bool_]  # (example, step, fact)


def as_arrays(examples: Sequence[Example]) -> Arrays:
    """Draw and label examples."""
    facts = np.zeros((len(examples), IMAGE_SIZE, FACTS), bool)
    for of_step, (rows, matches) in zip(facts, examples, strict=True):
        of_step[list(matches.pacing_movements), PACING_FACT] = True
        of_step[list(matches.lapping_movements), LAPPING_FACT] = True
        visits = np.clip(matches.steps_since_last_visit, 1, _LONGEST_RETURN)
        of_step[range(len(rows)), LAPPING_FACT + visits] = True
    return Arrays(
        draw_images([example.rows for example in examples]).astype(bool),
        np.array([PATTERNS.index(e.matches.pattern) for e in examples], np.int64),
        facts,
    )


def generate_batch(seed: int, size: int, hard_paths: Sequence[Rows]) -> tuple[list[Rows], Arrays]:
    """Vary each of the hard paths, and fill up with new walks."""
    rng = Random(seed)
    examples = fresh_examples(rng, size - len(hard_paths))
    examples += [near_miss(rng, path) for path in hard_paths]
    return [example.rows for example in examples], as_arrays(examples)
