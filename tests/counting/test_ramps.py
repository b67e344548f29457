from dataclasses import replace
from math import sqrt

import numpy as np
import pytest

from blackjack_qt.counting.best_ramps import best_plan
from blackjack_qt.counting.plans import usual_plan
from blackjack_qt.counting.plays import Indices
from blackjack_qt.counting.ramps import CountResult, Forecast, Ramp, forecast
from blackjack_qt.counting.risk import bankroll_quantile, lifetime_risk, trip_risk
from blackjack_qt.counting.simulator.simulation import Simulation
from blackjack_qt.counting.systems import HI_LO
from blackjack_qt.game.rules import CASINO

RAMP = Ramp(((0, 1), (1, 2), (2, 4), (3, 8), (4, 12)))
COUNTER = Forecast(10**9, 0.02115, 3.841, 2)


@pytest.fixture(scope="module")
def results():
    *_, last = Simulation(CASINO, HI_LO, Indices()).run(5_000_000)
    return last


def test_the_chart_alone_wins_what_a_separate_simulator_found(results):
    game = forecast(results, RAMP)
    assert game.mean == pytest.approx(0.01619, abs=3 * game.standard_error)
    assert game.deviation == pytest.approx(3.748, abs=0.03)
    level = next(each for each in results if each.true_count == 0)
    assert (level.rounds / game.rounds, level.deviation) == pytest.approx((0.2658, 1.1381), abs=0.003)


def test_a_ramp_is_priced_from_sums():
    results = (CountResult(-3, 2, -2, 2), CountResult(2, 2, 1, 5))
    assert forecast(results, Ramp(((0, 0), (1, 4)))) == pytest.approx((4, 1, sqrt(19), 2, sqrt(40), 0.5, 0))
    two_hands = forecast(results, Ramp(((0, 0), (1, 2)), hands=(1, 2)))
    assert two_hands == pytest.approx((4, 1, sqrt(19), 2, sqrt(40), 0.5, 0.5))
    losing = forecast(results, Ramp(((5, 1),)))
    assert (losing.mean, losing.score, losing.n0, lifetime_risk(losing, 100)) == (-0.25, None, None, 1)


def test_the_risk_of_ruin():
    assert (COUNTER.score, COUNTER.n0) == pytest.approx((30.3, 33_000), rel=0.002)
    assert lifetime_risk(COUNTER, 1000) == pytest.approx(0.0568, abs=0.0002)
    assert trip_risk(COUNTER, 200, 2000) == pytest.approx(0.1802, abs=0.0005)
    assert trip_risk(COUNTER._replace(mean=-0.1), 10**9, 100) == 0
    assert trip_risk(COUNTER._replace(mean=-0.1), 10**6, 10**9) == 1
    assert bankroll_quantile(COUNTER, 10**5, COUNTER.n0, 0.1587) == pytest.approx(10**5, abs=1)


@pytest.mark.parametrize(
    ("rounds", "bankroll", "ruined"),
    [(2000, 100, 0.4545), (2000, 200, 0.1666), (2000, 400, 0.0114), (20_000, 400, 0.218)],
)
def test_a_trips_risk_is_the_share_that_a_separate_simulator_ruined(results, rounds, bankroll, ruined):
    game = COUNTER._replace(weighted_deviation=forecast(results, RAMP).weighted_deviation)
    assert trip_risk(game, bankroll, rounds) == pytest.approx(ruined, abs=0.006)


def test_the_ruined_stay_ruined_in_the_range_of_a_bankroll():
    random = np.random.default_rng(1)
    paths = 100 + random.normal(COUNTER.mean, COUNTER.deviation, (3000, 2000)).cumsum(axis=1)
    ends, shares = np.where(paths.min(axis=1) > 0, paths[:, -1], 0), (0.25, 0.4, 0.75, 0.95)
    found = [bankroll_quantile(COUNTER, 100, 2000, share) for share in shares]
    assert found == pytest.approx(np.quantile(ends, shares), abs=15)
    assert bankroll_quantile(COUNTER._replace(mean=-0.1), 10**6, 10**9, 0.95) == 0


def test_the_best_ramp_keeps_to_its_limits_and_wins_more_for_more_risk(results):
    means, plan = [], replace(usual_plan(CASINO), bankroll=10_000)
    for risk in (2, 20):
        best = best_plan(replace(plan, risk_percent=risk), results, CASINO, HI_LO)
        bets = list(best.plan.bets)
        assert bets == sorted(bets)
        assert all(bet % (5 if bet <= 60 else 25) == 0 or bet == 12 * bets[0] for bet in bets)
        assert 5 <= bets[0] < bets[-1] <= min(500, 12 * bets[0])
        assert best.forecast[:4] == pytest.approx(forecast(results, best.plan.ramp(HI_LO, 6))[:4])
        assert risk / 200 < best.risk <= risk / 100
        means.append(best.forecast.mean)
    assert means[0] < means[1]
    assert best_plan(replace(plan, spread=1), results, CASINO, HI_LO) is None


@pytest.mark.parametrize("bankroll", [1000, 23_000])
def test_a_losing_games_risk_only_grows_with_the_trip_however_far_into_the_tails(bankroll):
    loser = COUNTER._replace(mean=-0.02, deviation=1.13, weighted_deviation=1.13)
    risks = [trip_risk(loser, bankroll, bankroll * rounds / 10) for rounds in range(1, 2000)]
    assert risks == pytest.approx(sorted(risks), abs=1e-9)
    assert risks[-1] == pytest.approx(1, abs=0.001)
