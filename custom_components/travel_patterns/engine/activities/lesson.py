"""One learning: from a period's readings, through the flock, to named activities."""

import math
from collections.abc import Iterator
from dataclasses import replace
from enum import StrEnum

import numpy as np
from numpy.typing import NDArray

from ..history import History
from ..home import Home
from ..local_time import local_seconds
from ..spans import Spans
from ..units import DAY
from .context import Context, Features
from .events import find_events
from .flock import STRAY, Flock
from .identity import claims_on
from .portraits import Portraits, stored
from .repertoire import Repertoire
from .stretches import nearest, squared_distances
from .zones import Indexes

FEWEST_EVENTS = 100

_MOST_BOIDS = 1000
_MOST_EVENTS = 12_000  # Of more, a random sample shares the boids.
_MOST_FEATURES = 2_000_000  # of them all, which makes it smaller with over 35 sensors or so
_EVENTS_IN_A_DAY = 30  # at least, or nobody was there
_MOST_DORMANT = 20
_RARE = 0.01  # of the events: a rarer sensor is favoured little more
_BEST_STANDING = 7
_COMEBACK = 3  # the standing of an activity that returns, so that it doesn't come and go
_STILLNESS_OF_AN_EVENT, _LONG_STILLNESS = 120, 1800  # seconds
_HALFWAY = 1.33  # times the root of the usual distance between two events: there d* is a half
_ONE_OFF = 2 / 3  # of a cluster's events, on one day
_DAYS_TO_TELL_A_ONE_OFF = 7


class Lack(StrEnum):
    """Why nothing can be learned."""

    EVENTS = "too_little_movement"
    SENSORS = "one_sensor"


class TooLittleError(Exception):
    """There is too little to learn from."""

    def __init__(self, lack: Lack, days: int = 0) -> None:
        super().__init__(lack)
        self.lack, self.days = lack, days


