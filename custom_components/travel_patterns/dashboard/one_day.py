"""What the Day and the Paths card share: the day's bounds, its rooms and its bouts."""

import math
import sqlite3
from collections.abc import Iterable
from datetime import timedelta

from ..engine.home import RoomRole
from ..engine.records import StatusChanged
from ..engine.report.days import ONE_DAY, day_of, midnight
from ..engine.report.periods import Bout, Period
from ..engine.report.stored import Records
from ..memory.tables import readings_between
from .moves import async_moves
from .request import Json, Request
from .rows import Wanted, async_fetch, async_read, first_time
from .stays import STAYS

KNOWN_WITHIN = 2 * 3600  # seconds, after which whatever began in a day has its record

_ROLES = list(RoomRole)


class OneDay:
    """Is made on the loop. After `async_fetch`, any thread may read it."""

    def __init__(self, request: Request) -> None:
        self.date, self.today, self.now = request.day, request.today, request.now
        self.home, self.zone, self.names = request.home, request.zone, request.names
        self.period = Period(
            *(midnight(day, self.zone) for day in (self.date, self.date + ONE_DAY))
        )
        self._request = request
        self._bout = Bout.so_far(request.monitor.wandering.bout, self.now)

    async def async_fetch(self, days_before: int, *wanted: Wanted) -> None:
        """Fetch records, and the moves of this day and of some before it."""
        hass, monitor = self._request.hass, self._request.monitor
        self.texts = await async_fetch(monitor.store, *wanted)
        self.moves = await async_moves(hass, monitor, self.date - timedelta(days_before), self.date)
        self.first_time = min(self.now, await async_read(monitor.store, _first_time))

    def bouts(self, records: Records) -> list[Bout]:
        """Return the day's bouts, with one that is going on."""
        return [b for b in Bout.all_of(records, self._bout) if b.period.overlaps(self.period)]

    def heading(self, rooms_named: Iterable[str]) -> Json:
        """Describe the day, with the home's rooms and any others that its data names."""
        roles = {
            room: self.home.role_of(room)
            for room in {*self.home.locating_sensors().values(), *rooms_named}
        }
        rooms = sorted(roles, key=lambda room: (_ROLES.index(roles[room]), self.names.place(room)))
        return span(self.period) | {
            "date": self.date.isoformat(),
            "first_date": day_of(self.first_time, self.zone).isoformat(),
            "today": self.today.isoformat(),
            "rooms": [
                {"id": r, "name": self.names.place(r), "role": roles[r].value} for r in rooms
            ],
        }


def span(period: Period) -> Json:
    """Return a period in whole seconds."""
    return {"start": math.floor(period.start), "end": math.floor(period.end)}


def _first_time(connection: sqlite3.Connection) -> float:
    reading = next(readings_between(connection, -math.inf, math.inf), None)
    times = (first_time(connection, kind) for kind in (STAYS, StatusChanged.type))
    return min(reading.time if reading else math.inf, *times)
