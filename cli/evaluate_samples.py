"""Turns logs into the samples that `evaluate` works on, and says what went into them."""

import re
from argparse import ArgumentTypeError
from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from datetime import date, datetime
from pathlib import Path
from typing import NamedTuple

from travel_patterns.engine.records import EpisodeRecord
from travel_patterns.engine.travel.episodes import Segmentation
from travel_patterns.engine.travel.image import IMAGE_SIZE, number_rows
from travel_patterns.engine.travel.rule import PATTERNS
from travel_patterns.training.evaluation.features import Positions
from travel_patterns.training.evaluation.sample import Sample, in_mean_movements, sensor_rows
from travel_patterns.training.evaluation.visitors import find_visitor_days

from .episodes import episodes_of
from .logs.log import Log, some

type Say = Callable[[str], None]
type Periods = Sequence[tuple[date, date]]  # each with its first and last day


class Source(NamedTuple):
    """What is used of one log."""

    path: Path
    episodes: list[EpisodeRecord]
    sensors: list[str]
    positions: Positions  # of those sensors that have one


def periods(text: str) -> Periods:
    """Read an argument that lists days."""
    if text.strip().lower() == "none":
        return []
    listed = []
    for item in re.findall(r"[^\s,;]+", text) or [text]:
        first, _, last = item.partition("..")
        try:
            listed.append((date.fromisoformat(first), date.fromisoformat(last or first)))
        except ValueError:
            example = "a day like 2011-03-05, days like 2011-03-05..2011-03-09, or 'none'"
            raise ArgumentTypeError(f"{item!r} is not {example}") from None
        if listed[-1][1] < listed[-1][0]:
            raise ArgumentTypeError(f"{item!r} ends before it starts")
    return listed


def read_source(path: Path, home: Path | None, visits: Periods | None, say: Say) -> Source:
    """Cut a log as the paper does. Unless the visits are listed, they are found in it."""
    log = Log(path, home)
    log.print_notes()
    by_day: defaultdict[date, list[EpisodeRecord]] = defaultdict(list)
    for episode in episodes_of(log, paper=True):
        by_day[datetime.fromtimestamp(episode.start, log.home.time_zone).date()].append(episode)
    if visits is None:
        visited = find_visitor_days({day: [e.path for e in each] for day, each in by_day.items()})
    else:
        visited = {day for day in by_day if any(first <= day <= last for first, last in visits)}
    kept = [episode for day, each in by_day.items() if day not in visited for episode in each]
    how = "found in the log" if visits is None else "as listed"
    dates = f": {', '.join(map(str, sorted(visited)))}" if visited else ""
    say(f"{path}: left out {len(visited)} of {len(by_day)} days for visitors, {how}{dates}.")
    counts = Counter(episode.rule_pattern for episode in kept)
    say(f"{len(kept):,} episodes: {', '.join(f'{counts[p]:,} {p}' for p in PATTERNS)}.")
    moving = {sensor for episode in kept for sensor in episode.path}
    sensors = [s for s in Segmentation.as_in_paper(log.home).location_of if s in moving]
    placed = {s: position for s in sensors if (position := log.home.sensors[s].position)}
    return Source(path, kept, sensors, placed)


def uses_positions(sources: Sequence[Source], say: Say) -> bool:
    """Tell whether every sensor has coordinates."""
    for source in sources:
        if unplaced := [sensor for sensor in source.sensors if sensor not in source.positions]:
            say(
                f"F3 and F4 (distance and speed) are left out, as no home file gives x and y "
                f"for {some(unplaced)} of {source.path}."
            )
            return False
    return True


def uses_sensor_rows(sources: Sequence[Source], wanted: str, say: Say) -> bool:
    """Tell whether the images get the paper's rows."""
    most = max(len(source.sensors) for source in sources)
    if wanted == "sensors" and most <= IMAGE_SIZE:
        say("The images have a row for each sensor, as in the paper.")
        return True
    why = f", as {most} sensors don't fit {IMAGE_SIZE} rows" if wanted == "sensors" else ""
    say(f"The images have their rows by first appearance{why}.")
    return False


def as_samples(sources: Sequence[Source], *, placed: bool, by_sensor: bool) -> list[Sample]:
    """Show all the sources to the classifiers in the same way."""
    samples = []
    for _, episodes, sensors, positions in sources:
        if placed and len(sources) > 1:
            positions = in_mean_movements(positions, episodes)
        rows_of = sensor_rows(sensors) if by_sensor else number_rows
        samples.append(Sample(episodes, positions if placed else {}, rows_of))
    return samples
