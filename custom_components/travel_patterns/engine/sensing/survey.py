"""All that is known of a home's sensors and plan, and how the engine reads them accordingly."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np

from ..history import History
from ..home import DEFAULT_GAP, Home
from ..units import DAY
from .habits import Habits, study_habits
from .layout import study_layout
from .movement import Movement, read_movement, room_timings
from .phantoms import find_echoes, find_haunted
from .timing import LONGEST_HOLD, Timing, is_another_hold

KEPT_WITH = 0.5  # of its days: what is known outlives an absence that has emptied the history

_CLEARS_IN_TIME = 6  # seconds of hold
_SILENT_DAYS = 3  # on which other sensors saw movement
_MERE_ECHO = 0.7  # of a room's signals
_LIKELY_DOOR = 0.45
# A new or changed sensor makes the days before it misleading once it sees this much.
_TELLING_SIGNALS, _TELLING_SHARE = 40, 0.1


@dataclass(frozen=True, slots=True)
class Survey:
    """Rooms are known by id, and sensors may have come or gone since it was made."""

    habits: Mapping[str, Habits] = field(default_factory=dict)
    echoes: Mapping[str, str] = field(default_factory=dict)  # room: the room that it repeats
    overlaps: tuple[tuple[str, str], ...] = ()  # rooms whose sensors share just some spot
    silent: tuple[str, ...] = ()  # sensors
    haunted: tuple[str, ...] = ()  # rooms that go on with nobody there
    hub: str | None = None
    doors: tuple[tuple[str, str], ...] = ()
    days: float = 0  # with any movement

    def room_of(self, home: Home) -> dict[str, str]:
        """Return the room of each sensor worth reading. Overlapping rooms count as one."""
        locating = home.locating_sensors()
        usable = {s: room for s, room in locating.items() if self.hold(s) <= LONGEST_HOLD}
        rooms = set(usable.values())
        return {
            sensor: source if (source := self.echoes.get(room, room)) in rooms else room
            for sensor, room in locating.items()
            if sensor in usable or room not in rooms
        }

    def watched(self, home: Home) -> dict[str, str]:
        """Return those of them that clear soon enough to say anything of wandering."""
        return {s: room for s, room in self.room_of(home).items() if self.hold(s) <= LONGEST_HOLD}

    def hold(self, sensor: str) -> float:
        """Return a sensor's hold, or 0 if it hasn't shown it."""
        timing = self.habits.get(sensor, Habits()).timing
        return timing.hold if timing else 0

    def episode_gap(self, home: Home) -> float:
        """Allow for crossing one more room unseen where sensors are still on from last time."""
        if home.episode_gap:
            return home.episode_gap
        holds = [hold for sensor in self.room_of(home) if (hold := self.hold(sensor))]
        typical = float(np.median(holds)) if holds else 0
        return DEFAULT_GAP + round(min(DEFAULT_GAP, max(0, typical - _CLEARS_IN_TIME)))

    def timings(self, home: Home) -> dict[str, Timing]:
        """Return each room's timing."""
        return room_timings(self.room_of(home), self.habits)

    def has_timings_of(self, earlier: "Survey") -> bool:
        """Tell whether no sensor has been set to another hold, or replaced, since then."""
        holds = ((self.hold(sensor), earlier.hold(sensor)) for sensor in self.habits)
        return not any(now and then and is_another_hold(now, then) for now, then in holds)

    def movement(self, history: History, home: Home, since: float, until: float) -> Movement:
        """Return what the rooms saw in a period."""
        return read_movement(history, self.watched(home), self.habits, since, until)

    def unchanged_since(self, history: History, home: Home, now: float) -> float:
        """Return since when the sensors have been what they are now."""
        signals = [history.on_intervals(s, -math.inf, now).starts for s in self.room_of(home)]
        every_signal = np.sort(np.concatenate([np.empty(0), *signals]))
        since = -math.inf
        for habits in (self.habits[sensor] for sensor in self.room_of(home)):
            all_since = len(every_signal) - every_signal.searchsorted(habits.since)
            if habits.signals >= max(_TELLING_SIGNALS, _TELLING_SHARE * all_since):
                since = max(since, habits.since)
        return since

    def is_outdated(self, history: History, home: Home, now: float) -> bool:
        """Tell whether a sensor behaves otherwise now. The plan changes far more slowly."""
        today = _survey_sensors(history, home, now, self)
        return (
            today.silent != self.silent
            or _oddities(today) != _oddities(self)
            or not today.has_timings_of(self)
        )

    def as_json(self) -> dict[str, Any]:
        """Return the stored form."""
        return {
            "habits": {sensor: habits.as_json() for sensor, habits in self.habits.items()},
            "echoes": dict(self.echoes),
            "overlaps": [list(pair) for pair in self.overlaps],
            "silent": list(self.silent),
            "haunted": list(self.haunted),
            "hub": self.hub,
            "doors": [list(door) for door in self.doors],
            "days": self.days,
        }


def _oddities(survey: Survey) -> dict[str, tuple[bool, bool, bool]]:
    return {s: (not h.timing, h.is_radar, h.has_stuck) for s, h in survey.habits.items()}


def _survey_sensors(history: History, home: Home, now: float, earlier: Survey) -> Survey:
    intervals = {s: history.on_intervals(s, -math.inf, now) for s in home.locating_sensors()}
    habits = {sensor: study_habits(each) for sensor, each in intervals.items()}
    for sensor in habits.keys() & earlier.habits.keys():
        # A long absence empties the history, but the sensors are the same.
        if habits[sensor].signals < min(earlier.habits[sensor].signals, _TELLING_SIGNALS):
            habits[sensor] = earlier.habits[sensor]
    signals = {sensor: each.starts[each.began_seen] for sensor, each in intervals.items()}

    def is_silent(sensor: str) -> bool:
        heard_at = signals[sensor][-1] if len(signals[sensor]) else history.first_seen(sensor)
        if now - heard_at < (_SILENT_DAYS - 1) * DAY:
            return False
        later = np.concatenate([times[times > heard_at] for times in signals.values()])
        return len(np.unique(later // DAY)) > _SILENT_DAYS

    return Survey(habits, silent=tuple(filter(is_silent, signals)))


def survey_home(history: History, home: Home, now: float, earlier: Survey) -> Survey:
    """Study all that is remembered."""
    survey = _survey_sensors(history, home, now, earlier)
    movement = survey.movement(history, home, -math.inf, now)
    if movement.days(now) < KEPT_WITH * earlier.days and survey.habits.keys() == {*earlier.habits}:
        return replace(earlier, habits=survey.habits, silent=survey.silent)
    if not len(movement.steps[0]):
        return survey
    echoes: dict[str, str] = {}
    overlaps: set[tuple[str, str]] = set()
    for room, source, share in sorted(find_echoes(movement), key=lambda echo: -echo[2]):
        if room in echoes or source in echoes:
            continue
        if share >= _MERE_ECHO and room not in echoes.values():
            echoes[room] = source
        else:
            overlaps.add((min(room, source), max(room, source)))
    survey = replace(survey, echoes=echoes, overlaps=tuple(sorted(overlaps)))
    if echoes:
        movement = survey.movement(history, home, -math.inf, now)
    days, rooms, layout = movement.days(now), list(movement.spans), study_layout(movement)
    doors = np.argwhere(np.triu(layout.door_chances) > _LIKELY_DOOR)
    return replace(
        survey,
        haunted=tuple(find_haunted(movement, days)),
        hub=rooms[layout.hub],
        doors=tuple((rooms[one], rooms[other]) for one, other in doors),
        days=days,
    )
