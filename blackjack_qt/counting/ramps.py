"""A ramp sets the bet for each count. One run prices all the ramps that take the same cards."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import sqrt
from typing import NamedTuple

from blackjack_qt.game.rules import MOST_SPOTS

ROUNDS_TO_MOVE = 6
"""Leaving for a fresh shoe costs so many rounds with no bet."""
SHARED_VARIANCE = 0.48 / 1.30
"""Two hands face one dealer, so their covariance is this share of a hand's variance (Wizard of Odds)."""


class Bet(NamedTuple):
    """A ramp's bet puts the same whole chips on each of its hands. A bet of 0 sits the round out."""

    chips: int
    hands: int = 1

    def __str__(self) -> str:
        return write_bet(*self)

    @classmethod
    def read(cls, text: str) -> "Bet":
        """Read a bet as `str` writes it."""
        return cls(*map(int, reversed(text.split("x"))))

    @property
    def total(self) -> int:
        return self.chips * self.hands

    @property
    def each(self) -> tuple[int, ...]:
        """List the chips on each hand that is dealt."""
        return (self.chips,) * self.hands if self.chips > 0 else ()

    def on_at_most(self, hands: int, unit: int) -> "Bet":
        """Return the bet that takes about as much risk on so many hands, in multiples of `unit`.

        >>> Bet(150, hands=2).on_at_most(1, unit=25)
        Bet(chips=200, hands=1)
        """
        if hands >= self.hands:
            return self
        return Bet(unit * round(as_one_hand(self.each) / as_one_hand([unit] * hands)), hands)


def write_bet(amount: float, hands: int) -> str:
    return f"{hands}x{amount:.10g}" if hands > 1 else f"{amount:.10g}"


def as_one_hand(bets: Sequence[int]) -> float:
    """Return the bet on one hand that takes as much risk, for what it wins, as these bets side by side.

    >>> round(as_one_hand([150, 150]))
    205
    """
    total, squares = sum(bets), sum(bet**2 for bet in bets)
    return (squares + SHARED_VARIANCE * (total**2 - squares)) / total if total else 0


class CountResult(NamedTuple):
    """Sums the rounds that passed at one true count, with a bet of 1 on each, shared among its hands.

    Where the counter sat out or left, the sums are of what the bet would have won.
    """

    true_count: int
    rounds: int
    profit: float
    squares: float

    @property
    def edge(self) -> float:
        return self.profit / self.rounds

    @property
    def deviation(self) -> float:
        return sqrt(max(0, self.squares / self.rounds - self.edge**2))


Results = tuple[CountResult, ...]


@dataclass(frozen=True)
class Ramp:
    """Each step is a true count and the bet from there upward, lowest first. The first also serves below."""

    steps: tuple[tuple[int, float], ...]
    leave_at: int | None = None
    """At this count or lower before a bet, the counter leaves for a fresh shoe."""
    hands: tuple[int, ...] = ()
    """Each step makes its bet on so many hands. A ramp that never plays more than one has none listed."""

    def __post_init__(self) -> None:
        if set(self.hands) == {1}:
            object.__setattr__(self, "hands", ())

    @property
    def each_step(self) -> list[tuple[int, float, int]]:
        """List each step's count, its bet and its number of hands."""
        steps = zip(self.steps, self.hands or [1] * len(self.steps), strict=True)
        return [(count, bet, hands) for (count, bet), hands in steps]

    def leaves(self, true_count: int) -> bool:
        return self.leave_at is not None and true_count <= self.leave_at

    def bet(self, true_count: int) -> float:
        """Return the bet on each hand at a true count. A bet of 0 sits the round out, or leaves the table."""
        return 0 if self.leaves(true_count) else self.steps[self._step_at(true_count)][1]

    def hands_at(self, true_count: int) -> int:
        """Return how many hands are dealt to the counter at a true count, which is 0 with no bet."""
        if not self.bet(true_count):
            return 0
        return self.hands[self._step_at(true_count)] if self.hands else 1

    def total(self, true_count: int) -> float:
        return self.bet(true_count) * self.hands_at(true_count)

    def whole_bet(self, true_count: int) -> Bet:
        return Bet(round(self.bet(true_count)), self.hands_at(true_count) or 1)

    def whole_bets(self) -> list[Bet]:
        """List the ramp's different bets in rising order."""
        bets = {Bet(round(bet), hands) for _, bet, hands in self.each_step}
        return sorted(bets, key=lambda bet: (bet.total, bet.chips))

    @property
    def flat(self) -> "Ramp":
        """Return the ramp that bets 1 on each hand of this one. It is all of a ramp that changes the deal.

        >>> Ramp(((-3, 0), (1, 2), (2, 4))).flat == Ramp(((0, 0), (1, 50))).flat
        True
        """
        starts = [start for start, _ in self.steps[1:] if not self.leaves(start - 1)]
        changes = [start for start in starts if self.hands_at(start) != self.hands_at(start - 1)]
        if not changes:
            return Ramp(((0, int(self.steps[-1][1] > 0)),), self.leave_at, self.hands[-1:])
        dealt = {start: self.hands_at(start) for start in (changes[0] - 1, *changes)}
        steps = tuple((start, min(1, hands)) for start, hands in dealt.items())
        return Ramp(steps, self.leave_at, tuple(hands or 1 for hands in dealt.values()))

    @property
    def sits_out(self) -> bool:
        """Say whether the counter ever stays at the table with no bet, which takes another player."""
        return not all(bet for _, bet in self.flat.steps)

    def _step_at(self, true_count: int) -> int:
        return max(0, sum(start <= true_count for start, _ in self.steps) - 1)


