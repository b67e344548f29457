"""The exact odds of a side bet, from the cards that are left."""

from collections import Counter
from collections.abc import Mapping
from functools import cache
from itertools import combinations_with_replacement
from math import comb, prod
from typing import NamedTuple

from blackjack_qt.game.cards import DECK, Card
from blackjack_qt.game.side_bets import PAY_TABLES, PayLine, SideBet


class SideBetOdds(NamedTuple):
    """Each line of a pay table has a chance, and the best line comes first."""

    chances: dict[PayLine, float]

    @property
    def win_chance(self) -> float:
        return sum(self.chances.values())

    @property
    def player_edge(self) -> float:
        return sum(chance * (line.pays + 1) for line, chance in self.chances.items()) - 1


def side_bet_odds(bet: SideBet, unseen: Mapping[Card, int]) -> SideBetOdds:
    """Count the ways to draw each winning set of cards. The seat and the order of the deal do not matter.

    >>> round(side_bet_odds(SideBet.PERFECT_PAIRS, Counter(DECK * 8)).player_edge, 4)
    -0.041
    """
    table = PAY_TABLES[bet]
    ways = dict.fromkeys(table.lines, 0)
    for line, cards in _winning_sets(bet):
        ways[line] += prod(comb(unseen.get(card, 0), copies) for card, copies in cards.items())
    draws = comb(sum(unseen.values()), table.cards)
    return SideBetOdds({line: count / draws for line, count in ways.items()})


@cache
def _winning_sets(bet: SideBet) -> list[tuple[PayLine, Counter[Card]]]:
    table = PAY_TABLES[bet]
    sets = combinations_with_replacement(DECK, table.cards)
    return [(line, Counter(cards)) for cards in sets if (line := table.best_line(cards))]
