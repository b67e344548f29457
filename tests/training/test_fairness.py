import random

import pytest

from blackjack_qt.training.fairness import SUSPICIOUS, Fairness, chi_square_tail

SHARES = [1] * 9 + [4]


@pytest.mark.parametrize(("statistic", "tail"), [(0, 1), (4.168, 0.9), (16.919, 0.05), (21.666, 0.01)])
def test_the_tail_matches_the_printed_table_for_nine_degrees(statistic, tail):
    assert chi_square_tail(statistic, 9) == pytest.approx(tail, abs=1e-4)


def alarms(weights, cards, evenings):
    chance, due = random.Random(1), [cards * share / 13 for share in SHARES]
    deals = (chance.choices(range(10), weights, k=cards) for _ in range(evenings))
    return sum(Fairness(list(map(deal.count, range(10))), due).chance < SUSPICIOUS for deal in deals)


def test_a_fair_dealer_is_seldom_accused_and_one_short_of_tens_is_caught():
    assert alarms(SHARES, cards=300, evenings=1000) <= 20
    assert alarms([1] * 9 + [3], cards=3000, evenings=20) == 20
