"""The best ramp is searched for among those that follow the edge in bets that a person can stack."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from math import sqrt
from statistics import linear_regression
from typing import NamedTuple

from blackjack_qt.counting.plans import (
    CLEAR_ERRORS,
    NEGATIVE_STEPS,
    ONE_HAND,
    ROUNDS_TO_JUDGE,
    STEPS,
    Plan,
    can_be_beaten,
    step_counts,
    step_results,
)
from blackjack_qt.counting.ramps import Forecast, Ramp, Results, forecast
from blackjack_qt.counting.risk import lifetime_risk
from blackjack_qt.counting.systems import CountingSystem
from blackjack_qt.game.rules import Rules

CHIPS = (1, 5, 25, 100, 500, *(10**power for power in range(3, 10)))
STACK_HEIGHTS = (1, 2, 3, 4, 5, 6, 8, 10, 12)
STEPS_SAT_OUT = range(NEGATIVE_STEPS, NEGATIVE_STEPS + 3)
"""A suggestion that sits out comes in at the step for 0, or at one of the next two."""
FEWEST_BETS_IN_A_BANKROLL = 50
STEEPEST = 8
"""The steepest ramp tried would, with no ceiling, end at so many times its largest bet."""
GROWTH = 1.08
"""Each slope that is tried is so many times the last."""


class PricedPlan(NamedTuple):
    plan: Plan
    forecast: Forecast

    @property
    def risk(self) -> float:
        return lifetime_risk(self.forecast, self.plan.bankroll)

    @property
    def hourly(self) -> float:
        return self.forecast.mean * self.plan.hourly_rounds(self.forecast)

    @property
    def is_safe_enough(self) -> bool:
        return self.risk <= self.plan.risk_percent / 100


def outlines(plan: Plan, rules: Rules) -> list[Plan]:
    """Return a flat plan that plays every round, then one for each way to sit out, which takes company."""
    every_round = replace(plan, bets=(rules.min_bet,) * STEPS, leaving_steps=0, hands=ONE_HAND)
    if rules.seats == 1:
        return [every_round]
    in_company = every_round.with_others(max(1, plan.others))
    return [
        every_round,
        *(replace(in_company, bets=(0,) * steps + every_round.bets[steps:]) for steps in STEPS_SAT_OUT),
    ]


def best_plan(outline: Plan, results: Results, rules: Rules, system: CountingSystem) -> PricedPlan | None:
    """Return the best plan that sits out where the outline does, from the results of a run that did too."""
    if not can_be_beaten(results, system, rules.decks):
        return None
    steps = tuple(step_results(results, system, rules.decks))
    edges = _smooth_edges(results, system, rules.decks)
    plans = (replace(outline, bets=bets) for bets in dict.fromkeys(_candidates(outline, edges, rules)))
    return best_of(PricedPlan(plan, forecast(steps, plan.ramp(system, rules.decks))) for plan in plans)


def best_of(plans: Iterable[PricedPlan]) -> PricedPlan | None:
    """Return the plan that wins most an hour within its risk, or else the safest, or None if none wins."""
    return min(
        (each for each in plans if _clearly_wins(each.forecast)),
        key=lambda each: (max(each.risk, each.plan.risk_percent / 100), -each.hourly),
        default=None,
    )


def best_score(results: Results, ramp: Ramp, system: CountingSystem, decks: int) -> float | None:
    """Return the highest SCORE with any bets in a ramp's spread, so that its steps favour no system."""
    steps = [step for step in step_results(results, system, decks) if step.squares]
    edges = {step.true_count: step.profit / step.squares for step in steps if ramp.total(step.true_count)}
    if max(edges.values(), default=0) <= 0:
        return None
    least, most = (pick(map(ramp.total, edges)) for pick in (min, max))
    scores = []
    for slope in _slopes(least / max(edges.values()), STEEPEST * most / max(edges.values())):
        bets = {count: min(max(slope * edge, least), most) for count, edge in edges.items()}
        tuned = Ramp(tuple((step.true_count, bets.get(step.true_count, 0)) for step in steps))
        scores.append(forecast(tuple(steps), tuned).score)
    return max(filter(None, scores), default=None)


def score_error(score: float, rounds: int) -> float:
    """Return the standard error of a SCORE that was measured over so many rounds.

    >>> score_error(25, rounds=100_000_000)
    1.0
    """
    return 2 * sqrt(1_000_000 * score / rounds)


def stackable_bets(least: int, most: int) -> list[int]:
    """List two bets and, between them, the short stacks of one colour with no small change.

    >>> stackable_bets(25, 300)
    [25, 50, 75, 100, 125, 150, 200, 250, 300]
    """
    smallest = max(chip for chip in CHIPS if chip <= least)
    stacks = (chip * height for chip in CHIPS if chip >= smallest for height in STACK_HEIGHTS)
    return sorted({least, most, *(bet for bet in stacks if least < bet < most)})


def _clearly_wins(game: Forecast) -> bool:
    """Say whether a win is more than luck. Early in a run, any win will do."""
    return game.mean > CLEAR_ERRORS * game.standard_error * (game.rounds >= ROUNDS_TO_JUDGE)


def _candidates(outline: Plan, edges: Sequence[float], rules: Rules) -> Iterator[tuple[int, ...]]:
    """Yield bets in proportion to the edge, as Kelly has them, between each floor and its ceiling."""
    if max(edges) <= 0:
        return
    shares = [edge / max(edges) for edge in edges]
    affordable = max(rules.min_bet, outline.bankroll // FEWEST_BETS_IN_A_BANKROLL)
    for least in stackable_bets(rules.min_bet, rules.max_bet):
        if least > affordable:
            return
        allowed = stackable_bets(least, min(rules.max_bet, least * outline.spread))
        for top in _slopes(least, STEEPEST * allowed[-1]):
            bets = (_nearest(top * share, allowed) for share in shares)
            yield tuple(bet if plays else 0 for bet, plays in zip(bets, outline.bets, strict=True))


def _nearest(bet: float, allowed: Sequence[int]) -> int:
    return min(allowed, key=lambda each: abs(each - bet))


def _smooth_edges(results: Results, system: CountingSystem, decks: int) -> list[float]:
    """Fit a straight line to the edges, since high counts are too rare to be measured well one by one."""
    rounds, counts = sum(each.rounds for each in results), step_counts(system, decks)
    lowest = counts[NEGATIVE_STEPS + 1] - system.step_width(decks)
    points = [
        (each.true_count, each.edge)
        for each in results
        for _ in range(round(1000 * each.rounds / rounds) * (each.true_count >= lowest))
    ]
    if len(set(points)) <= 1:  # the shoe is new at every round
        return [points[0][1] if points else 0] * len(counts)
    slope, intercept = linear_regression(*zip(*points, strict=True))
    return [intercept + max(0, slope) * count for count in counts]


def _slopes(least: float, most: float) -> Iterator[float]:
    while least < most:
        yield least
        least *= GROWTH
