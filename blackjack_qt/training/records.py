"""What the statistics and the drills know of a player's play."""

from enum import StrEnum, auto
from itertools import accumulate
from typing import NamedTuple

from blackjack_qt.game.moves import Move


class Totals(NamedTuple):
    """Wins, losses and pushes count hands; a blackjack that was paid is a win too. Money is in tenths."""

    rounds: int = 0
    wins: int = 0
    losses: int = 0
    pushes: int = 0
    blackjacks: int = 0
    profit: int = 0
    decisions: int = 0
    """Decisions made with a hint, and close calls, are not counted."""
    mistakes: int = 0
    hinted: int = 0
    cost: float = 0
    edge: float = 0
    """The profit expected from the table's edge and from counting."""
    side_edge: float = 0
    """The profit expected from side bets."""

    @property
    def accuracy(self) -> float | None:
        return 1 - self.mistakes / self.decisions if self.decisions else None

    @property
    def parts(self) -> tuple[int, int, int, int]:
        """The profit is the edge, mistakes, the side bets' edge, and luck, which is whatever is left."""
        edge, mistakes, side_edge = round(self.edge), -round(self.cost), round(self.side_edge)
        return edge, mistakes, side_edge, self.profit - edge - mistakes - side_edge


class RoundRange(NamedTuple):
    totals: Totals
    purse: int | None
    """The purse after the last of these rounds."""
    purse_before: int | None = None


class Habit(NamedTuple):
    """A habit is one kind of mistake at one table, with how often it was made and what it cost."""

    table: int
    section: str
    row: int
    up: int
    move: Move
    best: Move
    times: int
    cost: float


def added(parts: list[Totals]) -> Totals:
    return Totals(*map(sum, zip(*parts, strict=True)))


def running_profit(found: list[RoundRange]) -> list[int]:
    return list(accumulate((part.totals.profit for part in found), initial=0))


class Drill(StrEnum):
    """A drill's results are saved under its name here."""

    HARD = auto()
    SOFT = auto()
    PAIRS = auto()
    MISTAKES = auto()
    RUNNING = auto()
    TRUE = auto()
    MIXED = auto()
    TIMED = auto()
    SHOE = auto()
    BETS = auto()
    INDICES = auto()


STRATEGY_DRILLS = (Drill.HARD, Drill.SOFT, Drill.PAIRS, Drill.MIXED, Drill.TIMED, Drill.MISTAKES)


class DrillResult(NamedTuple):
    right: int
    asked: int
    error: float = 0
    """How far off a running count was, or the mistakes in a timed drill."""
    seconds: float | None = None

    @property
    def share(self) -> float:
        return self.right / self.asked


class PurseRecap(NamedTuple):
    """A recap covers the life of one purse. Money is in tenths of a chip."""

    rounds: int
    best: int
    costliest: Habit | None
    """This is the kind of mistake that cost the most, if there was any."""
