from dataclasses import replace

import pytest

from blackjack_qt.game.cards import read_cards
from blackjack_qt.game.custom import customise
from blackjack_qt.game.moves import Move, table_moves
from blackjack_qt.game.refusals import RefusalError
from blackjack_qt.game.round import IllegalInputError, Need, Phase
from blackjack_qt.game.rules import CASINO, EUROPE, FRIENDS, SOLO, Dealer
from blackjack_qt.game.scenes import scene_of, scenes_between
from blackjack_qt.game.shoe import Shoe
from tests.rounds import inputs, opened, played, profits


def casino(**settings):
    return customise(CASINO, settings)


@pytest.mark.parametrize(
    ("rules", "script", "outcomes", "profit"),
    [
        (SOLO, "JH 7S 9D 5C stand 10C", "win", 10),
        (SOLO, "10H 10S 7D 6C stand", "win", 10),
        (SOLO, "10H 10S 4D 4C stand", "push", 0),
        (SOLO, "10H 5S 2D 5C stand 3H", "lose", -10),
        (SOLO, "10H AS 3D 2C stand", "push", 0),
        (SOLO, "AH 2S KD 3C", "blackjack", 10),
        (SOLO, "9H KS 7D AC", "lose", -10),
        (SOLO, "AH KS KD AC", "push", 0),
        (SOLO, "10H 2S 6D 3C hit KH", "bust", -10),
        (SOLO, "5H 10S 6D 8C hit KH", "win", 10),
        (SOLO, "AH 9S AD 9C split 2C KC hit 7D stand", "win win", 20),
        (SOLO, "6H 5S 6S 7S split 10C 6D hit KD stand", "bust push", -10),
        (FRIENDS, "8H 2S 8D 3C hit KH 4D 9S", "bust", -10),
        (FRIENDS, "10H 10S 6D 6C hit KH KD", "bust", -10),
        (FRIENDS, "5H AS 6D 6C hit KH stand", "win", 10),
        (FRIENDS, "AH 10S KD 6C 5D", "blackjack", 15),
        (CASINO, "10H 9S 6D KC surrender", "surrender", -5),
        (CASINO, "9H KS 7D AC insure", "lose", 0),
        (CASINO, "AH KS KD AC insure", "push", 10),
        (CASINO, "AH 9S KD AC insure", "blackjack", 10),
        (CASINO, "6H 6S 5D AC insure double 9H", "win", 15),
        (CASINO, "AH 10S AD KC split KH AS", "win lose", 0),
        (CASINO, "KH 10S QD 7C split AH 9S stand", "win win", 20),
        (
            CASINO,
            "8H 10S 8D 7C split 8S 10H split 8C 9H split 8H 3D stand double 9D stand stand",
            "lose win push win",
            20,
        ),
        (CASINO, "8H 10S 8D 7C split 10H 8S stand split 9H KD stand stand", "win push win", 20),
        (casino(dealer="hits_soft_17"), "10H AS 8D 6C stand 2H", "lose", -10),
        (casino(dealer="hits_soft_17"), "10H 10S 8D 7C stand", "win", 10),
        (casino(dealer="chases_to_16", dealer_always_plays=True), "AH 2S KD 3C 9D 2D", "blackjack", 15),
        (casino(blackjack_pays="6:5"), "AH 9S KD 9C", "blackjack", 12),
        (casino(peek=False), "6H AS 5D KC double 10H", "lose", -20),
        (casino(peek=False), "10H AS 6D KC surrender", "lose", -10),
        (casino(peek=False), "8H KS 8D AC insure split 10H 10D stand stand", "lose lose", -10),
        (casino(resplit_aces=True), "AH 10S AD 9C split AS 9D split KH 8H", "win push win", 20),
    ],
)
def test_a_round_settles(rules, script, outcomes, profit):
    round_ = played(rules, script)
    assert round_.need is Need.NOTHING
    assert [hand.outcome for hand in round_.result.hands] == outcomes.split()
    assert profits(round_) == [profit]


@pytest.mark.parametrize(
    ("rules", "script", "moves"),
    [
        (SOLO, "KH 9S KS 9D", "hit stand split"),
        (SOLO, "KH 9S QS 9D", "hit stand"),
        (SOLO, "8H 9S 8S 9D split 8D", ""),
        (SOLO, "8H 9S 8S 9D split 8D 8C", "hit stand"),
        (FRIENDS, "8H 9S 8S 9D", "hit stand"),
        (CASINO, "KH 9S QS 9D", "hit stand double split surrender"),
        (CASINO, "2H 9S 3S 9D hit 2D", "hit stand"),
        (CASINO, "8H 9S 8S 9D split 3D 2C", "hit stand double"),
        (CASINO, "8H 9S 8S AD", "insure decline"),
        (casino(double_after_split=False), "8H 9S 8S 9D split 3D 2C", "hit stand"),
        (casino(double="9-11"), "5H 9S 4S 9D", "hit stand double surrender"),
        (casino(double="9-11"), "AH 9S 8S 9D", "hit stand surrender"),
        (casino(double="10-11"), "5H 9S 4S 9D", "hit stand surrender"),
        (casino(max_hands=3), "8H 9S 8S 9D split 8D 8C split 8H 2C", "hit stand double"),
        (casino(resplit_aces=True), "AH 9S AS 9D split AD 2C", "stand split"),
        (casino(hit_split_aces=True), "AH 9S AS 9D split AD 2C", "hit stand double"),
    ],
)
def test_legal_moves(rules, script, moves):
    assert list(played(rules, script).moves) == moves.split()


