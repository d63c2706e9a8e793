"""Names an activity after its room and its time of day."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Self

import numpy as np

from ..languages import ENGLISH, Language
from ..units import Times
from ..wording import NameOf

ANY_TIME = "any_time"

# The first and the last hour, narrowest first.
_PARTS_OF_DAY = {
    "early_morning": (5, 8),
    "midday": (11, 14),
    "late_evening": (21, 24),
    "morning": (6, 11),
    "afternoon": (12, 17),
    "evening": (17, 23),
    "night": (22, 30),
    "morning_and_midday": (6, 14),
    "afternoon_and_evening": (12, 23),
    "daytime": (6, 19),
    "day_and_evening": (6, 23),
}
# The share of its time that a part must hold. A name is slow to change.
_TO_KEEP, _TO_GIVE, _TO_REPLACE = 0.65, 0.8, 0.9


@dataclass(frozen=True, slots=True)
class Title:
    """A name before it is worded."""

    room: str
    part_of_day: str
    sign: str | None = None  # the sensor that tells it from others of the same room and time
    number: int = 1
    other_room: str | None = None  # where much of its time is spent too

    def word(self, name_of: NameOf, language: Language = ENGLISH) -> str:
        """Return what a person reads, such as "Kitchen, early morning"."""
        room = language.listing(map(name_of, filter(None, (self.room, self.other_room))))
        when = language.fill("words", self.part_of_day)
        sign = f" ({name_of(self.sign)})" if self.sign else ""
        number = f" {self.number}" if self.number > 1 else ""
        return f"{room[:1].upper()}{room[1:]}, {when}{sign}{number}"

    def renamed(self, names: Mapping[str, str]) -> Self:
        """Give its rooms and its sign other ids."""
        sign, other = (each and names.get(each, each) for each in (self.sign, self.other_room))
        return replace(self, room=names.get(self.room, self.room), sign=sign, other_room=other)


def part_of_day(minutes_by_hour: Sequence[float], before: str | None) -> str:
    """Return the narrowest part of the day that holds most of an activity's time."""
    minutes: Times = np.tile(minutes_by_hour, 2)
    for part, (first, last) in _PARTS_OF_DAY.items():
        share = _TO_KEEP if part == before else _TO_REPLACE if before else _TO_GIVE
        if minutes[first : last + 1].sum() >= share * sum(minutes_by_hour) > 0:
            return part
    is_outgrown = before not in {None, ANY_TIME}
    return part_of_day(minutes_by_hour, None) if is_outgrown else ANY_TIME


def told_apart(titles: Sequence[Title], before: Sequence[Title | None]) -> list[Title]:
    """Make the titles distinct. Each comes with its sign, which only a namesake keeps."""
    kept = [
        old if old and replace(old, sign=new.sign, number=new.number) == new else None
        for new, old in zip(titles, before, strict=True)
    ]
    given: dict[int, Title] = {}
    for index in sorted(range(len(titles)), key=lambda index: kept[index] is None):
        title = kept[index] or replace(titles[index], sign=None)
        if title in given.values():
            title = titles[index]
        while title in given.values():
            title = replace(title, number=title.number + 1)
        given[index] = title
    return [given[index] for index in range(len(titles))]
