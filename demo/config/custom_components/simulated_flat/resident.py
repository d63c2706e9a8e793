"""What the demo's resident does. Times are seconds from the start of each stretch."""

from collections.abc import Iterator
from itertools import cycle
from random import Random

from custom_components.travel_patterns.engine.readings import Reading
from custom_components.travel_patterns.engine.simulation.bouts import (
    WANDERING_PATTERNS,
    Gait,
    walk_bout,
)
from custom_components.travel_patterns.engine.simulation.sensors import SENSOR_MODELS, sense

ROOMS = {"B": "Bedroom", "H": "Hall", "K": "Kitchen", "L": "Living room", "T": "Bathroom"}
HURRIED_GAP = 4  # seconds; shorter than a fitted one, so that nobody has to wait
DOOR = "D"
BATHROOM_MINUTES = 10  # the lowest ceiling, so that nobody has to wait an hour

_PLAN = {"B": "H", "H": "BKLT", "K": "HL", "L": "HK", "T": "H"}
_ONE_OF_EACH_PATTERN = ("BHK", "KLKLKLK", "KHLKHLK", "KHTHL")
_HURRIED_SECONDS_A_ROOM = 1.2
_BOUT_SECONDS = 10 * 60  # long enough for a repeat, and for the second contact
_REST_SECONDS = _OUTING_SECONDS = 6 * 60
_BRISK = Gait(speed=0.9, pause_chance=0, unseen=0)  # which a new home tells soonest


def hurried_walks() -> list[Reading]:
    """Show all four patterns within a minute."""
    readings, moment = [], 1.0
    for walk in _ONE_OF_EACH_PATTERN:
        for room in walk:
            readings += [Reading(moment, room, True)]
            moment += _HURRIED_SECONDS_A_ROOM
            readings += [Reading(moment, room, False)]
        moment += HURRIED_GAP
    return readings


def _pass(start: float, places: str) -> list[Reading]:
    """Set off one sensor after another, for two seconds each."""
    return [
        Reading(start + 4 * step + 2 * (not is_on), place, is_on)
        for step, place in enumerate(places)
        for is_on in (True, False)
    ]


def rounds() -> Iterator[list[Reading]]:
    """Wander in each pattern in turn. In between, go out, and stay in the bathroom."""
    rng, timings = Random(1), dict.fromkeys(ROOMS, SENSOR_MODELS["fast"])
    for pattern in cycle(WANDERING_PATTERNS):
        yield sense(walk_bout(rng, _PLAN, pattern, HURRIED_GAP, _BOUT_SECONDS, _BRISK), timings)
        yield _pass(_REST_SECONDS, f"H{DOOR}")
        yield _pass(_OUTING_SECONDS, f"{DOOR}HKHT")
        yield _pass(60 * (BATHROOM_MINUTES + 3), "THL")
        yield _pass(_REST_SECONDS, "L")
