"""Boids on a plane, which fly until the like ones have gathered."""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from .forces import TOP_SPEED, Neighbours, forces_on, heading, limited, steering
from .zones import Indexes, Vectors, Zones

STRAY = -1

# A wide view lets like boids find each other, and a narrow one lets the flocks part.
_FIRST_VIEW, _LAST_VIEW = 0.7, 0.12
_NARROWING = 600  # iterations
_MOST_ITERATIONS = 2000
_LOOKS = 48  # at other boids, in one iteration
_REACH = 0.1  # of the view: the width of the zones that connect a cluster
_SMALLEST_CLUSTER = 0.008  # of the boids
_CHECK_EVERY = 25  # iterations
_STABLE_CHECKS = 3
_RESTLESS = 0.02  # of the boids may change cluster between stable checks


class Flock:
    """A cluster is known only by where its boids are."""

    def __init__(
        self,
        similarities: NDArray[np.floating],
        rng: np.random.Generator,
        groups: Indexes | None = None,
    ) -> None:
        """Scatter the boids. Those that share one of `groups` start close together."""
        count = len(similarities)
        self._similarities, self._rng = similarities, rng
        self.positions: Vectors = rng.random((2, count), np.float32)
        if groups is not None:
            self.positions = (self.positions[:, groups] + self.positions * _LAST_VIEW) % 1
        self._velocities = heading(rng.standard_normal((2, count), np.float32)) * TOP_SPEED
        self.iterations = 0

    @property
    def _view(self) -> float:
        progress = min(1, self.iterations / _NARROWING)
        return float(_FIRST_VIEW * (_LAST_VIEW / _FIRST_VIEW) ** progress)

    def fly(self) -> Iterator[Indexes]:
        """Yield the clusters now and then, until they are stable."""
        clusters, stable_checks = self.clusters(), 0
        yield clusters
        while stable_checks < _STABLE_CHECKS and self.iterations < _MOST_ITERATIONS:
            for _ in range(_CHECK_EVERY):
                self._step()
            before, clusters = clusters, self.clusters()
            is_stable = self.iterations > _NARROWING and _are_alike(before, clusters)
            stable_checks = stable_checks + 1 if is_stable else 0
            yield clusters

    def clusters(self) -> Indexes:
        """Return each boid's connected neighbourhood, or `STRAY` where that is too small."""
        groups = Zones(self.positions, self._view * _REACH).connected()
        sizes = np.bincount(groups)
        counts = sizes >= min(sizes.max(), max(2, _SMALLEST_CLUSTER * len(groups)))
        return np.where(counts, counts.cumsum() - 1, STRAY)[groups]

    def _step(self) -> None:
        positions, velocities, view = self.positions, self._velocities, self._view
        boids = np.arange(positions.shape[1])[:, None]
        others = Zones(positions, view).sample_nearby(self._rng, _LOOKS)
        offsets = positions.take(others, axis=1) - positions[:, :, None]
        offsets -= np.rint(offsets)  # the shorter way round
        neighbours = Neighbours(
            offsets / view,
            heading(velocities).take(others, axis=1),
            self._similarities.take(boids * len(boids) + others).astype(np.float32),
            others != boids,
        )
        force = steering(forces_on(velocities, neighbours))
        self._velocities = limited(velocities + force, TOP_SPEED)
        self.positions = (positions + self._velocities * view) % 1
        self.iterations += 1


def _are_alike(before: Indexes, after: Indexes) -> bool:
    if before.max() != after.max():
        return False
    shared = np.zeros((before.max() + 2, after.max() + 2))
    np.add.at(shared, (before, after), 1)
    kept = min(shared.max(axis=0).sum(), shared.max(axis=1).sum())
    return bool(kept >= (1 - _RESTLESS) * len(before))
