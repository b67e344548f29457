"""Grading a move against a yardstick."""

from collections.abc import Iterable
from enum import Enum, auto
from typing import NamedTuple

from blackjack_qt.advice.rows import Values, best_of
from blackjack_qt.game.money import from_chips
from blackjack_qt.game.moves import Move

TIE = 1e-9
CLOSE_CALL = 0.005
"""A move this near to the best, in bets, is no mistake."""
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


class Mark(Enum):
    """What the coach makes of a move."""

    RIGHT = auto()
    RIGHT_FOR_THE_CARDS = auto()
    """Not the yardstick's move, but the best for the exact cards."""
    CLOSE_CALL = auto()
    MISTAKE = auto()


class Judgement(NamedTuple):
    """A move's mark, with the values that decided it."""

    mark: Mark
    move: Move
    best: Move
    """By these values, or by a counter's index."""
    values: Values
    bet: int

    @property
    def mistake(self) -> bool:
        return self.mark is Mark.MISTAKE

    @property
    def is_close_call(self) -> bool:
        return self.mark is Mark.CLOSE_CALL

    @property
    def cost(self) -> float:
        """In tenths of a chip. Only a mistake has one."""
        return self.shortfall if self.mistake else 0

    @property
    def shortfall(self) -> float:
        """What it gave up, in tenths of a chip, even if it was a close call."""
        return max(0, self.values[self.best] - self.values[self.move]) * self.bet


def judgement(move: Move, yardstick: Values, bet: int, exact: Iterable[Values] = ()) -> Judgement:
    """`exact` has the values for the very cards in each shoe, and is read only as far as needed."""
    if _shortfall(move, yardstick) <= TIE:
        return Judgement(Mark.RIGHT, *grade(move, yardstick, bet))
    opinions = [yardstick]
    for values in exact:
        if _shortfall(move, values) <= TIE:
            return Judgement(Mark.RIGHT_FOR_THE_CARDS, *grade(move, values, bet))
        opinions.append(values)
    for values in opinions:
        if _shortfall(move, values) <= CLOSE_CALL + TIE:
            return Judgement(Mark.CLOSE_CALL, *grade(move, values, bet))
    return Judgement(Mark.MISTAKE, *grade(move, yardstick, bet))


def _shortfall(move: Move, values: Values) -> float:
    return max(values.values()) - values[move]
