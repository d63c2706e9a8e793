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
REST_SECONDS = 6 * 60

_PLAN = {"B": "H", "H": "BKLT", "K": "HL", "L": "HK", "T": "H"}
_ONE_OF_EACH_PATTERN = ("BHK", "KLKLKLK", "KHLKHLK", "KHTHL")
_HURRIED_SECONDS_A_ROOM = 1.2
_BOUT_SECONDS = 10 * 60  # long enough for a repeat, and for the second contact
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


def bouts() -> Iterator[list[Reading]]:
    """Wander in each pattern in turn, at a real person's pace, past quick sensors."""
    rng, timings = Random(1), dict.fromkeys(ROOMS, SENSOR_MODELS["fast"])
    for pattern in cycle(WANDERING_PATTERNS):
        yield sense(walk_bout(rng, _PLAN, pattern, HURRIED_GAP, _BOUT_SECONDS, _BRISK), timings)
