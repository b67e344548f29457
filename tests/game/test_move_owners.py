"""Which hand each move was made on."""

import random
from dataclasses import replace

from blackjack_qt.game.cards import DECK, read_cards
from blackjack_qt.game.move_owners import evident_owners, replayed_owners
from blackjack_qt.game.moves import Move
from blackjack_qt.game.round import Need, Round, Seat
from blackjack_qt.game.rules import CASINO
from tests.counting.test_simulator import random_rules


def test_a_resplit_moves_the_later_hands_along():
    script = "8S 9S 5H 8H 9H AD decline insure split 8D 2C split 3C 10C hit 9C stand stand double 2D stand"
    inputs = [Move(word) if word.islower() else read_cards(word)[0] for word in script.split()]
    opening = Round.open(CASINO, [Seat("", 100, None)] * 2)
    assert replayed_owners(opening, inputs) == [0, 3, 0, 0, 0, 0, 1, 2, 3]


def test_the_short_way_agrees_with_a_replay_under_any_rules():
    pick, evident = random.Random(1), 0
    for _ in range(1500):
        rules = replace(random_rules(pick), min_bet=1)
        seats = [Seat("", 100, pick.choice([None, None, 100, 200])) for _ in range(pick.randint(1, 4))]
        opening = round_ = Round.open(rules, seats)
        inputs = []
        while round_.need is not Need.NOTHING:
            inputs.append(pick.choice(round_.moves or DECK))
            round_ = round_.apply(inputs[-1])
        ends = [(len(hand.cards), hand.total.points) for hand in round_.hands]
        found = evident_owners(rules, ends, [each for each in inputs if isinstance(each, Move)])
        assert found in (None, replayed_owners(opening, inputs)), (rules, inputs)
        evident += found is not None
    assert evident > 1200
