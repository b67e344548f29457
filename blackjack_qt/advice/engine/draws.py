"""Every set of cards that a hand can draw without passing 21, in rising order of their sum."""

from functools import cache
from typing import NamedTuple

import numpy as np

from blackjack_qt.advice.engine.endings import Integers
from blackjack_qt.game.cards import VALUES
from blackjack_qt.game.hands import BEST_TOTAL


class Draws(NamedTuple):
    counts: Integers
    """There is a row for each set and a column for each card value. The first set is the empty one."""
    sums: Integers
    lengths: Integers
    children: Integers
    """Each entry is the row of the set with one more card of that value, or one past the last row."""
    starts: list[int]
    """The sets of each sum begin at these rows."""


@cache
def all_draws() -> Draws:
    sets: list[tuple[int, ...]] = [()]
    for value in VALUES:
        sets = [
            cards + (value,) * more
            for cards in sets
            for more in range((BEST_TOTAL - sum(cards)) // value + 1)
        ]
    sets.sort(key=sum)
    place = {cards: index for index, cards in enumerate(sets)}
    children = [[place.get(tuple(sorted((*cards, value))), len(sets)) for value in VALUES] for cards in sets]
    sums = np.array([sum(cards) for cards in sets])
    counts = np.array([[cards.count(value) for value in VALUES] for cards in sets])
    starts = np.searchsorted(sums, range(BEST_TOTAL + 2)).tolist()
    return Draws(counts, sums, counts.sum(axis=1), np.array(children), starts)
