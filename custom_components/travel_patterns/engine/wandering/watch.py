"""Looks at the movement every ten seconds, and opens and closes bouts."""

import math
from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from ..history import History
from ..home import Home, Sensitivity
from ..learned import Learned
from ..records import AlertCleared, Record, WanderingEnded, WanderingStarted
from ..sensing.movement import Movement
from ..spans import Spans
from ..travel.classifier import Classifier
from ..units import Times
from .bout import CALM_SECONDS, Bout
from .cautious import LONGEST_BY_DAY, cautious_gains, is_unending, longest_excused
from .features import LOOK_EVERY, LOOKS_BACK
from .norm import MOST_GAIN, Norm
from .paths import pattern_between, rooms_between
from .reason import reason_for
from .spells import LONGEST_PAUSE, Suspicion, is_on_the_move, looks_between

_ALERT_AT = {Sensitivity.LOW: 1.7, Sensitivity.NORMAL: 1, Sensitivity.HIGH: 0.65}
_READS_BACK = LONGEST_BY_DAY + LOOKS_BACK
_NOTICING = 60  # seconds for which a bout may have gone on before the suspicion rises
_BLIND_PATIENCE = 900  # seconds for which a bout stays open while its rooms can't be seen


class Watch:
    """Adds up the suspicion of successive looks, and raises a bout when it is high enough.

    It reads the history, so it may catch up on hours at once and still conclude the same.
    """

    def __init__(self, history: History, classifier: Classifier) -> None:
        self._history = history
        self._classifier = classifier
        self._norm: Norm | None = None
        self.bout: Bout | None = None
        self.has_failed = False  # at the last looks
        self.alerts = 0  # since the norm was learned
        self._next_look = math.inf  # never, while at most one room is in use
        self._room_in_use: str | None = None  # that one
        self._suspicion = Suspicion()

    def configure(self, home: Home, learned: Learned) -> None:
        """Take up a changed home, or what has been learned of it."""
        norm = learned.norm_for(home)
        self.alerts = self.alerts if norm is self._norm else 0
        self._home, self._survey, self._norm = home, learned.survey, norm
        self._room_of = learned.survey.watched(home)
        self._visits = Spans.of(home.visits)
        self._alert_at = _ALERT_AT[home.sensitivity]
        self._room_in_use = None

    def resume(self, bout: Bout, now: float) -> None:
        """Carry on with a bout that a restart interrupted."""
        self.bout, self._history.interrupted_bout = bout, (bout.start, bout.last_seen)
        self.follow_clock(now)

    def follow_clock(self, now: float) -> None:
        """Look again from a time that may be much earlier or later than the last."""
        self._next_look = _look_from(now)
        if self.bout:
            self.bout = replace(self.bout, last_seen=min(now, self.bout.last_seen))

    def note_on(self, time: float, sensor: str) -> None:
        """Start looking, if a sensor that is on may put a second room in use."""
        if self._next_look == math.inf:
            room = self._room_of.get(sensor)
            if room is not None and room != self._room_in_use:
                self._next_look = _look_from(time)

    @property
    def wake_at(self) -> float:
        """Just after the first look that could open or close a bout. Earlier ones can wait."""
        missing = 0 if self.bout else self._alert_at - self._suspicion.level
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
            self.follow_clock(time)
            return
        self.has_failed = True
        movement = self._movement(first - _READS_BACK, time)
        yield from self._look(movement, first, self._next_look - LOOK_EVERY)
        self.has_failed = False
        if not self.bout and len(rooms := movement.rooms_in_use(time, LONGEST_PAUSE)) < 2:
            self._next_look, self._room_in_use = math.inf, rooms[0] if rooms else None

    def _look(self, movement: Movement, first: float, last: float) -> Iterator[Record]:
        looks = looks_between(movement, first - 1, last)
        looks = looks[~self._visits.cover(looks)]
        for look, gain, is_bout_like in zip(
            looks.tolist(), *self._judge(movement, looks), strict=True
        ):
            if self.bout:
                yield from self._close_if_over(self.bout, first, look)
                first = look
            if self.bout:
                self.bout = replace(self.bout, last_seen=look) if is_bout_like else self.bout
            elif self._suspicion.add(look, gain) >= self._alert_at and is_on_the_move(
                movement, look
            ):
                yield self._open(look)
                first = look
        if self.bout:
            yield from self._close_if_over(self.bout, first, last)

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

    def _open(self, now: float) -> WanderingStarted:
        since = self._suspicion.since
        movement, earliest = self._movement(since - _READS_BACK, now), since - _NOTICING
        if is_unending(movement, looks := np.array([now]), self._home)[0]:
            earliest = min(earliest, now - _NOTICING - longest_excused(looks, self._home)[0])
        signals = movement.signals
        start = min([since, *signals[signals >= earliest][:1].tolist()])
        self.bout = bout = self._describe(movement, start, now)
        self.alerts += 1
        reason = reason_for(bout, self._norm, self._home)
        return WanderingStarted(now, start, bout.pattern, bout.rooms, reason)

    def _close_if_over(self, bout: Bout, first: float, until: float) -> Iterator[Record]:
        for look in map(float, range(int(first), int(until) + 1, LOOK_EVERY)):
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
        return calm >= CALM_SECONDS and not any(
            all(
                self._history.was_blind(sensor, now - CALM_SECONDS, now)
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
