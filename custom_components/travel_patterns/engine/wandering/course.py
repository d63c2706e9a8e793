"""What one training teaches: the home's own looks, simulated bouts, and simulated company."""

from collections.abc import Sequence
from itertools import chain

import numpy as np
from numpy.typing import NDArray

from ..home import Home
from ..sensing.layout import study_layout
from ..sensing.movement import Movement
from ..spans import Spans
from ..units import Times
from .examples import simulate_company, simulate_examples
from .features import count_features, describe, in_parts
from .network import MEMBERS, Network
from .spells import Spells
from .training import Table, Trainer

_SEED = 0
_UNDER_WAY = 120  # seconds into a simulated bout
_TELLS_TWO_PEOPLE = 15  # seconds of hold, beyond which they look just like one who paces
_COMPANY_SHARE = 0.12


class Course:
    """Each member of the network is kept from one fold of the spells."""

    def __init__(
        self,
        movement: Movement,
        rooms: Sequence[str],
        spells: Spells,
        doubtful: Spans,
        home: Home,
        now: float,
    ) -> None:
        bouts = simulate_examples(movement, study_layout(movement).door_chances, now, _SEED)
        company, with_company = movement, spells.looks[:0]
        if movement.typical_hold <= _TELLS_TWO_PEOPLE:
            company, with_company = simulate_company(movement, doubtful, _SEED)
        parts = chain(
            (describe(movement, rooms, looks, home) for looks in in_parts(spells.looks)),
            (describe(company, rooms, looks, home) for looks in in_parts(with_company)),
            (
                describe(bouts.movement, rooms, looks, home, clock)
                for looks, clock in zip(in_parts(bouts.looks), in_parts(bouts.clock), strict=True)
            ),
        )
        ends = np.cumsum([len(spells.looks), len(with_company), len(bouts.looks)])
        self._table = Table(parts, ends[-1], count_features(rooms))
        self._own, self._company, simulated = np.split(np.arange(ends[-1]), ends[:-1])
        self._under_way = simulated[bouts.elapsed > _UNDER_WAY][::4]
        self._spell_of = spells.of_look
        self._trainer = Trainer(self._table, self._own, simulated, _SEED)

    def teach(self, is_ordinary: NDArray[np.bool_], steps: int) -> tuple[Network, Times, float]:
        """Train on, and return the log odds of each of the home's looks and of a weak bout.

        A look is judged by members that never saw it, as tomorrow's looks will be.
        """
        own, is_taught, folds = self._own, is_ordinary[self._spell_of], self._spell_of % MEMBERS
        extra = int(_COMPANY_SHARE * is_taught.sum()) if len(self._company) else 0
        company = np.random.default_rng(_SEED).choice(self._company, extra)
        taught = [own[is_taught & (folds != member)] for member in range(MEMBERS)]
        network = self._trainer.train([np.append(rows, company) for rows in taught], steps)
        opinions = self._table.opinions(network, own).astype(np.float64)
        in_bouts = self._table.opinions(network, self._under_way).mean(axis=1)
        log_odds = np.where(is_taught, opinions[own, folds], opinions.mean(axis=1))
        return network, log_odds, float(np.quantile(in_bouts, 0.3))
