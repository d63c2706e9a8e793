"""What a resident's ordinary movement is like, and how far a look departs from it."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Self

import numpy as np

from ..home import Home
from ..sensing.movement import Movement
from ..stored import read
from ..units import Times
from .features import count_features, describe, in_parts
from .network import Network
from .usual import Usual

MOST_LOG_ODDS = 10  # Any higher is the network guessing beyond what it has seen.
MOST_GAIN = 0.201  # of the threshold, so that it takes five looks at least


@dataclass(frozen=True, slots=True)
class Norm:
    """One home's trained detector."""

    time: float  # when it was trained
    days: float  # that it learned from
    rooms: tuple[str, ...]  # all that there were, the busiest first
    network: Network
    allowance: float  # Log odds up to this lower the suspicion.
    threshold: float  # of the suspicion
    usual: Usual

    def log_odds(self, movement: Movement, looks: Times, home: Home) -> Times:
        """Return how much likelier each look is in a bout than in ordinary life."""
        parts = (describe(movement, self.rooms, part, home) for part in in_parts(looks))
        opinions = np.concatenate([self.network.opinions(features) for features in parts])
        log_odds: Times = opinions.mean(axis=1, dtype=np.float64)
        return log_odds

    def gains(self, log_odds: Times) -> Times:
        """Return what each look adds to the suspicion, as a share of the threshold."""
        gains: Times = (np.minimum(log_odds, MOST_LOG_ODDS) - self.allowance) / self.threshold
        return gains.clip(max=MOST_GAIN)

    def as_json(self) -> dict[str, Any]:
        """Return the stored form."""
        return {
            "time": self.time,
            "days": self.days,
            "rooms": list(self.rooms),
            "network": {name: each.tolist() for name, each in self.network._asdict().items()},
            "allowance": self.allowance,
            "threshold": self.threshold,
            "usual": [[*key, seconds] for key, seconds in self.usual.items()],
        }

    @classmethod
    def from_json(cls, stored: Mapping[str, Any]) -> Self:
        """Read the stored form."""
        time, days, allowance, threshold = (
            read(float, stored[name]) for name in ("time", "days", "allowance", "threshold")
        )
        if days <= 0 or threshold <= 0:
            raise ValueError("a norm has days and a threshold")
        rooms = read(tuple[str, ...], stored["rooms"])
        network = Network.from_json(stored["network"], count_features(rooms))
        rows = read(list[tuple[str, str, bool, float]], stored["usual"])
        usual = {(one, other, night): seconds for one, other, night, seconds in rows}
        return cls(time, days, rooms, network, allowance, threshold, usual)
