"""The home's wall clock, which a routine follows through daylight saving."""

from datetime import date, datetime, time, timedelta

from ..home import Home
from ..units import HOUR


class Clock:
    """Hours of the day are numbers from 0 to 24."""

    def __init__(self, home: Home) -> None:
        self._zone = home.time_zone
        dusk, dawn = (each.hour + each.minute / 60 for each in home.night)
        self.night = dusk, dawn
        self.bedtime = (dusk - 3) % 24, (dawn + 1) % 24  # in which a night's sleep may begin

    def hour(self, moment: float) -> float:
        """Return the hour of the day."""
        local = datetime.fromtimestamp(moment, self._zone)
        return local.hour + local.minute / 60 + local.second / HOUR

    def date(self, moment: float) -> date:
        """Return the calendar day."""
        return datetime.fromtimestamp(moment, self._zone).date()

    def text(self, moment: float) -> str:
        """Return what the clock shows."""
        local = datetime.fromtimestamp(moment, self._zone)
        return f"{local.hour:02}:{local.minute:02}"

    def is_night(self, moment: float) -> bool:
        """Tell whether a moment is in the night's hours."""
        return is_between(self.hour(moment), *self.night)

    def is_bedtime(self, moment: float) -> bool:
        """Tell whether lying down then is for the night, and not for a nap."""
        return is_between(self.hour(moment), *self.bedtime)

    def next(self, hour: float, after: float) -> float:
        """Return when the clock next shows that hour."""
        midnight = datetime.combine(self.date(after), time(), self._zone)
        minutes = round(hour * 60) % (24 * 60)
        moments = ((midnight + timedelta(day, minutes=minutes)).timestamp() for day in range(3))
        return next(moment for moment in moments if moment > after)


def is_between(hour: float, start: float, end: float) -> bool:
    """Tell whether an hour is in a period that may run over midnight."""
    return (hour - start) % 24 < (end - start) % 24
