"""The five forces on each boid. Lengths are in view distances, and times in iterations."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from .zones import Vectors

TOP_SPEED = 0.25
_TOP_FORCE = 0.12
_BODY = 0.15  # keeps the division by the distance finite
_FAINT = 0.5  # added to the total nearness, so that a glimpse of one far boid counts for little
_TINY = 1e-9


class Forces[T](NamedTuple):
    """The terms of the paper's equation 8."""

    similarity: T
    dissimilarity: T
    cohesion: T
    separation: T
    alignment: T


WEIGHTS = Forces(
    similarity=0.3, dissimilarity=0.1, cohesion=0.003, separation=0.002, alignment=0.03
)


class Neighbours(NamedTuple):
    """What each boid (row) knows of the others that it looks at (columns)."""

    offsets: Vectors  # from the boid to them
    headings: Vectors
    similarities: NDArray[np.float32]
    is_other: NDArray[np.bool_]


def forces_on(velocities: Vectors, neighbours: Neighbours) -> Forces[Vectors]:
    """Work out equations 1 to 7, as docs/activities.md reads them."""
    offsets, headings, similarities, is_other = neighbours
    squares = offsets[0] ** 2 + offsets[1] ** 2
    seen = ((squares < 1) & is_other).astype(np.float32)
    count = seen.sum(axis=1)
    nearness = seen / (squares + _BODY**2)
    nearness /= nearness.sum(axis=1, keepdims=True) + _FAINT

    def total(vectors: Vectors, weights: NDArray[np.float32]) -> Vectors:
        summed: Vectors = np.einsum("xbn,bn->xb", vectors, weights)
        return summed

    def seek(target: Vectors) -> Vectors:
        steering: Vectors = limited(target, TOP_SPEED) - velocities
        return steering

    to_near, to_similar = total(offsets, nearness), total(offsets, nearness * similarities)
    return Forces(
        similarity=seek(to_similar),
        dissimilarity=to_similar - to_near,  # since d* is 1 - S
        cohesion=seek(total(offsets, seen) / np.maximum(count, 1)),
        separation=-to_near,
        alignment=(heading(velocities) + total(headings, seen)) / (count + 1) * TOP_SPEED,
    )


def steering(forces: Forces[Vectors]) -> Vectors:
    """Add up the weighted forces. As in the paper, one that exceeds the limit is left out."""
    total = np.zeros_like(forces.alignment)
    for weight, force in zip(WEIGHTS, forces, strict=True):
        total += weight * force * (weight * _length(force) <= _TOP_FORCE)
    return total


def heading(velocities: Vectors) -> Vectors:
    """Return unit vectors."""
    return velocities / _length(velocities)


def limited(vectors: Vectors, longest: float) -> Vectors:
    """Shorten the vectors that are too long."""
    shortened: Vectors = vectors * np.minimum(1, longest / _length(vectors))
    return shortened


def _length(vectors: Vectors) -> NDArray[np.float32]:
    lengths: NDArray[np.float32] = np.sqrt(vectors[0] ** 2 + vectors[1] ** 2) + _TINY
    return lengths
