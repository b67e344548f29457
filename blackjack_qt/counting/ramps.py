"""A ramp sets the bet for each count. One run prices all the ramps that sit out and leave alike."""

from dataclasses import dataclass
from math import sqrt
from typing import NamedTuple

ROUNDS_TO_MOVE = 6
"""Leaving for a fresh shoe costs so many rounds with no bet."""


class CountResult(NamedTuple):
    """Sums the rounds that passed at one true count, with a bet of 1 on each.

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

    def leaves(self, true_count: int) -> bool:
        return self.leave_at is not None and true_count <= self.leave_at

    def bet(self, true_count: int) -> float:
        """Return the bet at a true count. A bet of 0 sits the round out, or leaves the table."""
        if self.leaves(true_count):
            return 0
        return next((bet for start, bet in reversed(self.steps) if start <= true_count), self.steps[0][1])

    def amounts(self, least: int = 0) -> list[int]:
        """List the ramp's different bets in whole chips, in rising order, and none below `least`."""
        return sorted({max(round(bet), least) for _, bet in self.steps})

    @property
    def flat(self) -> "Ramp":
        """Return the ramp that bets 1 wherever this one bets. It is all of a ramp that changes the deal.

        >>> Ramp(((-3, 0), (1, 2), (2, 4))).flat == Ramp(((0, 0), (1, 50))).flat
        True
        """
        starts = [start for start, _ in self.steps[1:] if not self.leaves(start - 1)]
        changes = [start for start in starts if bool(self.bet(start)) != bool(self.bet(start - 1))]
        if not changes:
            return Ramp(((0, int(self.steps[-1][1] > 0)),), self.leave_at)
        steps = tuple((start, int(self.bet(start) > 0)) for start in (changes[0] - 1, *changes))
        return Ramp(steps, self.leave_at)

    @property
    def sits_out(self) -> bool:
        """Say whether the counter ever stays at the table with no bet, which takes another player."""
        return not all(bet for _, bet in self.flat.steps)


FLAT_BET = Ramp(((0, 1),))


class BetLimits(NamedTuple):
    """A player could bet from `least` to `most` whole chips. `least` is 0 if they could sit the round out."""

    least: int
    most: int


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
    bets = [(ramp.bet(each.true_count), each) for each in results]
    mean = sum(bet * each.profit for bet, each in bets) / rounds
    square = sum(bet**2 * each.squares for bet, each in bets) / rounds
    average_bet = sum(bet * each.rounds for bet, each in bets) / rounds
    cube = sum(bet**3 * each.squares * sqrt(each.squares / each.rounds) for bet, each in bets if each.rounds)
    weighted = cube / rounds / square if square else 0
    watched = sum(each.rounds for bet, each in bets if not bet and not ramp.leaves(each.true_count))
    return Forecast(rounds, mean, sqrt(max(0, square - mean**2)), average_bet, weighted, watched / rounds)
