"""The detector of the first days: several rooms in use for longer than in most homes."""

import numpy as np

from ..history import Times
from ..home import Home
from ..sensing.movement import Movement
from ..travel.classifier import Classifier
from ..travel.rule import Pattern
from .features import LOOK_EVERY, is_night, seconds_of_day
from .paths import pattern_between

_PAUSE = 60  # seconds without motion that count against a bout
_DAY_LIMIT, _NIGHT_LIMIT = 390, 300  # seconds, to which slow sensors add
_PAUSE_WEIGHT = -5
_RECENT = 80  # seconds
_BRISK_STEPS = 8


def cautious_gains(movement: Movement, looks: Times, home: Home, classifier: Classifier) -> Times:
    """Return what each look adds to the suspicion, which raises an alert at 1.

    Time counts double while quick sensors show pacing or lapping.
    """
    weights = np.where(movement.in_several_rooms(looks, _PAUSE), 1.0, _PAUSE_WEIGHT)
    steps = movement.steps[0]
    recent_steps = steps.searchsorted(looks, "right") - steps.searchsorted(looks - _RECENT)
    for index in np.flatnonzero((recent_steps >= _BRISK_STEPS) & (weights > 0)):
        pattern = pattern_between(movement, looks[index] - _RECENT, looks[index], classifier)
        weights[index] += pattern in {Pattern.PACING, Pattern.LAPPING}
    hold = np.median([timing.hold for timing in movement.timings.values()])
    limits = np.where(is_night(home, seconds_of_day(home, looks)), _NIGHT_LIMIT, _DAY_LIMIT)
    gains: Times = weights * LOOK_EVERY / (limits + 1.5 * hold)
    return gains
