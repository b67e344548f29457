"""The rules that the reference figures lack, against an enumeration of the real game on tiny shoes."""

import itertools
import random
from dataclasses import replace

import pytest

from blackjack_qt.advice.chart import chart
from blackjack_qt.advice.position import position_in
from blackjack_qt.advice.rows import Cell, Section
from blackjack_qt.advice.values import advise
from blackjack_qt.game.cards import VALUES
from blackjack_qt.game.custom import customise
from blackjack_qt.game.moves import Move
from blackjack_qt.game.rules import CASINO, BlackjackTakes, Dealer, Doubling, Payout, Splitting, SurrenderWhen
from blackjack_qt.game.scenes import scene_of
from tests.advice.enumeration import CARDS, RanOutError, World, best_profit, value_of, worlds_at
from tests.rounds import opened

EXACT = 1e-9
SPLIT_TOLERANCE = 0.01
"""The enumeration lets a split hand learn from the other hands' cards, which the advisor leaves out."""
PLAIN = replace(CASINO, insurance=False, max_hands=2)
CHASING = replace(PLAIN, dealer=Dealer.CHASES_TO_16)


def shoe(counts):
    return tuple(counts.get(value, 0) for value in VALUES)


TINY = shoe({1: 1, 4: 1, 5: 2, 9: 2, 10: 4})


def decision(rules, hand, up, unseen, purse=None, rival=()):
    """The advice, and the worlds that it is about. A rival sits first, and stands."""
    seats = [cards for cards in (rival, hand) if cards]
    before = [CARDS[cards[0]] for cards in seats]
    if not rules.hole_card:
        round_ = opened(rules, (10,), purse).replay([*before, CARDS[up], CARDS[hand[1]]])
        return advise(position_in(replace(scene_of(round_, None), unseen=unseen))), [World(1, round_, unseen)]
    after = [*(CARDS[cards[1]] for cards in seats), CARDS[up], *[Move.STAND] * bool(rival)]
    after += [given for value in hand[2:] for given in (Move.HIT, CARDS[value])]
    worlds = worlds_at(opened(rules, (10,) * len(seats), purse), before, after, unseen)
    if not worlds:
        return None, []
    return advise(position_in(replace(scene_of(worlds[0].round_, None), unseen=unseen))), worlds


def assert_agrees(advice, worlds):
    wanted = {move: value_of(worlds, move) for move in worlds[0].round_.moves}
    assert advice.values == pytest.approx(wanted, abs=EXACT)


@pytest.mark.parametrize("dealer", Dealer)
@pytest.mark.parametrize("peek", [True, False])
@pytest.mark.parametrize(("hand", "up"), [((10, 6), 10), ((6, 5), 1), ((1, 7), 10), ((7, 3), 6)])
def test_each_dealer_with_and_without_the_check(dealer, peek, hand, up):
    advice, worlds = decision(replace(PLAIN, dealer=dealer, peek=peek), hand, up, TINY)
    assert_agrees(advice, worlds)
    assert not advice.estimates


def test_a_blackjack_that_was_not_checked_for_takes_the_whole_of_a_surrendered_bet():
    advice, _ = decision(replace(PLAIN, peek=False), (10, 6), 1, TINY)
    assert advice.values[Move.SURRENDER] == pytest.approx(-0.4 - 0.6 / 2)


@pytest.mark.parametrize("double", Doubling)
@pytest.mark.parametrize("hand", [(5, 3), (5, 4), (6, 4), (1, 8)])
def test_each_doubling_option(double, hand):
    assert_agrees(*decision(replace(PLAIN, double=double), hand, 9, TINY))


@pytest.mark.parametrize("hand", [(1, 5, 5), (10, 6, 5), (1, 5)])
def test_a_table_that_still_asks_at_21(hand):
    assert_agrees(*decision(replace(PLAIN, stand_on_21=False), hand, 6, TINY))


