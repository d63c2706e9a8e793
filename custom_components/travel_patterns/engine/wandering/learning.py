"""Learns a norm from a home's own days, with no labels and in spite of any bouts among them."""

import math
from collections.abc import Collection

import numpy as np
from numpy.typing import NDArray

from ..home import Home
from ..sensing.movement import Movement
from ..spans import Spans
from ..units import DAY, Times
from .course import Course
from .features import is_night
from .network import Network
from .norm import MOST_LOG_ODDS, Norm
from .spells import Spells, looks_between
from .training import Effort
from .usual import usual_lengths

_FEWEST_DAYS = 2
_SURE_AFTER_DAYS = 12
_FEWEST_SPELLS = 12
_SCOUTING = Effort(steps=35, noise=0.2)  # A closer fit takes all that is new for a bout.
_FIRST_HALF, _SECOND_HALF = Effort(steps=100, noise=0.02), Effort(steps=130, noise=0.02)
_GLANCES_EVERY = 3  # looks, which is enough for sorting out the spells
_LONG_SPELL = 200  # seconds beyond a hold; nearly every bout is in a spell this long
_SUSTAINED_LOOKS = 27
_BEYOND_DOUBT = 5.5  # log odds
_MOST_LOOKS = 60  # that a bout beyond doubt takes, however unsure the first days leave the norm
_VERY_QUIET = 11  # log odds of a weak bout
_OFTEN, _OFTEN_WITHIN = 5, 14  # days with a clear bout, among so many
_OFTEN_LATELY = 3  # such days in the last week

type Mask = NDArray[np.bool_]


def learn_norm(
    movement: Movement,
    overlaps: Collection[tuple[str, str]],
    home: Home,
    now: float,
    earlier: Norm | None,
) -> Norm | None:
    """Train on from an earlier norm, or from nothing. Return None with too little to go on."""
    if (days := movement.days(now)) < _FEWEST_DAYS:
        return None
    looks = looks_between(movement, -math.inf, now)
    spells = Spells(looks[~Spans.of(home.visits).cover(looks)])
    typical_hold = movement.typical_hold
    is_long = spells.ends - spells.starts >= max(_LONG_SPELL + typical_hold, 3.6 * typical_hold)
    if np.count_nonzero(~is_long) < _FEWEST_SPELLS:
        return None
    rooms = tuple(sorted(movement.spans, key=lambda room: -len(movement.spans[room].starts)))
    rooms = earlier.rooms if earlier else rooms
    at_night = is_night(home, spells.starts)
    pairs = spells.leading_rooms(movement)
    # By day, sitting where two sensors overlap must be learned, however much it looks like pacing.
    is_suspect = is_long & (at_night | np.array([pair not in overlaps for pair in pairs]))
    is_recent = (spells.starts > now - 7 * DAY) & (days >= _SURE_AFTER_DAYS)
    long_spells = Spans(spells.starts[is_long], spells.ends[is_long])
    course = Course(movement, rooms, spells, long_spells, home, now)

    def assess(network: Network, is_taught: Mask, every: int) -> tuple[Times, Times]:
        log_odds = course.judge(network, is_taught, every)
        return log_odds, np.where(is_suspect, spells.sustained(log_odds, _SUSTAINED_LOOKS), -np.inf)

    # A network that had been taught a bout as ordinary would vouch for it. So a new one
    # sees short spells only, and picks the long ones that the real one may see.
    scout = course.teach(~is_suspect, _SCOUTING, None)
    _, sustained = assess(scout, ~is_suspect, _GLANCES_EVERY)
    is_left_out, _ = _sort_out(spells, sustained, course.weak_bout(scout), at_night, is_recent)
    network = course.teach(~is_left_out, _FIRST_HALF, earlier.network if earlier else scout)
    # It takes back only what is plainly ordinary. Any more, and a walker who rests would be too.
    is_left_out &= assess(network, ~is_left_out, _GLANCES_EVERY)[1] > 0
    network = course.teach(~is_left_out, _SECOND_HALF, network)

    log_odds, sustained = assess(network, ~is_left_out, 1)
    weak_bout = course.weak_bout(network)
    is_bout, wanders_often = _sort_out(spells, sustained, weak_bout, at_night, is_recent)
    allowance = float(np.clip(weak_bout / 2 - 0.4, 0.3, 2.5))
    peaks = spells.suspicion(np.minimum(log_odds, MOST_LOG_ODDS) - allowance)[~is_bout]
    threshold = _threshold(spells.starts[~is_bout], peaks, days, wanders_often=wanders_often)
    # In a very quiet home anything is odd, and a slow sensor draws one errand out over many looks.
    quietness = min(1, weak_bout / _VERY_QUIET) ** 3
    threshold = max(threshold, quietness * (MOST_LOG_ODDS - allowance) * (5 + typical_hold / 7))
    threshold = min(threshold, (MOST_LOG_ODDS - allowance) * _MOST_LOOKS)
    usual = usual_lengths(movement, spells.looks[~is_bout[spells.of_look]], home)
    return Norm(now, days, rooms, network, allowance, threshold, usual)


def _sort_out(
    spells: Spells, sustained: Times, weak_bout: float, at_night: Mask, is_recent: Mask
) -> tuple[Mask, bool]:
    """Return the spells that look like bouts, and whether the resident wanders often.

    A doubtful spell is taken for housework, unless they do, or it was night. A recent one waits,
    since it may be the onset of frequent bouts.
    """
    telling = min(weak_bout, _BEYOND_DOUBT)
    is_clear, is_doubtful = (sustained > share * telling + 0.7 for share in (1.3, 0.4))
    # Days are counted, since one with visitors may have many such spells.
    dates, lately = (np.unique(spells.starts[i] // DAY) for i in (is_clear, is_clear & is_recent))
    stretches = dates[_OFTEN - 1 :] - dates[: 1 - _OFTEN]
    wanders_often = len(lately) >= _OFTEN_LATELY or bool((stretches < _OFTEN_WITHIN).any())
    return is_clear | (is_doubtful & (at_night | is_recent | wanders_often)), wanders_often


def _threshold(starts: Times, peaks: Times, days: float, *, wanders_often: bool) -> float:
    """Set it well above a middling day's highest suspicion, and above all but the rarest day's.

    The rarest days say nothing where bouts are frequent, since some of those go unnoticed.
    The factors come from the benchmark, where they give about one false alert in two weeks.
    """
    _, day = np.unique(starts // DAY, return_inverse=True)
    daily = np.zeros(max(day.max() + 1, math.ceil(days)))
    np.maximum.at(daily, day, peaks)
    daily = np.sort(daily)[::-1]
    middling = daily[int(days * 2 / 7) : math.ceil(days * 6 / 7)].mean()
    usual = float((2.5 * middling + 5) * max(1, (_SURE_AFTER_DAYS / days) ** 0.5))
    return usual if wanders_often else float(np.clip(daily[int(days / 20)], usual, 2 * usual))
