import sys

from blackjack_qt.counting.plans import usual_plan
from blackjack_qt.counting.ramps import CountResult, Ramp, forecast
from blackjack_qt.game.rules import CASINO
from blackjack_qt.wording.numbers import fixed
from blackjack_qt.wording.planner import figures


def test_a_ramp_that_breaks_even_but_for_a_rounding_error_has_figures(english):
    results = (CountResult(0, 50_000, -0.3, 65_000), CountResult(1, 30_000, 0.1 + 0.2, 39_000))
    win, *_ = figures(forecast(results, Ramp(((0, 1),))), usual_plan(CASINO))
    assert win.amount.startswith("0.0 ±")


def test_any_finite_number_can_be_written(english):
    assert fixed(-sys.float_info.max, 4).startswith("−179,769,")
