"""Which movement is a sign of the resident, and not of a pet or of a sensor that fires alone."""

from dataclasses import dataclass

from ..home import Home
from ..sensing.survey import Survey
from ..units import MINUTE
from .slots import with_movement
from .state import NEVER, State

_BLIP = 10  # seconds of motion, which one stray signal may seem to have
_SLOT = 2 * MINUTE
_CARRIES_ON = 2 * MINUTE  # Movement so soon after a sign of the resident is theirs too.
# So many slots with movement, among so many, are more than a stray signal or an animal makes.
_STRAY, _GHOST, _PET, _PET_ALONE = (2, 5), (3, 5), (6, 15), (9, 15)


@dataclass
class Doubts(State):
    """The movement since the last sign of the resident."""

    sure_at: float = NEVER
    slots: int = 0  # a bit for each, with the latest lowest
    slot: int = 0
    room: str = ""


class Signs:
    """An animal prowls for a minute or two and lies down. A person keeps at things."""

    def __init__(self) -> None:
        self.state = Doubts()

    def configure(self, home: Home, survey: Survey) -> None:
        """Take up the home, and how its sensors behave."""
        self._has_pet, self.haunted = home.pet, set(survey.haunted)

    def note_hand(self, time: float) -> None:
        """Note something that only a person does, such as opening a door."""
        self.state.sure_at, self.state.slots = time, 0

    def is_doubtful(self, start: float, room: str) -> bool:
        """Tell whether some movement may be a pet's or a ghost's, as things stand."""
        return (self._has_pet or room in self.haunted) and start - self.state.sure_at > _CARRIES_ON

    def is_resident(
        self, start: float, end: float, room: str, *, is_unexpected: bool, is_stray: bool
    ) -> bool:
        """Judge some movement. It takes more to end an alert or an outing, or in a stray room."""
        state = self.state
        last_room, state.room = state.room, room
        if start - state.sure_at > _CARRIES_ON:
            needed = _STRAY if is_unexpected or is_stray else None
            if self._has_pet:
                needed = _PET_ALONE if is_unexpected else _PET
            elif room in self.haunted:
                needed = _GHOST
                state.slots = (
                    state.slots if room == last_room else 0
                )  # Two of them add up to nobody.
            if needed and not self._is_enough(start, end, *needed):
                return False
            state.slots = 0
        elif is_stray and room in self.haunted and end - start < _BLIP:
            return False  # It fired just as they stirred, and mustn't move them out of their chair.
        if end > state.sure_at:
            state.sure_at = end
        return True

    def _is_enough(self, start: float, end: float, needed: int, among: int) -> bool:
        state = self.state
        first, last = int(start // _SLOT), int(end // _SLOT)
        is_second = (
            bool(state.slots) and 0 <= last - state.slot < among and not 0 < end - start < _BLIP
        )
        state.slots = with_movement(state.slots, abs(last - state.slot), last - first + 1, among)
        state.slot = last
        return state.slots.bit_count() >= needed or (is_second and needed == _STRAY[0])
