"""A sensor's timing, as its own on-intervals reveal it."""

import math
from typing import NamedTuple, overload

import numpy as np
from numpy.typing import NDArray

from ..history import OnIntervals
from ..units import Times

LONGEST_HOLD = 200  # seconds; the slowest shop sensors stay on for 180
QUICK_HOLD = 9  # at most, as estimated, to clear before someone who paces is back
BRIEF_HOLD = 4.5  # at most, for no walking to keep a sensor on

_ZHA_HOLD = 600  # of the second entity that ZHA gives some Aqara sensors
_FEWEST_INTERVALS = 3
_BLOCK = 40  # intervals, among which there is always a short one
_SHORTEST = 0.05  # A quantile, since a few intervals are cut short or lengthened on the way.
_FEWEST_REPEATS = 10


class Timing(NamedTuple):
    """Both in seconds."""

    hold: float  # it clears this long after its last report
    blind: float  # it reports at most once in this time


UNKNOWN_TIMING = Timing(hold=60, blind=0)


def whole_intervals(intervals: OnIntervals) -> tuple[Times, Times]:
    """Return the starts and lengths of the intervals that were seen from off to off."""
    whole = intervals.began_seen & intervals.ended_seen
    return intervals.starts[whole], (intervals.ends - intervals.starts)[whole]


def estimate_timing(lengths: Times) -> Timing | None:
    """One report lasts the hold. Two last at least the blind time more."""
    if len(lengths) < _FEWEST_INTERVALS:
        return None
    if (hold := quantile(lengths, _SHORTEST)) > LONGEST_HOLD:
        # Any other length is that of the stays, in a room where all of them are long.
        return Timing(_ZHA_HOLD, 0) if -5 < lengths.min() - _ZHA_HOLD < 15 else None
    jitter = 2 + hold / 30
    beyond = lengths[lengths > hold + jitter] - hold
    blind = quantile(beyond, _SHORTEST) if len(beyond) >= _FEWEST_REPEATS else 0
    return Timing(
        round(hold, 1), round(min(blind, hold), 1) if blind > max(3 * jitter, hold / 3) else 0
    )


def unchanged_since(starts: Times, lengths: Times) -> float:
    """Return when the sensor was last replaced or set to another hold, if ever."""
    count = len(lengths) // _BLOCK
    if count < 2:
        return -math.inf
    kept = slice(len(lengths) - count * _BLOCK, None)
    # The quantile of each block, of which there may be thousands.
    index, beyond = divmod(_SHORTEST * (_BLOCK - 1), 1)
    blocks = np.sort(lengths[kept].reshape(count, _BLOCK))
    holds = blocks[:, int(index)] * (1 - beyond) + blocks[:, int(index) + 1] * beyond
    differs = is_another_hold(holds, holds[-1])
    # One odd block is chance. A radar's shortest intervals, above all, come and go.
    changes = np.flatnonzero(differs[1:] & differs[:-1]) + 2
    return float(starts[kept][changes[-1] * _BLOCK]) if len(changes) else -math.inf


@overload
def is_another_hold(one: float, other: float) -> bool: ...
@overload
def is_another_hold(one: Times, other: float) -> NDArray[np.bool_]: ...
def is_another_hold(one: float | Times, other: float) -> bool | NDArray[np.bool_]:
    """Tell whether two estimates differ by more than chance."""
    return (one + 5 > 1.6 * (other + 5)) | (other + 5 > 1.6 * (one + 5))


def quantile(lengths: Times, share: float) -> float:
    """Return the length that so many lie below. NumPy's own takes several times as long."""
    index = int(share * (len(lengths) - 1))
    return float(np.partition(lengths, index)[index])
