"""Finds a daily figure that has really shifted, over days or over months."""

import math
from collections.abc import Iterator, Mapping, Sequence
from itertools import product
from typing import NamedTuple

import numpy as np

from ..units import Times

ACTIVITY = "activity:"  # and its id
KEPT_DAYS = 400
_COMPANY_MINUTES = 180  # with more of which a day's totals say little of the resident
_FEWEST_USUAL, _MOST_USUAL = 14, (28, 56)
# So many recent days, and so many between them and the usual ones.
_COMPARISONS = ((7, 0), (14, 0), (28, 0), (14, 28), (28, 28), (28, 84), (28, 280))
_STANDARD_ERRORS = 3.2


class Day(NamedTuple):
    """One day's comparable figures."""

    ordinal: int
    figures: Mapping[str, float]


class Shift(NamedTuple):
    """A figure's mean over the last so many days, and before."""

    strength: float  # 1 is just enough
    measure: str
    usual: float
    now: float
    days: int
    days_ago: int  # the middle of the usual ones
    since: int  # the first of the recent days


# A shift must also matter: by this share of the smaller mean, and by this much.
_LEAST_SHIFT = {
    "night_trips": (0.4, 0.4),
    "sleep_minutes": (0.15, 60),
    "seconds_between_rooms": (0.1, 0),
    "active_minutes": (0.25, 20),
    "out_minutes": (0.5, 45),
    "wandering_minutes": (1, 5),
    "share_pacing": (0.5, 0.03),
    "share_lapping": (0.5, 0.03),
    "share_random": (0.5, 0.04),
    "share_direct": (0.1, 0.08),
    ACTIVITY: (0.5, 20),
}
PACE = "seconds_between_rooms"
_ALONE = {"night_trips", "sleep_minutes", PACE, "out_minutes"}


def comparable(figures: Mapping[str, float], *, is_whole: bool) -> dict[str, float]:
    """Return those of a day's figures that say something of the resident's routine."""
    if not is_whole:  # The pace, unlike a total, is known from any part of a day.
        return {PACE: figures[PACE]} if PACE in figures else {}
    had_company = figures.get("visitor_minutes", 0) >= _COMPANY_MINUTES
    return {key: value for key, value in figures.items() if key in _ALONE or not had_company}


def find_shift(days: Sequence[Day], since: Mapping[str, int], earliest: int) -> Shift | None:
    """Return the clearest shift. No measure is compared with days before its `since`."""
    shifts: list[Shift] = []
    for measure in sorted({measure for day in days[-28:] for measure in day.figures}):
        is_activity = measure.startswith(ACTIVITY)
        if (least := _LEAST_SHIFT.get(ACTIVITY if is_activity else measure)) is None:
            continue
        first = max(earliest, since.get(measure, 0))
        known = [
            (ordinal, figures[measure])
            for ordinal, figures in days
            if ordinal >= first and measure in figures
        ]
        if known and known[-1][0] == days[-1].ordinal:
            ordinals, values = np.array(known, float).T
            shifts += _shifts(measure, ordinals, values, least)
    # Getting quicker is no cause for concern, and must not become the measure of later days.
    return max((s for s in shifts if s.measure != PACE or s.now > s.usual), default=None)


def _shifts(
    measure: str, ordinals: Times, values: Times, least: tuple[float, float]
) -> Iterator[Shift]:
    for (count, between), most in product(_COMPARISONS, _MOST_USUAL):
        earlier = slice(-count - between - most, -count - between)
        recent, usual = values[-count:], values[earlier]
        if len(usual) < _FEWEST_USUAL or ordinals[-1] - ordinals[-count] > 3 * count:
            continue
        now, then = float(recent.mean()), float(usual.mean())
        if abs(now - then) < max(least[0] * min(now, then), least[1], 1e-9):
            continue
        spread = max(float(usual.std(ddof=1)), least[1] / 2, 1e-9)
        strength = (
            abs(now - then) / spread / math.sqrt(1 / count + 1 / len(usual)) / _STANDARD_ERRORS
        )
        is_most_days = (
            np.mean((recent - np.median(usual)) * (now - then) > 0) > 0.5
        )  # and no few odd ones
        if strength >= 1 and is_most_days:
            days_ago, first = ordinals[-1] - np.median(ordinals[earlier]), ordinals[-count]
            yield Shift(float(strength), measure, then, now, count, int(days_ago), int(first))
