from blackjack_qt.game.cards import DECK, Card, read_cards
from blackjack_qt.game.hands import Hand
from blackjack_qt.game.shoe import Shoe, busting_values


def test_a_fresh_solo_shoe():
    assert Shoe(7).undealt == (28,) * 9 + (112,)
    assert Shoe(7).until_shuffle(75) == 273
    assert Shoe(1).until_shuffle(0) == 0


def test_an_eighth_copy_is_not_in_seven_decks():
    ace = Card.from_code("AS")
    assert Shoe(7, (ace,) * 6).holds(ace)
    assert not Shoe(7, (ace,) * 7).holds(ace)


def test_a_round_is_finished_from_the_undealt_cards_or_a_new_shoe():
    on_table = read_cards("AS KD")
    assert Shoe(1, DECK[:51]).remainder(on_table).gone == DECK[:51]
    assert Shoe(1, DECK).remainder(on_table).gone == on_table
    assert Shoe(1, DECK).remainder((*DECK, DECK[0])) == Shoe(1)


def test_which_cards_bust_a_hand():
    assert busting_values(Hand(0, 10, read_cards("10S 4D"))) == {8, 9, 10}
    assert busting_values(Hand(0, 10, read_cards("AS 9D"))) == set()
