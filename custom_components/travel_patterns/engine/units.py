"""Times are seconds since the Unix epoch, and durations are seconds."""

import numpy as np
from numpy.typing import NDArray

MINUTE, HOUR, DAY = 60, 3600, 86_400

type Times = NDArray[np.float64]
