from blackjack_qt.game.cards import DECK, read_cards
from blackjack_qt.game.rules import FRIENDS, SOLO
from blackjack_qt.game.scenes import scene_of
from blackjack_qt.game.shoe import Shoe
from blackjack_qt.viewmodels.table.odds import OddsModel
from tests.rounds import opened, played


def test_the_model_keeps_qts_contract(qtmodeltester, english):
    model = OddsModel()
    qtmodeltester.check(model)
    model.show(scene_of(opened(SOLO), Shoe(7)))
    qtmodeltester.check(model)
    assert [model.index(1, column).data() for column in range(3)] == ["2", "28", "7.69\u00a0%"]


def test_a_half_rounds_up(english):
    model = OddsModel()
    model.show(scene_of(opened(FRIENDS), Shoe(1, (*read_cards("AS AH AD"), *DECK[1:13], *DECK[14:19]))))
    assert model.index(0, 2).data() == "3.13\u00a0%"


def test_an_empty_shoe_has_no_shares(english):
    model = OddsModel()
    model.show(scene_of(played(FRIENDS, "10H 10S 7D 7C stand"), Shoe(1, DECK)))
    assert model.index(0, 2).data() == "0.00\u00a0%"
