"""One home's episodes, as many of each pattern, and how the classifiers see them."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from random import Random
from statistics import fmean

from travel_patterns.engine.records import EpisodeRecord
from travel_patterns.engine.travel.image import IMAGE_SIZE, Rows, number_rows
from travel_patterns.engine.travel.rule import PATTERNS

from .features import Positions, distance_of, features_of


class TooFewError(Exception):
    """The episodes aren't enough for the protocol. The message is the cause."""


@dataclass(frozen=True, slots=True)
class Sample:
    """Episodes, with the home's positions if they are used, and the way of drawing them."""

    episodes: Sequence[EpisodeRecord]
    positions: Positions
    rows_of: Callable[[Sequence[str]], Rows] = number_rows

    @property
    def labels(self) -> list[int]:
        """The number of each episode's pattern, by the rule."""
        return [PATTERNS.index(episode.rule_pattern) for episode in self.episodes]

    def features(self) -> list[list[float]]:
        """Return a row of features for each episode."""
        return [
            list(features_of(episode.path, episode.end - episode.start, self.positions).values())
            for episode in self.episodes
        ]

    def part(self, indexes: Sequence[int]) -> "Sample":
        """Return some of the episodes."""
        return Sample([self.episodes[index] for index in indexes], self.positions, self.rows_of)


def draw_evenly(
    episodes: Sequence[EpisodeRecord], fewest: int, most: int, seed: int
) -> list[EpisodeRecord]:
    """Draw as many of each pattern as the rarest allows, without replacement."""
    classes = {p: [episode for episode in episodes if episode.rule_pattern is p] for p in PATTERNS}
    if rare := [f"{len(found)} {p}" for p, found in classes.items() if len(found) < fewest]:
        raise TooFewError(
            f"has too few episodes: {', '.join(rare)}, where {fewest} folds need {fewest} of each "
            "pattern. Use a longer log, or one from sensors that go off within seconds"
        )
    count, rng = min(most, *map(len, classes.values())), Random(seed)
    return [episode for found in classes.values() for episode in rng.sample(found, count)]


def in_mean_movements(positions: Positions, episodes: Sequence[EpisodeRecord]) -> Positions:
    """Make the unit the home's own mean movement, since each home file has another."""
    unit = fmean(distance_of(e.path, positions) / (len(e.path) - 1) for e in episodes) or 1
    return {sensor: (x / unit, y / unit) for sensor, (x, y) in positions.items()}


def sensor_rows(sensors: Sequence[str]) -> Callable[[Sequence[str]], Rows]:
    """Give M008 the eighth row, as the paper does. Other ids get theirs in alphabetical order."""
    row_of: Mapping[str, int] = {
        sensor: int(number[1]) - 1
        for sensor in sensors
        if (number := re.fullmatch(r"\D*(\d{1,9})", sensor))
    }
    if len(set(row_of.values()) & set(range(IMAGE_SIZE))) < len(sensors):
        row_of = {sensor: row for row, sensor in enumerate(sorted(sensors, key=str.casefold))}
    return lambda path: tuple([row_of[sensor] for sensor in path])
