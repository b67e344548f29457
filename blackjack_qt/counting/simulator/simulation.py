"""A simulation plays whole shoes by the count, and keeps only what each true count won."""

from collections.abc import Iterator
from math import ceil

import numpy as np

from blackjack_qt.counting.plays import TRUE_COUNTS, Indices
from blackjack_qt.counting.ramps import CountResult, Results
from blackjack_qt.counting.simulator.rounds import Rounds
from blackjack_qt.counting.simulator.shoes import PackedCount, Shoes, shuffled
from blackjack_qt.counting.simulator.states import UNIT, Numbers, rule_tables
from blackjack_qt.counting.simulator.strategy import Strategy
from blackjack_qt.counting.systems import CountingSystem, Rounding
from blackjack_qt.game.cards import DECK
from blackjack_qt.game.rules import Rules

MOST_OTHERS = 7
CARDS_AT_ONCE = 10_000_000
"""More cards would leave the processor's cache, and fewer would leave NumPy waiting for Python."""
FEWEST_CARDS_A_HAND = 2.5
"""At any table, the average hand takes at least so many cards."""
PROFITS = np.arange(-9 * UNIT, 9 * UNIT + 1)
"""Four doubled hands and insurance stay within these."""


class Simulation:
    """The simulated counter has an unlimited purse and always bets 1. The others play by the chart."""

    def __init__(
        self,
        rules: Rules,
        system: CountingSystem,
        indices: Indices,
        others: int = 0,
        seed: int = 1,
        rounding: Rounding = Rounding.FLOOR,
    ) -> None:
        self._rules, self._tables = rules, rule_tables(rules)
        self._count = PackedCount(rules.decks, system, rounding)
        self._seats = [Strategy(self._tables, Indices())] * others if others else []
        self._seats.append(Strategy(self._tables, indices))
        self._random = np.random.Generator(np.random.SFC64(seed))
        self._tally = np.zeros((len(TRUE_COUNTS), len(PROFITS)), np.int64)

    @property
    def rounds(self) -> int:
        return int(self._tally.sum())

    @property
    def results(self) -> Results:
        rounds, units = self._tally.sum(axis=1), PROFITS / UNIT
        rows = zip(
            TRUE_COUNTS,
            rounds.tolist(),
            (self._tally @ units).tolist(),
            (self._tally @ units**2).tolist(),
            strict=True,
        )
        return tuple(CountResult(*row) for row in rows if row[1])

    def run(self, rounds: int) -> Iterator[Results]:
        """Play until so many rounds are done in all, yielding the results so far. A later call carries on."""
        size = self._rules.decks * len(DECK)
        a_round = FEWEST_CARDS_A_HAND * (len(self._seats) + 1)
        a_shoe = 1 + size * self._rules.penetration / 100 / a_round
        while (left := rounds - self.rounds) > 0:
            rows = shuffled(self._rules.decks, min(CARDS_AT_ONCE // size, ceil(left / a_shoe)), self._random)
            found = sum(self._tally_of(counts, profits) for counts, profits in self.play(rows))
            self._tally += found
            yield self.results

    def play(self, rows: Numbers) -> Iterator[tuple[Numbers, Numbers]]:
        """Yield each round's true counts before the deal and its profits, for the shoes not yet cut."""
        shoes = Shoes(self._rules, self._count, rows)
        while shoes:
            yield shoes.true_counts(), Rounds(self._tables, self._seats, shoes).play()
            shoes.drop_the_cut()

    def _tally_of(self, counts: Numbers, profits: Numbers) -> Numbers:
        cells = counts * len(PROFITS) + profits - PROFITS[0]
        return np.bincount(cells, minlength=self._tally.size).reshape(self._tally.shape)
