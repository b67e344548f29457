"""A counter's bets and plays, graded by their own method."""

from dataclasses import replace
from fractions import Fraction

import pytest

from blackjack_qt.advice.position import Position, Question, hand_of
from blackjack_qt.counting.method import IndexChoices, Method
from blackjack_qt.counting.ramps import BetLimits, Ramp
from blackjack_qt.counting.removal import Edge
from blackjack_qt.counting.systems import (
    HI_LO,
    Count,
    Rounding,
    rounded_count,
)
from blackjack_qt.game.moves import Move
from blackjack_qt.game.rules import CASINO, TABLES, SurrenderWhen
from blackjack_qt.training.counter import CardCounter
from blackjack_qt.training.grading import Mark
from tests.indices import EFFECTS, few_indices

RAMP = Ramp(((-2, 0), (0, 10), (1, 20), (2, 40), (3, 80), (4, 120)))
LIMITS = BetLimits(0, 500)


def counter(rules=CASINO, rounding=Rounding.FLOOR, ramp=RAMP):
    method = Method(HI_LO, rounding, IndexChoices(), ramp)
    indices = few_indices(CASINO, HI_LO)
    return CardCounter(method, indices, Edge.of(rules, HI_LO, -0.005, EFFECTS), rules.decks, indices)


def three_decks(hand, up, running, rules=CASINO, **question):
    """With so many fives turned into tens that the running count is twice as many."""
    unseen = [12] * 9 + [48]
    unseen[4] -= running // 2
    unseen[9] += running // 2
    return Position(rules, hand_of(hand)._replace(bet=1000), up, tuple(unseen), **question)


@pytest.mark.parametrize(
    ("true", "expected"),
    [("2.5", [2, 2, 3]), ("2.49", [2, 2, 2]), ("-0.2", [-1, 0, 0]), ("-2.5", [-3, -2, -3]), ("-2", [-2] * 3)],
)
def test_the_three_roundings(true, expected):
    assert [rounded_count(Fraction(true), rounding) for rounding in Rounding] == expected


def test_a_hi_lo_count_is_worth_about_half_a_point():
    assert counter().edge.per_count == pytest.approx(0.005, abs=0.0003)


@pytest.mark.parametrize(
    ("bet", "running", "mark", "due"),
    [
        (40, 7, Mark.RIGHT, 40),
        (120, 12, Mark.RIGHT, 120),
        (80, 8, Mark.CLOSE_CALL, 40),  # 8 in 2½ decks is +3
        (80, 7, Mark.MISTAKE, 40),
        (10, 12, Mark.MISTAKE, 120),
        (120, -9, Mark.MISTAKE, 0),
    ],
)
def test_bets_with_three_decks_left(bet, running, mark, due):
    grade = counter().grade_bet((10 * bet,), Count(running, 156), LIMITS)
    assert (grade.mark, grade.due) == (mark, 10 * due)


def test_a_wrong_bet_costs_the_edge_on_the_difference_and_too_much_on_an_edge_costs_nothing():
    flawless = counter()
    costs = [
        flawless.grade_bet((bet,), Count(running, 156), LIMITS).cost
        for bet, running in ((100, 12), (1200, -9), (5000, 12))
    ]
    assert costs == pytest.approx([1100 * 0.015, 1200 * 0.02, 0], rel=0.06)


def test_the_ramp_gives_way_to_the_purse_and_to_a_table_that_cannot_be_sat_out():
    assert counter().grade_bet((350,), Count(12, 156), BetLimits(10, 35)).mark is Mark.RIGHT
    assert counter().grade_bet((100,), Count(-9, 156), BetLimits(10, 500)).mark is Mark.RIGHT


