"""What a counter's bet or play is found to be. It needs no NumPy."""

from collections.abc import Iterable
from typing import NamedTuple

from blackjack_qt.counting.plays import Play
from blackjack_qt.training.grading import Judgement, Mark


class BetLimits(NamedTuple):
    """What could have been bet, in whole chips. The least is 0 where the round could have been sat out."""

    least: int
    most: int


class BetGrade(NamedTuple):
    """A bet beside the ramp's. Money is in tenths of a chip."""

    mark: Mark
    bet: int
    due: int
    true_count: int
    shortfall: float
    """Betting too much on an edge has none: it adds risk instead."""
    gain: float
    """What the count added to the table's edge on this bet."""

    @property
    def cost(self) -> float:
        return self.shortfall if self.mistake else 0

    @property
    def earned(self) -> float:
        """Before the cost, which is counted with the mistakes."""
        return self.gain + self.cost

    @property
    def mistake(self) -> bool:
        return self.mark is Mark.MISTAKE

    @property
    def close_call(self) -> bool:
        return self.mark is Mark.CLOSE_CALL


class IndexGrade(NamedTuple):
    """A move at which an index mattered."""

    grade: Judgement
    play: Play | None
    """The index that decides between the move made, or else the chart's, and the one that was due."""
    true_count: int
    earned: float
    """What the move added to the chart's, before any cost, in tenths of a chip."""


def mark_of(made: object, due: object, plausible: Iterable[object]) -> Mark:
    """A close call is one of those that misjudging the shoe would explain."""
    if made == due:
        return Mark.RIGHT
    return Mark.CLOSE_CALL if made in plausible else Mark.MISTAKE
