"""Risks and ranges are worked out as if a round's profit were normally distributed."""

from math import erfc, exp, log, sqrt
from statistics import NormalDist

from blackjack_qt.counting.ramps import Forecast

HALVINGS = 16
"""A quantile is found to one part in two to this power."""
WIDEST_SWINGS = 4
OVERSHOOT = 0.5826
"""A random walk passes a barrier by so many of its steps' standard deviations, on average (Siegmund)."""


def lifetime_risk(game: Forecast, bankroll: float) -> float:
    if not game.deviation:
        return float(game.mean < 0)
    return exp(-2 * game.mean * bankroll / game.deviation**2) if game.mean > 0 else 1


def trip_risk(game: Forecast, bankroll: float, rounds: float) -> float:
    """Return the chance of losing the bankroll within so many rounds.

    The formula is for a bankroll that drifts smoothly. A real one moves by whole bets, and so must fall as
    much further as its last loss overshoots 0.
    """
    bankroll += OVERSHOOT * game.weighted_deviation
    drift, swing = game.mean * rounds, game.deviation * sqrt(rounds)
    if not swing:
        return float(bankroll + drift <= 0)
    return min(1, _share_with_at_most(0, bankroll, NormalDist(drift, swing)))


def bankroll_quantile(game: Forecast, bankroll: float, rounds: float, share: float) -> float:
    """Return the chips that this share of players have at most after so many rounds. The ruined stay at 0."""
    drift, swing = game.mean * rounds, game.deviation * sqrt(rounds)
    if not swing:
        return max(0, bankroll + drift)
    low, high = (max(0, bankroll + drift + swings * swing) for swings in (-WIDEST_SWINGS, WIDEST_SWINGS))
    overshoot, profit = OVERSHOOT * game.weighted_deviation, NormalDist(drift, swing)
    for _ in range(HALVINGS):
        middle = (low + high) / 2
        is_too_low = _share_with_at_most(middle + overshoot, bankroll + overshoot, profit) < share
        low, high = (middle, high) if is_too_low else (low, middle)
    return low


def _share_with_at_most(chips: float, bankroll: float, profit: NormalDist) -> float:
    """Add to those who end with no more than these chips those who would have more, but were ruined first."""
    reflected = erfc(profit.zscore(chips + bankroll) / sqrt(2)) / 2
    # In a losing game this multiplies a tiny chance by a number that would overflow on its own.
    ruined_first = exp(log(reflected) - 2 * profit.mean * bankroll / profit.variance) if reflected else 0
    return profit.cdf(chips - bankroll) + ruined_first
