"""Grading a move against a yardstick."""

from typing import NamedTuple

from blackjack_qt.advice.rows import Values, best_of
from blackjack_qt.game.money import from_chips
from blackjack_qt.game.moves import Move

TIE = 1e-9
SAMPLE_BET = from_chips(100)
"""Values away from the table are for this bet."""


class Grade(NamedTuple):
    """A move beside the best one."""

    move: Move
    best: Move
    """The move itself when it is as good as any."""
    values: Values
    """The yardstick's, for the legal moves."""
    bet: int

    @property
    def mistake(self) -> bool:
        return self.best is not self.move

    @property
    def cost(self) -> float:
        """In tenths of a chip."""
        return (self.values[self.best] - self.values[self.move]) * self.bet


def grade(move: Move, values: Values, bet: int) -> Grade:
    best = best_of(values)
    return Grade(move, move if values[best] - values[move] <= TIE else best, values, bet)
