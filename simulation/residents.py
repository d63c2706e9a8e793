"""A generated resident's ordinary days."""

from collections.abc import Sequence
from functools import cache
from random import Random

from travel_patterns.engine.home import RoomRole
from travel_patterns.engine.simulation.bouts import Gait, Plan, walk
from travel_patterns.engine.simulation.sensors import Motion
from travel_patterns.engine.units import DAY, HOUR, MINUTE

from .homes import ROLES

# Mean seconds between the movements of someone who stays in a room.
_WORKING, _POTTERING, _SITTING, _SLEEPING = 5, 20, 150, 2400


class Resident:
    """Sleeps, cooks, sits, fetches things, cleans and goes out, and never wanders."""

    def __init__(self, rng: Random, plan: Plan, midnight: float, busyness: float = 1) -> None:
        """A `busyness` of 2 halves the time spent sitting, and doubles the errands."""
        self._rng, self._plan, self._busyness = rng, plan, busyness
        self._time = self._midnight = midnight
        self._room = "bedroom"
        self._kitchen = "kitchen" if "kitchen" in plan else "living"
        self._gait = Gait(rng.uniform(0.5, 1.1), pause_chance=0.03)
        self._rises_at = rng.uniform(6, 8.5)
        self._night_trips = rng.uniform(0.5, 2.5)
        self._motions: list[Motion] = []
        self.outings: list[Motion] = []  # from and to the room with the front door
        self._way = cache(self._shortest_way)

    def live(self, days: int) -> list[Motion]:
        """Return the motion of so many days."""
        rng = self._rng
        for day in range(days):
            morning = self._midnight + day * DAY + rng.gauss(self._rises_at, 0.4) * HOUR
            self._sleep(until=morning)
            for room, minutes in (("bathroom", 8), ("bedroom", 6)):
                self._work(room, self._about(minutes * MINUTE))
            for next_meal in (5, 10.5, 15.3):
                self._have_meal()
                self._pass_time(until=morning + rng.gauss(next_meal, 0.4) * HOUR)
            self._work("bathroom", self._about(6 * MINUTE))
        end = self._midnight + days * DAY
        return [motion for motion in self._motions if motion.end < end]

    def _sleep(self, until: float) -> None:
        while self._time < until:
            seconds = self._rng.expovariate(self._night_trips / (8 * HOUR))
            self._stay("bedroom", min(seconds, until - self._time), _SLEEPING)
            if self._time < until:
                self._stay("bathroom", self._about(3 * MINUTE), _POTTERING)
                if self._rng.random() < 0.15:
                    self._stay(self._kitchen, self._about(2 * MINUTE), _WORKING)

    def _have_meal(self) -> None:
        table = "dining" if "dining" in self._plan else "living"
        self._work(self._kitchen, self._about(14 * MINUTE))
        self._carry(self._kitchen, table, self._rng.randint(0, 2))
        self._stay(table, self._about(20 * MINUTE), _POTTERING * 2)
        self._carry(table, self._kitchen, self._rng.randint(0, 2))
        self._work(self._kitchen, self._about(6 * MINUTE))

    def _pass_time(self, until: float) -> None:
        rng, rooms = self._rng, list(self._plan)
        while self._time < until:
            seat = rng.choice(["living"] * 4 + [r for r in ("study", "bedroom") if r in rooms])
            self._stay(seat, self._about(30 * MINUTE / self._busyness), _SITTING)
            chance = rng.random()
            if chance < 0.3:
                toilets = [room for room in rooms if ROLES[room] is RoomRole.BATHROOM]
                self._stay(rng.choice(toilets), self._about(3 * MINUTE), _POTTERING)
            elif chance < 0.5:
                self._work(self._kitchen, self._about(3 * MINUTE))
            elif chance < 0.88:
                for _ in range(rng.randint(1, 3)):
                    self._stay(rng.choice(rooms), self._about(40), _WORKING)
            elif chance < 0.92:  # Cleaning, a room at a time.
                for room in rng.sample(rooms, rng.randint(2, min(5, len(rooms)))):
                    self._work(room, self._about(5 * MINUTE))
            elif chance < 0.95:  # Putting the laundry or the shopping away.
                self._carry(rng.choice(rooms), rng.choice(rooms), rng.randint(2, 4))
            else:
                self._go_out(until)

    def _go_out(self, until: float) -> None:
        self._stay(next(r for r in ("entry", "hall", "living") if r in self._plan), 40, _WORKING)
        left_at = self._time
        self._time += min(self._about(90 * MINUTE), max(0, until - self._time))
        self.outings.append(Motion(self._room, left_at, self._time))

    def _work(self, room: str, seconds: float) -> None:
        """Be busy in a room, and fetch something now and then."""
        end = self._time + seconds
        while self._time < end:
            spell = self._rng.expovariate(self._busyness / (8 * MINUTE))
            self._stay(room, min(spell, end - self._time), _WORKING)
            if self._time < end:
                self._stay(self._rng.choice(list(self._plan)), self._about(20), _WORKING)

    def _carry(self, source: str, target: str, loads: int) -> None:
        for room in (source, target) * loads:
            self._stay(room, self._about(35), _WORKING)

    def _stay(self, room: str, seconds: float, moves_every: float) -> None:
        rng = self._rng
        if passages := walk(rng, iter(self._way(self._room, room)), self._time, DAY, self._gait):
            self._motions += passages
            self._time = passages[-1].end
        self._room, time, end = room, self._time, self._time + seconds
        while (time := time + rng.expovariate(1 / moves_every)) < end:
            start, time = time, min(end, time + rng.expovariate(1 / 2))
            self._motions.append(Motion(room, start, time))
        self._time = end

    def _about(self, seconds: float) -> float:
        return seconds * self._rng.lognormvariate(0, 0.6)

    def _shortest_way(self, source: str, target: str) -> Sequence[str]:
        ways = {source: [source]}
        for room in (reached := [source]):
            for onward in self._plan[room]:
                if onward not in ways:
                    ways[onward] = [*ways[room], onward]
                    reached.append(onward)
        return ways[target] if source != target else []
