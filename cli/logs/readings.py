"""Turns a log's rows into the readings that a live home would have given the engine."""

from collections.abc import Iterator, Sequence
from itertools import chain, repeat

import numpy as np
from numpy.typing import NDArray

from travel_patterns.engine.readings import Reading
from travel_patterns.engine.sensing.timing import LONGEST_HOLD
from travel_patterns.engine.units import Times

from .columns import Columns
from .values import ALREADY_ON, CLOSED, OFF, ON, OPEN, UNAVAILABLE, USED

type Codes = NDArray[np.uint8]
type Rows = NDArray[np.intp]

_OFF, _ON, _BLIND, _NOTHING = range(4)
_IS_ON = np.array([False, True, None])
_STATES = {
    **dict.fromkeys((OFF, CLOSED), _OFF),
    **dict.fromkeys((ON, OPEN, ALREADY_ON, USED), _ON),
    UNAVAILABLE: _BLIND,
}
_STATE_OF = np.array([_STATES[value] for value in sorted(_STATES)], np.uint8)
_BEFORE, _OWN, _AFTER = range(3)
_ROWS_AT_ONCE = 8192


class Readings:
    """Each row gives up to three: its own, and those that it implies just before and after."""

    def __init__(self, columns: Columns, is_used: NDArray[np.bool_], ids: Sequence[str]) -> None:
        self._times, self._sensors = columns.times, columns.sensors
        self._ids = np.array(ids, object)
        self._states = np.full((len(is_used), 3), _NOTHING, np.uint8)
        end = self._times[len(is_used) - 1 - is_used[::-1].argmax()]
        by_sensor = np.argsort(columns.sensors, kind="stable")
        starts = np.searchsorted(
            columns.sensors[by_sensor], np.arange(1, len(ids), dtype=np.uint16)
        )
        for all_rows in np.split(by_sensor, starts):
            if len(rows := _without_copies(all_rows[is_used[all_rows]], columns)):
                values = columns.values[rows]
                self._states[rows] = (
                    _changes_of_state(values)
                    if columns.is_history
                    else _reports(values, np.diff(self._times[rows], append=end))
                )

    @property
    def row_times(self) -> Times:
        """The times of the rows that give a reading."""
        times: Times = self._times[self._states[:, _OWN] != _NOTHING]
        return times

    def __iter__(self) -> Iterator[Reading]:
        return chain.from_iterable(map(self._from, range(0, len(self._states), _ROWS_AT_ONCE)))

    def _from(self, start: int) -> Iterator[Reading]:
        states = self._states[start : start + _ROWS_AT_ONCE].ravel()
        places = np.flatnonzero(states != _NOTHING)
        rows = start + places // 3
        fields = self._times[rows], self._ids[self._sensors[rows]], _IS_ON[states[places]]
        # This is Reading(...) for each row, at a third of the cost.
        return map(tuple.__new__, repeat(Reading), zip(*[f.tolist() for f in fields], strict=True))


def _without_copies(rows: Rows, columns: Columns) -> Rows:
    """Drop those of one sensor's rows that a logger, or downloads that overlap, have repeated.

    Where times are in whole seconds, an on and an off may share one. So a moment keeps its first
    two states, and the one that it ends in.
    """

    def changes(rows: Rows) -> Rows:
        times, states = columns.times[rows], _STATE_OF[columns.values[rows]]
        pairs = np.flatnonzero((times[1:] == times[:-1]) & (states[1:] == states[:-1]))
        # The second goes, unless the first is only the state with which a download opens.
        return np.delete(rows, pairs + (columns.values[rows[pairs]] != ALREADY_ON))

    rows = changes(rows)
    times = columns.times[rows]
    return changes(np.delete(rows, np.flatnonzero(times[:-3] == times[3:]) + 2))


def _changes_of_state(values: Codes) -> Codes:
    """Read Home Assistant's history. A download's first "on" is a state, and not a movement."""
    states = np.full((len(values), 3), _NOTHING, np.uint8)
    own = _STATE_OF[values]
    previous = np.insert(own[:-1], 0, _NOTHING)
    states[(values == ALREADY_ON) & (previous == _OFF), _BEFORE] = _BLIND
    states[:, _OWN] = np.where(own == previous, _NOTHING, own)
    return states


def _reports(values: Codes, silence_after: Times) -> Codes:
    """Read a CASAS sensor, whose every ON is motion, even the first or one after a lost OFF."""
    states = np.full((len(values), 3), _NOTHING, np.uint8)
    states[:, _OWN] = own = _STATE_OF[values]
    # An ON that no OFF follows would pass for hours of movement.
    lacks_off = (values == ON) & np.append(values[1:] == ON, True) & (silence_after > LONGEST_HOLD)
    clears_at_once = lacks_off | (values == USED)
    states[clears_at_once, _AFTER] = _OFF
    was_off = np.insert(((own == _OFF) | clears_at_once)[:-1], 0, False)
    states[(own == _ON) & ~was_off, _BEFORE] = _OFF
    return states
