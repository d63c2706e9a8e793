"""The walks of a user's own logs, as examples to learn from and as a test."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple, Self

from travel_patterns.engine.travel.classifier import windows_of
from travel_patterns.engine.travel.image import number_rows

from .examples import Example, label

_TESTED_SHARE = 0.2

type Walk = Sequence[str]


class OwnWalks(NamedTuple):
    """The earlier walks, each shape once, and the latest ones, which are held back."""

    examples: list[Example]
    held_back: list[Walk]

    @classmethod
    def split(cls, series: Iterable[Sequence[Walk]]) -> Self:
        """Divide each series of walks, which is in time order."""
        earlier: list[Walk] = []
        held_back: list[Walk] = []
        for walks in series:
            cut = len(walks) - int(len(walks) * _TESTED_SHARE)
            earlier += walks[:cut]
            held_back += walks[cut:]
        shapes = {number_rows(window) for walk in earlier for window in windows_of(walk)}
        return cls([label(shape) for shape in sorted(shapes)], held_back)
