"""A holiday or a stay in hospital, and the resident's return from it."""

from dataclasses import dataclass, field

from ..history import REMEMBERED_SECONDS
from ..records import AwayEnded, AwayStarted, Return
from ..units import DAY, HOUR, MINUTE
from .state import NEVER, State

_GONE_OUT, _GONE_UNSEEN = 3 * HOUR, 12 * HOUR
# Someone who waters the plants or cleans is gone sooner.
_STAYED, _SLOTS, _SLOT = 3 * HOUR, 8, 10 * MINUTE


@dataclass
class Absence(State):
    """Its start and end are the owner's, so they don't follow a clock that is set."""

    start: float | None = None  # of the last one that was taken up
    until: float | None = None
    is_on: bool = False
    has_left: bool = False
    arrived_at: float = NEVER
    slot: int = 0
    slots: int = 0  # with movement, since the arrival
    past: list[tuple[float, float]] = field(default_factory=list)  # starts and ends


class Away:
    """Follows the owner's setting, and may end it early."""

    def __init__(self) -> None:
        self.state = Absence()

    def review(
        self, now: float, setting: tuple[float, float] | None
    ) -> AwayStarted | AwayEnded | None:
        """Begin or end it, if the setting and the time say so."""
        state = self.state
        if state.is_on:
            if setting is None:
                return self._end(now, Return.CANCELLED)
            if now >= setting[1]:
                return self._end(now, Return.DATE)
            if setting != (state.start, state.until):
                state.past = state.past if setting[0] == state.start else self.spans(now)
                state.start, state.until = setting
                return AwayStarted(now, *setting)
            has_stayed = state.slots >= _SLOTS and state.slot * _SLOT - state.arrived_at >= _STAYED
            if has_stayed and (state.has_left or state.slot * _SLOT - setting[0] > DAY):
                return self._end(now, Return.BACK)
        elif setting and setting != (state.start, state.until) and setting[0] <= now < setting[1]:
            self.state = Absence(*setting, is_on=True, past=state.past)
            return AwayStarted(now, *setting)
        return None

    def note_movement(self, time: float, pause: float, *, was_out: bool, was_in_bed: bool) -> None:
        """Note a sign of someone, after a pause of so many seconds."""
        state = self.state
        state.has_left |= pause > (_GONE_OUT if was_out else _GONE_UNSEEN)
        if was_out or not state.slots or pause > (_GONE_UNSEEN if was_in_bed else _GONE_OUT):
            state.arrived_at, state.slots = time, 0
        if (slot := int(time // _SLOT)) != state.slot or not state.slots:
            state.slot, state.slots = slot, state.slots + 1

    def spans(self, until: float) -> list[tuple[float, float]]:
        """Return the recent times away, with one that is going on as lasting `until`."""
        state = self.state
        past = [span for span in state.past if span[1] > (state.start or 0) - REMEMBERED_SECONDS]
        return [*past, (state.start, until)] if state.is_on and state.start is not None else past

    def _end(self, now: float, how: Return) -> AwayEnded:
        start = self.state.start
        self.state = Absence(start, self.state.until, past=self.spans(now))
        return AwayEnded(now, now if start is None else start, how)