@pytest.mark.parametrize("rival", [(10, 3), (10, 5), (10, 10)])
@pytest.mark.parametrize("hand", [(10, 2), (6, 4)])
def test_a_chasing_dealer_also_chases_a_rival(rival, hand):
    advice, worlds = decision(CHASING, hand, 3, TINY, rival=rival)
    assert_agrees(advice, worlds)
    assert advice.estimates == set(advice.values)


@pytest.mark.parametrize("peek", [True, False])
@pytest.mark.parametrize("hand", [(10, 6), (1, 10), (10, 9)])
def test_insurance(peek, hand):
    assert_agrees(*decision(replace(CASINO, peek=peek), hand, 1, TINY))


def test_insurance_that_leaves_too_little_to_double():
    unseen = shoe({6: 3, 7: 2, 9: 3, 10: 4})
    poor, rich = (decision(CASINO, (6, 5), 1, unseen, purse) for purse in (20, 25))
    assert_agrees(*poor)
    assert_agrees(*rich)
    assert poor[0].values[Move.INSURE] < rich[0].values[Move.INSURE] - 0.01
    assert poor[0].values[Move.DECLINE] == rich[0].values[Move.DECLINE]


WORLD_RULES = [
    {"hole_card": hole_card, "peek": peek, "blackjack_takes": takes, "surrender_when": when}
    for hole_card, peek in [("yes", "yes"), ("yes", "no"), ("no", "yes")]
    for takes in BlackjackTakes
    for when in SurrenderWhen
]


@pytest.mark.parametrize("settings", WORLD_RULES, ids=lambda settings: " ".join(settings.values()))
def test_the_hole_card_original_bets_and_early_surrender(settings):
    for hand, up, insurance in itertools.product([(10, 6), (6, 5)], [1, 10, 9], [True, False]):
        rules = customise(replace(PLAIN, insurance=insurance), settings)
        assert_agrees(*decision(rules, hand, up, TINY))


def test_after_declining_an_early_surrender_the_check_has_found_nothing():
    rules = replace(PLAIN, surrender_when=SurrenderWhen.EARLY)
    worlds = worlds_at(opened(rules), [CARDS[10]], [CARDS[6], CARDS[10], Move.DECLINE], TINY)
    advice = advise(position_in(replace(scene_of(worlds[0].round_, None), unseen=TINY)))
    assert Move.SURRENDER not in advice.values
    assert_agrees(advice, worlds)


SPLITS = {
    "aces, no hole card": ({"hole_card": False}, 1, 10, {1: 3, 6: 5, 10: 9}, None),
    "aces, original bets": (
        {"hole_card": False, "blackjack_takes": "original_bets"},
        1,
        10,
        {1: 3, 6: 5, 10: 9},
        None,
    ),
    "busts, original bets": (
        {"peek": False, "blackjack_takes": "original_bets"},
        6,
        10,
        {1: 9, 10: 60},
        None,
    ),
    "one at a time": ({"split_order": "one_at_a_time", "max_hands": 3}, 9, 7, {9: 4, 10: 16}, None),
    "aces, doubled": ({"hit_split_aces": True}, 1, 6, {6: 10, 10: 90}, None),
    "aces, not doubled": ({"hit_split_aces": True, "double_split_aces": False}, 1, 6, {6: 10, 10: 90}, None),
    "aces, one card each": ({}, 1, 10, {1: 3, 6: 5, 10: 9}, None),
    "aces, no check": ({"peek": False}, 1, 10, {1: 3, 6: 5, 10: 9}, None),
    "aces, played on": ({"hit_split_aces": True}, 1, 9, {5: 30, 10: 50}, None),
    "aces, resplit": ({"resplit_aces": True, "max_hands": 4}, 1, 10, {1: 6, 8: 4, 10: 9}, None),
    "aces, not resplit": ({"max_hands": 4}, 1, 10, {1: 6, 8: 4, 10: 9}, None),
    "doubles on any cards": ({}, 7, 6, {4: 30, 10: 60}, None),
    "doubles on 10 and 11": ({"double": Doubling.TEN_TO_ELEVEN}, 5, 6, {4: 10, 10: 90}, None),
    "doubles on 9 to 11": ({"double": Doubling.NINE_TO_ELEVEN}, 5, 6, {4: 10, 10: 90}, None),
    "no chips to double": ({}, 7, 6, {4: 30, 10: 60}, 20),
    "three hands": ({"max_hands": 3}, 9, 7, {9: 4, 10: 16}, None),
    "four hands": ({"max_hands": 4, "double": Doubling.NONE}, 9, 8, {9: 3, 10: 16}, None),
    "chips for three hands": ({"max_hands": 4}, 9, 7, {9: 4, 10: 16}, 30),
}


