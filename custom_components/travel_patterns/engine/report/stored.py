"""Records in their stored form, and what a reader calls the things in them."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any

from ..care.trends import ACTIVITY
from ..languages import Language
from ..wording import word

type Stored = Mapping[str, Any]
type Records = defaultdict[str, list[Stored]]  # by type, and each type's in time order


def by_type(records: Iterable[Stored]) -> Records:
    """Sort records that come in time order."""
    sorted_: Records = defaultdict(list)
    for record in records:
        sorted_[record["type"]].append(record)
    return sorted_


@dataclass(frozen=True)
class Names:
    """The present names, in a copy that any thread may read."""

    language: Language
    places: Mapping[str, str] = field(default_factory=dict)  # of rooms and sensors, by id
    activities: Mapping[str, str] = field(default_factory=dict)

    def place(self, key: str) -> str:
        """Return the name of a room or a sensor, or its id if it is gone."""
        return self.places.get(key, key)

    def of_measure(self, measure: str) -> str | None:
        """Return the name of the activity that a daily figure counts, if it is one."""
        is_activity = measure.startswith(ACTIVITY)
        return self.activities.get(measure.removeprefix(ACTIVITY)) if is_activity else None

    def reason(self, record: Stored) -> str:
        """Return the sentence of an alert or a notice."""
        values = record["reason_values"]
        if name := self.of_measure(record.get("measure", "")):
            values = {**values, "name": name}
        try:
            return word(record["reason_key"], values, self.place, self.language)
        except (LookupError, TypeError, ValueError):  # An alert without it is better than none.
            return self.language.text("no_reason")
