"""What travel-patterns activities prints for a person."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import partial

import numpy as np

from travel_patterns.engine.units import HOUR

from ..replay_summary import date_and_time
from .comparison import Comparison, Result
from .scores import Exam
from .study import Study

_SCORES = f"{'Clusters':>10}{'Purity':>8}{'NMI':>7}{'Success':>9}"


def listing(study: Study) -> Iterator[str]:
    """List the activities, those that take the most time first."""
    repertoire, clock = study.repertoire, partial(date_and_time, study.home)
    yield (
        f"Learned from {clock(study.start)} to {clock(study.last_third[0])} "
        f"(days with movement: {repertoire.days:,}), in {study.flight[-1].iterations:,} iterations."
    )
    yield f"Recognised until {clock(study.end)}, as {len(study.records):,} spans."
    yield f"\nActivities: {len(repertoire.activities)}"
    rows = [("Id", "Name", "A day", "Times", "Length", "Next", "Usual hours")]
    rows += [
        (
            activity.id,
            activity.name,
            _length(usual.minutes_a_day * 60),
            f"{usual.times_a_day:.1f}",
            _length(usual.seconds),
            usual.next or "-",
            ", ".join(usual.times),
        )
        for activity in repertoire.activities
        for usual in [activity.usual]
    ]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        cells = zip(row, "<<>>><<", widths, strict=True)
        yield "  ".join(f"{cell:{side}{width}}" for cell, side, width in cells).rstrip()


def score_tables(studies: Iterable[Study], exam: Exam, *, with_peers: bool) -> Iterator[str]:
    """Score each study, and give the means."""
    spans, flights = [], []
    peers: defaultdict[str, list[Result]] = defaultdict(list)
    for study in studies:
        comparison = Comparison(study, exam)
        flights.append(comparison.flight())
        spans.append(flights[-1][-1]._replace(score=study.score(exam)))
        for name, result in comparison.peers().items() if with_peers else ():
            peers[name].append(result)
    runs = f", as the mean of {len(spans)} runs" if len(spans) > 1 else ""
    yield (
        f"Scores on the last third{runs}. Labelled events: {len(exam.times):,}. "
        f"Labels: {exam.label_count}."
    )
    yield "Success is the paper's measure: the mean of the clusters' purities."
    yield f"\n{'Iterations':>10}{_SCORES}"
    yield from map(_row, zip(*flights, strict=True))
    methods = {"Flocking, in spans": spans, "Flocking": [each[-1] for each in flights], **peers}
    yield f"\n{'Method':<22}{'Iterations':>10}{_SCORES}"
    yield from (f"{name:<22}{_row(results)}" for name, results in methods.items())
    yield "\nThe first row scores the records. All others score each event by itself."


def _row(results: Sequence[Result]) -> str:
    numbers = [(each.iterations, each.clusters, *each.score) for each in results]
    iterations, clusters, purity, nmi, success = np.mean(numbers, axis=0)
    return f"{iterations:>10.0f}{clusters:>10.3g}{purity:>8.3f}{nmi:>7.3f}{success:>9.3f}"


def _length(seconds: float) -> str:
    if seconds < 60:
        return f"{seconds:.0f} s"
    return f"{seconds / 60:.0f} min" if seconds < 2 * HOUR else f"{seconds / HOUR:.1f} h"
