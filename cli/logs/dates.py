"""Reads times in ISO 8601, and as spreadsheets write them back."""

import re
from collections.abc import Callable, Iterable, Sequence
from datetime import UTC, date, datetime, timedelta
from functools import cached_property, lru_cache
from itertools import compress, groupby, repeat
from operator import sub

import numpy as np

from travel_patterns.engine.units import MINUTE, Times

from ..errors import quoted
from .wall_clock import WALL_EPOCH

YEARS = range(1970, 2200)

_UTC_EPOCH = WALL_EPOCH.replace(tzinfo=UTC)
_END = datetime(YEARS.stop, 1, 1, tzinfo=UTC).timestamp()
_LONGEST_TIME = 80
_REMEMBERED_DATES = 10_000
_MONTHS = 12

_ISO = re.compile(r"\d{4}-\d\d-\d\d.\d\d:\d\d:\d\d|\d{8}T\d{6}")
_SPELLED = re.compile(
    r"(?P<date>.*?\d)(?:T|\.?[ ,]+(?:AT )?)"
    r"(?P<hour>\d\d?)(?P<colon>[:.])(?P<minute>\d\d)(?:(?P=colon)(?P<second>\d\d))?"
    r"(?P<fraction>[.,]\d+)? ?(?:(?P<half>[AP])\.? ?M\.?)?"
    r" ?(?P<zone>[A-Z]*) ?(?P<offset>[-+]\d\d(?::?\d\d)?)?",
    re.ASCII,
)
_YEAR_FIRST = re.compile(r"(\d{4})\D+(\d\d?)\D+(\d\d?)")
_YEAR_LAST = re.compile(r"(?<![\d:])(\d\d?)[-/ ]+(\d\d?)[-/, ]+\d{4}")
_DOTTED = re.compile(r"\d\d?\. ?\d\d?\. ?\d{4}")
_NUMBER = re.compile(r"[\d.,]+")


class TimeError(ValueError):
    """Holds the text that is no time. The message is the cause."""

    def __init__(self, text: str, cause: str) -> None:
        super().__init__(cause)
        self.text = text


class TimeParser:
    """Parses the times of one file, or raises TimeError."""

    def __init__(
        self, all_times: Callable[[], Iterable[str]], *, needs_seconds: bool = True
    ) -> None:
        self._all_times, self._needs_seconds = all_times, needs_seconds
        self._date = lru_cache(_REMEMBERED_DATES)(self.parse_date)
        self.has_offsets: set[bool] = set()  # both, where some times have one and some don't

    def seconds(self, texts: Sequence[str]) -> Times:
        """Return the seconds since 1970: in UTC where a time has an offset, else on its clock."""
        try:  # Nearly all logs are in ISO 8601 throughout, which is many times as fast.
            seconds = self._alike(list(map(datetime.fromisoformat, texts)))
        except (ValueError, TypeError):
            runs = groupby(map(self.parse, texts), lambda moment: bool(moment.tzinfo))
            return np.concatenate([self._alike(list(moments)) for _, moments in runs])
        # ISO 8601 would let the seconds be left out, and allows any year.
        doubtful = list(compress(texts, (seconds % MINUTE < 1).tolist()))
        if not all(map(_ISO.match, doubtful)) or not 0 <= seconds.min() <= seconds.max() < _END:
            for text in texts:
                self.parse(text)
        return seconds

    def parse(self, text: str) -> datetime:
        """Return the time, with a zone if it has an offset."""
        try:
            moment = _parse_iso(text) or self._parse_spelled(" ".join(text.split()))
        except ValueError as error:
            raise TimeError(text, str(error)) from None
        if moment.year not in YEARS:
            raise TimeError(text, f"{quoted(text)} is not in a year from 1970 to 2199")
        return moment

    def _alike(self, moments: list[datetime]) -> Times:
        has_offset = bool(moments[0].tzinfo)
        self.has_offsets.add(has_offset)
        spans = map(sub, moments, repeat(_UTC_EPOCH if has_offset else WALL_EPOCH))
        return np.fromiter(map(timedelta.total_seconds, spans), float, len(moments))

    def _parse_spelled(self, text: str) -> datetime:
        if len(text) > _LONGEST_TIME or not (parts := _SPELLED.fullmatch(text.upper())):
            raise _unreadable(text)
        day, hour, _, minute, second, fraction, half, zone, offset = parts.groups("")
        if fraction and not second:
            raise ValueError(
                f"{quoted(text)} has lost its hour, as spreadsheets do to times with fractions "
                "of a second: format the column as hh:mm:ss.000, or use the original file"
            )
        if not second and self._needs_seconds:
            raise ValueError(
                f"{quoted(text)} has no seconds, without which no walk can be seen: "
                "format the column as hh:mm:ss, or use the original file"
            )
        if zone not in ("", "Z", "UTC", "GMT"):
            raise ValueError(f"{quoted(zone)} in a time is not clear: use an offset like +01:00")
        if not (found := self._date(day)) or (half and int(hour) > 12):
            raise _unreadable(text)
        hours = int(hour) % 12 + 12 * (half == "P") if half else int(hour)
        clock = f"{hours:02}:{minute}:{second or '00'}{fraction}{offset or (zone and 'Z')}"
        if not (moment := _parse_iso(f"{found}T{clock}")):
            raise _unreadable(text)
        return moment

    def parse_date(self, text: str) -> date | None:
        """Return the date if it is one. Raises ValueError where it can't be told which."""
        if len(text) > _LONGEST_TIME:
            return None
        if not re.search(r"\d{4}", text):
            raise ValueError(f"the date {quoted(text)} needs a year of four digits")
        day_first = bool(_DOTTED.search(text))
        if (numbers := _YEAR_LAST.search(text)) and int(numbers[1]) != int(numbers[2]):
            if self._day_first is None:
                raise ValueError(
                    f"the date {quoted(text)} could be day first or month first: "
                    "write the dates as year-month-day"
                )
            day_first = self._day_first
            if int(numbers[2 if day_first else 1]) > _MONTHS >= min(map(int, numbers.groups())):
                raise ValueError(
                    f"the date {quoted(text)} has its day and month in another order than "
                    "other dates: write them all as year-month-day"
                )
        return _date_of(text, day_first=day_first)

    @cached_property
    def _day_first(self) -> bool | None:
        """Settle 01/02/2024 by a date anywhere in the file that can be read only one way."""
        for text in self._all_times():
            numbers = _YEAR_LAST.search(text)
            if numbers and max(map(int, numbers.groups())) > _MONTHS:
                return int(numbers[1]) > _MONTHS
        return None


def _parse_iso(text: str) -> datetime | None:
    try:
        return datetime.fromisoformat(text) if _ISO.match(text) else None
    except ValueError:
        return None


def _date_of(text: str, *, day_first: bool) -> date | None:
    from dateutil import parser  # Few logs need it, and it is slow to import.

    try:
        if numbers := _YEAR_FIRST.fullmatch(text):  # never year, day, month
            return date(*map(int, numbers.groups()))
        # The parser fills in what is missing, so a whole date is one that needs no filling in.
        one, other = (
            parser.parse(text, default=filling, ignoretz=True, dayfirst=day_first)
            for filling in (datetime(2000, 1, 1), datetime(2004, 3, 3))
        )
    except (ValueError, ArithmeticError):
        return None
    return one.date() if one == other else None


def _unreadable(text: str) -> ValueError:
    advice = ": give the column a format for dates" if _NUMBER.fullmatch(text) else ""
    return ValueError(f"{quoted(text)} is not a date and time like 2010-11-04 05:40:27{advice}")
