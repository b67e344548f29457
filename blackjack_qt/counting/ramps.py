"""A ramp sets the bet for each count. Any ramp is priced from the same results, with no new run."""

from dataclasses import dataclass
from math import sqrt
from typing import NamedTuple


class CountResult(NamedTuple):
    """Sums the rounds dealt at one true count, with a bet of 1 on each."""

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

    def bet(self, true_count: int) -> float:
        """Return the bet at a true count. A bet of 0 sits the round out."""
        return next((bet for start, bet in reversed(self.steps) if start <= true_count), self.steps[0][1])

    def amounts(self, least: int = 0) -> list[int]:
        """List the ramp's different bets in whole chips, in rising order, and none below `least`."""
        return sorted({max(round(bet), least) for _, bet in self.steps})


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
    rounds = sum(each.rounds for each in results)
    bets = [(ramp.bet(each.true_count), each) for each in results]
    mean = sum(bet * each.profit for bet, each in bets) / rounds
    square = sum(bet**2 * each.squares for bet, each in bets) / rounds
    average_bet = sum(bet * each.rounds for bet, each in bets) / rounds
    return Forecast(rounds, mean, sqrt(max(0, square - mean**2)), average_bet)
