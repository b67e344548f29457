"""The cards dealt are compared with what a fair shoe would give.

Each card is compared with the shoe as it stood just before it, so neither the cards already gone nor the
point at which a round stops can tilt the test.
"""

from collections.abc import Sequence
from math import erfc, exp, pi, sqrt
from typing import NamedTuple

from blackjack_qt.game.cards import VALUES

FEWEST_CARDS = 130
"""With fewer than ten cards of each rank, the chi-square test means little."""
SUSPICIOUS = 0.01


class Fairness(NamedTuple):
    """The cards of each value that were seen are compared with those expected of a fair shoe."""

    seen: Sequence[float]
    expected: Sequence[float]

    @property
    def cards(self) -> int:
        return round(sum(self.seen))

    @property
    def chance(self) -> float:
        """Return the chance that a fair shoe strays at least this far, by Pearson's chi-square test."""
        pairs = zip(self.seen, self.expected, strict=True)
        return chi_square_tail(sum((seen - due) ** 2 / due for seen, due in pairs if due), len(VALUES) - 1)


def chi_square_tail(statistic: float, freedom: int) -> float:
    """Return the chi-square tail for odd degrees of freedom, whose closed form spares the game SciPy."""
    tail, term = erfc(sqrt(statistic / 2)), sqrt(2 * statistic / pi) * exp(-statistic / 2)
    for odd in range(3, freedom + 1, 2):
        tail, term = tail + term, term * statistic / odd
    return min(1, tail)
