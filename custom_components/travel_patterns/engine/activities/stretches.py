"""Gives each event to a representative, and joins the events into stretches of one activity."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

import numpy as np

from ..home import Home, RoomRole, SensorKind
from .context import Context, Features
from .events import Events
from .zones import Indexes

SHORTEST_PATIENCE = 120  # seconds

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
    squares: Features = (features**2).sum(axis=1)[:, None] + (others**2).sum(axis=1)
    return np.maximum(0, squares - 2 * features @ others.T)


def nearest(features: Features, representatives: Features) -> Indexes:
    """Return the representative that is most like each event."""
    found: Indexes = squared_distances(features, representatives).argmin(axis=1)
    return found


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
        times, sources = events.times[chosen].tolist(), events.sources[chosen].tolist()
        activity, start, end = stretches.pop() if stretches else ("", 0.0, -np.inf)
        index = self._ids.index(activity) if activity in self._ids else None
        for time, source, (best, distances) in zip(
            times, sources, self._compare(events, chosen), strict=True
        ):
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

    def _compare(self, events: Events, chosen: Indexes) -> Iterable[tuple[int, Sequence[float]]]:
        for features in self._context.describe(self._home, events, chosen):
            distances = squared_distances(features, self._representatives)
            yield from zip(distances.argmin(axis=1).tolist(), distances.tolist(), strict=True)
