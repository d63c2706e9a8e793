"""Going to bed, trips to the bathroom, and getting up."""

from collections.abc import Callable
from dataclasses import dataclass

from ..home import RoomRole
from ..records import GotUp, NightTrip, Record, WentToBed
from ..units import MINUTE
from .clock import Clock
from .state import NEVER, State

_FALLS_ASLEEP = 15 * MINUTE  # without movement
_UNDRESSES = 45 * MINUTE  # Anyone who is in the bedroom for longer first is doing something else.
_SETTLES, _SETTLES_RESTLESSLY = 10 * MINUTE, 25 * MINUTE
_STAYS_UP, _STAYS_UP_AT_NIGHT = 25 * MINUTE, 60 * MINUTE


@dataclass
class Night(State):
    """The night's sleep that is going on."""

    began_at: float = NEVER  # when it was noticed
    in_bed_at: float | None = None  # since the last trip
    up_at: float | None = None  # Whether for a trip or for the day isn't known yet.
    has_used_bathroom: bool = False


class Sleep:
    """Time in the bedroom, from lying still at bedtime until staying out of it."""

    def __init__(
        self, tell: Callable[[Record], None], count: Callable[[float, float], None]
    ) -> None:
        """`count` is given the start and end of each time in bed."""
        self.state, self._tell, self._count = Night(), tell, count

    @property
    def is_asleep(self) -> bool:
        """Whether the resident is in bed for the night."""
        return self.state.in_bed_at is not None and self.state.up_at is None

    @property
    def asleep_since(self) -> float | None:
        """When the night's sleep began, if the resident is in bed."""
        return self.state.began_at if self.is_asleep else None

    def note_elsewhere(self, now: float, time: float, role: RoomRole, clock: Clock) -> None:
        """Note movement outside the bedroom during the night's sleep."""
        state = self.state
        if state.up_at is None:
            state.up_at, state.has_used_bathroom = time, False
        if role is RoomRole.BATHROOM:
            state.has_used_bathroom = True
        if time - state.up_at > (_STAYS_UP_AT_NIGHT if clock.is_night(time) else _STAYS_UP):
            self._get_up(now)

    def note_leaving(self, now: float, time: float, clock: Clock) -> None:
        """Note an outing. One in the night may be short, and the sleep go on after it."""
        if self.state.in_bed_at is not None and self.state.up_at is None:
            self.state.up_at = time
        if not clock.is_night(time):
            self._get_up(now)

    def forget(self) -> None:
        """Drop a night of which too little was seen."""
        self.state = Night()

    def _get_up(self, now: float) -> None:
        """End the night's sleep, if there is one."""
        state, self.state = self.state, Night()
        if state.in_bed_at is not None and state.up_at is not None:
            self._count(state.in_bed_at, state.up_at)
            self._tell(GotUp(now, state.up_at))

    def review(self, now: float, entered_at: float, moved_at: float, clock: Clock) -> float | None:
        """Judge a stay in the bedroom, and return when to look again."""
        state = self.state
        if state.in_bed_at is None:
            if now < (due := moved_at + _FALLS_ASLEEP):
                return due
            if not clock.is_bedtime(now):
                return clock.next(clock.bedtime[0], now)
            start = entered_at if moved_at - entered_at < _UNDRESSES else moved_at
            self.state = Night(now, start)
            self._tell(WentToBed(now, start))
        elif state.up_at is not None:
            if now < (due := min(moved_at + _SETTLES, entered_at + _SETTLES_RESTLESSLY)):
                return due
            self._count(state.in_bed_at, state.up_at)
            if state.has_used_bathroom:
                self._tell(NightTrip(now, state.up_at, max(state.up_at, entered_at)))
            self.state = Night(state.began_at, entered_at)
        return None
