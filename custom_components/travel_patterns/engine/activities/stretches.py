"""Gives each event to a representative, and joins the events into stretches of one activity."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

import numpy as np

from ..home import Home, RoomRole, SensorKind
from ..products import product
from .context import Context, Features
from .events import Events
from .zones import Indexes

SHORTEST_PATIENCE = 120  # seconds

_MOST_DISTANCES = 200_000  # at a time
_LOYALTY = 0.92  # Another activity takes over only within this share of the squared distance.
_GAP = 0.001  # seconds between stretches, so that a moment lies in one at most


class Stretch(NamedTuple):
    """While it goes on, its end is when it will be over if nothing more moves."""

    activity: str
    start: float
    end: float

    @property
    def seconds(self) -> float:
        """Its length."""
        return self.end - self.start


def squared_distances(features: Features, others: Features) -> Features:
    """Return the paper's equation 5, squared, between each row of one and of the other."""
    squares = product(features, -2 * others.T)
    squares += np.vecdot(features, features)[:, None]
    squares += np.vecdot(others, others)
    return np.maximum(squares, 0, out=squares)


def nearest(features: Features, representatives: Features) -> Indexes:
    """Return the representative that is most like each event."""
    parts = np.array_split(features, 1 + len(features) * len(representatives) // _MOST_DISTANCES)
    return np.concatenate(
        [squared_distances(part, representatives).argmin(axis=1) for part in parts]
    )


class Stretcher:
    """Knows activities by their representatives, and the patience of each by its id."""

    def __init__(
        self, home: Home, context: Context, representatives: Features, patience: Mapping[str, float]
    ) -> None:
        self._home, self._context, self._representatives = home, context, representatives
        self._ids, self._patience = list(patience), list(patience.values())
        # Stillness there is more likely to be an outing than more of the same.
        self._is_way_out = [
            sensor.kind is SensorKind.EXIT
            or home.role_of(sensor.room) in {RoomRole.ENTRY, RoomRole.HALL}
            for _, sensor, *_ in context.sources
        ]

    def extend(self, stretches: list[Stretch], events: Events, chosen: Indexes) -> None:
        """Add some of the events to the stretches, of which the last may still go on."""
        activity, start, end = stretches.pop() if stretches else ("", 0.0, -np.inf)
        index = self._ids.index(activity) if activity in self._ids else None
        for time, source, best, distances in self._compare(events, chosen):
            is_over = index is None or time > end
            if is_over or (
                distances[best] < _LOYALTY * distances[index or 0] and time > start + _GAP
            ):
                if activity:
                    stretches.append(Stretch(activity, start, max(start, min(end, time - _GAP))))
                index, activity, start = best, self._ids[best], time
            is_way_out = self._is_way_out[source]
            end = time + (SHORTEST_PATIENCE if is_way_out else self._patience[index or 0])
        if activity:
            stretches.append(Stretch(activity, start, end))

    def _compare(
        self, events: Events, chosen: Indexes
    ) -> Iterator[tuple[float, int, int, Sequence[float]]]:
        """Yield each event's time and source, its nearest activity, and the distances to all."""
        for features in self._context.describe(self._home, events, chosen):
            part, chosen = chosen[: len(features)], chosen[len(features) :]
            distances = squared_distances(features, self._representatives)
            columns = events.times[part], events.sources[part], distances.argmin(axis=1), distances
            yield from zip(*(column.tolist() for column in columns), strict=True)
