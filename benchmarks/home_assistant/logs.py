"""A log of real life, as it is and as a shop's sensors would report it."""

from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from dataclasses import replace
from itertools import count
from pathlib import Path

from travel_patterns.cli.logs.log import Log
from travel_patterns.engine.home import Home
from travel_patterns.engine.readings import Reading
from travel_patterns.engine.units import DAY
from travel_patterns.simulation.household import MIX, Household


def log_parser(description: str | None) -> ArgumentParser:
    """Return a parser with the arguments that `life_in` needs."""
    parser = ArgumentParser(description=description)
    parser.add_argument("log", type=Path, help="a log of ordinary life")
    parser.add_argument("home", type=Path, help="its home file")
    parser.add_argument("--sensors", choices=[MIX, "logged"], default=MIX)
    return parser


def life_in(arguments: Namespace) -> tuple[Home, list[Reading]]:
    """Return the home and its readings, with the whole days that have none taken out."""
    log = Log(arguments.log, arguments.home)
    home, readings = log.home, [each for each in log if each.sensor in log.home.sensors]
    if arguments.sensors == MIX:
        household = replace(Household.from_log(home, readings), has_door_sensors=True)
        home, readings = household.home, household.readings(MIX)
    closed, last, missing = [], readings[0].time, 0.0
    for moment, sensor, is_on in readings:
        missing, last = missing + (moment - last) // DAY * DAY, moment
        closed.append(Reading(moment - missing, sensor, is_on))
    return home, closed


def repeated(readings: list[Reading], days: float) -> Iterator[Reading]:
    """Yield so many days, and begin again when the log ends."""
    start = readings[0].time
    length = ((readings[-1].time - start) // DAY + 1) * DAY
    for shift in count(0, length):
        for moment, sensor, is_on in readings:
            if moment + shift >= start + days * DAY:
                return
            yield Reading(moment + shift, sensor, is_on)
