"""Tells which of the newly found clusters are activities that were known before."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..history import History
from ..home import Home
from ..units import Times
from .context import AHEAD, BEHIND
from .events import find_events
from .repertoire import Activity, Repertoire
from .stretches import squared_distances
from .zones import Indexes

_LEAST_OVERLAP = 0.2  # of the events that either of the two holds


class Claims(NamedTuple):
    """Which moments (columns) each earlier activity (row) would have recognised as its own."""

    activities: tuple[Activity, ...]
    holds: NDArray[np.bool_]

    def groups(self, moments: Indexes) -> Indexes | None:
        """Give the moments that one activity holds the same number, and others one each."""
        if not self.activities:
            return None
        holds = self.holds[:, moments]
        return np.where(holds.any(axis=0), holds.argmax(axis=0), np.arange(len(moments)))

    def heirs(self, clusters: Indexes, count: int, rooms: Indexes) -> dict[int, Activity]:
        """Pair clusters with earlier activities, those that share the most moments first.

        `rooms` has each moment's room. An activity never passes its id on to another room.
        """
        members = clusters[:, None] == np.arange(count)
        shared = np.array([members[row].sum(axis=0) for row in self.holds]).reshape(-1, count)
        either = self.holds.sum(axis=1)[:, None] + members.sum(axis=0) - shared
        overlaps = shared / np.maximum(1, either)
        overlaps *= _main_rooms(self.holds, rooms)[:, None] == _main_rooms(members.T, rooms)
        heirs: dict[int, Activity] = {}
        while overlaps.max(initial=0) >= _LEAST_OVERLAP:
            earlier, cluster = divmod(int(overlaps.argmax()), count)
            heirs[cluster] = self.activities[earlier]
            overlaps[earlier, :] = overlaps[:, cluster] = 0
        return heirs


def _main_rooms(holds: NDArray[np.bool_], rooms: Indexes) -> Indexes:
    return np.array([np.bincount(rooms[row], minlength=1).argmax() for row in holds], np.intp)


def claims_on(times: Times, known: Repertoire | None, home: Home, history: History) -> Claims:
    """Look at moments as the earlier learning would have, with the sensors that it knew."""
    if known is None:
        return Claims((), np.zeros((0, len(times)), bool))
    activities = known.activities + known.dormant
    holds = np.zeros((len(activities), len(times)), bool)
    events = find_events(history, known.context.sources, times[0] - BEHIND, times[-1] + AHEAD)
    latest = events.times.searchsorted(times, "right") - 1
    seen = np.flatnonzero(np.append(events.times, -np.inf)[latest] > times - AHEAD)
    if len(seen):
        representatives = np.array([each.representative for each in activities], np.float32)
        parts = known.context.describe(home, events, latest[seen])
        distances = np.vstack([squared_distances(part, representatives) for part in parts])
        # A dormant activity shares its moments with the one that took them over.
        holds[distances.argmin(axis=1), seen] = True
        holds[distances[:, : len(known.activities)].argmin(axis=1), seen] = True
    return Claims(activities, holds)
