"""Fixed limits on how long several rooms may be in use: for the first days, and as a backstop."""

import numpy as np
from numpy.typing import NDArray

from ..home import Home
from ..sensing.movement import Movement
from ..sensing.phantoms import SAME_MOMENT
from ..travel.classifier import Classifier
from ..travel.rule import Pattern
from ..units import Times
from .features import LOOK_EVERY, is_night
from .paths import pattern_between
from .spells import count_recent

_PAUSE = 60  # seconds without motion that count against a bout
_DAY_LIMIT, _NIGHT_LIMIT = 390, 300  # seconds, to which slow sensors add
_PAUSE_WEIGHT = -5
_RECENT = 80  # seconds
_BRISK_STEPS = 8

LONGEST_BY_DAY, _LONGEST_BY_NIGHT = 1800, 900  # seconds
_UNBROKEN_SHARE = 0.97


def cautious_gains(movement: Movement, looks: Times, home: Home, classifier: Classifier) -> Times:
    """Return what each look adds to the suspicion, which raises an alert at 1.

    Time counts double while quick sensors show pacing or lapping.
    """
    is_walking = movement.in_several_rooms(looks, _PAUSE) & ~_is_one_spot(movement, looks)
    weights = np.where(is_walking, 1.0, _PAUSE_WEIGHT)
    recent_steps = count_recent(movement.steps[0], looks, _RECENT)
    for index in np.flatnonzero((recent_steps >= _BRISK_STEPS) & (weights > 0)):
        pattern = pattern_between(movement, looks[index] - _RECENT, looks[index], classifier)
        weights[index] += pattern in {Pattern.PACING, Pattern.LAPPING}
    limits = np.where(is_night(home, looks), _NIGHT_LIMIT, _DAY_LIMIT)
    gains: Times = weights * LOOK_EVERY / (limits + 1.5 * movement.typical_hold)
    return gains


def _is_one_spot(movement: Movement, looks: Times) -> NDArray[np.bool_]:
    """Tell where the signals come in pairs, as from two sensors that see the same thing."""
    signals = movement.signals
    echoes = count_recent(signals[np.diff(signals, prepend=0) < SAME_MOMENT], looks, 2 * _RECENT)
    return (echoes > 2) & (3 * echoes >= count_recent(signals, looks, 2 * _RECENT))


def longest_excused(looks: Times, home: Home) -> Times:
    """Return the seconds of walking that no norm may excuse."""
    return np.where(is_night(home, looks), float(_LONGEST_BY_NIGHT), float(LONGEST_BY_DAY))


def is_unending(movement: Movement, looks: Times, home: Home) -> NDArray[np.bool_]:
    """Tell where walking has gone on for that long."""
    longest, walking = longest_excused(looks, home), movement.several_rooms(_PAUSE)
    seconds = walking.seconds_until(looks) - walking.seconds_until(looks - longest)
    return np.greater_equal(seconds, _UNBROKEN_SHARE * longest)
