"""The home's wall clock, for many times at once."""

from datetime import datetime, tzinfo
from functools import lru_cache
from itertools import count

from .units import DAY, MINUTE, Times

_QUARTER = 15 * MINUTE  # Clocks change on one, and once a day at most.


def local_seconds(times: Times, zone: tzinfo) -> Times:
    """Return what the home's clock shows, as seconds since a midnight long ago."""
    if not len(times):
        return times
    first, last = int(times.min() // DAY), int(times.max() // DAY)
    offset, changes = _changes(zone, first, last + 1)
    local: Times = times + offset
    for time, seconds in changes:
        local[times >= time] += seconds
    return local


@lru_cache(64)
def _changes(zone: tzinfo, first_day: int, end_day: int) -> tuple[float, list[tuple[int, float]]]:
    """Return the first offset from UTC, and when and by how much it changes."""
    days = range(first_day * DAY, (end_day + 1) * DAY, DAY)
    offsets = [_offset(zone, day) for day in days]
    return offsets[0], [
        (next(t for t in count(day, _QUARTER) if _offset(zone, t) == after), after - before)
        for day, before, after in zip(days, offsets, offsets[1:], strict=False)
        if after != before
    ]


def _offset(zone: tzinfo, time: float) -> float:
    offset = datetime.fromtimestamp(time, zone).utcoffset()
    return offset.total_seconds() if offset else 0
