"""A side bet's odds, against dealing every card in turn."""

from collections import Counter
from itertools import permutations
from random import Random

import pytest

from blackjack_qt.advice.side_bets import side_bet_odds
from blackjack_qt.game.cards import DECK, Rank
from blackjack_qt.game.side_bets import SideBet

PAIRS, POKER = SideBet


def pairs_pay(first, second):
    if first.rank != second.rank:
        return -1
    return 25 if first.suit == second.suit else 12 if (first.suit in "HD") == (second.suit in "HD") else 6


def poker_pays(*cards):
    low, middle, high = sorted(list(Rank).index(card.rank) for card in cards)
    flush = len({card.suit for card in cards}) == 1
    if low == high:
        return 100 if flush else 30
    if (middle - low, high - middle) == (1, 1) or (low, middle, high) == (0, 11, 12):
        return 40 if flush else 10
    return 5 if flush else -1


@pytest.mark.parametrize(("decks", "left"), [(1, 6), (1, 30), (2, 27), (6, 34), (8, 42)])
@pytest.mark.parametrize(("bet", "size", "pays"), [(PAIRS, 2, pairs_pay), (POKER, 3, poker_pays)])
def test_a_part_dealt_shoe_matches_every_deal_counted(decks, left, bet, size, pays):
    cards = Random(left).sample(DECK * decks, left)
    deals = Counter(pays(*deal) for deal in permutations(cards, size))
    odds = side_bet_odds(bet, Counter(cards))
    assert odds.chances == {line: deals[line.pays] / deals.total() for line in odds.chances}
    assert odds.player_edge == pytest.approx(sum(deals.elements()) / deals.total(), abs=1e-12)


@pytest.mark.parametrize(
    ("decks", "edges"),
    [
        (1, (-0.470588235294, -0.182081447964)),
        (2, (-0.223300970874, -0.111672450907)),
        (6, (-0.061093247588, -0.046209697366)),
        (8, (-0.040963855422, -0.037039126405)),
    ],
)
def test_a_full_shoe_has_the_known_edges(decks, edges):
    found = [side_bet_odds(bet, Counter(DECK * decks)).player_edge for bet in (PAIRS, POKER)]
    assert found == pytest.approx(edges, abs=1e-11)
