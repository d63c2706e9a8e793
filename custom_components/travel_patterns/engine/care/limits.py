"""How long a rest, a stay or an outing may last: cautious at first, and then as learned."""

from collections import defaultdict
from operator import attrgetter
from typing import NamedTuple

import numpy as np

from ..home import Home, RoomRole
from ..local_time import local_seconds
from ..units import DAY, HOUR, MINUTE, Times
from .clock import Clock
from .routine import (
    ANYWHERE,
    NOT_IN_BED,
    OUTING,
    RISING,
    Routine,
    Stretch,
    after_work,
    stay_in,
    still_in,
)
from .signals import exit_doors, signals_allowed, watched_roles

SHORTEST_STRETCH = 8 * MINUTE  # that says anything of a limit
LONGEST_LIMIT = 16 * HOUR
TIGHTENS_FROM, LEARNED_AFTER = 2, 12  # days
_MIDDLES = np.arange(24) + 0.5  # of the day's hours
_NEAR = 3  # hours, within which stretches begin at about the same time
_LONGEST_FEW = 6
_ONCE_IN = 150  # days, in which the ordinary stretches of one kind and time pass their limit
_MARGIN = 1.15  # over the longest but one
_EARLIEST_LATE = 2  # hours after the night's end, which is past the last bedtime
_LATE_RISING, _RISING_MARGIN = 6, 1.5  # hours after the night's end, and after the latest rising


class Limit(NamedTuple):
    """Both in seconds."""

    seconds: float
    usual: float | None  # the longest that is ordinary, or None while that isn't known


class _Bounds(NamedTuple):
    """In minutes, by day and then at night."""

    cautious: tuple[int, int]
    least: tuple[int, int]


_PASSING = _Bounds((180, 90), (40, 40))
_SITTING = _Bounds((240, 360), (90, 120))
_SLEEPING = _Bounds((300, 720), (120, 270))
_STILL = {
    RoomRole.BEDROOM: _SLEEPING,
    RoomRole.BATHROOM: _Bounds((60, 60), (25, 25)),
    RoomRole.KITCHEN: _Bounds((180, 120), (45, 45)),
    RoomRole.LIVING: _SITTING,
    RoomRole.HALL: _PASSING,
    RoomRole.ENTRY: _PASSING,
    RoomRole.OTHER: _SITTING,
}
_AFTER_WORK = {RoomRole.LIVING: (60, 75), RoomRole.OTHER: (60, 75), RoomRole.BEDROOM: (100, 270)}
_WAY_OUT = _Bounds((480, 90), (240, 40))  # where an outing begins that no door reports
_STAY = _Bounds((75, 60), (45, 35))
_OUTING = _Bounds((600, 360), (240, 180))


