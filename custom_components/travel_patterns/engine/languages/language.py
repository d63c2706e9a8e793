"""Writes numbers, lengths of time, dates and lists in a language, and fills in its templates.

A template's field is written by its value's type. `{trips:one trip|# trips}` picks a form by a
number, a list's length or a clock's hour, and `{seconds:dative}` picks `days_dative` for `days`.
"""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from string import Formatter

from .catalogues import CATALOGUES, CODES

_TWELVE_HOUR_LOCALES = {
    *(("en", region) for region in ("au", "ca", "in", "nz", "ph", "us")),
    *(("es", region) for region in ("419", "co", "mx", "us")),
}
_TWO_STOPS = re.compile(r"(?<=\w)\.\.(?=\s|$)")
_SOUND_OF_I = re.compile("h?[ií](?![aeo])", re.IGNORECASE)  # before which Spanish "y" is "e"


@dataclass(frozen=True)
class Language(Formatter):
    """One reader's language and clock. Times are shown in the zone that they come in."""

    code: str  # one of CODES
    twelve_hours: bool = False

    def text(self, key: str, /, **values: object) -> str:
        """Return a part of a notification, a form or the logbook, such as an alert's name."""
        return self.fill("texts", key, **values)

    def fill(self, part: str, key: str, /, **values: object) -> str:
        """Return one of the catalogue's templates, with its values."""
        return self.format(CATALOGUES[self.code][part][key], **values)

    def format(self, template: str, /, *args: object, **values: object) -> str:
        """Fill in a template. An abbreviation's full stop also ends its sentence."""
        return _TWO_STOPS.sub(".", self.vformat(template, args, values))

    def number(self, value: float, spec: str = "") -> str:
        """Return a number, by a format such as ".1f" or ".0%"."""
        digits = format(value, spec or "g").replace(".", self._form("decimal"))
        return self._form("percent", number=digits[:-1]) if spec.endswith("%") else digits

    def duration(self, seconds: float, case: str = "") -> str:
        """Return a length of time, no more exactly than a person cares."""
        if 0 < seconds < 120:
            return self._form("seconds", count=round(seconds))
        hours, minutes = divmod(round(seconds / 60), 60)
        if hours < 2:
            return self._form("minutes", count=60 * hours + minutes)
        if hours >= 48:
            return self._form(f"days_{case}" if case else "days", count=round(hours / 24))
        whole = self._form("hours", count=hours)
        return f"{whole} {self._form('minutes', count=minutes)}" if minutes else whole

    def clock(self, moment: time | datetime) -> str:
        """Return a time of day."""
        half = "_am" if moment.hour < 12 else "_pm"
        key = f"clock{half}" if self.twelve_hours else "clock"
        return self._form(key, hour=self._hour(moment), minute=moment.minute)

    def weekday(self, day: date) -> str:
        """Return the short name of a day of the week."""
        return self._form("weekdays").split()[day.weekday()]

    def month(self, day: date) -> str:
        """Return the short name of a month."""
        return self._form("months").split()[day.month - 1]

    def day(self, day: date) -> str:
        """Return a date. Its month is a word, which no reader can take for the day."""
        return self._form("date", day=day.day, month=self.month(day), year=day.year)

    def day_and_time(self, moment: datetime) -> str:
        """Return a moment with its weekday and date."""
        weekday, day, clock = self.weekday(moment), self.day(moment), self.clock(moment)
        return self._form("day_and_time", weekday=weekday, date=day, clock=clock)

    def listing(self, names: Iterable[str]) -> str:
        """Return "a, b and c"."""
        *others, last = names
        key = "and_i" if self.code == "es" and _SOUND_OF_I.match(last) else "and"
        return self._form(key, first=", ".join(others), last=last) if others else last

    def format_field(self, value: object, format_spec: str) -> str:
        """Write one field of a template."""
        if "|" not in format_spec:
            return self._write(value, format_spec)
        one, other = format_spec.split("|")
        return (one if self._is_singular(value) else other).replace("#", self._write(value, ""))

    def _write(self, value: object, spec: str) -> str:
        match value:
            case int() | float():
                return self.number(value, spec)
            case timedelta():
                return self.duration(value.total_seconds(), spec)
            case datetime():
                return self.day_and_time(value)
            case date():
                return self.day(value)
            case time():
                return self.clock(value)
            case list():
                return self.listing(value)
        return str(value)

    def _is_singular(self, value: object) -> bool:
        match value:
            case list():
                return len(value) == 1
            case time():
                return self._hour(value) == 1
            case int() | float() if self.code == "fr":
                return value < 2
        return value == 1

    def _hour(self, moment: time | datetime) -> int:
        return (moment.hour - 1) % 12 + 1 if self.twelve_hours else moment.hour

    def _form(self, key: str, **values: object) -> str:
        return CATALOGUES[self.code]["formats"][key].format_map(values)


def language_for(locale: str, twelve_hours: bool | None = None) -> Language:
    """Return the language of a code such as "de-CH", or English. Its region implies a clock."""
    code, *regions = re.split("[-_.]", locale.lower())
    if twelve_hours is None:
        twelve_hours = any((code, region) in _TWELVE_HOUR_LOCALES for region in regions)
    code = "de" if code == "gsw" else code  # Swiss German is written as German.
    return Language(code if code in CODES else "en", twelve_hours)


ENGLISH = Language("en")
