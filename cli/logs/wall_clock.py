"""Turns wall-clock times into real ones. Where the clocks changed, the log's order decides."""

from datetime import datetime, timedelta, tzinfo

import numpy as np
from numpy.typing import NDArray

type Times = NDArray[np.float64]

WALL_EPOCH = datetime(1970, 1, 1)
_HOUR = 3600
_SLOT = 900  # Clocks change on a quarter of an hour.
_JITTER = 60  # Rows this little out of order are not a change of clocks.
_SUNDAY = 6
_HOURS_THAT_REPEAT = (1, 2, 3)
_WEEKS_IN_WHICH_SUMMER_TIME_ENDS = {(4, 1), (10, 25), (11, 1)}  # by their first month and day


def to_epoch(wall: Times, zone: tzinfo | None) -> Times:
    """Convert seconds since `WALL_EPOCH`, in the order that they were logged."""
    if zone is None:
        return _in_unknown_zone(wall)
    slot_of_row = (wall // _SLOT).astype(np.int32)
    slots = np.unique(slot_of_row)
    slot_of_row = np.searchsorted(slots, slot_of_row).astype(np.int32)
    before, after = (
        np.array([_offset(slot * _SLOT, zone, fold) for slot in slots.tolist()]) for fold in (0, 1)
    )
    times: Times = wall - before[slot_of_row]
    for row in np.flatnonzero((before != after)[slot_of_row]).tolist():
        change = after[slot_of_row[row]] - before[slot_of_row[row]]
        if change > 0:  # A skipped time: the logger's clock has not changed yet.
            _delay_until_pause(times, row + 1, change)
        elif row and times[row] < times[row - 1] - _JITTER <= times[row] - change:
            times[row] -= change  # the second time round
    return times


def _offset(wall: int, zone: tzinfo, fold: int) -> float:
    moment = (WALL_EPOCH + timedelta(seconds=wall)).replace(tzinfo=zone, fold=fold)
    return wall - moment.timestamp()


def _in_unknown_zone(wall: Times) -> Times:
    """Read times as UTC, but don't shuffle together an hour that summer time's end repeats."""
    times = wall.copy()
    for row in (np.flatnonzero(np.diff(wall) < -_JITTER) + 1).tolist():
        moment = WALL_EPOCH + timedelta(seconds=wall[row])
        if (
            moment.weekday() == _SUNDAY
            and any(
                moment.month == month and 0 <= moment.day - day < 7
                for month, day in _WEEKS_IN_WHICH_SUMMER_TIME_ENDS
            )
            and moment.hour in _HOURS_THAT_REPEAT
            and wall[row] // _HOUR == wall[row - 1] // _HOUR
        ):
            _delay_until_pause(times, row, _HOUR)
    return times


def _delay_until_pause(times: Times, row: int, delay: float) -> None:
    """Delay rows that would land before their predecessors, until a pause absorbs the delay."""
    while row < len(times) and times[row] < times[row - 1] - _JITTER <= times[row] + delay:
        times[row] += delay
        row += 1
