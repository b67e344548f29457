"""The risk of ruin, where a bankroll may go, and the ramp that suits one. A round is taken to be normal."""

from collections.abc import Iterator, Sequence
from math import exp, sqrt
from statistics import NormalDist, linear_regression
from typing import NamedTuple

from blackjack_qt.counting.ramps import Forecast, Ramp, Results, forecast

NORMAL = NormalDist()
RAMP_COUNTS = range(9)
"""The true counts at which a suggested ramp may step up."""
GROWTH = 1.08
"""From one size of bet that is tried to the next."""


class Limits(NamedTuple):
    """What a suggested ramp must keep to, in chips."""

    min_bet: int
    max_bet: int
    bankroll: int
    spread: int
    """The largest bet may be so many times the smallest."""
    risk: float
    watched: int = 0
    """So many of the lowest steps are sat out."""


def lifetime_risk(game: Forecast, bankroll: float) -> float:
    if not game.deviation:
        return float(game.mean < 0)
    return exp(-2 * game.mean * bankroll / game.deviation**2) if game.mean > 0 else 1


def trip_risk(game: Forecast, bankroll: float, rounds: int) -> float:
    """Of losing the bankroll at any point in so many rounds. It runs up to 3 points high."""
    drift, swing = game.mean * rounds, game.deviation * sqrt(rounds)
    if not swing:
        return float(bankroll + drift <= 0)
    ends_below, reflected = NORMAL.cdf((-bankroll - drift) / swing), NORMAL.cdf((drift - bankroll) / swing)
    recovers = exp(-2 * game.mean * bankroll / game.deviation**2) * reflected if reflected else 0
    return min(1, ends_below + recovers)


def profit_quantile(game: Forecast, rounds: float, share: float) -> float:
    """The profit that this share of players is below after so many rounds, if none had to stop."""
    return game.mean * rounds + NORMAL.inv_cdf(share) * game.deviation * sqrt(rounds)


def best_ramp(results: Results, limits: Limits, counts: Sequence[int] = RAMP_COUNTS) -> Ramp | None:
    """The one that wins most within the risk, or failing that the least risky. None if no ramp wins."""
    priced = [(ramp, forecast(results, ramp)) for ramp in dict.fromkeys(_candidates(results, limits, counts))]
    winning = [
        (ramp, game.mean, lifetime_risk(game, limits.bankroll)) for ramp, game in priced if game.mean > 0
    ]
    if not winning:
        return None
    return min(winning, key=lambda each: (max(each[2], limits.risk), -each[1]))[0]


def _candidates(results: Results, limits: Limits, counts: Sequence[int]) -> Iterator[Ramp]:
    """Bets in proportion to the edge, as Kelly has them, between every floor and its ceiling."""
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
    """A straight line, since the high counts are too rare to be measured well one by one."""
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
