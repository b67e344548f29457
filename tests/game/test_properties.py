import random
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from blackjack_qt.game.cards import DECK
from blackjack_qt.game.hands import is_blackjack
from blackjack_qt.game.moves import Move
from blackjack_qt.game.round import IllegalInputError, Need
from blackjack_qt.game.scenes import scenes_between
from blackjack_qt.game.shoe import Shoe
from tests.rounds import opened
from tests.strategies import any_bets, any_rules

PAIR_RICH = [*DECK, *[card for card in DECK if card.rank in ("A", "8")] * 6]


def random_round(rules, bets, seed):
    """Every state of a round played at random, and the inputs between them."""
    chance, states, given_inputs = random.Random(seed), [opened(rules, bets)], []
    while states[-1].need is not Need.NOTHING:
        given_inputs.append(chance.choice(states[-1].moves or PAIR_RICH))
        states.append(states[-1].apply(given_inputs[-1]))
    return states, given_inputs


@given(any_rules, any_bets, st.integers())
def test_chips_are_conserved_and_paid_exactly(rules, bets, seed):
    end = random_round(rules, bets, seed)[0][-1]
    rates = {"win": 1, "push": 0, "lose": -1, "bust": -1, "surrender": Fraction(-1, 2)}
    rates["blackjack"] = Fraction(rules.blackjack_pays.replace(":", "/"))
    won = sum(hand.bet * rates[got.outcome] for hand, got in zip(end.hands, end.result.hands, strict=True))
    insured = sum(stake or 0 for stake in end.insurance) * (2 if is_blackjack(end.dealer) else -1)
    assert won + insured + end.result.dealer_profit == 0


@given(any_rules.filter(lambda rules: rules.purse), any_bets, st.integers())
def test_no_purse_goes_below_zero(rules, bets, seed):
    states, _ = random_round(rules, bets, seed)
    for place, seat in enumerate(states[0].seats):
        assert all(state.chips_left(place) >= 0 for state in states)
        assert seat.purse + states[-1].result.profit(place) >= 0


@given(any_rules, any_bets, st.integers())
def test_an_illegal_move_changes_nothing(rules, bets, seed):
    states, given_inputs = random_round(rules, bets, seed)
    for state in states:
        for move in set(Move) - set(state.moves):
            with pytest.raises(IllegalInputError):
                state.apply(move)
    assert states == random_round(rules, bets, seed)[0]
    assert states[0].replay(given_inputs) == states[-1]


def scenes_before_the_turn(round_, given_inputs):
    shoe, scenes = Shoe(8), []
    for one in given_inputs:
        before, round_ = round_, round_.apply(one)
        shoe = shoe if isinstance(one, Move) else shoe.without(one)
        scenes += scenes_between(before, round_, shoe)
        if round_.turned:
            return [scene for scene in scenes if not scene.dealer or scene.dealer[0] is None]
    raise AssertionError("the hidden card was never turned")


@given(any_rules, any_bets, st.integers(), st.sampled_from(DECK))
def test_what_is_visible_depends_on_the_hidden_card_only_through_the_check(rules, bets, seed, other):
    states, given_inputs = random_round(rules, bets, seed)
    hidden, up = states[-1].dealer[:2]
    if rules.peek and is_blackjack([hidden, up]) != is_blackjack([other, up]):
        return
    swapped = [*given_inputs[: len(bets)], other, *given_inputs[len(bets) + 1 :]]
    assert scenes_before_the_turn(states[0], swapped) == scenes_before_the_turn(states[0], given_inputs)
