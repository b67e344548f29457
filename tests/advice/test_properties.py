"""What holds for every table and every shoe. A warning from NumPy fails a test, as any warning does."""

import random
import subprocess
import sys
from dataclasses import replace

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from blackjack_qt.advice.chart import chart, chart_values, column, columns, joined
from blackjack_qt.advice.position import BLACKJACK, BLACKJACK_WITH, Position, Question, hand_of, position_in
from blackjack_qt.advice.rows import ROWS, UP_CARDS, Cell, Section, best_of
from blackjack_qt.advice.values import advise
from blackjack_qt.game.cards import DECK, VALUES
from blackjack_qt.game.moves import Move, table_moves
from blackjack_qt.game.round import Need
from blackjack_qt.game.rules import CASINO, FRIENDS, SOLO, Doubling
from blackjack_qt.game.scenes import scene_of
from blackjack_qt.game.shoe import Shoe, full_counts
from tests.processes import ROOT
from tests.rounds import inputs, opened
from tests.strategies import any_rules

SLACK = 1e-9
MOST_WON = {Move.HIT: 1, Move.STAND: 1, Move.DOUBLE: 2, Move.SURRENDER: 1, Move.SPLIT: 8}

values = st.sampled_from(VALUES) | st.sampled_from([1, 10])
last_cards = st.lists(values, min_size=1, max_size=9).map(lambda cards: tuple(map(cards.count, VALUES)))
gappy_shoes = st.tuples(*[st.sampled_from([0, 0, 0, 1, 2, 30])] * len(VALUES)).filter(any)
odd_shoes = last_cards | gappy_shoes
hands = values.map(lambda value: [value, value]) | st.lists(values, min_size=2, max_size=3)


def assert_sensible(found):
    for move, value in found.items():
        assert abs(value) <= MOST_WON.get(move, 9) + SLACK, move  # NaN fails this too


@settings(max_examples=250)
@given(any_rules, hands, values, odd_shoes, st.sampled_from([0, 0.5, 1, 2, 8]), st.booleans())
def test_advice_on_any_shoe(rules, cards, up, unseen, spare_bets, insuring):
    insuring &= up == 1 and len(cards) == 2 and spare_bets > 0
    question = Question.INSURANCE if insuring else Question.PLAY
    position = Position(rules, hand_of(cards), up, unseen, spare_bets=spare_bets, question=question)
    checked = rules.peek and up in BLACKJACK_WITH and not insuring
    assume(position.moves and not (checked and unseen[BLACKJACK_WITH[up] - 1] == sum(unseen)))
    advice = advise(position)
    assert tuple(advice.values) == position.moves
    assert advice.estimates <= set(position.moves)
    assert_sensible(advice.values)
    assert sum(advice.dealer.values()) == pytest.approx(1)
    assert min(advice.dealer.values()) > 0
    assert not (checked and BLACKJACK in advice.dealer)


@settings(max_examples=25)
@given(any_rules, odd_shoes.filter(lambda shoe: sum(shoe) >= 6))
def test_a_chart_of_any_shoe(rules, shoe):
    found = chart(rules, shoe)
    assert abs(found.player_edge) <= 8
    for cell, cell_values in found.cells.items():
        assert shoe[cell.up - 1]
        assert {Move.HIT, Move.STAND} <= set(cell_values) <= set(table_moves(rules))
        assert (Move.SPLIT in cell_values) == (
            cell.section is Section.PAIRS and Move.SPLIT in table_moves(rules)
        )
        assert_sensible(cell_values)


@pytest.mark.parametrize("left", [0, 1, 5])
def test_the_last_few_cards_get_the_chart_of_the_next_shoe(left):
    assert chart(FRIENDS, (0,) * 9 + (left,)) == replace(chart(FRIENDS), estimated=True)


@pytest.mark.parametrize("rules", [SOLO, FRIENDS, CASINO])
def test_a_full_shoe_fills_every_cell(rules):
    cells = {Cell(section, row, up) for section in ROWS for row in ROWS[section] for up in UP_CARDS}
    assert set(chart(rules).cells) == cells
    assert joined(columns(rules, full_counts(rules.decks))) == chart(rules)


def test_the_casino_chart_has_the_well_known_plays():
    plays = {("hard", 16, 10): "surrender", ("hard", 12, 3): "hit", ("hard", 12, 4): "stand"}
    plays |= {("soft", 18, 3): "double", ("pairs", 8, 1): "split", ("pairs", 9, 7): "stand"}
    assert {cell: best_of(chart(CASINO).cells[cell]) for cell in plays} == plays


def test_tables_that_differ_only_in_their_limits_share_a_chart():
    assert column(replace(CASINO, max_bet=50, seats=2), 5) is column(CASINO, 5)


def decisions(rules, rounds):
    """From real rounds, played at random, of cards so alike that pairs are common."""
    pick = random.Random(1)
    for _ in range(rounds):
        cards = pick.sample(DECK, pick.choice([2, 3, 13]))
        round_ = opened(rules, (10, 10), purse=pick.choice([10, 20, 30, 100]))
        while round_.need is not Need.NOTHING:
            if round_.moves:
                yield round_, position_in(scene_of(round_, Shoe(rules.decks)))
            round_ = round_.apply(pick.choice(round_.moves or cards))


LIBERAL = replace(CASINO, decks=1, peek=False, stand_on_21=False, hit_split_aces=True, resplit_aces=True)
STRICT = replace(CASINO, decks=1, double=Doubling.NINE_TO_ELEVEN, resplit_aces=True, max_hands=3)


@pytest.mark.parametrize("rules", [SOLO, FRIENDS, CASINO, LIBERAL, STRICT])
def test_the_chart_values_every_legal_move_of_the_real_game(rules):
    for round_, position in decisions(rules, 150):
        assert position.moves == round_.moves
        assert tuple(chart_values(position)) == round_.moves


@pytest.mark.parametrize("script", ["8S {} 8H 10D", "8S {} 8H AD", "8S {} 8H 6D split 3C 8C"])
def test_advice_never_depends_on_the_hidden_card(script):
    positions = set()
    for hidden in ("2C", "7H", "9S"):
        round_ = opened(CASINO).replay(inputs(script.format(hidden)))
        positions.add(position_in(scene_of(round_, Shoe(CASINO.decks, round_.cards))))
    (position,) = positions
    assert position is not None


def test_positions_and_rows_load_without_numpy():
    code = (
        "import sys, blackjack_qt.advice.position, blackjack_qt.advice.rows; sys.exit('numpy' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", code], cwd=ROOT, check=False).returncode == 0
