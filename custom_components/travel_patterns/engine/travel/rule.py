"""The rule that defines the four travel patterns. docs/patterns.md has it in words."""

from collections.abc import Hashable, Sequence
from enum import StrEnum
from typing import NamedTuple


class Pattern(StrEnum):
    """Martino-Saltzman's travel patterns, in the order of the network's outputs."""

    DIRECT = "direct"
    PACING = "pacing"
    LAPPING = "lapping"
    RANDOM = "random"


PATTERNS = tuple(Pattern)

_PACING_RETURNS = 4  # XYXYXY comes back to a location four times.
_SHORTEST_LAP = 3


class Matches(NamedTuple):
    """What the rule finds in a path. Movement `i` leads from step `i` to step `i + 1`."""

    steps_since_last_visit: list[int]  # 0 on a first visit
    pacing_movements: set[int]
    lapping_movements: set[int]

    @property
    def pattern(self) -> Pattern:
        """The pattern that these matches amount to."""
        if len(self.pacing_movements) > len(self.lapping_movements):
            return Pattern.PACING
        if self.lapping_movements:
            return Pattern.LAPPING
        return Pattern.RANDOM if any(self.steps_since_last_visit) else Pattern.DIRECT


def rule_pattern(path: Sequence[Hashable]) -> Pattern:
    """Label a path, in which no location directly follows itself."""
    return find_matches(path).pattern


def find_matches(path: Sequence[Hashable]) -> Matches:
    """Find all pacing and lapping in a path, in linear time."""
    since = _steps_since_last_visit(path)
    matches = Matches(since, set(), set())
    run = 0
    for step, period in enumerate(since):
        if not period:
            continue
        # Going round the same locations again shows as a run of equal periods.
        run = run + 1 if period == since[step - 1] else 1
        if period >= _SHORTEST_LAP:
            if run >= period:
                first = step - 2 * period + 1 if run == period else step - 1
                matches.lapping_movements.update(range(first, step))
        elif run >= _PACING_RETURNS:
            matches.pacing_movements.update(range(step - _PACING_RETURNS - 1, step))
        if period == 2:
            matches.lapping_movements.update(_retraced_lap(path, since, turn=step - 1))
    return matches


def _steps_since_last_visit(path: Sequence[Hashable]) -> list[int]:
    last_visit: dict[Hashable, int] = {}
    since = []
    for step, location in enumerate(path):
        since.append(step - last_visit.get(location, step))
        last_visit[location] = step
    return since


def _retraced_lap(path: Sequence[Hashable], since: list[int], turn: int) -> range:
    """Return the movements of the lap that is walked backwards from step `turn`, if any."""
    reach = 1
    while turn + reach + 1 < len(path) and since[turn + reach + 1] == 2 * (reach + 1):
        reach += 1
    if reach + 1 < _SHORTEST_LAP:
        return range(0)
    before, after = turn - reach - 1, turn + reach + 1
    if before >= 0 and after < len(path) and path[before] == path[turn] == path[after]:
        return range(before, after)  # A closed lap, then the same in reverse: ABCACBA.
    return range(turn - reach, turn + reach)
