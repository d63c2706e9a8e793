"""The five forces, the grid of zones, and the clusters that come of them."""

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy.sparse.csgraph import connected_components

from travel_patterns.engine.activities import forces
from travel_patterns.engine.activities.flock import STRAY, Flock
from travel_patterns.engine.activities.forces import Forces, Neighbours, forces_on, steering
from travel_patterns.engine.activities.zones import Zones


def forces_from(*others, velocity=(0.1, 0)):
    """On one boid, from others given as (offset, heading, similarity)."""
    offsets, headings, similarities = zip(*others, strict=True)
    neighbours = Neighbours(
        np.float32(offsets).T[:, None],
        np.float32(headings).T[:, None],
        np.float32([similarities]),
        np.ones((1, len(others)), bool),
    )
    return Forces(*(f[:, 0] for f in forces_on(np.float32(velocity)[:, None], neighbours)))


def planted(sizes):
    groups = np.repeat(np.arange(len(sizes)), sizes)
    return groups, np.where(groups[:, None] == groups, 0.95, 0.02).astype(np.float32)


def fly(similarities, seed=0):
    flock = Flock(similarities, np.random.default_rng(seed))
    *_, clusters = flock.fly()
    return flock, clusters


def test_a_like_boid_draws_and_an_unlike_one_repels():
    above, below = ((0, 0.2), (0, 1), 1), ((0, -0.2), (0, 1), 0)
    pull = 0.2 * 16 / (16 + 16 + 0.5)  # 16 is the nearness of each: 1 / (0.2² + 0.15²)
    found = forces_from(above, below)
    assert found.similarity == pytest.approx((-0.1, pull))
    assert found.dissimilarity == pytest.approx((0, pull))
    assert found.cohesion == pytest.approx((-0.1, 0))
    assert found.separation == pytest.approx((0, 0))
    assert found.alignment == pytest.approx((0.25 / 3, 0.5 / 3))
    alone = forces_from(above)
    assert (alone.separation[1] < 0, alone.cohesion[1]) == (True, pytest.approx(0.2))


def test_a_boid_that_sees_none_flies_straight_on():
    found = forces_from(((0, 1.5), (0, 1), 1))
    assert np.array(found) == pytest.approx(np.array([(-0.1, 0), (0, 0)] * 2 + [(0.25, 0)]))


def test_a_force_over_the_limit_is_left_out():
    small, large, none = np.float32([[0.3], [0]]), np.float32([[0.5], [0]]), np.zeros((2, 1), "f4")
    assert steering(Forces(small, none, none, none, small))[0] == pytest.approx(0.099)
    assert steering(Forces(large, none, none, none, small))[0] == pytest.approx(0.009)


@settings(max_examples=30)
@given(st.integers(0, 1000), st.integers(1, 60), st.floats(0.02, 0.5))
def test_zones_agree_with_comparing_all_pairs(seed, count, width):
    rng, side = np.random.default_rng(seed), int(1 / width)
    positions = rng.random((2, count), np.float32)
    cells = (positions * side).astype(int)
    touch = ((cells[:, :, None] - cells[:, None, :] + 1) % side <= 2).all(axis=0)
    zones = Zones(positions, width)
    own, expected = zones.connected(), connected_components(touch)[1]
    assert ((own[:, None] == own) == (expected[:, None] == expected)).all()
    drawn = zones.sample_nearby(rng, 2000)
    assert [set(row) for row in drawn.tolist()] == [set(np.flatnonzero(row)) for row in touch]


@pytest.mark.parametrize("sizes", [[150], [120, 60, 10], [25] * 8])
def test_it_finds_the_groups_without_their_number_and_stops(sizes):
    groups, similarities = planted(sizes)
    flock, clusters = fly(similarities)
    assert STRAY not in clusters
    assert len(set(clusters)) == len(set(zip(groups, clusters, strict=True))) == len(sizes)
    assert flock.iterations < 1000


def test_the_clusters_come_from_the_forces(monkeypatch):
    """Where like and unlike boids are treated the same, no cluster is pure."""
    monkeypatch.setattr(forces, "WEIGHTS", Forces(0, 0, 0.3, 0.002, 0.03))
    groups, similarities = planted([50, 50])
    _, clusters = fly(similarities)
    largest = groups[clusters == np.bincount(clusters[clusters != STRAY]).argmax()]
    assert 0.3 < largest.mean() < 0.7
