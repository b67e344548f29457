"""The risk of ruin and the best ramp are worked out as if a round's profit were normally distributed."""

from collections.abc import Iterator, Sequence
from math import exp, sqrt
from statistics import NormalDist, linear_regression
from typing import NamedTuple

from blackjack_qt.counting.ramps import Forecast, Ramp, Results, forecast

NORMAL = NormalDist()
RAMP_COUNTS = range(9)
"""A suggested ramp may step up at these true counts."""
GROWTH = 1.08
"""Each size of bet that is tried is so many times the last."""


class Limits(NamedTuple):
    """A suggested ramp must keep to these limits. Money is in chips."""

    min_bet: int
    max_bet: int
    bankroll: int
    spread: int
    """The largest bet may be so many times the smallest."""
    risk: float
    watched: int = 0
    """This is the number of the ramp's lowest steps that are sat out."""


def lifetime_risk(game: Forecast, bankroll: float) -> float:
    if not game.deviation:
        return float(game.mean < 0)
    return exp(-2 * game.mean * bankroll / game.deviation**2) if game.mean > 0 else 1


def trip_risk(game: Forecast, bankroll: float, rounds: int) -> float:
    """Return the chance of losing the bankroll within so many rounds. It runs up to 3 points high."""
    drift, swing = game.mean * rounds, game.deviation * sqrt(rounds)
    if not swing:
        return float(bankroll + drift <= 0)
    ends_below, reflected = NORMAL.cdf((-bankroll - drift) / swing), NORMAL.cdf((drift - bankroll) / swing)
    recovers = exp(-2 * game.mean * bankroll / game.deviation**2) * reflected if reflected else 0
    return min(1, ends_below + recovers)


def profit_quantile(game: Forecast, rounds: float, share: float) -> float:
    """Return the profit that this share of players is below after so many rounds, if none had to stop."""
    return game.mean * rounds + NORMAL.inv_cdf(share) * game.deviation * sqrt(rounds)


def best_ramp(results: Results, limits: Limits, counts: Sequence[int] = RAMP_COUNTS) -> Ramp | None:
    """Return the ramp that wins most within the risk, or else the least risky, or None if none wins."""
    priced = [(ramp, forecast(results, ramp)) for ramp in dict.fromkeys(_candidates(results, limits, counts))]
    winning = [
        (ramp, game.mean, lifetime_risk(game, limits.bankroll)) for ramp, game in priced if game.mean > 0
    ]
    if not winning:
        return None
    return min(winning, key=lambda each: (max(each[2], limits.risk), -each[1]))[0]


def _candidates(results: Results, limits: Limits, counts: Sequence[int]) -> Iterator[Ramp]:
    """Yield ramps that bet in proportion to the edge, as Kelly does, between each floor and its ceiling."""
    edges = _smooth_edges(results, counts)
    if max(edges) <= 0:
        return
    for least in _sizes(limits.min_bet, min(limits.max_bet, max(limits.min_bet, limits.bankroll // 50))):
        most = min(limits.max_bet, least * limits.spread)
        for top in _sizes(least, 8 * most):
            bets = [min(max(least, round(top * edge / max(edges))), most) for edge in edges]
            bets[: limits.watched] = [0] * limits.watched
            yield Ramp(tuple(zip(counts, bets, strict=True)))


def _smooth_edges(results: Results, counts: Sequence[int]) -> list[float]:
    """Fit a straight line to the edges, since high counts are too rare to be measured well one by one."""
    rounds = sum(each.rounds for each in results)
    points = [
        (each.true_count, each.edge)
        for each in results
        for _ in range(round(1000 * each.rounds / rounds) * (each.true_count >= 0))
    ]
    if len(set(points)) <= 1:  # the shoe is new at every round
        return [points[0][1] if points else 0] * len(counts)
    slope, intercept = linear_regression(*zip(*points, strict=True))
    return [intercept + max(0, slope) * count for count in counts]


def _sizes(least: int, most: int) -> Iterator[int]:
    while least < most:
        yield least
        least = max(least + 1, round(least * GROWTH))
    yield most
