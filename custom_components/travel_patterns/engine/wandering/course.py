"""What one training teaches: the home's own looks, simulated bouts, and simulated company."""

from collections.abc import Sequence
from functools import partial
from itertools import chain

import numpy as np
from numpy.typing import NDArray

from ..home import Home
from ..sensing.layout import study_layout
from ..sensing.movement import Movement
from ..spans import Spans
from ..units import DAY, Times
from .examples import simulate_company, simulate_examples
from .features import LOOK_EVERY, count_features, describe, in_parts
from .network import MEMBERS, Network
from .spells import Spells
from .training import Effort, Table, Trainer

_MOST_TAUGHT = 24_000  # looks; of more, each training takes a sample
_UNDER_WAY = 120  # seconds into a simulated bout
_TELLS_TWO_PEOPLE = 15  # seconds of hold, beyond which they look just like one who paces
_COMPANY_SHARE = 0.12

type Mask = NDArray[np.bool_]


class Course:
    """Each member of the network is kept from one fold of the spells, in this and all trainings."""

    def __init__(
        self,
        movement: Movement,
        rooms: Sequence[str],
        spells: Spells,
        doubtful: Spans,
        home: Home,
        now: float,
    ) -> None:
        self._describe = partial(describe, movement, rooms, home=home)
        self._spells, seed = spells, int(abs(now) // DAY)
        self._draw = draw = np.random.default_rng(seed)
        # The date counts too, or a punctual habit would be in the same fold every day.
        self._folds = ((spells.starts // LOOK_EVERY + spells.starts // DAY) % MEMBERS).astype(int)
        sample = np.sort(draw.permutation(len(spells.looks))[:_MOST_TAUGHT])
        self._spell_of = spells.of_look[sample]
        bouts = simulate_examples(movement, study_layout(movement).door_chances, now, seed)
        company, with_company = movement, spells.looks[:0]
        if movement.typical_hold <= _TELLS_TWO_PEOPLE:
            company, with_company = simulate_company(movement, doubtful, seed)
        parts = chain(
            map(self._describe, in_parts(spells.looks[sample])),
            (describe(company, rooms, looks, home) for looks in in_parts(with_company)),
            (
                describe(bouts.movement, rooms, looks, home, clock)
                for looks, clock in zip(in_parts(bouts.looks), in_parts(bouts.clock), strict=True)
            ),
        )
        ends = np.cumsum([len(sample), len(with_company), len(bouts.looks)])
        self._table = Table(parts, ends[-1], count_features(rooms))
        self._own, self._company, simulated = np.split(np.arange(ends[-1]), ends[:-1])
        self._under_way = simulated[bouts.elapsed > _UNDER_WAY][::4]
        self._trainer = Trainer(self._table, self._own, simulated, seed)

    def teach(self, is_ordinary: Mask, effort: Effort, start: Network | None) -> Network:
        """Train on some spells, from a network or from nothing."""
        is_taught, folds = is_ordinary[self._spell_of], self._folds[self._spell_of]
        extra = int(_COMPANY_SHARE * is_taught.sum()) if len(self._company) else 0
        company = self._draw.choice(self._company, extra)
        taught = [self._own[is_taught & (folds != member)] for member in range(MEMBERS)]
        return self._trainer.train([np.append(rows, company) for rows in taught], effort, start)

    def weak_bout(self, network: Network) -> float:
        """Return the log odds that seven in ten looks at a bout reach."""
        return float(np.quantile(self._table.opinions(network, self._under_way).mean(axis=1), 0.3))

    def judge(self, network: Network, is_taught: Mask, every: int) -> Times:
        """Return each look's log odds, by members that never saw it, as tomorrow's will be.

        One look in so many stands for the next ones too.
        """
        looks, spell_of = self._spells.looks, self._spells.of_look[::every]
        parts = map(self._describe, in_parts(looks[::every]))
        opinions = np.concatenate([network.opinions(features) for features in parts])
        unseen = opinions[np.arange(len(opinions)), self._folds[spell_of]]
        log_odds = np.where(is_taught[spell_of], unseen, opinions.mean(axis=1))
        return log_odds.astype(np.float64).repeat(every)[: len(looks)]
