"""The activities that a home has learned."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass, replace
from functools import cached_property
from typing import Any, Self

import numpy as np

from ..stored import read
from .context import Context, Features
from .events import Source
from .naming import Title
from .usual import Usual


@dataclass(frozen=True, slots=True)
class Activity:
    """One cluster of the flock."""

    id: str
    representative: tuple[float, ...]  # the mean of its events' features
    title: Title
    patience: float  # the seconds without movement through which it goes on
    usual: Usual
    standing: int  # goes up when a flock forms it, and down when none does

    @property
    def name(self) -> str:
        """Its title, with rooms and sensors called by their ids."""
        return self.title.word(str)


@dataclass(frozen=True)
class Repertoire:
    """Replaced as a whole by each learning."""

    context: Context
    activities: tuple[Activity, ...]  # those that take the most time first
    dormant: tuple[Activity, ...]  # found earlier, and kept so that they come back with their ids
    ids_given: int
    time: float
    days: int  # with movement, that it was learned from

    @cached_property
    def representatives(self) -> Features:
        """A row for each activity."""
        return np.array([activity.representative for activity in self.activities], np.float32)

    @property
    def rooms(self) -> dict[str, str]:
        """The main room of each activity, by its id."""
        return {activity.id: activity.title.room for activity in self.activities}

    def get(self, activity_id: str | None) -> Activity | None:
        """Find an activity, even a dormant one."""
        return next((a for a in self.activities + self.dormant if a.id == activity_id), None)

    def renamed(self, names: Mapping[str, str]) -> Self:
        """Give sensors other ids. A sensor without an area lends its id to its room."""

        def retitled(activities: tuple[Activity, ...]) -> tuple[Activity, ...]:
            return tuple(replace(each, title=each.title.renamed(names)) for each in activities)

        sources = tuple(
            Source(
                names.get(key, key),
                replace(sensor, room=names.get(sensor.room, sensor.room)),
                *rest,
            )
            for key, sensor, *rest in self.context.sources
        )
        return replace(
            self,
            context=replace(self.context, sources=sources),
            activities=retitled(self.activities),
            dormant=retitled(self.dormant),
        )

    def as_json(self) -> dict[str, Any]:
        """Return the stored form."""
        return {
            "context": self.context.as_json(),
            "activities": [asdict(activity) for activity in self.activities],
            "dormant": [asdict(activity) for activity in self.dormant],
            "ids_given": self.ids_given,
            "time": self.time,
            "days": self.days,
        }

    @classmethod
    def from_json(cls, stored: Mapping[str, Any]) -> Self:
        """Read the stored form."""
        fields = {name: value for name, value in stored.items() if name != "context"}
        repertoire = read(cls, {**fields, "context": {"sources": []}})
        return replace(repertoire, context=Context.from_json(stored["context"]))
