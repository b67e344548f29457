from dataclasses import replace

import pytest

from blackjack_qt.advice.position import position_after, position_in
from blackjack_qt.advice.values import advise
from blackjack_qt.game.cards import DECK, Card, read_cards
from blackjack_qt.game.hands import Hand
from blackjack_qt.game.moves import Move
from blackjack_qt.game.rules import CASINO, SOLO, TABLES
from blackjack_qt.game.shoe import Shoe
from blackjack_qt.services.table import lobby, shoe_supply
from blackjack_qt.wording.reasons import reason
from tests.hosts import REMOTE, play, sit


@pytest.mark.parametrize(
    ("rules", "hand", "up", "said"),
    [
        (CASINO, "10H 3S", "6D", "The dealer busts 42\u00a0% of the time. Leave that risk to the dealer."),
        (CASINO, "10H KS", "6D", "20 already wins 80\u00a0% of the time."),
        (CASINO, "10H 7S", "KD", "Another card would bust you 69\u00a0% of the time."),
        (CASINO, "10H 4S", "9D", "As it is, 14 wins 23\u00a0% of the time, so a card is worth the risk."),
        (CASINO, "AH 7S", "9D", "As it is, 18 wins 35\u00a0% of the time, and no card can bust you."),
        (CASINO, "8H 8S", "KD", "Two hands that start with 8 lose less than one hand of 16."),
        (CASINO, "AH AS", "5D", "Two hands that start with A win more than one hand of 12."),
        (SOLO, "10H 3S", "6D", "As it is, 13 wins"),  # this dealer seldom busts
    ],
)
def test_the_reason_fits_the_cards_and_the_dealer(english, rules, hand, up, said):
    position = position_after(rules, Hand(0, 0, read_cards(hand)), Card.from_code(up), ())
    assert reason(position, advise(position)).startswith(said)


@pytest.mark.parametrize(
    ("rules", "script"), [(TABLES["europe"], "10S KD 2H hit 5C"), (CASINO, "10S 4C 7H KD")]
)
def test_with_no_card_left_to_draw_the_reason_is_for_a_new_shoe(english, data_dir, rules, script):
    lobby.save_table("Deep", replace(rules, decks=1, penetration=94), None)
    table, left = sit("deep", "Ana"), read_cards(script.replace("hit ", ""))
    shoe_supply.add_shoe(table, REMOTE, Shoe(1, tuple(card for card in DECK if card not in left)))
    position = position_in(play(table, script)[-1].scene)
    assert sum(position.unseen) == rules.hole_card
    advice = replace(advise(position), values={Move.STAND: 0}, dealer={20: 1})
    assert reason(position, advice) == "Another card would bust you 69\u00a0% of the time."
