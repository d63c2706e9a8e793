"""Stretches of time, many at once."""

from collections.abc import Iterable
from functools import cached_property
from typing import Self

import numpy as np
from numpy.typing import NDArray

from .units import Times

_LONG_AGO = -1e10
_MANY = 1000


class Spans:
    """Disjoint stretches, in order. The first lies long ago, so every time has one before it."""

    def __init__(self, starts: Times, ends: Times) -> None:
        """Join stretches that may overlap, in any order."""
        order = np.argsort(starts, kind="stable")
        starts = np.concatenate(([_LONG_AGO], starts[order]))
        ends = np.maximum.accumulate(np.concatenate(([_LONG_AGO], ends[order])))
        is_apart = starts[1:] > ends[:-1]
        self.starts: Times = starts[np.concatenate(([True], is_apart))]
        self.ends: Times = ends[np.concatenate((is_apart, [True]))]

    @classmethod
    def of(cls, pairs: Iterable[Iterable[float]]) -> Self:
        """Join pairs of a start and an end."""
        return cls(*np.array(list(pairs), float).reshape(-1, 2).T)

    @classmethod
    def union(cls, parts: Iterable["Spans"]) -> Self:
        """Join several."""
        return cls(*np.hstack([np.empty((2, 0)), *((p.starts, p.ends) for p in parts)]))

    @classmethod
    def overlaps(cls, parts: Iterable["Spans"]) -> Self:
        """Return the stretches that two or more of them share."""
        edges = np.hstack([np.empty((2, 0)), *((p.starts[1:], p.ends[1:]) for p in parts)])
        starts, ends = np.sort(edges)
        is_shared = starts[1:] < ends[:-1]
        return cls(starts[1:][is_shared], ends[:-1][is_shared])

    def latest(self, times: Times) -> NDArray[np.intp]:
        """Return the index of the last stretch that has begun at each time."""
        return self.starts.searchsorted(times, "right") - 1

    def cover(self, times: Times, linger: float = 0) -> NDArray[np.bool_]:
        """Tell which times are in a stretch, or less than `linger` after one."""
        return self.ends.take(self.latest(times)) + linger > times

    def seconds_until(self, times: Times, latest: NDArray[np.intp] | None = None) -> Times:
        """Return the total length up to each time."""
        index = self.latest(times) if latest is None else latest
        seconds: Times = np.minimum(self.ends.take(index), times)
        seconds += self._offsets.take(index)
        return seconds

    @cached_property
    def _offsets(self) -> Times:
        """The total length before each stretch, less its start."""
        before = np.concatenate(([0], np.cumsum(self.ends - self.starts)[:-1]))
        offsets: Times = before - self.starts
        return offsets


def count_until(events: Times, times: Times) -> NDArray[np.intp]:
    """Count the events up to each time. Both are in order, which makes that quicker."""
    if len(times) < _MANY:
        return events.searchsorted(times, "right")
    first, last = events.searchsorted(times[[0, -1]], "right")
    counts = np.bincount(times.searchsorted(events[first:last]), minlength=len(times))
    counts[0] += first
    return counts.cumsum()


def ranges(firsts: NDArray[np.intp], counts: NDArray[np.intp]) -> NDArray[np.intp]:
    """Return so many whole numbers from each first one on, one range after the other."""
    numbers: NDArray[np.intp] = np.repeat(firsts - (counts.cumsum() - counts), counts)
    return numbers + np.arange(len(numbers))
