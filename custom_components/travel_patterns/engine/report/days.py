"""Days on the home's clock, of which two a year have 23 or 25 hours."""

from collections.abc import Collection
from datetime import date, datetime, time, timedelta, tzinfo
from statistics import median

ONE_DAY = timedelta(1)
MINUTES_A_DAY = 24 * 60


def midnight(day: date, zone: tzinfo) -> float:
    """Return when a day begins."""
    return datetime.combine(day, time(), zone).timestamp()


def day_of(moment: float, zone: tzinfo) -> date:
    """Return the day that a moment falls on."""
    return datetime.fromtimestamp(moment, zone).date()


def minute_of(moment: float, zone: tzinfo) -> int:
    """Return what the clock shows, in minutes after midnight."""
    local = datetime.fromtimestamp(moment, zone)
    return 60 * local.hour + local.minute


def days_from(first: date, last: date) -> list[date]:
    """Return the days of a period, with both of its ends."""
    return [date.fromordinal(each) for each in range(first.toordinal(), last.toordinal() + 1)]


def moment_of(text: str) -> float:
    """Read a time of a stored record."""
    return datetime.fromisoformat(text).timestamp()


def middle_minute(minutes: Collection[int], day_starts: int = 0) -> int | None:
    """Return the median of times of day, in a day that starts at another minute than midnight."""
    if not minutes:
        return None
    middle = median((minute - day_starts) % MINUTES_A_DAY for minute in minutes)
    return round(middle + day_starts) % MINUTES_A_DAY