class Limits:
    """A limit for each kind of stretch, and each hour of the day in which it may begin."""

    def __init__(self, home: Home, routine: Routine) -> None:
        self._clock = clock = Clock(home)
        self._zone = home.time_zone
        self.ways_out = _ways_out(home)
        ordinary: defaultdict[str, list[Stretch]] = defaultdict(list)
        for stretch in routine.stretches:
            if stretch.is_ordinary:
                ordinary[stretch.kind].append(stretch)
        self._bounds_of = self._bounds(home)
        self._tables = {
            kind: self._table(bounds, ordinary[kind], routine.days_of(kind))
            for kind, bounds in self._bounds_of.items()
        }
        self._cautious: dict[str, list[Limit]] = {}
        self.kinds = {*self._tables, RISING}
        # In hours from the night's end. The very latest may have been an illness.
        dawn = clock.night[1]
        risings = sorted((clock.hour(s.start) - dawn + 12) % 24 - 12 for s in ordinary[RISING])
        self.usual_rising, self.latest_rising = None, dawn + _LATE_RISING
        if len(risings) > TIGHTENS_FROM:
            usual = risings[-1 - len(risings) // 15]
            self.usual_rising = (dawn + usual) % 24
            learned = max(usual + _RISING_MARGIN, _EARLIEST_LATE)
            self.latest_rising = dawn + float(_tightened(_LATE_RISING, learned, len(risings)))

    def of(self, kind: str, start: float) -> Limit:
        """Return the limit for a stretch."""
        return self._tables[kind][int(self._clock.hour(start))]

    def unseen(self, kind: str, start: float) -> Limit:
        """Return the limit for a rest in a room whose sensor would show no stirring."""
        if kind not in self._cautious:
            self._cautious[kind] = self._table(self._bounds_of[kind], [], 0)
        cautious = self._cautious[kind][int(self._clock.hour(start))]
        return max(cautious, self.of(kind, start), key=attrgetter("seconds"))

    def _bounds(self, home: Home) -> dict[str, _Bounds]:
        roles, allowed = watched_roles(home), signals_allowed(home)
        bounds = {OUTING: _OUTING}
        for room, role in roles.items():
            still = _WAY_OUT if room in self.ways_out else _STILL[role]
            if RoomRole.BEDROOM not in roles.values():  # Any room may be the last before bed.
                still = still._replace(cautious=(still.cautious[0], _SLEEPING.cautious[1]))
            if not home.pet:
                bounds[still_in(room)] = still
                if role in _AFTER_WORK:
                    bounds[after_work(still_in(room))] = still._replace(least=_AFTER_WORK[role])
            if role is RoomRole.BATHROOM and not allowed["long_bathroom_stay"]:
                bounds[stay_in(room)] = _STAY
        if home.pet or not roles:
            bounds[ANYWHERE] = _Bounds((420, 840), (120, 240))
        if home.pet and RoomRole.BEDROOM in roles.values():
            bounds[NOT_IN_BED] = _Bounds((420, 840), (120, 180))
        return bounds

    def _table(self, bounds: _Bounds, stretches: list[Stretch], days: int) -> list[Limit]:
        dusk, dawn = self._clock.night
        since = dusk - 4 * (bounds.cautious[1] > bounds.cautious[0])  # in time for bed
        at_night = (_MIDDLES - since) % 24 < (dawn - since) % 24
        cautious, least = (MINUTE * np.where(at_night, night, day) for day, night in bounds)
        if days <= TIGHTENS_FROM and not stretches:
            return [Limit(seconds, None) for seconds in cautious.tolist()]
        starts = np.array([each.start for each in stretches], float)
        apart = abs(local_seconds(starts, self._zone) % DAY / HOUR - _MIDDLES[:, None])
        lengths = np.zeros((24, _LONGEST_FEW + 1 + len(stretches)), np.float32)
        lengths[:, : len(stretches)] = [each.seconds for each in stretches]
        lengths[:, : len(stretches)] *= (apart < _NEAR) | (apart > 24 - _NEAR)
        longest = np.sort(lengths)[:, : -_LONGEST_FEW - 2 : -1].astype(float)
        learned = np.clip(_rarely_passed(longest, days), least, LONGEST_LIMIT)
        limits = np.ceil(_tightened(cautious, learned, days) / MINUTE) * MINUTE
        return [
            Limit(limit, usual if days > 2 * TIGHTENS_FROM else None)
            for limit, usual in zip(limits.tolist(), longest[:, 1].tolist(), strict=True)
        ]


def _rarely_passed(longest: Times, days: int) -> Times:
    """Carry on the tail of the longest few, of which each step up is as much rarer as the last."""
    base = longest[:, _LONGEST_FEW]
    # The very longest counts as the next one, since a single odd day says little.
    few = np.minimum(longest[:, :_LONGEST_FEW], 1.5 * longest[:, 1:2])
    step = few.mean(axis=1) - base
    tail = base + step * np.log(_LONGEST_FEW * _ONCE_IN / max(days, LEARNED_AFTER))
    limits: Times = np.clip(tail, _MARGIN * longest[:, 1], 1.5 * longest[:, 0])
    return limits


def _tightened(cautious: Times | float, learned: Times | float, days: int) -> Times:
    doubt = min(1, max(0, (LEARNED_AFTER - days) / (LEARNED_AFTER - TIGHTENS_FROM)))
    tightened: Times = learned + doubt * np.maximum(cautious - learned, 0)
    return tightened


def _ways_out(home: Home) -> set[str]:
    if exit_doors(home):
        return set()
    roles = watched_roles(home)
    entries, halls = (
        {room for room in roles if roles[room] is role} for role in (RoomRole.ENTRY, RoomRole.HALL)
    )
    return entries or halls
