"""Cuts a stream of motion signals into episodes, as in Gochoo's Algorithm 1."""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Self

from ..home import Home, SensorKind

PAPER_GAP = 10
# Ends a walk that never pauses, and keeps its record within what the recorder stores.
MOST_STEPS = 500


@dataclass(frozen=True, slots=True)
class Segmentation:
    """What counts as a location, and as an episode."""

    location_of: Mapping[str, str]  # by sensor; other sensors are passed over
    gap: float
    fewest_steps: int
    most_steps: float
    starts_in_held_room: bool

    @classmethod
    def by_room(cls, room_of: Mapping[str, str], gap: float) -> Self:
        """Fit the paper's idea to real homes, where one movement is a walk."""
        return cls(room_of, gap, 2, MOST_STEPS, starts_in_held_room=True)

    @classmethod
    def as_in_paper(cls, home: Home) -> Self:
        """Follow the paper to the letter, with each motion sensor a location."""
        sensors = {key: key for key, s in home.sensors.items() if s.kind is SensorKind.MOTION}
        return cls(sensors, PAPER_GAP, 3, math.inf, starts_in_held_room=False)


@dataclass(slots=True)
class Episode:
    """Signals with no long pause between them."""

    start: float
    end: float
    path: list[str]
    open_until: float  # a signal at this very moment still belongs to it


class Segmenter:
    """Holds the episode that is under way."""

    def __init__(self, segmentation: Segmentation) -> None:
        self.segmentation = segmentation
        self.episode: Episode | None = None

    @property
    def is_walking(self) -> bool:
        """Whether the episode is long enough to give a record."""
        return self.episode is not None and len(self.episode.path) >= self.segmentation.fewest_steps

    def is_over(self, time: float) -> bool:
        """Tell whether the episode must be closed before anything happens at `time`."""
        if (episode := self.episode) is None:
            return False
        # A clock that was set back must not hold the episode open until it has caught up.
        return not episode.end - self.segmentation.gap <= time <= episode.open_until

    def add_signal(self, time: float, sensor: str, held_sensor: str | None) -> None:
        """Start or extend the episode, which must not be over.

        A sensor that is still on can't report someone setting off, so a walk starts in its room.
        """
        if (location := self.segmentation.location_of.get(sensor)) is None:
            return
        if (episode := self.episode) is None:
            is_held = held_sensor and self.segmentation.starts_in_held_room
            origin = self.segmentation.location_of.get(held_sensor or "") if is_held else None
            episode = self.episode = Episode(time, time, [origin or location], time)
        if episode.path[-1] != location:
            episode.path.append(location)
        if time > episode.end:
            episode.end = time
        is_full = len(episode.path) >= self.segmentation.most_steps
        episode.open_until = episode.end if is_full else episode.end + self.segmentation.gap

    def close(self) -> Episode | None:
        """End the episode, and return it unless it was too short to be a walk."""
        walk, self.episode = self.episode if self.is_walking else None, None
        return walk
