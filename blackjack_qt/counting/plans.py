"""A player's plan for a table has a bet for each step of the count, and a bankroll to judge its risk by."""

from bisect import bisect
from dataclasses import dataclass, replace
from math import sqrt

from blackjack_qt.counting.ramps import Bet, BetLimits, CountResult, Forecast, Ramp, Results
from blackjack_qt.counting.systems import CountingSystem
from blackjack_qt.game.rules import MOST_CHIPS, MOST_SPOTS, Rules

USUAL_UNITS = (1, 1, 1, 1, 2, 4, 8, 12, 12, 12)
"""A player starts with this ramp, in minimum bets."""
STEPS = len(USUAL_UNITS)
NEGATIVE_STEPS = 3
ONE_HAND = (1,) * STEPS
USUAL_BANKROLL_UNITS = 1000
"""At a table with no purse, the bankroll is so many minimum bets."""
SETTING_RANGES = {
    "bankroll": range(1, MOST_CHIPS + 1),
    "rounds_an_hour": range(10, 1001),
    "trip_hours": range(1, 10_001),
    "others": range(8),
    "spread": range(1, 101),
    "risk_percent": range(1, 51),
}
HANDS_ALONE = 2
"""A round with nobody else has the player's hand and the dealer's."""
CLEAR_ERRORS = 2
"""An edge of fewer standard errors may be luck."""
ROUNDS_TO_JUDGE = 5_000_000


@dataclass(frozen=True)
class Plan:
    """A plan's money is in whole chips, and a bet of 0 sits the round out."""

    bets: tuple[int, ...]
    bankroll: int
    rounds_an_hour: int = 200
    trip_hours: int = 100
    others: int = 0
    spread: int = 12
    risk_percent: int = 5
    leaving_steps: int = 0
    """The player leaves for a fresh shoe at so many of the lowest steps."""
    hands: tuple[int, ...] = ONE_HAND
    """Each step's bet is made on so many hands."""

    @property
    def whole_bets(self) -> list[Bet]:
        return list(map(Bet, self.bets, self.hands))

    def with_bet(self, step: int, bet: Bet) -> "Plan":
        bets, hands = list(self.bets), list(self.hands)
        bets[step], hands[step] = bet
        return replace(self, bets=tuple(bets), hands=tuple(hands))

    def most_hands(self, rules: Rules) -> int:
        """Return how many hands the seats that the others leave have room for."""
        return max(1, min(MOST_SPOTS, rules.seats - self.others))

    def hourly_rounds(self, game: Forecast) -> float:
        """Return the rounds that pass in an hour. A round takes as long as it has hands."""
        hands = self.others + HANDS_ALONE
        return self.rounds_an_hour * hands / (hands - game.sat_out + game.further_hands)

    def trip_rounds(self, game: Forecast) -> float:
        return self.hourly_rounds(game) * self.trip_hours

    def ramp(self, system: CountingSystem, decks: int) -> Ramp:
        return Ramp(tuple(zip(step_counts(system, decks), self.bets, strict=True)), hands=self.hands)

    def leave_at(self, system: CountingSystem, decks: int) -> int | None:
        """Return the highest count at which the player leaves for a fresh shoe, or None if they never do."""
        return step_counts(system, decks)[self.leaving_steps] - 1 if self.leaving_steps else None

    def ramp_with_leaving(self, system: CountingSystem, decks: int) -> Ramp:
        """Return the ramp to price. Play is graded by the plain one, as the game has no shoe to move to."""
        return replace(self.ramp(system, decks), leave_at=self.leave_at(system, decks))

    def within(self, rules: Rules) -> "Plan":
        """Fit the plan to its table's limits. A player who is alone cannot sit out, so bets the minimum."""
        plan = replace(self, others=min(self.others, rules.seats - 1))
        limits = BetLimits(rules.min_bet, rules.max_bet, plan.most_hands(rules), rules.min_bet)
        fitted = (limits.fit(bet) if bet.chips or not plan.others else Bet(0) for bet in plan.whole_bets)
        bets, hands = zip(*fitted, strict=True)
        return replace(plan, bets=bets, hands=hands)

    def with_others(self, others: int) -> "Plan":
        """Seat so many other players. The dealer keeps the same pace, so more hands make fewer rounds."""
        rounds = round(self.rounds_an_hour * (self.others + HANDS_ALONE) / (others + HANDS_ALONE))
        allowed = SETTING_RANGES["rounds_an_hour"]
        return replace(self, others=others, rounds_an_hour=min(max(rounds, allowed[0]), allowed[-1]))

    def moved(self, origin: Rules, destination: Rules) -> "Plan":
        """Return the plan that bets as many minimum bets at another table, as far as its limits allow."""
        bets = tuple(round(bet * destination.min_bet / origin.min_bet) for bet in self.bets)
        seated = self.with_others(min(self.others, destination.seats - 1))
        return replace(seated, bets=bets).within(destination)


def usual_plan(rules: Rules) -> Plan:
    bets = tuple(units * rules.min_bet for units in USUAL_UNITS)
    return Plan(bets, table_bankroll(rules)).within(rules)


def table_bankroll(rules: Rules) -> int:
    return rules.purse or min(MOST_CHIPS, USUAL_BANKROLL_UNITS * rules.min_bet)


def step_counts(system: CountingSystem, decks: int) -> tuple[int, ...]:
    """Return the count at which each step of a ramp starts. The first step also has all lower counts.

    A fresh shoe is at the first step after the negative ones. An unbalanced count drifts on from there, so
    each later step is the running count that its true count comes to half way through the shoe.
    """
    start, width = system.starting_count(decks), system.step_width(decks)
    half_way = system.last_count + round((system.level - system.imbalance) * decks / 2)
    rise = start + width if system.is_balanced else max(start + 1, half_way)
    falling = range(start - NEGATIVE_STEPS * width, start, width)
    return (*falling, start, *(rise + step * width for step in range(STEPS - NEGATIVE_STEPS - 1)))


def step_results(results: Results, system: CountingSystem, decks: int) -> list[CountResult]:
    """Add up the results for each step of a ramp. A step that never came up has no rounds."""
    counts = step_counts(system, decks)
    return [
        _total(start, [each for each in results if bisect(counts[1:], each.true_count) == step])
        for step, start in enumerate(counts)
    ]


def can_be_beaten(results: Results, system: CountingSystem, decks: int) -> bool:
    """Say whether the player clearly has the edge at any step. Early in a run, any edge will do."""
    steps = [step for step in step_results(results, system, decks) if step.rounds]
    errors = CLEAR_ERRORS if sum(step.rounds for step in steps) >= ROUNDS_TO_JUDGE else 0
    return any(step.edge > errors * step.deviation / sqrt(step.rounds) for step in steps)


def _total(true_count: int, parts: list[CountResult]) -> CountResult:
    return CountResult(
        true_count,
        sum(each.rounds for each in parts),
        sum(each.profit for each in parts),
        sum(each.squares for each in parts),
    )
