"""Looks at the movement every ten seconds, and opens and closes bouts."""

import math
from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from ..history import History, Times
from ..home import Home, Sensitivity
from ..learned import Learned
from ..readings import Reading
from ..records import AlertCleared, Record, WanderingEnded, WanderingStarted
from ..sensing.movement import Movement
from ..spans import Spans
from ..travel.classifier import Classifier
from .bout import Bout
from .cautious import LONGEST_BY_DAY, cautious_gains, is_unending, longest_excused
from .features import LOOK_EVERY, LOOKS_BACK
from .norm import MOST_GAIN
from .paths import pattern_between, rooms_between
from .reason import reason_for
from .spells import LONGEST_PAUSE, is_on_the_move, looks_between

_ALERT_AT = {Sensitivity.LOW: 1.7, Sensitivity.NORMAL: 1, Sensitivity.HIGH: 0.65}
_READS_BACK = LONGEST_BY_DAY + LOOKS_BACK
_NOTICING = 60  # seconds for which a bout may have gone on before the suspicion rises
_CALM = 150  # seconds that end a bout
_BLIND_PATIENCE = 900  # seconds for which a bout stays open while its rooms can't be seen


class Watch:
    """Adds up the suspicion of successive looks, and raises a bout when it is high enough.

    It reads the history, so it may catch up on hours at once and still conclude the same.
    """

    def __init__(self, history: History, classifier: Classifier) -> None:
        self._history = history
        self._classifier = classifier
        self.bout: Bout | None = None
        self._last_on: dict[str, float] = {}  # by sensor; infinity while it is on
        self._next_look = math.inf  # never, while at most one room is in use
        self._last_look = -math.inf
        self._suspicion = 0.0
        self._suspect_since = 0.0

    def configure(self, home: Home, learned: Learned) -> None:
        """Take up a changed home, or what has been learned of it."""
        self._home, self._survey, self._norm = home, learned.survey, learned.norm_for(home)
        self._room_of = learned.survey.watched(home)
        self._visits = Spans.of(home.visits)
        self._last_on = {s: time for s, time in self._last_on.items() if s in home.sensors}

    def resume(self, bout: Bout, now: float) -> None:
        """Carry on with a bout that a restart interrupted."""
        self.bout, self._next_look = bout, _look_from(now)
        self._history.interrupted_bout = bout.start, bout.last_seen

    def observe(self, reading: Reading) -> None:
        """Note a reading, and start looking if it puts a second room in use."""
        time, sensor, is_on = reading
        if is_on:
            self._last_on[sensor] = math.inf
            if self._next_look == math.inf and self._is_astir(time):
                self._next_look = _look_from(time)
        elif self._last_on.get(sensor) == math.inf:
            self._last_on[sensor] = time

    @property
    def wake_at(self) -> float:
        """Just after the first look that could open or close a bout. Earlier ones can wait."""
        missing = 0 if self.bout else _ALERT_AT[self._home.sensitivity] - self._suspicion
        look = self._next_look + LOOK_EVERY * max(0, math.ceil(missing / MOST_GAIN) - 1)
        return math.nextafter(look, math.inf)

    def is_due(self, time: float) -> bool:
        """Tell whether there are looks to take, or the clock was set back."""
        if self._next_look == math.inf:
            return False
        return time >= self.wake_at or time < self._next_look - LOOKS_BACK

    def advance(self, time: float) -> Iterator[Record]:
        """Take the looks before `time`. One at that very moment may yet get more readings."""
        if time <= self._next_look and not self.is_due(time):
            return
        first, self._next_look = self._next_look, _look_from(time)
        if time < first:
            self._forget_the_future(time)
            return
        last = self._next_look - LOOK_EVERY
        movement = self._movement(first - _READS_BACK, last)
        looks = looks_between(movement, first - 1, last)
        looks = looks[~self._visits.cover(looks)]
        gains, are_bout_like = self._judge(movement, looks)
        are_moving = is_on_the_move(movement, looks).tolist()
        for look, gain, is_bout_like, is_moving in zip(
            looks.tolist(), gains, are_bout_like, are_moving, strict=True
        ):
            if self.bout:
                yield from self._close_if_over(self.bout, first, look)
                first = look
            if self.bout and is_bout_like:
                self.bout = replace(self.bout, last_seen=look)
            elif not self.bout and self._is_suspicion_enough(look, gain) and is_moving:
                yield self._open(look)
                first = look
        if self.bout:
            yield from self._close_if_over(self.bout, first, last)
        if not self.bout and not self._is_astir(time):
            self._next_look = math.inf

    def _is_astir(self, time: float) -> bool:
        since, last_on = time - LONGEST_PAUSE, self._last_on
        return len({r for s, r in self._room_of.items() if last_on.get(s, since) > since}) > 1

    def _forget_the_future(self, time: float) -> None:
        self._last_on = {s: last for s, last in self._last_on.items() if last == math.inf}
        if self.bout:
            self.bout = replace(self.bout, last_seen=min(time, self.bout.last_seen))

    def _movement(self, since: float, until: float) -> Movement:
        return self._survey.movement(self._history, self._home, since, until)

    def _judge(self, movement: Movement, looks: Times) -> tuple[list[float], list[bool]]:
        if not len(looks):
            return [], []
        if self._norm:
            evidence = self._norm.log_odds(movement, looks, self._home)
            evidence[is_unending(movement, looks, self._home)] = math.inf
            gains = self._norm.gains(evidence)
        else:
            evidence = gains = cautious_gains(movement, looks, self._home, self._classifier)
        return gains.tolist(), (evidence > 0).tolist()

    def _is_suspicion_enough(self, look: float, gain: float) -> bool:
        if look != self._last_look + LOOK_EVERY or not self._suspicion:
            self._suspicion, self._suspect_since = 0, look
        self._last_look, self._suspicion = look, max(0, self._suspicion + gain)
        return self._suspicion >= _ALERT_AT[self._home.sensitivity]

    def _open(self, now: float) -> WanderingStarted:
        movement = self._movement(self._suspect_since - _READS_BACK, now)
        earliest = self._suspect_since - _NOTICING
        if is_unending(movement, looks := np.array([now]), self._home)[0]:
            earliest = min(earliest, now - _NOTICING - longest_excused(looks, self._home)[0])
        signals = movement.signals
        start = min([self._suspect_since, *signals[signals >= earliest][:1].tolist()])
        self.bout = bout = self._describe(movement, start, now)
        reason = reason_for(bout, self._norm, self._home)
        return WanderingStarted(now, start, bout.pattern, bout.rooms, reason)

    def _close_if_over(self, bout: Bout, first: float, until: float) -> Iterator[Record]:
        for look in np.arange(first, until + 1, LOOK_EVERY).tolist():
            if self._is_over(bout, look):
                self.bout = None
                if bout.last_seen > bout.start and set(bout.rooms) <= set(self._room_of.values()):
                    movement = self._movement(bout.start, bout.last_seen)
                    bout = self._describe(movement, bout.start, _last_motion(movement, bout))
                end = max(bout.start, bout.last_seen)
                yield WanderingEnded(look, bout.start, end, bout.pattern, bout.rooms)
                yield AlertCleared(look, WanderingStarted.type, bout.start)
                return

    def _is_over(self, bout: Bout, now: float) -> bool:
        calm = now - bout.last_seen
        if calm >= _BLIND_PATIENCE or any(a <= now < b for a, b in self._home.visits):
            return True
        return calm >= _CALM and not any(
            all(
                self._history.was_blind(sensor, now - _CALM, now)
                for sensor, its_room in self._room_of.items()
                if its_room == room
            )
            for room in bout.rooms
        )

    def _describe(self, movement: Movement, start: float, end: float) -> Bout:
        pattern = pattern_between(movement, start, end, self._classifier)
        return Bout(start, end, rooms_between(movement, start, end), pattern)


def _look_from(time: float) -> float:
    return math.ceil(time / LOOK_EVERY) * float(LOOK_EVERY)


def _last_motion(movement: Movement, bout: Bout) -> float:
    """The looks lag behind the walking, which was over when the last room but one fell still."""
    ends = sorted(
        end if (end := float(spans.ends[-1])) > bout.last_seen else end - hold
        for spans, (hold, _) in zip(movement.spans.values(), movement.timings.values(), strict=True)
    )
    return min(bout.last_seen, ends[-2]) if ends[-2] > bout.start else bout.last_seen
