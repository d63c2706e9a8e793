"""Draws the flock before and after its flight, as in the paper's Figure 1. Needs matplotlib."""

from pathlib import Path

import numpy as np
from matplotlib import colormaps
from matplotlib.figure import Figure

from travel_patterns.engine.activities.flock import STRAY
from travel_patterns.engine.activities.stretches import nearest

from ..errors import writing
from .study import Study

_MARKERS = "os^D"


def draw_flock(study: Study, path: Path) -> None:
    """Mark each boid, in both pictures, by the cluster in which it ends."""
    first, last = study.flight[0], study.flight[-1]
    activities, colours = study.repertoire.activities, colormaps["tab10"]
    figure = Figure(figsize=(13, 5.2), layout="constrained")
    before, after = figure.subplots(1, 2)
    before.set_title("Before")
    after.set_title(f"After {last.iterations:,} iterations")
    found = study.lesson.representatives(last.clusters)
    rank_of = np.append(nearest(found, study.repertoire.representatives), STRAY)[last.clusters]
    for axes, positions in ((before, first.positions), (after, last.positions)):
        axes.set(xlim=(0, 1), ylim=(0, 1), xticks=[], yticks=[], aspect="equal")
        for rank, activity in enumerate(activities):
            name = activity.name.replace("$", r"\$")  # or it would be read as a formula
            axes.scatter(
                *positions[:, rank_of == rank],
                s=16,
                color=colours(rank % colours.N),
                marker=_MARKERS[rank // colours.N % len(_MARKERS)],
                label=f"{activity.id}  {name}: {np.count_nonzero(rank_of == rank)} boids",
            )
        axes.scatter(*positions[:, rank_of == STRAY], s=12, c="silver", marker="x", label="Strays")
    for rank, activity in enumerate(activities):
        for x, y in last.positions.T[rank_of == rank][:1]:
            after.annotate(activity.id, (x, y), (7, 5), textcoords="offset points")
    figure.legend(*after.get_legend_handles_labels(), loc="outside right upper", frameon=False)
    with writing(path):
        figure.savefig(path, dpi=110)
