"""One learning: from a period's readings, through the flock, to named activities."""

from collections.abc import Iterator
from dataclasses import replace
from enum import StrEnum

import numpy as np

from ..history import DAY, History
from ..home import Home
from ..spans import Spans
from .context import Context, Features, local_seconds
from .events import find_events
from .flock import STRAY, Flock
from .identity import claims_on
from .portraits import Portraits, stored
from .repertoire import Activity, Repertoire
from .stretches import nearest, squared_distances
from .zones import Indexes

FEWEST_EVENTS = 100

_MOST_BOIDS = 800
_MOST_EVENTS = 20_000  # Of more, a random sample shares the boids.
_EVENTS_IN_A_DAY = 30  # at least, or nobody was there
_MOST_DORMANT = 20
_HALFWAY = 0.68  # of the usual distance between two events: there d* is a half
_LEAST_SPREAD = 2.0  # so that mere noise isn't split, where all events are alike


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
        self.context = context.fitted(events)
        size = min(len(self._own), _MOST_EVENTS)
        self._sample = np.sort(self._rng.choice(self._own, size, replace=False))
        self._claims = claims_on(events.times[self._sample], known, home, history)

    def fly(self) -> Iterator[Indexes]:
        """Let the events flock, and yield the boids' clusters now and then."""
        self.features = features = np.vstack(
            list(self.context.describe(self._home, self.events, self._sample))
        )
        boids = self._rng.choice(len(features), min(len(features), _MOST_BOIDS), replace=False)
        self._boid_of = np.concatenate(
            [nearest(part, features[boids]) for part in np.array_split(features, 20)]
        )
        spread = max(_LEAST_SPREAD, float(np.sqrt(2 * features.var(axis=0).sum())))
        squares = squared_distances(features[boids], features[boids]) / (_HALFWAY * spread) ** 2
        holds = self._claims.holds[:, boids]
        # Starting from what is known keeps a close call from going another way each night.
        groups = (
            np.where(holds.any(axis=0), holds.argmax(axis=0), np.arange(len(boids)))
            if len(holds)
            else None
        )
        self.flock = Flock(1 / (1 + squares**4), self._rng, groups)
        return self.flock.fly()

    def representatives(self, clusters: Indexes) -> Features:
        """Return the mean of the events of each cluster's boids."""
        of_event = clusters[self._boid_of]
        found = np.unique(of_event[of_event != STRAY]) if of_event.max() != STRAY else [STRAY]
        return np.array([self.features[of_event == cluster].mean(axis=0) for cluster in found])

    def learn(self) -> Repertoire:
        """Fly until the clusters are stable, and conclude."""
        *_, clusters = self.fly()
        return self.conclude(clusters)

    def conclude(self, clusters: Indexes) -> Repertoire:
        """Make an activity of each cluster."""
        representatives = self.representatives(clusters)
        heirs = self._claims.heirs(nearest(self.features, representatives), len(representatives))
        ids_given = self._known.ids_given if self._known else 0
        portraits = Portraits(self._home, self.context, self.events, self._own, representatives)
        activities = portraits.activities(heirs, ids_given, self.days)
        return Repertoire(
            self.context,
            activities,
            self._dormant({activity.id for activity in activities}),
            ids_given + len(activities) - len(heirs),
            self._until,
            self.days,
        )

    def _dormant(self, found: set[str]) -> tuple[Activity, ...]:
        """Describe anew, by the present features, the earlier activities that were not found."""
        return tuple(
            replace(activity, representative=stored(self.features[holds].mean(axis=0)))
            for activity, holds in zip(*self._claims, strict=True)
            if activity.id not in found and holds.any()
        )[:_MOST_DORMANT]
