"""No hole card, original bets only, early surrender, and the order of a split."""

from dataclasses import replace

import pytest

from blackjack_qt.game.cards import read_cards
from blackjack_qt.game.moves import Move
from blackjack_qt.game.round import Phase
from blackjack_qt.game.rules import AUSTRALIA, CASINO, EUROPE, VEGAS, SurrenderWhen
from blackjack_qt.game.scenes import scene_of
from tests.rounds import opened

EARLY = replace(CASINO, surrender_when=SurrenderWhen.EARLY)


def play(rules, script, bets=(50,)):
    inputs = [Move(word) if word.islower() else read_cards(word)[0] for word in script.split()]
    return opened(rules, bets).replay(inputs)


@pytest.mark.parametrize(
    ("rules", "script", "chips"),
    [
        (EUROPE, "9H KS 5D surrender AC", -25),
        (EUROPE, "6H KS 5D double 9C AC", -100),
        (EUROPE, "AH 9S KD 2C", 75),
        (EUROPE, "AH KS KD AC", 0),
        (EUROPE, "10H AS 6D insure hit KD KC", 0),
        (AUSTRALIA, "6H KS 5D double 9C AC", -50),
        (AUSTRALIA, "8H KS 8D split 3C double 9C 6D hit KD AC", -50),
        (AUSTRALIA, "8H KS 8D split 3C double 9C 6D hit KD 9D", 50),
        (EARLY, "10H KS 6D AC surrender", -25),
        (EARLY, "10H KS 6D AC decline insure", 0),
        (EARLY, "10H 9S 6D 9C surrender", -25),
        (replace(CASINO, hole_card=False), "9H KS 5D surrender AC", -50),
        (VEGAS, "8H 10S 8D 7C split 3S double 9H 2D hit 10C stand", 150),
    ],
)
def test_the_profit(rules, script, chips):
    assert play(rules, script).result.profit(0) == 10 * chips


@pytest.mark.parametrize(
    ("rules", "script", "moves"),
    [
        (EUROPE, "10H AS 6D decline", "hit stand"),
        (EARLY, "10H 9S 6D KC", "surrender decline"),
        (EARLY, "10H 9S 6D KC decline", "hit stand double"),
        (EARLY, "AH 9S KD AC", "insure decline"),
        (replace(EARLY, peek=False), "10H 9S 6D KC", "hit stand double surrender"),
        (replace(EARLY, surrender_when=SurrenderWhen.EARLY_NOT_ACE), "10H 9S 6D AC", "insure decline"),
        (
            replace(CASINO, hit_split_aces=True, double_split_aces=False),
            "AH 9S AD 6C split 5D 4D",
            "hit stand",
        ),
    ],
)
def test_the_moves(rules, script, moves):
    assert " ".join(play(rules, script).moves) == moves


def test_every_spot_is_asked_to_surrender_before_any_is_asked_to_insure():
    round_ = play(EARLY, "10H 9H 9S 6D 9D AC surrender", bets=(50, 50))
    assert (round_.phase, round_.turn.hand) == (Phase.SURRENDER, 1)
    round_ = round_.apply(Move.DECLINE)
    assert (round_.phase, round_.turn.hand) == (Phase.INSURANCE, 1)


def test_with_no_hole_card_the_dealer_shows_one_card_between_the_players_two():
    scene = scene_of(play(EUROPE, "2H 3H 9S 4D 5D", bets=(50, 50)), None)
    assert [hand.total.points for hand in scene.hands] == [6, 8]
    assert scene.dealer == (scene.up_card,) == tuple(read_cards("9S"))