FLAT_BET = Ramp(((0, 1),))


class BetLimits(NamedTuple):
    """A player could bet from `least` to `most` whole chips. `least` is 0 if they could sit the round out."""

    least: int
    most: int
    hands: int = MOST_SPOTS
    unit: int = 1
    """This is the table's smallest bet."""
    purse: int | None = None

    def fit(self, bet: Bet) -> Bet:
        """Return the nearest bet that could be made, on fewer hands if there are too few seats or chips."""
        purse = self.most * self.hands if self.purse is None else self.purse
        chips, hands = bet.on_at_most(max(1, min(self.hands, purse // self.unit)), self.unit)
        return Bet(min(max(chips, self.least), self.most, purse // hands), hands)


class Forecast(NamedTuple):
    """A forecast describes a ramp's average round, those sat out included, in the ramp's units."""

    rounds: int
    mean: float
    deviation: float
    average_bet: float
    weighted_deviation: float = 0
    """This is a round's standard deviation, averaged by its share of the variance: that of the large bets."""
    sat_out: float = 0
    """This share of the rounds is watched at the table, with no bet."""
    further_hands: float = 0
    """The average round has so many second and third hands."""

    @property
    def standard_error(self) -> float:
        return self.deviation / sqrt(self.rounds)

    @property
    def n0(self) -> float | None:
        """Return the rounds after which the expected win is one standard deviation, or None for a loser."""
        return (self.deviation / self.mean) ** 2 if self.mean > 0 and self.deviation else None

    @property
    def score(self) -> float | None:
        """Return the win in 100 rounds for a bankroll of 10,000, bet so as to grow fastest."""
        return 1_000_000 / self.n0 if self.n0 else None


def forecast(results: Results, ramp: Ramp) -> Forecast:
    """Price a ramp: exactly if the run's ramp had the same `flat`, and otherwise only roughly."""
    rounds = sum(each.rounds for each in results)
    bets = [(ramp.total(each.true_count), each) for each in results]
    mean = sum(bet * each.profit for bet, each in bets) / rounds
    square = sum(bet**2 * each.squares for bet, each in bets) / rounds
    average_bet = sum(bet * each.rounds for bet, each in bets) / rounds
    cube = sum(bet**3 * each.squares * sqrt(each.squares / each.rounds) for bet, each in bets if each.rounds)
    weighted = cube / rounds / square if square else 0
    watched = sum(each.rounds for bet, each in bets if not bet and not ramp.leaves(each.true_count))
    further = sum((ramp.hands_at(each.true_count) - 1) * each.rounds for bet, each in bets if bet)
    deviation = sqrt(max(0, square - mean**2))
    return Forecast(rounds, mean, deviation, average_bet, weighted, watched / rounds, further / rounds)
