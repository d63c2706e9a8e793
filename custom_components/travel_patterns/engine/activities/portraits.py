"""Turns clusters into activities: an id, a name and the usual course of each."""

from collections.abc import Mapping
from dataclasses import replace
from itertools import count

import numpy as np

from ..home import Home, RoomRole, SensorKind
from ..units import DAY, HOUR
from .context import Context, Features
from .events import Events
from .naming import Title, part_of_day, told_apart
from .repertoire import Activity
from .stretches import SHORTEST_PATIENCE, Stretch, Stretcher, nearest
from .usual import usual_for
from .zones import Indexes

_LONGEST_PATIENCE = 4 * HOUR
# In these rooms nobody rests for hours: a long stillness is an outing that began there.
_AFOOT = {RoomRole.KITCHEN, RoomRole.BATHROOM, RoomRole.HALL, RoomRole.ENTRY}
_LONGEST_PATIENCE_AFOOT = HOUR / 3
_USUAL_STILLNESS = 0.75  # a quantile of each day's longest
_MARGIN = 2
_SHARED = 0.25  # of its time, in a second room
_TELLING = 0.05  # of its events: how much commoner a sensor must be, to be its sign


def stored(features: Features) -> tuple[float, ...]:
    """Return a representative as it is kept."""
    return tuple(features.astype(float).round(4).tolist())


class Portraits:
    """Looks at the events that each representative recognises."""

    def __init__(
        self, home: Home, context: Context, events: Events, own: Indexes, representatives: Features
    ) -> None:
        self._home, self._context, self._events, self._own = home, context, events, own
        self._representatives = representatives
        self._clusters = np.concatenate(
            [nearest(part, representatives) for part in context.describe(home, events, own)]
        )
        self._counts = np.zeros((len(representatives), len(context.sources)))
        np.add.at(self._counts, (self._clusters, events.sources[own]), 1)
        stillness = np.diff(events.times, append=events.times[-1]).clip(1, _LONGEST_PATIENCE_AFOOT)
        self._seconds = np.zeros((len(representatives), len(context.rooms)))
        rooms = context.room_of[events.sources[own]]
        np.add.at(self._seconds, (self._clusters, rooms), stillness[own])

    def activities(
        self, heirs: Mapping[int, Activity], ids_given: int, days: int
    ) -> tuple[Activity, ...]:
        """Return them with those that take the most time first."""
        clusters, numbers = range(len(self._representatives)), count(ids_given + 1)
        longest_first = np.argsort(-self._seconds.sum(axis=1), kind="stable").tolist()
        new_ids = {c: f"a{next(numbers)}" for c in longest_first if c not in heirs}
        ids = [new_ids.get(c) or heirs[c].id for c in clusters]
        patience = {ids[cluster]: self._patience(cluster) for cluster in clusters}
        stretches: list[Stretch] = []
        stretcher = Stretcher(self._home, self._context, self._representatives, patience)
        stretcher.extend(stretches, self._events, self._own)
        usuals = [usual_for(each, stretches, days, self._home.time_zone) for each in ids]
        order = sorted(clusters, key=lambda cluster: -usuals[cluster].minutes_a_day)
        before = [self._still_valid(heirs[c].title) if c in heirs else None for c in order]
        titles = [
            Title(
                self._context.rooms[self._room(cluster)],
                part_of_day(usuals[cluster].minutes_by_hour, old.part_of_day if old else None),
                self._sign(cluster),
                other_room=self._other_room(cluster),
            )
            for cluster, old in zip(order, before, strict=True)
        ]
        return tuple(
            Activity(
                ids[c],
                stored(self._representatives[c]),
                title,
                patience[ids[c]],
                usuals[c],
                heirs[c].standing if c in heirs else 1,
            )
            for c, title in zip(order, told_apart(titles, before), strict=True)
        )

    def _still_valid(self, title: Title) -> Title:
        """Drop the sign of a sensor that is gone."""
        is_there = any(source.id == title.sign for source in self._context.sources)
        return title if is_there else replace(title, sign=None)

    def _room(self, cluster: int) -> int:
        return int(self._seconds[cluster].argmax())

    def _other_room(self, cluster: int) -> str | None:
        """So that a rest in the bedroom is never called a stay in the bathroom alone."""
        seconds = self._seconds[cluster].copy()
        total, seconds[self._room(cluster)] = seconds.sum(), 0
        is_shared = seconds.max() > _SHARED * total
        return self._context.rooms[seconds.argmax()] if is_shared else None

    def _sign(self, cluster: int) -> str | None:
        """Return the sensor that is commoner here than in the room's other activities."""
        room, context = self._room(cluster), self._context
        in_room = context.room_of == room
        others = [c for c in range(len(self._counts)) if c != cluster and self._room(c) == room]
        own, rest = self._counts[cluster], self._counts[others].sum(axis=0)
        lead = (own / max(1, own.sum()) - rest / max(1, rest.sum())) * in_room
        is_thing = [source.sensor.kind is SensorKind.OBJECT for source in context.sources]
        lead[is_thing] *= 3  # A thing says more, and gives fewer signals.
        is_telling = in_room.sum() > 1 and lead.max() >= _TELLING
        return context.sources[lead.argmax()].id if is_telling else None

    def _patience(self, cluster: int) -> float:
        """Allow for well over the stillness after which the resident is usually still there."""
        times, sources = self._events
        before = self._own[self._clusters == cluster]
        before = before[before < len(times) - 1]
        rooms = self._context.room_of[sources]
        before = before[rooms[before] == rooms[before + 1]]
        stillness = times[before + 1] - times[before]
        stillness[stillness > _LONGEST_PATIENCE] = 0
        dates, date_of = np.unique_inverse(times[before] // DAY)
        longest = np.zeros(max(1, len(dates)))
        np.maximum.at(longest, date_of, stillness)
        usual = _MARGIN * float(np.quantile(longest, _USUAL_STILLNESS))
        role = self._home.role_of(self._context.rooms[self._room(cluster)])
        most = _LONGEST_PATIENCE_AFOOT if role in _AFOOT else _LONGEST_PATIENCE
        return float(round(np.clip(usual, SHORTEST_PATIENCE, most)))
