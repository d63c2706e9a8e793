"""Shows the progress of long work on a terminal."""

import sys
from collections.abc import Callable, Iterable, Iterator, Sized


def counted[Item](
    items: Iterable[Item], doing: str, rows_in: Callable[[Item], Sized] | None = None
) -> Iterable[Item]:
    """Count rows as they pass, once that has taken a second. An item is a row, or holds many."""
    return _on_terminal(items, doing, rows_in) if sys.stderr.isatty() else items


def _on_terminal[Item](
    items: Iterable[Item], doing: str, rows_in: Callable[[Item], Sized] | None
) -> Iterator[Item]:
    from tqdm import tqdm  # It is slow to import.

    with tqdm(items, doing, unit=" rows", unit_scale=True, delay=1, leave=False) as progress:
        if rows_in is None:
            yield from progress
            return
        for item in items:
            yield item
            progress.update(len(rows_in(item)))
