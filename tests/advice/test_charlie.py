"""Charlie in the advisor and the chart, against reference figures and an enumeration of the real game."""

import csv
import itertools
from dataclasses import replace
from pathlib import Path

import pytest

from blackjack_qt.advice.chart import chart, chart_values, column
from blackjack_qt.advice.position import card_of, hand_of, position_after, position_in
from blackjack_qt.advice.rows import Cell, Section, best_of
from blackjack_qt.advice.values import advise
from blackjack_qt.cli import main
from blackjack_qt.game.custom import customise
from blackjack_qt.game.moves import Move
from blackjack_qt.game.refusals import Reason, RefusalError
from blackjack_qt.game.rules import PARTY, SOLO, Dealer, Splitting
from blackjack_qt.game.scenes import scene_of
from blackjack_qt.wording.reasons import reason
from tests.advice.enumeration import CARDS, World, best_profit, value_of, worlds_at
from tests.advice.test_enumerated import EXACT, PLAIN, SPLIT_TOLERANCE, assert_agrees, decision, shoe
from tests.rounds import opened

FIVE = replace(PLAIN, charlie=5)
LOW = shoe({1: 2, 3: 2, 8: 2, 10: 5})
DEALS = [{}, {"peek": False}, {"peek": False, "blackjack_takes": "original_bets"}, {"dealer": "chases_to_16"}]


def position(rules, hand, up):
    return position_after(rules, hand_of(hand), card_of(up), ())


def test_the_reference_figures():
    lines = (Path(__file__).parent / "reference" / "charlie.csv").read_text().splitlines()
    for row in csv.DictReader(lines):
        rules = replace(PLAIN, decks=int(row["decks"]), charlie=int(row["charlie"]))
        values = advise(position(rules, list(map(int, row["hand"].split())), int(row["up"]))).values
        for move in (Move.STAND, Move.HIT):
            assert values[move] == pytest.approx(float(row[move]), abs=EXACT), row


@pytest.mark.parametrize("settings", DEALS, ids=str)
def test_long_hands_and_a_soft_21_one_card_short(settings):
    for hand, up in itertools.product([(3, 4), (2, 3, 7), (2, 3, 4, 7), (2, 3, 5, 1)], [1, 10, 6]):
        advice, worlds = decision(customise(FIVE, settings), hand, up, LOW)
        assert_agrees(advice, worlds)
        assert not advice.estimates


@pytest.mark.parametrize("takes", ["all", "original_bets"])
def test_without_a_hole_card(takes):
    rules = customise(FIVE, {"hole_card": False, "blackjack_takes": takes})
    for hand, up in itertools.product([(3, 4), (1, 3)], [1, 10]):
        assert_agrees(*decision(rules, hand, up, LOW))


@pytest.mark.parametrize("charlie", [6, 7])
def test_six_and_seven_cards(charlie):
    assert_agrees(*decision(replace(PLAIN, charlie=charlie), (2, 2, 3, 2), 10, LOW))


def test_split_hands_make_charlies_too():
    unseen = shoe({4: 40, 10: 20})
    advice, worlds = decision(FIVE, (3, 3), 10, unseen)
    assert -EXACT <= value_of(worlds, Move.SPLIT) - advice.values[Move.SPLIT] <= SPLIT_TOLERANCE
    assert advice.values[Move.SPLIT] > decision(PLAIN, (3, 3), 10, unseen)[0].values[Move.SPLIT] + 0.1


def test_a_chasing_dealer_does_not_chase_a_charlie():
    first = [given for value in (3, 4, 5) for given in (Move.HIT, CARDS[value])]
    round_ = opened(replace(FIVE, dealer=Dealer.CHASES_TO_16), (10, 10))
    worlds = worlds_at(round_, [CARDS[2], CARDS[10]], [CARDS[2], CARDS[2], CARDS[3], *first], LOW)
    advice = advise(position_in(replace(scene_of(worlds[0].round_, None), unseen=LOW)))
    assert_agrees(advice, worlds)
    assert not advice.estimates


def test_the_edge_of_a_tiny_shoe():
    rules, counts = replace(FIVE, split=Splitting.NONE), shoe({1: 2, 4: 4, 10: 8})
    wanted = best_profit([World(1, opened(rules), counts)])
    assert chart(rules, counts).player_edge == pytest.approx(wanted, abs=EXACT)


@pytest.mark.parametrize(
    ("hand", "up", "move"),
    [
        ((10, 4), 5, Move.STAND),
        ((2, 3, 4, 5), 5, Move.HIT),
        ((2, 3, 5, 1), 6, Move.HIT),
        ((1, 3, 5), 10, Move.HIT),
        ((2, 3, 5, 7), 10, Move.HIT),
        ((2, 3, 5, 7), 7, Move.STAND),
    ],
)
def test_the_chart_knows_how_long_a_hand_is(hand, up, move):
    assert best_of(chart_values(position(PARTY, hand, up))) is move


@pytest.mark.parametrize("settings", [{}, {"peek": False}, {"surrender_when": "early"}], ids=str)
def test_a_long_cell_with_one_hand_has_that_hands_values(settings):
    held = position(customise(FIVE, settings), (1, 1, 1, 1), 10)
    assert held.cell == Cell(Section.SOFT_ONE_SHORT, 14, 10)
    assert chart_values(held) == pytest.approx(advise(held).values, abs=EXACT)


@pytest.mark.parametrize("rules", [PARTY, replace(SOLO, charlie=6), replace(FIVE, decks=1, charlie=7)])
def test_the_long_hands_that_are_not_shown_are_played_as_usual(rules):
    for up in (1, 6, 9):
        cells = column(rules, up).cells
        for cell in (cell for cell in cells if not cell.is_shown):
            assert best_of(cells[cell]) is best_of({move: cells[cell.ordinary][move] for move in cells[cell]})


@pytest.mark.parametrize("hand", [(2, 2, 3, 3, 4), (2, 2, 2, 3, 3, 4)])
def test_a_charlie_leaves_nothing_to_decide(hand):
    with pytest.raises(RefusalError) as refused:
        position(PARTY, hand, 6)
    assert refused.value.reason is Reason.HAND_CHARLIE


def test_the_reason_for_a_hit_names_the_charlie(qapp):
    held = position(PARTY, (2, 3, 4, 5), 5)
    assert reason(held, advise(held)).startswith("One more card makes a Charlie 53")


def test_the_command_prints_the_rows_and_leaves_out_what_one_deck_cannot_deal(tmp_path, capsys):
    rules = ["--rule", "charlie=7", "--rule", "decks=1", "--rule", "max_hands=2"]
    assert main(["chart", "--table", "casino", *rules, "--data-dir", str(tmp_path)]) == 0
    soft = capsys.readouterr().out.split("With 6 cards")[-1].splitlines()
    assert soft[2].split() == ["17", *"-" * 10]
    assert soft[6].split() == ["21", *"H" * 10]
