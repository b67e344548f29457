import random
from dataclasses import replace

import pytest

from blackjack_qt.game.bets import read_side_stakes
from blackjack_qt.game.cards import DECK, read_cards
from blackjack_qt.game.moves import Move
from blackjack_qt.game.refusals import Reason, RefusalError
from blackjack_qt.game.round import Need, Round, Seat
from blackjack_qt.game.rules import CASINO, PARTY, BlackjackTakes, Dealer
from blackjack_qt.game.scenes import scene_of
from blackjack_qt.game.side_bets import settle_side_bets
from tests.rounds import inputs, played, profits

BOTH = read_side_stakes("perfect_pairs=1,21+3=1")
NO_HOLE_CARD = replace(PARTY, hole_card=False)
FIVE_CARDS = "hit 4D hit 2S hit 3H"


def with_side_bets(rules, script, purse=10_000):
    return Round.open(rules, [Seat("Ana", 100, purse, side_stakes=BOTH)]).replay(inputs(script))


@pytest.mark.parametrize(
    ("cards", "pairs", "poker"),
    [
        ("8H 8H 8H", 25, 100),
        ("8H 8H 8D", 25, 30),
        ("8H 8H 2H", 25, 5),
        ("8H 8D 9S", 12, -1),
        ("8S 8C 8D", 12, 30),
        ("8H 8S 9S", 6, -1),
        ("KH QH JH", -1, 40),
        ("KH 10H KH", -1, 5),
        ("3C AH 2S", -1, 10),
        ("KC AH QS", -1, 10),
        ("KC AH 2S", -1, -1),
        ("KH AH 2H", -1, 5),
    ],
)
def test_only_the_best_line_is_paid(cards, pairs, poker):
    assert [each.profit for each in settle_side_bets(BOTH, read_cards(cards))] == [10 * pairs, 10 * poker]


@pytest.mark.parametrize(
    ("rules", "script", "profit"),
    [
        (PARTY, "KH AS KD KS", -10 + 12 + 30),
        (PARTY, "8H 10S 8D 7H split 10C 8S stand stand", 12 - 1),
        (replace(CASINO, side_bets=True), "9H 10S 7H 8H surrender", -5 - 1 + 40),
        (NO_HOLE_CARD, "9H 8H 7H stand 10S", -10 - 1 + 40),
    ],
)
def test_side_bets_are_paid_whatever_happens_to_the_hand(rules, script, profit):
    assert profits(with_side_bets(rules, script)) == [profit]


def test_side_bets_are_decided_by_the_last_card_of_the_deal_and_paid_with_the_result():
    assert scene_of(with_side_bets(PARTY, "8H 10S 8H"), None).side_results == ()
    dealt = with_side_bets(PARTY, "8H 10S 8H 6H", purse=210)
    assert [each.line.name for each in scene_of(dealt, None).side_results[0]] == ["perfect_pair", "flush"]
    assert (dealt.chips_left(0), dealt.moves) == (90, (Move.HIT, Move.STAND))


@pytest.mark.parametrize(
    ("rules", "typed", "purse", "reason"),
    [
        (CASINO, "21+3=5", 1000, Reason.NO_SIDE_BETS),
        (PARTY, "21+3=11", 1000, Reason.SIDE_BET_RANGE),
        (PARTY, "21+3=10", 390, Reason.SIDE_BETS_BEYOND_PURSE),
        (PARTY, "21+3=10", 290, Reason.BET_BEYOND_PURSE),
    ],
)
def test_side_bets_that_do_not_suit_two_spots_are_refused(rules, typed, purse, reason):
    with pytest.raises(RefusalError) as refused:
        Round.open(rules, [Seat("Ana", 100, purse, spot, read_side_stakes(typed)) for spot in (1, 2)])
    assert refused.value.reason is reason


@pytest.mark.parametrize("typed", ["5", "pairs=5", "21+3", "21+3=0", "21+3=-1", "21+3=2.5", "21+3=1,21+3=2"])
def test_a_mistyped_side_bet_is_refused(typed):
    with pytest.raises(RefusalError) as refused:
        read_side_stakes(typed)
    assert refused.value.reason is Reason.NOT_A_SIDE_BET


@pytest.mark.parametrize(
    ("rules", "script", "profit"),
    [
        (PARTY, f"2H 10S 3C 6D {FIVE_CARDS}", 10),
        (PARTY, "2H 10S 3C 6D hit 4D hit 5S hit 8H", -10),
        (PARTY, "AH 10S 2C 10D hit 3D hit 5S hit 9C", 10),
        (PARTY, "2H 10S 3C 10D hit 6D hit 10C", 10),
        (PARTY, f"2H 10S 2C 10D split 3C 10H {FIVE_CARDS} stand", 0),
        (replace(PARTY, charlie=6), f"2H 10S 3C 10D {FIVE_CARDS} stand", -10),
        (replace(PARTY, charlie=6), f"2H 10S 3C 10D {FIVE_CARDS} hit AC", 10),
        (replace(PARTY, dealer_always_plays=True), f"2H 10S 3C 6D {FIVE_CARDS} 5C", 10),
        (replace(PARTY, peek=False), f"2H AS 3C 10D {FIVE_CARDS}", -10),
        (NO_HOLE_CARD, f"2H 10D 3C {FIVE_CARDS} AS", -10),
        (NO_HOLE_CARD, f"2H 10D 3C {FIVE_CARDS} 2S", 10),
    ],
)
def test_a_charlie_wins_at_once_unless_the_dealer_has_blackjack(rules, script, profit):
    assert profits(played(rules, script)) == [profit]


def test_the_chasing_dealer_does_not_chase_a_charlie():
    rules = replace(PARTY, dealer=Dealer.CHASES_TO_16)
    assert profits(played(rules, f"2H 10C 10S 3C 2D 3D {FIVE_CARDS} stand", bets=(10, 10))) == [10, -10]


def test_side_bets_change_nothing_else_and_never_overdraw_a_purse():
    for seed in range(300):
        pick = random.Random(seed)
        switches = {name: pick.random() < 0.5 for name in ("peek", "hole_card", "insurance", "surrender")}
        rules = replace(PARTY, blackjack_takes=pick.choice(list(BlackjackTakes)), **switches)
        purse = pick.randrange(240, 600, 10)
        staked = Round.open(rules, [Seat("Ana", 100, purse, spot, BOTH) for spot in (1, 2)])
        plain = Round.open(rules, [Seat("Ana", 100, purse - 40, spot) for spot in (1, 2)])
        while staked.need is not Need.NOTHING:
            assert (staked.moves, staked.chips_left(0)) == (plain.moves, plain.chips_left(0))
            given = pick.choice(staked.moves or DECK[:4] + DECK[13:15])
            staked, plain = staked.apply(given), plain.apply(given)
        won = staked.result.profit_of((0, 1))
        assert won == plain.result.profit_of((0, 1)) + sum(staked.result.side_bets) >= -purse
        assert won + staked.result.dealer_profit == 0
