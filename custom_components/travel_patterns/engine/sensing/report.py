"""What a home's sensors can show, and what would help most."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from enum import StrEnum

from ..home import Home
from ..records import Phrase
from .survey import Survey
from .timing import LONGEST_HOLD, QUICK_HOLD, Timing

_SLOW_HOLD = 20  # seconds; from here on, a quicker sensor brings alerts clearly sooner
_TOO_SLOW_HOLD = 120
_DAYS_TO_BE_SURE = 3


class Sight(StrEnum):
    """How much the sensors show."""

    LEARNING = "learning"
    PATTERNS = "patterns"  # wandering, and its pattern
    WANDERING = "wandering"  # but not its pattern
    LIMITED = "limited"  # wandering is seen late, or not at all


@dataclass(frozen=True, slots=True)
class SensorReport:
    """For the owner."""

    level: Sight
    advice: tuple[Phrase, ...]  # what the level means, then the most useful first
    timings: Mapping[str, Timing]  # of the sensors that have shown theirs
    episode_gap: float
    days_learned: float


def report_on(home: Home, survey: Survey, days_learned: float) -> SensorReport:
    """Judge a home's sensors."""
    timings = {
        sensor: habits.timing
        for sensor, habits in survey.habits.items()
        if habits.timing and sensor in home.sensors
    }
    level, summary = _sight(home, survey)
    advice = [Phrase(summary, {}), *_faults(home, survey), *_improvements(home, survey, timings)]
    if not days_learned and summary != "one_room":
        advice.insert(1, Phrase("cautious", {}))
    return SensorReport(level, tuple(advice), timings, survey.episode_gap(home), days_learned)


def _sight(home: Home, survey: Survey) -> tuple[Sight, str]:
    room_of = survey.room_of(home)
    timed = {room for sensor, room in room_of.items() if survey.hold(sensor)}
    if len(timed) < 2:
        if len(set(room_of.values())) < 2 or survey.days >= _DAYS_TO_BE_SURE:
            return Sight.LIMITED, "one_room"
        return Sight.LEARNING, "learning"
    heard = {room for sensor, room in room_of.items() if sensor not in survey.silent}
    doors = Counter(room for door in survey.doors for room in door)
    if len(heard) < 2 or any(doors[room] > 1 for room in set(room_of.values()) - heard):
        return Sight.LIMITED, "shows_gaps"
    holds = {room: t.hold for room, t in survey.timings(home).items() if room in timed}
    too_slow = [room for room, hold in holds.items() if hold > _TOO_SLOW_HOLD]
    if survey.hub in too_slow or 2 * len(too_slow) >= len(holds):
        return Sight.LIMITED, "shows_little"
    if max(holds.values()) <= QUICK_HOLD:
        return Sight.PATTERNS, "shows_patterns"
    return Sight.WANDERING, "shows_wandering"


def _faults(home: Home, survey: Survey) -> Iterator[Phrase]:
    locating = home.locating_sensors()
    habits = {sensor: each for sensor, each in survey.habits.items() if sensor in locating}
    if silent := [sensor for sensor in survey.silent if sensor in locating]:
        yield Phrase("silent", {"sensors": silent})
    if survey.days >= _DAYS_TO_BE_SURE:
        entered = {room for door in survey.doors for room in door}
        in_use = {room for s, room in survey.room_of(home).items() if survey.hold(s)}
        if entered and (cut_off := sorted(in_use - entered)):
            yield Phrase("cut_off", {"rooms": cut_off})
    for room, source in survey.echoes.items():
        yield Phrase("same_spot", {"rooms": [room, source]})
    for rooms in survey.overlaps:
        yield Phrase("overlap", {"rooms": list(rooms)})
    if sticking := [sensor for sensor, each in habits.items() if each.has_stuck]:
        yield Phrase("sticks", {"sensors": sticking})
    if survey.haunted:
        yield Phrase("ghosts", {"rooms": list(survey.haunted)})


def _improvements(home: Home, survey: Survey, timings: Mapping[str, Timing]) -> Iterator[Phrase]:
    if overlong := [sensor for sensor, timing in timings.items() if timing.hold > LONGEST_HOLD]:
        yield Phrase("overlong", {"sensors": overlong})
    slow = {s: timing for s, timing in timings.items() if _SLOW_HOLD < timing.hold <= LONGEST_HOLD}
    # An Aqara P1 as it comes, which reports every 30 s and clears 2 s later.
    settable = [s for s, (hold, blind) in slow.items() if 25 < blind < 35 and hold - blind < 5]
    if settable:
        yield Phrase("shorten_interval", {"sensors": settable})
    if others := [sensor for sensor in slow if sensor not in settable]:
        in_hub = [sensor for sensor in others if home.sensors[sensor].room == survey.hub]
        first = max(in_hub or others, key=lambda sensor: slow[sensor].hold)
        values = {"sensor": first, "seconds": round(slow[first].hold)}
        yield Phrase("slow_hub" if in_hub else "slow", values)
    if radars := [s for s, each in survey.habits.items() if each.is_radar and s in home.sensors]:
        yield Phrase("radar", {"sensors": radars})
