"""How a player counts at a table, and so what they should bet and play. It needs no NumPy."""

from dataclasses import dataclass
from typing import NamedTuple

from blackjack_qt.advice.counting import HALF_DECK, Count, Rounding, System, rounded_count
from blackjack_qt.counting.choices import IndexChoices
from blackjack_qt.counting.plays import TRUE_COUNTS
from blackjack_qt.counting.ramps import Ramp


class CountSettings(NamedTuple):
    """What a counter keeps from table to table."""

    system: System = System.HI_LO
    rounding: Rounding = Rounding.FLOOR


USUAL_SETTINGS = CountSettings()


@dataclass(frozen=True)
class Method:
    """All that a counter is graded by. The ramp is in whole chips."""

    system: System
    rounding: Rounding
    choices: IndexChoices
    ramp: Ramp

    def true_count(self, count: Count) -> int:
        return min(max(rounded_count(count.true, self.rounding), TRUE_COUNTS[0]), TRUE_COUNTS[-1])

    def plausible_counts(self, count: Count) -> range:
        """The true counts that misjudging the shoe by up to half a deck can give."""
        low, high = sorted(self.true_count(count.misjudged(cards)) for cards in (-HALF_DECK, HALF_DECK))
        return range(low, high + 1)
