"""The episode image: one white pixel for each step, in the row of its location."""

from collections.abc import Hashable, Sequence

import numpy as np
from numpy.typing import NDArray

IMAGE_SIZE = 32

type Rows = tuple[int, ...]


def number_rows(path: Sequence[Hashable]) -> Rows:
    """Number the locations in order of first appearance, which is the same in any home."""
    row_of: dict[Hashable, int] = {}
    return tuple([row_of.setdefault(location, len(row_of)) for location in path])


def draw_images(paths: Sequence[Rows]) -> NDArray[np.float32]:
    """Draw paths of at most 32 steps, as an array of (path, 1, row, step)."""
    images = np.zeros((len(paths), 1, IMAGE_SIZE, IMAGE_SIZE), np.float32)
    for image, rows in zip(images, paths, strict=True):
        image[0, rows, range(len(rows))] = 1
    return images
