"""Where the resident was over some weeks: in which room, in bed, out, or unseen."""

import math
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator, Mapping
from datetime import date
from operator import itemgetter

from ..engine.records import Status
from ..engine.report.periods import Period, outings, sleep, statuses
from ..engine.report.stored import Records
from ..engine.spans import Spans
from .stays import Move

_LOST_TRACK = 20 * 60  # seconds unseen, after which it takes a move to know the room again


class Timeline:
    """Joins the moves to the records."""

    def __init__(self, records: Records, moves: Mapping[date, list[Move]], now: float) -> None:
        self._now = now
        self.by_status = by_status = statuses(records, now)
        self.sleep = sleep(records, by_status, now)
        self.outings = outings(records, by_status, now)
        self.moves = [move for day in moves.values() for move in day]
        self._first = min(
            self.moves[0][0] if self.moves else math.inf,
            *(periods[0].start for periods in by_status.values() if periods),
            now,
        )
        self._blind = blind = by_status[Status.CANNOT_SEE]
        self._lost = [
            *by_status[Status.AWAY],
            *(each for each in blind if each.seconds > _LOST_TRACK),
        ]
        self._absences = joined([*self.outings, *self._lost, *self._blind])

    def unseen(self, within: Period) -> list[Period]:
        """Return when nothing could be seen, as before the first data."""
        before = Period(within.start, min(self._first, within.end))
        return joined([before, *self._blind] if before.seconds > 0 else self._blind)

    def stays(self, within: Period) -> list[tuple[Period, str]]:
        """Return the room of the last movement, except while the resident was out or unseen."""
        moves, time_of = self.moves, itemgetter(0)
        first = max(0, bisect_right(moves, within.start, key=time_of) - 1)
        last = bisect_left(moves, within.end, key=time_of)
        ends = [*map(time_of, moves[first + 1 : last + 1]), self._now]
        stays: list[tuple[Period, str]] = []
        for (start, room), end in zip(moves[first:last], ends, strict=False):
            for period in self._while_present(start, min(end, self._now)):
                goes_on = stays and stays[-1][1] == room and stays[-1][0].end == period.start
                since = stays.pop()[0].start if goes_on else period.start
                stays.append((Period(since, period.end), room))
        return [stay for stay in stays if stay[0].overlaps(within)]

    def _while_present(self, start: float, end: float) -> Iterator[Period]:
        absences = self._absences
        for absence in absences[bisect_right(absences, start, key=itemgetter(1)) :]:
            if absence.start >= end:
                break
            if start < absence.start:
                yield Period(start, absence.start)
            start = end if any(map(absence.overlaps, self._lost)) else absence.end
        if start < end:
            yield Period(start, end)


def joined(periods: Iterable[Period]) -> list[Period]:
    """Return periods in order, with those that overlap as one."""
    spans = Spans.of(periods)
    return list(map(Period, spans.starts[1:].tolist(), spans.ends[1:].tolist()))
