from datetime import date, timedelta

import pytest

from blackjack_qt.advice.chart import chart_values
from blackjack_qt.advice.rows import best_of, cell_of
from blackjack_qt.advice.values import advise
from blackjack_qt.game.moves import Move
from blackjack_qt.training.daily import MIX, Answer, answer_with, dealt, hands_of, score_of
from blackjack_qt.training.repetition import margin

DAY = date(2027, 5, 19)


def written(day):
    return ", ".join(" ".join(card.code for card in (*hand.cards, hand.up)) for hand in hands_of(day))


def test_a_day_has_the_same_ten_on_every_machine():
    assert written(DAY) == (
        "2C 2S 2D, 7S 7D QC, 8C 3D 9S, 5D 3H 5C, 9H 5S AC, JC 4H 9S, 4H 4C 5D, AS 7D 4H, AH 7C 2D, AD 4S 6H"
    )


def test_every_day_has_ten_different_decisions_of_its_own():
    days = [date.min, date.max, *(DAY + timedelta(days) for days in range(100))]
    assert len(set(map(written, days))) == len(days)
    for day in days:
        assert len({cell_of(hand.position.hand, hand.up.value) for hand in hands_of(day)}) == 10


def test_every_listed_hand_is_close_and_agrees_with_the_chart():
    for code in (code for codes, _ in MIX for code in codes.split()):
        position = dealt(code, DAY).position
        advice = advise(position)
        assert 0.002 < margin(advice.values) < 0.08, code
        assert advice.best is best_of(chart_values(position)), code


@pytest.mark.parametrize(
    ("move", "cost"), [(Move.HIT, 0), (Move.STAND, 0), (Move.DOUBLE, 6), (Move.SURRENDER, 300)]
)
def test_an_answer_costs_what_it_gives_up_unless_it_is_a_close_call(move, cost):
    assert (
        answer_with(
            move, {Move.HIT: -0.2, Move.STAND: -0.205, Move.DOUBLE: -0.206, Move.SURRENDER: -0.5}
        ).cost
        == cost
    )


def test_the_score_is_a_hundred_less_the_costs_and_never_below_nothing():
    assert score_of([Answer(Move.HIT, 0), Answer(Move.HIT, 35)]) == 965
    assert score_of([Answer(Move.HIT, 600)] * 2) == 0
