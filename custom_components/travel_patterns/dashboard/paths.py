"""The Paths card: the ways between the rooms, and a day's walks along them."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import groupby, pairwise

from ..changes import Change
from ..engine.records import EpisodeRecord, WanderingEnded
from ..engine.report.periods import Bout, Period
from ..engine.report.series import USUAL_DAYS
from ..engine.sensing.report import Sight
from ..engine.travel.episodes import MOST_STEPS
from .one_day import KNOWN_WITHIN, OneDay, span
from .request import Json, Request, View
from .rows import Wanted, parse
from .stays import Move


async def _async_make(request: Request) -> Json:
    day, sight = OneDay(request), request.monitor.report.level
    types = (EpisodeRecord.type, WanderingEnded.type)
    until = day.period.end + KNOWN_WITHIN
    await day.async_fetch(
        USUAL_DAYS - 1, Wanted(types, day.period.start, until, with_neighbours=True)
    )
    described = await request.hass.async_add_executor_job(_describe, day)
    return described | {"shows_patterns": sight in {Sight.PATTERNS, Sight.LEARNING}}


def _describe(day: OneDay) -> Json:
    records = parse(day.texts)
    all_moves = [move for moves in day.moves.values() for move in moves]
    today, lately = _links(day.moves.get(day.date, ())), _links(all_moves)
    walks = [
        span(period) | {"path": record["path"], "pattern": record["pattern"]}
        for record in records[EpisodeRecord.type]
        if day.period.start <= (period := Period.of(record)).start < day.period.end
    ]
    bouts = [
        span(bout.period) | {"pattern": bout.pattern, "path": _path(all_moves, bout)}
        for bout in day.bouts(records)
    ]
    named = {room for link in lately for room in link}
    return day.heading(named.union(*(each["path"] for each in (*walks, *bouts)))) | {
        "links": [
            {"rooms": list(link), "count": today[link], "usual_count": count}
            for link, count in sorted(lately.items())
        ],
        "walks": walks,
        "bouts": bouts,
    }


def _links(moves: Iterable[Move]) -> Counter[tuple[str, str]]:
    steps = pairwise(room for _, room in moves)
    return Counter((a, b) if a < b else (b, a) for a, b in steps if a != b)


def _path(moves: Sequence[Move], bout: Bout) -> list[str]:
    """Return the rooms as they were entered or, with sensors too slow for that, just the rooms."""
    entered = (room for time, room in moves if bout.period.start - 1 < time <= bout.period.end)
    path = [room for room, _ in groupby(entered)][:MOST_STEPS]
    return path if len(path) > 1 else list(bout.rooms)


PATHS = View(_async_make, (Change.WALK, Change.WANDERING, Change.REPORT), every=60, pause=3)
