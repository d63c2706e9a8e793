"""Reads times in ISO 8601, and as spreadsheets write them back."""

import re
from collections.abc import Callable, Iterable
from datetime import date, datetime, time
from functools import cache, cached_property

from dateutil import parser

from ..errors import quoted

_DATE_AND_CLOCK = re.compile(r"(.*?\d)(?:T|[ ,]+)(\d\d?:\d\d)(:\d\d)?([^:].*)?")
_YEAR_LAST = re.compile(r"(?<![\d:])(\d\d?)[-/ ]+(\d\d?)[-/, ]+\d{4}")
_DOTTED = re.compile(r"\d\d?\. ?\d\d?\. ?\d{4}")
_MONTHS = 12
_YEARS = range(1970, 2200)
_SHORTEST_TIME = len("2010-11-04 05:40:27")


class SpelledTimes:
    """Parses the times of one log. Raises ValueError with the cause."""

    def __init__(
        self, all_times: Callable[[], Iterable[str]], *, needs_seconds: bool = True
    ) -> None:
        self._all_times, self._needs_seconds = all_times, needs_seconds
        self._date = cache(self._parse_date)

    def parse(self, text: str) -> datetime:
        """Return the time, with a zone if it names one."""
        text = " ".join(text.split())
        unreadable = ValueError(f"{quoted(text)} is not a date and time like 2010-11-04 05:40:27")
        if not (parts := _DATE_AND_CLOCK.fullmatch(text)):
            raise unreadable
        day, minutes, seconds, rest = parts.groups("")
        if not seconds and self._needs_seconds:
            raise ValueError(f"{quoted(text)} has no seconds, without which no walk can be seen")
        try:
            return datetime.combine(self._date(day), _parse_clock(minutes + seconds + rest))
        except (parser.ParserError, OverflowError):
            raise unreadable from None

    def _parse_date(self, text: str) -> date:
        if not re.search(r"\d{4}", text):
            raise ValueError(f"the date {quoted(text)} needs a year of four digits")
        day_first = bool(_DOTTED.search(text))
        if numbers := _YEAR_LAST.search(text):
            if self._day_first is None and int(numbers[1]) != int(numbers[2]):
                raise ValueError(
                    f"the date {quoted(text)} could be day first or month first: "
                    "write the dates as year-month-day"
                )
            day_first = bool(self._day_first)
        if re.fullmatch(r"\d{4}\D\d+\D\d+", text):  # never year, day, month
            try:
                return date(*map(int, re.split(r"\D", text)))
            except ValueError:
                raise parser.ParserError(text) from None
        # The parser fills in what is missing, so a whole date is one that needs no filling in.
        one, other = (
            parser.parse(text, default=datetime(2000, month, month), dayfirst=day_first).date()
            for month in (1, 3)
        )
        if one != other:
            raise parser.ParserError(text)
        return one

    @cached_property
    def _day_first(self) -> bool | None:
        """Settle 01/02/2024 by a date anywhere in the log that can be read only one way."""
        for text in self._all_times():
            numbers = _YEAR_LAST.search(text)
            if numbers and max(map(int, numbers.groups())) > _MONTHS:
                return int(numbers[1]) > _MONTHS
        return None


def parse_time(text: str, spelled: SpelledTimes) -> datetime:
    """Read a time in ISO 8601, which is quick, or as it is spelled."""
    try:
        moment = datetime.fromisoformat(text)
    except ValueError:
        moment = None
    # ISO 8601 would let the seconds be left out.
    if not moment or len(text) < _SHORTEST_TIME or text[13] != ":" or text[16] != ":":
        moment = spelled.parse(text)
    if moment.year not in _YEARS:
        raise ValueError(f"{quoted(text)} is not in a year from 1970 to 2199")
    return moment


def _parse_clock(text: str) -> time:
    if named := re.search(r"(?<![A-Z])(?![AP]M\b|UTC$|GMT$|Z$)[A-Z]+", text.upper()):
        raise ValueError(f"{quoted(named[0])} in a time is not clear: use an offset like +01:00")
    try:
        return time.fromisoformat(text)
    except ValueError:
        return parser.parse(text.upper()).timetz()