class Lesson:
    """Reads the history only while it is made, which is quick. The rest takes a second or so."""

    def __init__(
        self,
        home: Home,
        history: History,
        since: float,
        until: float,
        *,
        known: Repertoire | None = None,
        seed: int = 0,
        fewest_days: int = 0,
    ) -> None:
        """Gather the events from `since`, as they were known at `until`."""
        self._home, self._known, self._until = home, known, until
        self._rng = np.random.default_rng(seed)
        context = Context.of(home, history, since, until)
        if len(home.sensors) == 1:
            raise TooLittleError(Lack.SENSORS)
        if not context.sources:
            raise TooLittleError(Lack.EVENTS)
        self.events = events = find_events(history, context.sources, since, until)
        others_there = Spans.of([*home.visits, *filter(None, [home.away])])
        self._own = np.flatnonzero(~others_there.cover(events.times))
        dates = local_seconds(events.times[self._own], home.time_zone) // DAY
        self.days = int((np.unique_counts(dates).counts >= _EVENTS_IN_A_DAY).sum())
        if len(self._own) < FEWEST_EVENTS or self.days < max(1, fewest_days):
            raise TooLittleError(Lack.EVENTS, self.days)
        if len(context.sources) == 1:
            raise TooLittleError(Lack.SENSORS, self.days)
        self.context = context
        room_for = _MOST_FEATURES // context.count_features(home, events)
        size = min(len(self._own), _MOST_EVENTS, room_for)
        self._sample = np.sort(self._rng.choice(self._own, size, replace=False))
        self._claims = claims_on(events.times[self._sample], known, home, history)

    def fly(self) -> Iterator[Indexes]:
        """Let the events flock, and yield the boids' clusters now and then."""
        self.features = features = self.context.describe_at_once(
            self._home, self.events, self._sample
        )
        boids = self._draw_boids()
        self._boid_of = nearest(features, features[boids])
        # Starting from what is known keeps a close call from going another way each night.
        self.flock = Flock(_similarities(features, boids), self._rng, self._claims.groups(boids))
        return map(self._without_one_offs, self.flock.fly())

    def _draw_boids(self) -> Indexes:
        """Favour stillness and quiet spots, or sleep and baths would have too few boids."""
        stillness = np.diff(self.events.times, append=self._until)[self._sample]
        chances = 1 + np.minimum(stillness, _LONG_STILLNESS) / _STILLNESS_OF_AN_EVENT
        sources = self.events.sources[self._sample]
        chances /= np.sqrt(np.bincount(sources, chances)[sources] / chances.sum() + _RARE)
        count = min(len(chances), _MOST_BOIDS)
        return self._rng.choice(len(chances), count, replace=False, p=chances / chances.sum())

    def representatives(self, clusters: Indexes) -> Features:
        """Return the mean of the events of each cluster's boids."""
        of_event = clusters[self._boid_of]
        found = [self.features[of_event == each].mean(axis=0) for each in range(clusters.max() + 1)]
        return np.array(found or [self.features.mean(axis=0)])

    def _without_one_offs(self, clusters: Indexes) -> Indexes:
        """One day's party is no activity, so its boids count as strays."""
        dates = np.unique_inverse(self.events.times[self._sample] // DAY).inverse_indices
        counts = np.zeros((clusters.max() + 2, dates.max() + 1))  # The last row is the strays'.
        np.add.at(counts, (clusters[self._boid_of], dates), 1)
        most = _ONE_OFF if self.days >= _DAYS_TO_TELL_A_ONE_OFF else 1
        recurs = counts.any(axis=1) & (counts.max(axis=1) <= most * counts.sum(axis=1))
        recurs[STRAY] = False
        return np.where(recurs, recurs.cumsum() - 1, STRAY)[clusters]

    def learn(self) -> Repertoire:
        """Fly until the clusters are stable, and conclude."""
        *_, clusters = self.fly()
        return self.conclude(clusters)

    def conclude(self, clusters: Indexes) -> Repertoire:
        """Make an activity of each cluster.

        One that earlier flocks kept forming stays for a while, so that automations can rely on it.
        """
        found = self.representatives(clusters)
        rooms = self.context.room_of[self.events.sources[self._sample]]
        heirs = self._claims.heirs(nearest(self.features, found), len(found), rooms)
        inherited = {activity.id for activity in heirs.values()}
        missed = [
            replace(
                activity,
                representative=stored(self.features[holds].mean(axis=0)),
                standing=max(0, activity.standing - 1),
            )
            for activity, holds in zip(*self._claims, strict=True)
            if activity.id not in inherited and holds.any()
        ]
        staying = [activity for activity in missed if activity.standing]
        earlier = {
            cluster: replace(
                activity, standing=min(_BEST_STANDING, (activity.standing or _COMEBACK) + 1)
            )
            for cluster, activity in heirs.items()
        } | dict(enumerate(staying, len(found)))
        representatives = np.vstack([found, *(each.representative for each in staying)], dtype="f4")
        ids_given = self._known.ids_given if self._known else 0
        portraits = Portraits(self._home, self.context, self.events, self._own, representatives)
        return Repertoire(
            self.context,
            portraits.activities(earlier, ids_given, self.days),
            tuple(activity for activity in missed if not activity.standing)[:_MOST_DORMANT],
            ids_given + len(found) - len(heirs),
            self._until,
            self.days,
        )


def _similarities(features: Features, boids: Indexes) -> NDArray[np.float16]:
    """Return the paper's equation 7, between each two boids."""
    variance = np.vecdot(features, features).mean() - (features.mean(axis=0) ** 2).sum()
    scale = _HALFWAY**2 * math.sqrt(max(1, 2 * variance))
    rows = features[boids]
    squares = (squared_distances(part, rows) / scale for part in np.array_split(rows, 10))
    return np.vstack([(1 / (1 + np.square(each**2))).astype(np.float16) for each in squares])
