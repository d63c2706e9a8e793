"""Confusion matrices and sample episode images, as PNG files."""

from collections.abc import Mapping
from pathlib import Path

from matplotlib.figure import Figure
from sklearn.metrics import ConfusionMatrixDisplay

from travel_patterns.engine.travel.image import IMAGE_SIZE, draw_images
from travel_patterns.engine.travel.rule import PATTERNS

from .metrics import Confusion
from .sample import Sample

_IMAGES_OF_EACH = 3


def draw_confusions(confusions: Mapping[str, Confusion], path: Path) -> None:
    """Draw a matrix for each classifier, by its name."""
    figure = Figure((3.8 * len(confusions), 3.8), layout="constrained")
    panels = figure.subplots(1, len(confusions), squeeze=False).flat
    for axes, (name, confusion) in zip(panels, confusions.items(), strict=True):
        display = ConfusionMatrixDisplay(confusion, display_labels=PATTERNS)
        display.plot(ax=axes, cmap="Blues", colorbar=False, values_format=",d")
        axes.set(title=name, xlabel="The classifier's answer", ylabel="The rule's pattern")
    figure.savefig(path, dpi=120)


def draw_episodes(sample: Sample, path: Path) -> None:
    """Draw a few different images of each pattern."""
    figure = Figure((2.4 * len(PATTERNS), 2.4 * _IMAGES_OF_EACH), layout="constrained")
    columns = figure.subplots(_IMAGES_OF_EACH, len(PATTERNS)).T
    for pattern, panels in zip(PATTERNS, columns, strict=True):
        paths = dict.fromkeys(
            sample.rows_of(episode.path)
            for episode in sample.episodes
            if episode.rule_pattern is pattern and len(episode.path) <= IMAGE_SIZE
        )
        images = draw_images(list(paths)[:_IMAGES_OF_EACH])
        for axes, (image,) in zip(panels, images, strict=False):
            edge = IMAGE_SIZE + 0.5
            axes.imshow(image, cmap="gray", extent=(0.5, edge, edge, 0.5))
            axes.set(title=f"{pattern}, {image.sum():.0f} steps", xticks=[1, 32], yticks=[1, 32])
        for axes in panels[len(images) :]:
            axes.set_visible(False)
    figure.supxlabel("Step")
    figure.supylabel("Location")
    figure.savefig(path, dpi=120)
