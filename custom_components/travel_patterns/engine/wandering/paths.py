"""Where a stretch of walking went, and its pattern."""

import numpy as np

from ..sensing.movement import Movement
from ..sensing.timing import QUICK_HOLD
from ..travel.classifier import Classifier
from ..travel.rule import Pattern

_LEAST_SHARE = 0.2  # of the most used room's visits
_MOST_STEPS = 64


def rooms_between(movement: Movement, start: float, end: float) -> tuple[str, ...]:
    """Return the two or more rooms that were walked, the most used first."""
    visits = movement.visits(np.array([start]), np.array([end]))[:, 0].round(3)  # Ties stay ties.
    rooms, count = list(movement.spans), np.count_nonzero(visits > _LEAST_SHARE * visits.max())
    return tuple(rooms[index] for index in np.argsort(-visits, kind="stable")[: max(2, count)])


def pattern_between(
    movement: Movement, start: float, end: float, classifier: Classifier
) -> Pattern | None:
    """Return the DCNN's pattern for the latest steps, or None if slow sensors hid some."""
    if any(movement.timings[r].hold > QUICK_HOLD for r in rooms_between(movement, start, end)):
        return None
    times, rooms = movement.steps
    path = rooms[times.searchsorted(start, "right") : times.searchsorted(end, "right")]
    try:
        pattern = classifier.classify(path[-_MOST_STEPS:].tolist()).pattern if len(path) else None
    except Exception:  # The walks report a failing network. It must not cost an alert.
        return None
    return None if pattern is Pattern.DIRECT else pattern
