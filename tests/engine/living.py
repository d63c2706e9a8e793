"""A scripted resident, in a flat with a sensor in each room and one on the door."""

import json
from dataclasses import replace
from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

from travel_patterns.engine.core import Engine
from travel_patterns.engine.home import Home, Sensor, SensorKind
from travel_patterns.engine.readings import Reading
from travel_patterns.engine.records import ALERT_TYPES
from travel_patterns.engine.sensing.timing import Timing
from travel_patterns.engine.simulation.sensors import SENSOR_MODELS, Motion, sense

MINUTE, HOUR = 60, 3600
ZONE = ZoneInfo("Europe/Berlin")
ROOMS = ("bedroom", "bathroom", "hall", "kitchen", "living", "entry")
HOME = Home(
    {room: Sensor(room) for room in ROOMS} | {"door": Sensor("entry", SensorKind.EXIT)}, ZONE
)


def at(day, clock):
    """Day 0 is 2026-03-12, and the clocks go forward in the night before day 17."""
    hour, minute = map(int, clock.split(":"))
    return (datetime(2026, 3, 12, hour, minute, tzinfo=ZONE) + timedelta(day)).timestamp()


class Life:
    def __init__(self, day=0, clock="07:00", room="bedroom"):
        self.now, self.room, self.motions = at(day, clock), room, []

    def go(self, *rooms):
        for room in (self.room, *rooms):
            self.motions.append(Motion(room, self.now, self.now + 3))
            self.now, self.room = self.now + 4, room
        return self

    def stay(self, until, every=4 * MINUTE):
        while (time := self.now + every) < until - 5:
            self.motions.append(Motion(self.room, time, time + 2))
            self.now = time
        self.now = until
        return self

    def lie(self, until):
        self.now = until
        return self

    def door(self, seconds=6):
        self.motions.append(Motion("door", self.now, self.now + seconds))
        self.now += 2
        return self

    def out(self, until):
        self.go("hall", "entry").door().lie(until).door()
        return self.stay(until + 30, every=8).go("hall", "living")

    def morning(self, day):
        self.go("hall", "bathroom").stay(at(day, "07:12"), 40).go("hall", "kitchen")
        return self.stay(at(day, "07:45"), 30).go("hall", "living").stay(at(day, "10:00"))

    def evening(self, day):
        self.stay(at(day, "13:00")).go("hall", "kitchen").stay(at(day, "13:30"), 30)
        self.go("hall", "living").stay(at(day, "14:00")).lie(at(day, "14:35"))
        self.stay(at(day, "22:20")).go("hall", "bathroom").stay(at(day, "22:30"), 40)
        return self.go("hall", "bedroom")

    def night(self, day, trips=("03:10",)):
        for clock in trips:
            self.stay(at(day, clock), 70 * MINUTE).go("hall", "bathroom")
            self.stay(self.now + 200, 40).go("hall", "bedroom")
        return self.stay(at(day, "07:00"), 70 * MINUTE)

    def days(self, first, last, **night):
        for day in range(first, last):
            self.morning(day).out(at(day, "11:30")).evening(day).night(day + 1, **night)
        return self

    def readings(self, model="hue", until=None):
        timings = dict.fromkeys(ROOMS, SENSOR_MODELS[model]) | {"door": Timing(0.1, 0)}
        readings = sense(self.motions, timings)
        first = [Reading(readings[0].time - 1, sensor, False) for sensor in HOME.sensors]
        return first + readings + ([Reading(until, "hall", False)] if until else [])


def live(engine, readings, until=None):
    records = []
    for reading in [*readings, None]:
        now = reading.time if reading else until or readings[-1].time
        while engine.wake_at is not None and engine.wake_at <= now:
            records += engine.advance(engine.wake_at)
        records += engine.feed(reading) if reading else []
    return records


def stored(engine, now):
    parts = engine.learned.as_json(), engine.care_state(now), engine.care.routine.as_json()
    return json.dumps(parts, allow_nan=False)


def restarted(classifier, saved, now, readings=(), days=(), **settings):
    learned, state, routine = json.loads(saved)
    engine = Engine(replace(HOME, **settings), classifier)
    engine.recall(readings)
    engine.restore(learned, None, now)
    engine.restore_care(state, routine, days, now)
    return engine


def of_type(records, *types):
    return [record for record in records if record.type in types]


def alerts(records):
    return of_type(records, *ALERT_TYPES)


def told(records):
    return [r.type for r in of_type(records, *ALERT_TYPES, "alert_cleared")]


def statuses(records):
    return [record.status for record in of_type(records, "status")]
