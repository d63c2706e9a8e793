"""What care takes from the remembered readings: a routine at set-up, and its place at a restart."""

import math
from collections.abc import Mapping
from typing import Any

from ..history import History
from ..home import Home
from ..readings import Reading
from ..sensing.survey import Survey
from ..stored import read
from .routine import Routine
from .watch import CareWatch


def routine_in(history: History, home: Home, survey: Survey) -> Routine:
    """Return what would have been learned, had those days been watched."""
    watch = CareWatch(home)
    watch.configure(home, survey)
    for reading in _of_home(history.readings_after(-math.inf), home):
        watch.observe(reading)
    return watch.routine


def carried_on(
    fresh: CareWatch, stored: Mapping[str, Any], history: History, now: float
) -> CareWatch:
    """Return a watch in a stored state, which has taken in the readings that were stored later."""
    watch = fresh.restored(stored["watch"])
    alive_at = read(float, stored["alive_at"]) if stored["alive_at"] else -math.inf
    if (then := watch.now_at) is not None:
        readings = _of_home(history.readings_after(then), watch.home)
        # A stop or a kill leaves all sensors unknown, which was no outage of theirs.
        while readings and readings[-1].is_on is None:
            alive_at = max(alive_at, readings.pop().time)
        before = [Reading(then, *state) for state in history.states_at(then).items()]
        for reading in _of_home(before, watch.home) + readings if readings else ():
            watch.observe(reading)
    watch.resume(alive_at, now)
    return watch


def _of_home(readings: list[Reading], home: Home) -> list[Reading]:
    return [reading for reading in readings if reading.sensor in home.sensors]
