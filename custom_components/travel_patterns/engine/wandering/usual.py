"""How long the resident's ordinary walking lasts, for an alert to compare itself with."""

import math
from collections import defaultdict
from collections.abc import Mapping

import numpy as np

from ..home import Home
from ..sensing.movement import Movement
from ..units import Times
from .features import LOOK_EVERY, is_night
from .spells import Spells

_PAUSE = 45  # seconds without motion that end it
_SHARE = 0.9
_FEWEST = 5

type Usual = Mapping[tuple[str, str, bool], float]  # seconds, by two rooms and whether it is night


def usual_lengths(movement: Movement, ordinary_looks: Times, home: Home) -> Usual:
    """Return the time within which it is over nine times in ten, where there is enough to tell."""
    spells = Spells(ordinary_looks[movement.in_several_rooms(ordinary_looks, _PAUSE)])
    lengths = defaultdict(list)
    for rooms, at_night, seconds in zip(
        spells.leading_rooms(movement),
        is_night(home, spells.starts).tolist(),
        (spells.ends - spells.starts + LOOK_EVERY).tolist(),
        strict=True,
    ):
        hold = min(movement.timings[room].hold for room in rooms)
        lengths[*rooms, at_night].append(seconds - movement.in_use_for(hold, _PAUSE))
    return {
        key: LOOK_EVERY * max(2, math.ceil(np.quantile(seconds, _SHARE) / LOOK_EVERY))
        for key, seconds in lengths.items()
        if len(seconds) >= _FEWEST
    }
