"""With no hole card, a player can draw a shoe's last card, or have to decide when it has none."""

from dataclasses import replace

import pytest

from blackjack_qt.advice.position import Position, Question, card_of, hand_of, position_after, position_in
from blackjack_qt.advice.values import advise
from blackjack_qt.game.cards import DECK, read_cards
from blackjack_qt.game.moves import Move
from blackjack_qt.game.rules import TABLES, Doubling
from blackjack_qt.game.shoe import Shoe, count_values
from blackjack_qt.services.table import lobby, shoe_supply
from tests.hosts import REMOTE, play, sit

ROUGHLY = 0.02
WITHOUT_HOLE_CARD = [replace(TABLES[name], double=Doubling.ANY) for name in ("europe", "australia")]


def with_cards_left(rules, hand, up, *left):
    return Position(rules, hand_of(hand), up, count_values(map(card_of, left)))


def test_an_empty_shoe_is_no_reason_to_stand(data_dir):
    lobby.save_table("Deep", replace(TABLES["europe"], decks=1, penetration=94), None)
    table, left = sit("deep", "Ana"), read_cards("2S 9D 3H 4C")
    shoe_supply.add_shoe(table, REMOTE, Shoe(1, tuple(card for card in DECK if card not in left)))
    position = position_in(play(table, "2S 9D 3H hit 4C")[-1].scene)
    assert not any(position.unseen)
    assert advise(position).best is Move.HIT


@pytest.mark.parametrize("rules", WITHOUT_HOLE_CARD)
@pytest.mark.parametrize(
    ("hand", "up", "question"),
    [((10, 6), 10, Question.PLAY), ((8, 8), 6, Question.PLAY), ((10, 9), 1, Question.INSURANCE)],
)
def test_an_empty_shoe_is_estimated_as_a_new_one(rules, hand, up, question):
    advice = advise(replace(with_cards_left(rules, hand, up), question=question))
    fresh = advise(replace(position_after(rules, hand_of(hand), card_of(up), ()), question=question))
    assert advice.values == pytest.approx(fresh.values, abs=ROUGHLY)
    assert advice.dealer == pytest.approx(fresh.dealer, abs=ROUGHLY)
    assert advice.estimates == set(advice.values)


@pytest.mark.parametrize("rules", WITHOUT_HOLE_CARD)
@pytest.mark.parametrize("up", [6, 10, 1])
@pytest.mark.parametrize("last", [1, 4, 10])
def test_a_hit_gets_the_last_card(rules, up, last):
    advice = advise(with_cards_left(rules, (10, 6), up, last))
    after = advise(with_cards_left(rules, (10, 6, last), up)).values.values() if last < 6 else [-1]
    assert advice.values[Move.HIT] == pytest.approx(max(after), abs=ROUGHLY)
    assert Move.HIT in advice.estimates


def test_a_double_gets_the_last_card():
    rules = WITHOUT_HOLE_CARD[0]
    stood = advise(with_cards_left(rules, (6, 5, 9), 7)).values[Move.STAND]
    doubled = advise(with_cards_left(rules, (6, 5), 7, 9)).values[Move.DOUBLE]
    assert doubled == pytest.approx(2 * stood, abs=ROUGHLY)
