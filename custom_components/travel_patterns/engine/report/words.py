"""The report's texts and numbers, in its reader's language."""

import json
from datetime import datetime, time, tzinfo
from importlib.resources import files

from ..care.trends import ACTIVITY, PACE
from ..languages import CODES
from .days import MINUTES_A_DAY
from .stored import Names

TEXTS: dict[str, dict[str, str]] = {
    code: json.loads(files(__package__).joinpath(f"{code}.json").read_bytes()) for code in CODES
}
# In the order in which they are shown. Activities follow.
MEASURES = (
    "active_minutes",
    "walks",
    PACE,
    "sleep_minutes",
    "night_trips",
    "out_minutes",
    "outings",
    "wandering_minutes",
    "visitor_minutes",
    "share_direct",
    "share_pacing",
    "share_lapping",
    "share_random",
)

_SHOWN_IN_HOURS = 120  # minutes, and more


def unit_of(measure: str) -> str:
    """Return "minutes", "seconds", "share" or "count"."""
    if measure.endswith("_minutes") or measure.startswith(ACTIVITY):
        return "minutes"
    return "seconds" if measure == PACE else "share" if measure.startswith("share_") else "count"


class Words:
    """Call it with a text's key and values."""

    def __init__(self, names: Names, zone: tzinfo) -> None:
        self.names, self.language, self._zone = names, names.language, zone

    def __call__(self, key: str, /, **values: object) -> str:
        """Return one of the report's texts."""
        return self.language.format(TEXTS[self.language.code][key], **values)

    def in_order(self, measures: list[str]) -> list[str]:
        """Return those that have a name, as they are shown."""
        activities = sorted(filter(self.names.of_measure, measures), key=self.measure)
        return [*(measure for measure in MEASURES if measure in measures), *activities]

    def measure(self, measure: str) -> str:
        """Return what a daily figure is called."""
        return self.names.of_measure(measure) or self(measure)

    def value(self, measure: str, value: float) -> str:
        """Return a figure with its unit, no more exactly than it is known."""
        language, rounded = self.language, round(value, 1 if value < 10 else None)
        match unit_of(measure):
            case "minutes" if value >= _SHOWN_IN_HOURS:
                return language.duration(60 * value)
            case "minutes" | "seconds" as unit:
                return language.fill("formats", unit, count=rounded)
            case "share":
                return language.number(value, ".0%")
        return language.number(rounded)

    def clock(self, minute: int) -> str:
        """Return a time of day, from minutes after midnight."""
        return self.language.clock(time(*divmod(minute % MINUTES_A_DAY, 60)))

    def moment(self, moment: float) -> str:
        """Return a moment with its date, on the home's clock."""
        return self.language.day_and_time(datetime.fromtimestamp(moment, self._zone))
