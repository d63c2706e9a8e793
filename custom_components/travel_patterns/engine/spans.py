"""Stretches of time, many at once."""

from collections.abc import Iterable
from typing import Self

import numpy as np
from numpy.typing import NDArray

from .history import Times

_LONG_AGO = -1e10


class Spans:
    """Disjoint stretches, in order. The first lies long ago, so every time has one before it."""

    __slots__ = ("_seconds_before", "ends", "starts")

    def __init__(self, starts: Times, ends: Times) -> None:
        """Join stretches that may overlap, in any order."""
        order = np.argsort(starts, kind="stable")
        starts = np.concatenate(([_LONG_AGO], starts[order]))
        ends = np.maximum.accumulate(np.concatenate(([_LONG_AGO], ends[order])))
        is_apart = starts[1:] > ends[:-1]
        self.starts: Times = starts[np.concatenate(([True], is_apart))]
        self.ends: Times = ends[np.concatenate((is_apart, [True]))]
        self._seconds_before = np.concatenate(([0], np.cumsum(self.ends - self.starts)[:-1]))

    @classmethod
    def of(cls, pairs: Iterable[Iterable[float]]) -> Self:
        """Join pairs of a start and an end."""
        return cls(*np.array(list(pairs), float).reshape(-1, 2).T)

    @classmethod
    def union(cls, parts: Iterable["Spans"]) -> Self:
        """Join several."""
        return cls(*np.hstack([np.empty((2, 0)), *((p.starts, p.ends) for p in parts)]))

    def latest(self, times: Times) -> NDArray[np.intp]:
        """Return the index of the last stretch that has begun at each time."""
        return self.starts.searchsorted(times, "right") - 1

    def cover(self, times: Times, linger: float = 0) -> NDArray[np.bool_]:
        """Tell which times are in a stretch, or less than `linger` after one."""
        return self.ends[self.latest(times)] + linger > times

    def seconds_until(self, times: Times, latest: NDArray[np.intp] | None = None) -> Times:
        """Return the total length up to each time."""
        index = self.latest(times) if latest is None else latest
        seconds: Times = np.minimum(self.ends[index], times) - self.starts[index]
        seconds += self._seconds_before[index]
        return seconds
