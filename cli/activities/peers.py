"""k-means and EM, on the features that the flock has. Needs scikit-learn."""

import warnings

import numpy as np
from sklearn.cluster import KMeans
from sklearn.exceptions import ConvergenceWarning
from sklearn.metrics import silhouette_score
from sklearn.mixture import GaussianMixture

from travel_patterns.engine.activities.context import Features

_MOST_EVENTS = 4000
_FOR_SILHOUETTE = 1500
_COUNTS = range(2, 21)
_LEAST_VARIANCE = 0.01  # or EM would go by which rare sensors are exactly zero


def fit_peers(features: Features, count: int, seed: int) -> dict[str, KMeans | GaussianMixture]:
    """Return each method, fitted with the count of activities given and not given."""
    sample = np.random.default_rng(seed).permutation(features)[:_MOST_EVENTS]
    count = min(count, len(sample))

    def k_means(clusters: int, starts: int) -> KMeans:
        return KMeans(clusters, n_init=starts, random_state=seed).fit(sample)

    def em(clusters: int, starts: int) -> GaussianMixture:
        return GaussianMixture(
            clusters,
            covariance_type="diag",
            reg_covar=_LEAST_VARIANCE,
            n_init=starts,
            random_state=seed,
        ).fit(sample)

    def silhouette(model: KMeans) -> float:
        clusters = model.labels_[:_FOR_SILHOUETTE]
        is_defined = 1 < len(set(clusters)) < len(clusters)
        return silhouette_score(sample[:_FOR_SILHOUETTE], clusters) if is_defined else -1

    with warnings.catch_warnings(action="ignore", category=ConvergenceWarning):
        return {
            "k-means, count given": k_means(count, 10),
            "k-means, not given": max((k_means(n, 1) for n in _COUNTS), key=silhouette),
            "EM, count given": em(count, 3),
            "EM, not given": min((em(n, 1) for n in _COUNTS), key=lambda each: each.bic(sample)),
        }
