"""The home's wall clock, for many times at once."""

from datetime import datetime, tzinfo

import numpy as np

from .history import Times


def local_seconds(times: Times, zone: tzinfo) -> Times:
    """Return what the home's clock shows, as seconds since a midnight long ago."""
    quarters, index = np.unique_inverse(times // 900 * 900)  # Clocks change on one.
    offsets = [datetime.fromtimestamp(each, zone).utcoffset() for each in quarters.tolist()]
    seconds: Times = np.array([offset.total_seconds() if offset else 0 for offset in offsets])
    return times + seconds[index]
