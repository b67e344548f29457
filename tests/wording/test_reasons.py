import pytest

from blackjack_qt.advice.position import position_after
from blackjack_qt.advice.values import advise
from blackjack_qt.game.cards import Card, read_cards
from blackjack_qt.game.hands import Hand
from blackjack_qt.game.rules import CASINO, SOLO
from blackjack_qt.wording.reasons import reason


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