@pytest.mark.parametrize(("changes", "card", "up", "unseen", "purse"), SPLITS.values(), ids=SPLITS)
def test_splits(changes, card, up, unseen, purse):
    rules = customise(PLAIN, changes)
    advice, worlds = decision(rules, (card, card), up, shoe(unseen), purse)
    no_choices = card == 1 and not (rules.hit_split_aces or rules.resplit_aces)
    shortfall = value_of(worlds, Move.SPLIT) - advice.values[Move.SPLIT]
    assert -EXACT <= shortfall <= (EXACT if no_choices else SPLIT_TOLERANCE)
    assert (Move.SPLIT in advice.estimates) == (rules.max_hands > 2 and not no_choices)


@pytest.mark.parametrize(
    "changes",
    [
        {},
        {"peek": False},
        {"dealer": Dealer.CHASES_TO_16, "blackjack_pays": Payout.SIX_TO_FIVE},
        {"surrender_when": SurrenderWhen.EARLY},
        {"surrender_when": SurrenderWhen.EARLY_NOT_ACE, "hole_card": False},
        {"blackjack_takes": BlackjackTakes.ORIGINAL_BETS, "hole_card": False},
    ],
    ids=str,
)
def test_the_edge_of_a_tiny_shoe(changes):
    rules, counts = replace(CASINO, split=Splitting.NONE, **changes), shoe({1: 2, 7: 4, 10: 7})
    found = chart(rules, counts)
    assert found.player_edge == pytest.approx(best_profit([World(1, opened(rules), counts)]), abs=EXACT)
    assert not found.estimated


def test_a_cell_averages_its_hands_by_their_chance_of_being_played():
    counts = {1: 1, 6: 2, 7: 3, 9: 2, 10: 6}
    groups = []
    for low, high in [(6, 10), (7, 9)]:
        unseen = shoe(counts | {1: 0, low: counts[low] - 1, high: counts[high] - 1})
        _, worlds = decision(PLAIN, (low, high), 1, unseen)
        groups += [world._replace(chance=world.chance * counts[low] * counts[high]) for world in worlds]
    cell = chart(PLAIN, shoe(counts)).cells[Cell(Section.HARD, 16, 1)]
    assert cell == pytest.approx({move: value_of(groups, move) for move in cell}, abs=EXACT)


def last_cards(seed):
    pick = random.Random(seed)
    rules = replace(
        CASINO,
        dealer=pick.choice(list(Dealer)),
        peek=pick.random() < 0.5,
        stand_on_21=pick.random() < 0.5,
        max_hands=2,
    )
    hand = pick.choice([(10, 6), (1, 9), (9, 2), (10, 9), (1, 1), (10, 10), (1, 5, 5), (10, 9, 2)])
    rules = replace(rules, insurance=len(hand) == 2, stand_on_21=rules.stand_on_21 and len(hand) == 2)
    cards = pick.choices([1, 2, 6, 7, 10, 10, 10], k=pick.randint(1, 5))
    return rules, hand, pick.choice([1, 6, 9, 10]), tuple(map(cards.count, VALUES))


def test_a_value_is_exact_or_marked_as_an_estimate():
    checked = 0
    for seed in range(400):
        advice, worlds = decision(*last_cards(seed))
        for move in set(advice.values) - advice.estimates if worlds else ():
            try:
                wanted = value_of(worlds, move)
            except RanOutError:
                pytest.fail(f"The shoe can run out after {move}: {last_cards(seed)}")
            assert advice.values[move] == pytest.approx(wanted, abs=EXACT), (move, last_cards(seed))
            checked += 1
    assert checked > 400
