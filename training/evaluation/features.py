"""The paper's features F1 to F8, its equations 6 to 13."""

import math
from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import pairwise

type Positions = Mapping[str, tuple[float, float]]


def features_of(path: Sequence[str], seconds: float, positions: Positions) -> dict[str, float]:
    """Describe an episode. Without positions, F3 and F4 are left out."""
    movements = list(pairwise(path))
    visits = Counter(path)
    last_made = {movement: number for number, movement in enumerate(movements)}
    features = {"F1": len(movements), "F2": seconds}
    if positions:
        distance = distance_of(path, positions)
        features |= {"F3": distance, "F4": distance / seconds if seconds else 0}
    return features | {
        "F5": -sum(n / len(path) * math.log(n / len(path)) for n in visits.values()),
        "F6": len(path) - len(visits),
        "F7": len(movements) - len(last_made),
        "F8": sum(last_made.get((b, a), -1) > number for number, (a, b) in enumerate(movements)),
    }


def distance_of(path: Sequence[str], positions: Positions) -> float:
    """Return the length of the straight lines from each sensor to the next."""
    return sum(math.dist(positions[a], positions[b]) for a, b in pairwise(path))
