"""The paper's Tables 3 and 4: the flock as it flies, and beside k-means and EM."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

import numpy as np

from travel_patterns.engine.activities.context import Features
from travel_patterns.engine.activities.stretches import nearest
from travel_patterns.engine.activities.zones import Indexes

from .scores import Exam, Score
from .study import Study

_ITERATIONS = (0, 50, 100, 200, 300, 400, 500, 600)
_MOST_SCORED = 100_000  # Of more events, an even sample is scored.


class Result(NamedTuple):
    """One row of a table."""

    iterations: float
    clusters: float
    score: Score


class Comparison:
    """Scores each event by itself, with no joining into spans, so that all methods fare alike."""

    def __init__(self, study: Study, exam: Exam) -> None:
        every = slice(None, None, len(exam.times) // _MOST_SCORED + 1)
        self._study, self._exam = study, Exam(exam.times[every], exam.labels[every])
        context, events = study.repertoire.context, study.events
        latest = events.times.searchsorted(self._exam.times, "right") - 1
        chosen, self._event_of = np.unique_inverse(np.maximum(0, latest))
        self._features = list(context.describe(study.home, events, chosen))

    def flight(self) -> list[Result]:
        """Score the flock as if learning had stopped early, and last as it did stop."""
        *earlier, last = self._study.flight
        results = []
        for iterations, _, clusters in [*(e for e in earlier if e.iterations in _ITERATIONS), last]:
            found = self._study.lesson.representatives(clusters)
            score = self._score(partial(nearest, representatives=found))
            results.append(Result(iterations, len(found), score))
        return results

    def peers(self) -> dict[str, Result]:
        """Score k-means and EM."""
        from .peers import fit_peers  # Importing scikit-learn takes a second.

        study = self._study
        models = fit_peers(study.lesson.features, self._exam.label_count, study.seed)
        return {
            name: Result(
                model.n_iter_,
                getattr(model, "n_clusters", None) or model.n_components,
                self._score(model.predict),
            )
            for name, model in models.items()
        }

    def _score(self, assign: Callable[[Features], Indexes]) -> Score:
        clusters = np.concatenate([assign(part) for part in self._features])
        return self._exam.score(clusters[self._event_of])
