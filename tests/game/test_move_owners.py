"""Which hand each move was made on."""

from blackjack_qt.game.cards import read_cards
from blackjack_qt.game.move_owners import move_owners
from blackjack_qt.game.moves import Move
from blackjack_qt.game.round import Round, Seat
from blackjack_qt.game.rules import CASINO


def test_a_resplit_moves_the_later_hands_along():
    script = "8S 9S 5H 8H 9H AD decline insure split 8D 2C split 3C 10C hit 9C stand stand double 2D stand"
    inputs = [Move(word) if word.islower() else read_cards(word)[0] for word in script.split()]
    opening = Round.open(CASINO, [Seat("", 100, None)] * 2)
    assert move_owners(opening, inputs) == [0, 3, 0, 0, 0, 0, 1, 2, 3]