def test_a_table_lists_only_its_own_moves():
    assert table_moves(SOLO) == ("hit", "stand", "split")
    assert table_moves(FRIENDS) == ("hit", "stand")
    assert table_moves(CASINO) == tuple(Move)


def test_half_chips_are_paid_exactly():
    assert profits(played(CASINO, "AH 10H 9S KD 6D 9C surrender", bets=(5, 5))) == [7.5, -2.5]


def test_the_dealer_wins_what_the_players_lose():
    script = "AH 10D 9C 10S KS 6H 8H 6C hit 9D stand 8S"
    round_ = played(FRIENDS, script, bets=(10_000, 20_000, 5))
    assert profits(round_) == [15_000, -20_000, 5]
    assert round_.result.dealer_profit == 49_950


def test_nothing_is_staked_that_is_not_in_the_purse():
    assert played(CASINO, "8H 9S 8S 9D", purse=19).moves == ("hit", "stand", "surrender")
    assert "split" in played(CASINO, "8H 9S 8S 9D", purse=20).moves
    assert "split" not in played(CASINO, "8H 9S 8S AD insure", purse=20).moves
    with pytest.raises(RefusalError):
        opened(CASINO, purse=9)


def test_insurance_skips_a_player_who_cannot_afford_it():
    round_ = played(CASINO, "2H 3H 9S 4S 5S AD", bets=(20, 10), purse=25)
    assert round_.turn == (1, ("insure", "decline"))
    assert round_.apply(Move.DECLINE).turn.hand == 0


@pytest.mark.parametrize("script", ["hit", "JH 7S 9D 5C 2C", "JH 7S 9D 5C split", "AH 9S KD 9C 2C"])
def test_an_input_out_of_turn_is_refused(script):
    with pytest.raises(IllegalInputError):
        played(SOLO, script)


def test_the_hidden_card_is_unseen_until_it_is_turned():
    shoe = Shoe(7, read_cards("JH 7S 9D 5C"))
    scene = scene_of(played(SOLO, "JH 7S 9D 5C"), shoe)
    assert scene.dealer == (None, *read_cards("5C"))
    assert scene.unseen == (28, 28, 28, 28, 27, 28, 28, 28, 27, 111)


def test_a_bust_shows_the_card_then_the_turn_then_the_result():
    before = played(SOLO, "10H 2S 6D 3C hit")
    landed, turned, settled = scenes_between(before, before.replay(inputs("KH")), None)
    assert (len(landed.hands[0].cards), landed.active, landed.dealer[0]) == (3, 0, None)
    assert (turned.dealer[0].code, turned.result) == ("2S", None)
    assert replace(settled, result=None) == turned
    assert settled.result.dealer_profit == 100


def test_the_turn_stays_with_the_hands_of_a_resplit():
    script = "8H 10S 8D 7C split 10H 8S stand split"
    assert [played(CASINO, script + more).turn.hand for more in ("", " 9H", " 9H KD")] == [1, 1, 1]


def test_a_scene_says_its_phase():
    script = ["10H", "6S", "9D", "AC", "decline", "hit", "AD", "stand"]
    hitting = replace(CASINO, dealer=Dealer.HITS_SOFT_17)
    phases = [scene_of(played(hitting, " ".join(script[:done])), None).phase.name for done in (3, 4, 5, 6, 8)]
    assert phases == ["DEAL", "INSURANCE", "PLAYERS", "PLAYERS", "DEALER"]
    assert scene_of(played(CASINO, " ".join(script)), None).phase is Phase.OVER


@pytest.mark.parametrize(
    ("rules", "script", "profit"),
    [
        (CASINO, "9S 9C KD 9H 8D AC insure", None),
        (CASINO, "9S 9C KD 9H 8D AC insure decline", 100),
        (CASINO, "9S 9C 5D KH 8D AC insure decline", -50),
        (EUROPE, "9S 9C AC KH 8D insure decline stand", None),
        (EUROPE, "9S 9C AC KH 8D insure decline stand stand KD", 100),
    ],
)
def test_a_scene_tells_what_insurance_paid_only_once_the_players_can_know(rules, script, profit):
    assert scene_of(played(rules, script, bets=(10, 10)), None).insurance_profit(0) == profit
