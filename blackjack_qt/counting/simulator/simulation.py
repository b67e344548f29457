"""A simulation plays whole shoes by the count, and keeps only what each true count won."""

from collections.abc import Iterator, Sequence
from math import ceil

import numpy as np

from blackjack_qt.counting.plays import TRUE_COUNTS, Indices
from blackjack_qt.counting.ramps import FLAT_BET, ROUNDS_TO_MOVE, CountResult, Ramp, Results
from blackjack_qt.counting.simulator.rounds import Rounds
from blackjack_qt.counting.simulator.shoes import PackedCount, RefilledShoes, Shoes, shuffled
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
    """The simulated counter has an unlimited purse and bets 1. The others play by the chart.

    The ramp says only where the counter sits out or leaves. There the counter's hand is still played, to
    measure the edge, but its cards go back into the shoe.
    """

    def __init__(
        self,
        rules: Rules,
        system: CountingSystem,
        indices: Indices,
        others: int = 0,
        seed: int = 1,
        rounding: Rounding = Rounding.FLOOR,
        ramp: Ramp = FLAT_BET,
    ) -> None:
        if ramp.sits_out and not others:
            raise ValueError("A counter can sit out only while somebody else plays.")
        self._rules, self._tables = rules, rule_tables(rules)
        self._count = PackedCount(rules.decks, system, rounding)
        self._seats = [Strategy(self._tables, Indices())] * others if others else []
        self._seats.append(Strategy(self._tables, indices))
        self._stays = np.array([not ramp.leaves(count) for count in TRUE_COUNTS])
        self._sits_out = self._stays & np.array([not ramp.bet(count) for count in TRUE_COUNTS])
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
        a_round = FEWEST_CARDS_A_HAND * (len(self._seats) + (0 if self._sits_out.any() else 1))
        last_rounds = 1 if self._stays.all() else ROUNDS_TO_MOVE
        a_shoe = last_rounds + size * self._rules.penetration / 100 / a_round
        while (left := rounds - self.rounds) > 0:
            rows = shuffled(self._rules.decks, min(CARDS_AT_ONCE // size, ceil(left / a_shoe)), self._random)
            found = sum(self._tally_of(counts, profits) for counts, profits in self.play(rows))
            self._tally += found * np.where(self._stays, 1, ROUNDS_TO_MOVE)[:, None]
            yield self.results

    def play(self, rows: Numbers) -> Iterator[tuple[Numbers, Numbers]]:
        """Yield each round's true counts before the deal and its profits, for the shoes still in use."""
        shoes = Shoes(self._rules, self._count, rows)
        while shoes:
            counts = shoes.true_counts()
            yield counts, self._play_or_watch(shoes, counts)
            going_on = shoes.before_the_cut()
            if not self._stays.all():
                going_on &= self._stays.take(counts)
            if not going_on.all():
                shoes = shoes.only(going_on.nonzero()[0])

    def _play_or_watch(self, shoes: Shoes, counts: Numbers) -> Numbers:
        if not self._sits_out.any():
            return self._play_round(self._seats, shoes)
        (at,) = self._sits_out.take(counts).nonzero()
        watched = shoes.only(at)
        profits = self._play_round(self._seats, shoes)
        self._play_round(self._seats[:-1], watched)
        shoes.put_back(at, watched)
        return profits

    def _play_round(self, seats: Sequence[Strategy], shoes: Shoes) -> Numbers:
        """Play a round, and again wherever the cards ran out, which is cheaper than checking each draw."""
        before = shoes.copy()
        profits = Rounds(self._tables, seats, shoes).play()
        if len(at := shoes.overrun()):
            profits[at] = Rounds(self._tables, seats, RefilledShoes(before.only(at), self._random)).play()
        return profits

    def _tally_of(self, counts: Numbers, profits: Numbers) -> Numbers:
        cells = counts * len(PROFITS)
        cells += profits
        cells -= PROFITS[0]
        return np.bincount(cells, minlength=self._tally.size).reshape(self._tally.shape)
