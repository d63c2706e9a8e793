"""Shows the progress of long work on a terminal."""

from collections.abc import Iterable

from tqdm import tqdm


def counted[Row](rows: Iterable[Row], doing: str) -> Iterable[Row]:
    """Count rows as they pass, once that has taken a second."""
    return tqdm(rows, doing, unit=" rows", unit_scale=True, delay=1, leave=False, disable=None)
