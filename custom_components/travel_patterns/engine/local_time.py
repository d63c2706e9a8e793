"""The home's wall clock, for many times at once."""

from datetime import datetime, tzinfo

import numpy as np

from .units import DAY, MINUTE, Times

_QUARTERS = np.arange(0, DAY + 1, 15 * MINUTE)  # Clocks change on one, and once a day at most.


def local_seconds(times: Times, zone: tzinfo) -> Times:
    """Return what the home's clock shows, as seconds since a midnight long ago."""
    if not len(times):
        return times
    days = np.arange(times.min() // DAY, times.max() // DAY + 2) * DAY
    offsets = _offsets(days, zone)
    local: Times = times + offsets[0]
    for day in days[:-1][offsets[1:] != offsets[:-1]]:
        changes = np.diff(_offsets(day + _QUARTERS, zone))
        local[times >= day + _QUARTERS[1:][changes != 0][0]] += changes.sum()
    return local


def _offsets(times: Times, zone: tzinfo) -> Times:
    offsets = [datetime.fromtimestamp(time, zone).utcoffset() for time in times.tolist()]
    return np.array([offset.total_seconds() if offset else 0.0 for offset in offsets])