@pytest.mark.parametrize(
    ("chips", "hands", "made", "mark"),
    [
        (200, 1, (150, 150), Mark.RIGHT),
        (200, 1, (125, 125, 125), Mark.RIGHT),
        (200, 1, (200, 200), Mark.MISTAKE),
        (200, 1, (100, 100), Mark.MISTAKE),
        (25, 1, (25, 25), Mark.MISTAKE),
        (150, 2, (150, 150), Mark.RIGHT),
        (150, 2, (200,), Mark.RIGHT),
        (150, 2, (150,), Mark.MISTAKE),
        (150, 2, (300,), Mark.MISTAKE),
    ],
)
def test_a_bet_on_other_hands_is_right_if_it_is_the_same_risk(chips, hands, made, mark):
    flawless = counter(ramp=Ramp(((0, chips),), hands=(hands,)))
    grade = flawless.grade_bet(tuple(10 * bet for bet in made), Count(12, 156), BetLimits(25, 500, unit=25))
    assert grade.mark is mark


@pytest.mark.parametrize(
    ("room", "due"),
    [({}, (1500, 1500)), ({"hands": 1}, (2000,)), ({"purse": 90}, (450, 450)), ({"purse": 40}, (400,))],
)
def test_two_hands_give_way_to_the_seats_and_the_purse(room, due):
    assert counter(ramp=Ramp(((0, 150),), hands=(2,))).bet(4, BetLimits(25, 500, unit=25, **room)) == due


def test_the_rounding_decides_the_bet():
    assert [counter(rounding=each).grade_bet((), Count(8, 156), LIMITS).due for each in Rounding] == [
        400,
        400,
        800,
    ]


@pytest.mark.parametrize(
    ("move", "running", "mark"),
    [
        (Move.STAND, 18, Mark.RIGHT),
        (Move.HIT, 18, Mark.MISTAKE),
        (Move.HIT, 12, Mark.CLOSE_CALL),
        (Move.STAND, 10, Mark.CLOSE_CALL),
        (Move.STAND, 4, Mark.MISTAKE),
    ],
)
def test_fifteen_against_a_ten_turns_at_plus_four(move, running, mark):
    graded = counter().grade_move(move, three_decks([10, 2, 3], 10, running))
    assert (graded.mark, graded.play.index) == (mark, 4)
    assert (graded.cost > 0) == (mark is Mark.MISTAKE)


def test_an_index_earns_the_same_whether_it_is_played_or_paid_for_as_a_mistake():
    position = three_decks([10], 1, 18, question=Question.INSURANCE)
    taken, missed = (counter().grade_move(move, position) for move in (Move.INSURE, Move.DECLINE))
    assert taken.earned == pytest.approx(missed.earned) == pytest.approx(missed.cost)
    assert taken.earned > 0


def test_where_no_index_has_a_say_the_chart_is_left_to_judge():
    assert counter().grade_move(Move.STAND, three_decks([5, 3], 10, 18)) is None
    assert counter().grade_move(Move.HIT, three_decks([10, 2, 3], 10, 0)) is None


def test_an_early_surrender_follows_the_index_for_surrender():
    early = replace(CASINO, surrender_when=SurrenderWhen.EARLY)
    moves = [
        counter(early).move(three_decks([10, 5], 10, 0, early, question=Question.EARLY_SURRENDER), count)
        for count in (-6, 6)
    ]
    assert moves == [Move.DECLINE, Move.SURRENDER]


@pytest.mark.parametrize(
    ("bet", "mark"),
    [(25, Mark.MISTAKE), (50, Mark.RIGHT), (100, Mark.CLOSE_CALL), (150, Mark.MISTAKE), (300, Mark.MISTAKE)],
)
def test_deep_in_two_decks_a_bet_is_never_more_than_one_step_off(bet, mark):
    ramp = Ramp(((0, 25), (2, 50), (3, 100), (4, 150), (5, 300)))
    flawless = replace(counter(TABLES["double-deck"]), method=replace(counter().method, ramp=ramp))
    grade = flawless.grade_bet((10 * bet,), Count(2, 38), LIMITS)
    assert (grade.mark, grade.due) == (mark, 500)


@pytest.mark.parametrize(("decks", "counts"), [(1, [3, 4, 5]), (2, [3, 4, 5]), (6, [2, 3, 4, 5, 6, 7, 8])])
def test_the_allowance_is_a_quarter_of_a_deck_with_one_or_two_and_otherwise_half(decks, counts):
    assert list(counter().method.plausible_counts(Count(4, 52), decks)) == counts
