"""Turns wall-clock times into real ones. Where the clocks changed, the log's order decides."""

from datetime import datetime, timedelta, tzinfo

import numpy as np

from travel_patterns.engine.units import DAY, HOUR, Times

WALL_EPOCH = datetime(1970, 1, 1)
_SLOT = 900  # Clocks change on a quarter of an hour.
_JITTER = 60  # Rows this little out of order are not a change of clocks.
_SUNDAY = 6
_HOURS_THAT_REPEAT = (1, 2, 3)
_WEEKS_IN_WHICH_SUMMER_TIME_ENDS = {(4, 1), (10, 25), (11, 1)}  # by their first month and day


def to_epoch(times: Times, zone: tzinfo | None) -> None:
    """Convert seconds since `WALL_EPOCH`, in place. They are in the order that they were logged."""
    if zone is None:
        _keep_repeated_hours_apart(times)
        return
    first, last = int(times.min() // DAY), int(times.max() // DAY)
    daily = np.array([_offset(day * DAY, zone, 0) for day in range(first, last + 2)])
    days = (times / DAY).astype(np.int32) - first
    # Only the days on which the clocks change need a closer look.
    rows = np.flatnonzero((daily[:-1] != daily[1:])[days])
    slots, slot_of_row = np.unique(times[rows] // _SLOT, return_inverse=True)
    before, after = (
        np.array([_offset(slot * _SLOT, zone, fold) for slot in slots.tolist()])[slot_of_row]
        for fold in (0, 1)
    )
    offsets = daily[days]
    offsets[rows] = before
    times -= offsets
    is_odd = before != after
    for row, change in zip(rows[is_odd].tolist(), (after - before)[is_odd].tolist(), strict=True):
        if change > 0:  # A skipped time: the logger's clock has not changed yet.
            _delay_until_pause(times, row + 1, change)
        elif row and times[row] < times[row - 1] - _JITTER <= times[row] - change:
            times[row] -= change  # the second time round


def _offset(wall: float, zone: tzinfo, fold: int) -> float:
    moment = (WALL_EPOCH + timedelta(seconds=wall)).replace(tzinfo=zone, fold=fold)
    return wall - moment.timestamp()


def _keep_repeated_hours_apart(times: Times) -> None:
    """Leave times as UTC, but don't shuffle together an hour that summer time's end repeats."""
    rows = np.flatnonzero(np.diff(times) < -_JITTER) + 1
    rows = rows[times[rows] // HOUR == times[rows - 1] // HOUR]
    for row, wall in zip(rows.tolist(), times[rows].tolist(), strict=True):
        moment = WALL_EPOCH + timedelta(seconds=wall)
        if (
            moment.weekday() == _SUNDAY
            and moment.hour in _HOURS_THAT_REPEAT
            and any(
                moment.month == month and 0 <= moment.day - day < 7
                for month, day in _WEEKS_IN_WHICH_SUMMER_TIME_ENDS
            )
        ):
            _delay_until_pause(times, row, HOUR)


def _delay_until_pause(times: Times, row: int, delay: float) -> None:
    """Delay rows that would land before their predecessors, until a pause absorbs the delay."""
    while row < len(times) and times[row] < times[row - 1] - _JITTER <= times[row] + delay:
        times[row] += delay
        row += 1
