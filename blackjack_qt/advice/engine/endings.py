"""The chance of each way that the dealer can end, for many shoes at once.

Which sets of cards the dealer draws to, and in how many orders each can come, does not depend on the shoe,
so they are listed once. The chance of one order is a ratio of falling factorials. Its logarithm is a sum, so
one matrix product weighs every shoe against every set. A second one adds the card that ends the hand.
"""

from collections import Counter
from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from blackjack_qt.advice.position import BLACKJACK, BUST
from blackjack_qt.game.cards import VALUES
from blackjack_qt.game.dealer import dealer_draws
from blackjack_qt.game.hands import BEST_TOTAL, total_of_values
from blackjack_qt.game.rules import Dealer, Rules

Floats = NDArray[np.float64]
Integers = NDArray[np.int64]
Cards = tuple[int, ...]

ENDINGS = BLACKJACK + 1
NEARLY_ZERO = 1e-60
"""This stands in for 0, which has no logarithm."""
BLOCK_ROWS = 128
"""Shoes are weighed in blocks that stay in the processor's cache."""


class DealerSets(NamedTuple):
    """The sets of cards that the dealer can draw, with the chance of each as a product of factors.

    A factor is "the nth copy of this value", or in the last column "the nth card of any value".
    """

    factor_columns: Integers
    factor_offsets: Floats
    factor_floors: Floats
    """What a factor is once its cards are gone: nearly 0 above the line, and a harmless 1 below."""
    uses: Floats
    """A row is a factor and a column a set: 1 above the line, -1 below it, the last card included."""
    endings: Integers
    """Only the endings that can happen are listed."""
    last_cards: Floats
    """For each set, ending and value, this counts the set's orders if a card of that value ends the hand so.

    An eleventh value takes off the copies that the set itself holds.
    """


def dealer_endings(dealer: Dealer, up: int, best_hand: int, shoes: Floats) -> Floats:
    """Return the chance of each ending, a row for each shoe. It sums to under 1 if the shoe could run out."""
    sets, found = _dealer_sets(dealer, up, best_hand), np.zeros((len(shoes), ENDINGS))
    for start in range(0, len(shoes), BLOCK_ROWS):
        rows = slice(start, start + BLOCK_ROWS)
        found[rows, sets.endings] = _weigh(sets, shoes[rows])
    return found


def _weigh(sets: DealerSets, shoes: Floats) -> Floats:
    counts = np.concatenate([shoes, shoes.sum(axis=1, keepdims=True)], axis=1)
    factors = counts[:, sets.factor_columns] - sets.factor_offsets
    logs = np.log(np.maximum(factors, sets.factor_floors)) @ sets.uses
    per_copy = (np.exp(logs, out=logs) @ sets.last_cards).reshape(len(shoes), len(sets.endings), -1)
    counts[:, -1] = 1
    chances: Floats = np.vecdot(per_copy, counts[:, None])
    return chances


@cache
def _dealer_sets(dealer: Dealer, up: int, best_hand: int) -> DealerSets:
    orders, finishes = _play_out(Rules(dealer=dealer), up, best_hand)
    taken = np.array([[*map(cards.count, VALUES), len(cards) + 1] for cards in orders])
    factors = [(column, offset) for column, most in enumerate(taken.max(axis=0)) for offset in range(most)]
    columns, offsets = np.array(factors).T
    above = columns < len(VALUES)
    uses = (taken[:, columns] > offsets) * np.where(above, 1.0, -1.0)
    floors = np.where(above, NEARLY_ZERO, 1)

    ends_on = np.array([[finishes.get((cards, value), 0) for value in VALUES] for cards in orders])
    endings = np.array(sorted(set(finishes.values())))
    ways = (ends_on[:, None, :] == endings[:, None]) * np.array([*orders.values()], float)[:, None, None]
    held = np.vecdot(ways, taken[:, None, :-1])
    last_cards = np.dstack([ways, -held]).reshape(len(orders), -1)
    by_factor = np.ascontiguousarray(uses.T)
    return DealerSets(columns, offsets.astype(float), floors, by_factor, endings, last_cards)


def _play_out(rules: Rules, up: int, best_hand: int) -> tuple[Counter[Cards], dict[tuple[Cards, int], int]]:
    """Count the orders in which each set can be drawn, and find how each set and a last card end."""
    orders: Counter[Cards] = Counter({(): 1})
    finishes = {}
    queue: list[Cards] = [()]
    for cards in queue:  # shorter sets come first, so their orders are all counted by now
        for value in VALUES:
            total = total_of_values((up, *cards, value))
            if dealer_draws(rules, total, best_hand):
                longer = tuple(sorted((*cards, value)))
                if longer not in orders:
                    queue.append(longer)
                orders[longer] += orders[cards]
            else:
                natural = not cards and total.points == BEST_TOTAL
                finishes[cards, value] = BLACKJACK if natural else min(total.points, BUST)
    return orders, finishes
