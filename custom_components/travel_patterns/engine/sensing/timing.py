"""A sensor's timing, as its own on-intervals reveal it."""

from typing import NamedTuple


class Timing(NamedTuple):
    """Both in seconds."""

    hold: float  # it clears this long after its last report
    blind: float  # it reports at most once in this time
