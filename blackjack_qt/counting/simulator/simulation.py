"""A simulation plays whole shoes by the count, and keeps only what each true count won."""

import os
from collections import deque
from collections.abc import Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from math import ceil

import numpy as np

from blackjack_qt.counting.plays import Indices
from blackjack_qt.counting.ramps import FLAT_BET, ROUNDS_TO_MOVE, CountResult, Ramp, Results
from blackjack_qt.counting.simulator.rounds import Rounds
from blackjack_qt.counting.simulator.shoes import PackedCount, RefilledShoes, Shoes, shuffled
from blackjack_qt.counting.simulator.states import UNIT, Numbers, rule_tables
from blackjack_qt.counting.simulator.strategy import Strategy
from blackjack_qt.counting.systems import CountingSystem, Rounding
from blackjack_qt.game.cards import DECK
from blackjack_qt.game.rules import Rules

MOST_OTHERS = 7
CARDS_AT_ONCE = 20_000_000
"""A batch has at most this many cards. More take memory, and fewer leave threads waiting for the GIL."""
FEWEST_CARDS_A_HAND = 2.5
"""At any table, the average hand takes at least so many cards."""
MOST_PROFIT = 9 * UNIT
"""A seat's four doubled hands and insurance win or lose no more."""
CORES = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
SPARE_CORES = max(1, CORES - 1)
"""The window keeps one core for itself."""


class Simulation:
    """The simulated counter has an unlimited purse and bets 1. The others play by the chart.

    The ramp says only how many hands the counter plays, and where they leave. With no bet, one hand is still
    played, to measure the edge, but its cards go back into the shoe.

    Shoes are played in batches. Each has its own random numbers, so any thread may play it.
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
        self._counts = counts = self._count.counts
        self._others = [Strategy(self._tables, Indices(), counts)] * others if others else []
        self._counter, self._seed = Strategy(self._tables, indices, counts), seed
        self._stays = np.array([not ramp.leaves(count) for count in counts])
        hands = np.array([ramp.hands_at(count) for count in counts])
        self._hands = np.where(self._stays, hands, 1)
        self._seatings: list[int] = np.unique(self._hands).tolist()
        most = MOST_PROFIT * max(1, *self._seatings)
        self._profits = np.arange(-most, most + 1)
        self._tally = np.zeros((len(counts), len(self._profits)), np.int64)
        self._batches: list[int] = []
        """These are the sizes of the batches planned so far, in shoes."""
        self._batches_done = 0

    @property
    def rounds(self) -> int:
        return int(self._tally.sum())

    @property
    def results(self) -> Results:
        rounds, units = self._tally.sum(axis=1), self._profits / UNIT
        hands = np.maximum(self._hands, 1)
        profits, squares = self._tally @ units / hands, self._tally @ units**2 / hands**2
        rows = zip(self._counts, rounds.tolist(), profits.tolist(), squares.tolist(), strict=True)
        return tuple(CountResult(*row) for row in rows if row[1])

    def run(self, rounds: int, jobs: int = SPARE_CORES) -> Iterator[Results]:
        """Play until so many rounds are done in all, yielding the results so far. A later call carries on."""
        pool, started = ThreadPoolExecutor(jobs, "simulation"), deque[Future[Numbers]]()
        try:
            while self.rounds < rounds:
                if self._batches_done == len(self._batches):
                    self._batches += self._batches_for(rounds - self.rounds)
                waiting = range(self._batches_done, len(self._batches))[len(started) : jobs + 1]
                started.extend(pool.submit(self._play_batch, number) for number in waiting)
                self._tally += started.popleft().result()
                self._batches_done += 1
                yield self.results
        finally:
            pool.shutdown(wait=False, cancel_futures=True)

    def _batches_for(self, rounds: int) -> list[int]:
        """Share out evenly as many shoes as can be played without passing so many rounds."""
        size = self._rules.decks * len(DECK)
        a_round = FEWEST_CARDS_A_HAND * (len(self._others) + self._seatings[0] + 1)
        last_rounds = 1 if self._stays.all() else ROUNDS_TO_MOVE
        shoes = ceil(rounds / (last_rounds + size * self._rules.penetration / 100 / a_round))
        batches = ceil(shoes * size / CARDS_AT_ONCE)
        return [ceil(shoes / batches)] * batches

    def _play_batch(self, number: int) -> Numbers:
        random = np.random.Generator(np.random.SFC64(np.random.SeedSequence(self._seed, spawn_key=[number])))
        rows = shuffled(self._rules.decks, self._batches[number], random)
        found = sum(self._tally_of(counts, profits) for counts, profits in self.play(rows, random))
        return found * np.where(self._stays, 1, ROUNDS_TO_MOVE)[:, None]

    def play(self, rows: Numbers, random: np.random.Generator) -> Iterator[tuple[Numbers, Numbers]]:
        """Yield each round's true counts before the deal and its profits, for the shoes still in use."""
        shoes = Shoes(self._rules, self._count, rows)
        while shoes:
            counts = shoes.true_counts()
            yield counts, self._play_by_the_ramp(shoes, counts, random)
            going_on = shoes.before_the_cut()
            if not self._stays.all():
                going_on &= self._stays.take(counts)
            if not going_on.all():
                shoes = shoes.only(going_on.nonzero()[0])

    def _play_by_the_ramp(self, shoes: Shoes, counts: Numbers, random: np.random.Generator) -> Numbers:
        """Play a round, taking together the shoes in which the counter has the same number of hands."""
        if len(self._seatings) == 1:
            return self._play_or_watch(self._seatings[0], shoes, random)
        hands, profits = self._hands.take(counts), np.empty_like(counts)
        for seating in self._seatings:
            if len(at := (hands == seating).nonzero()[0]):
                some = shoes.only(at)
                profits[at] = self._play_or_watch(seating, some, random)
                shoes.put_back(at, some)
        return profits

    def _play_or_watch(self, hands: int, shoes: Shoes, random: np.random.Generator) -> Numbers:
        if hands:
            return self._play_round(hands, shoes, random)
        profits = self._play_round(1, shoes.copy(), random)
        self._play_round(0, shoes, random)
        return profits

    def _play_round(self, hands: int, shoes: Shoes, random: np.random.Generator) -> Numbers:
        """Play a round, and again wherever the cards ran out, which is cheaper than checking each draw."""
        seats, before = self._others + [self._counter] * hands, shoes.copy()
        profits = Rounds(self._tables, seats, shoes).play(hands or 1)
        if len(at := shoes.overrun()):
            profits[at] = Rounds(self._tables, seats, RefilledShoes(before.only(at), random)).play(hands or 1)
        return profits

    def _tally_of(self, counts: Numbers, profits: Numbers) -> Numbers:
        cells = counts * len(self._profits)
        cells += profits
        cells -= self._profits[0]
        return np.bincount(cells, minlength=self._tally.size).reshape(self._tally.shape)
