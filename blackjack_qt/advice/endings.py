"""The chance of each way that the dealer can end, for many shoes at once.

Which sets of cards finish the dealer's hand, and in how many orders, does not depend on the shoe, so they
are listed once. The chance of one order is a ratio of falling factorials. Its logarithm is a sum, so one
matrix product weighs every shoe against every set.
"""

from collections import Counter
from collections.abc import Iterator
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

ENDINGS = BLACKJACK + 1
LOG_OF_ZERO = -150.0
"""Finite, so that it can be multiplied by 0, yet far below any chance that matters."""
BLOCK_CELLS = 32_768
"""Shoes are weighed in blocks that stay in the processor's cache."""


class Finishes(NamedTuple):
    """A factor is "the nth copy of this value", or in the last column "the nth card of any value"."""

    factor_columns: Integers
    factor_offsets: Integers
    uses: Floats
    """Factors by sets: 1 for a factor above the line, -1 for one below."""
    orders: Floats
    """Sets by endings."""


def dealer_endings(dealer: Dealer, up: int, best_hand: int, shoes: Floats) -> Floats:
    """A row for each shoe. It sums to less than 1 where the shoe could run out."""
    finishes = _finishes(dealer, up, best_hand)
    counts = np.column_stack([shoes, shoes.sum(axis=1)])[:, finishes.factor_columns] - finishes.factor_offsets
    exhausted = np.where(finishes.factor_columns < len(VALUES), LOG_OF_ZERO, 0)
    logs = np.where(counts > 0, np.log(np.maximum(counts, 1)), exhausted)
    step = max(1, BLOCK_CELLS // len(finishes.orders))
    blocks = (logs[start : start + step] @ finishes.uses for start in range(0, len(shoes), step))
    return np.concatenate([np.exp(block, out=block) @ finishes.orders for block in blocks])


@cache
def _finishes(dealer: Dealer, up: int, best_hand: int) -> Finishes:
    sets = list(_finishing_sets(Rules(dealer=dealer), up, best_hand))
    taken = np.array([[*map(cards.count, VALUES), len(cards)] for cards, _, _ in sets])
    factors = [(column, offset) for column, most in enumerate(taken.max(axis=0)) for offset in range(most)]
    columns, offsets = np.array(factors).T
    uses = (taken[:, columns] > offsets) * np.where(columns < len(VALUES), 1.0, -1.0)
    orders = np.zeros((len(sets), ENDINGS))
    for row, (_, ending, ways) in enumerate(sets):
        orders[row, ending] = ways
    return Finishes(columns, offsets, np.ascontiguousarray(uses.T), orders)


def _finishing_sets(rules: Rules, up: int, best_hand: int) -> Iterator[tuple[tuple[int, ...], int, int]]:
    """The cards after the up card, how they end, and in how many orders."""
    drawing: dict[tuple[int, ...], int] = {(): 1}
    while drawing:
        reached: Counter[tuple[int, ...]] = Counter()
        for cards, ways in drawing.items():
            reached.update({tuple(sorted((*cards, value))): ways for value in VALUES})
        drawing = {}
        for cards, ways in reached.items():
            total = total_of_values((up, *cards))
            if dealer_draws(rules, total, best_hand):
                drawing[cards] = ways
            else:
                natural = len(cards) == 1 and total.points == BEST_TOTAL
                yield cards, BLACKJACK if natural else min(total.points, BUST), ways
