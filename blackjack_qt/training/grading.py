"""The grade of a move or a bet says how it compares with the right one, and what the difference cost.

Money is in tenths of a chip.
"""

from collections.abc import Iterable
from enum import Enum, auto
from typing import NamedTuple

from blackjack_qt.advice.position import Position
from blackjack_qt.advice.rows import Values, best_of
from blackjack_qt.counting.method import Method
from blackjack_qt.counting.plays import Play
from blackjack_qt.counting.ramps import Bet, as_one_hand
from blackjack_qt.counting.systems import HI_LO, CountingSystem
from blackjack_qt.game.money import from_chips
from blackjack_qt.game.moves import Move
from blackjack_qt.game.profiles import Player

TIE = 1e-9
CLOSE_CALL = 0.005
"""A move this near to the best, in bets, is no mistake."""
SAMPLE_BET = from_chips(100)
"""Values away from the table are for this bet."""

Stakes = tuple[int, ...]
"""A counter has one of these bets on each hand, and none in a round that they sit out."""


class Decision(NamedTuple):
    """A person made this move in this position, and it is to be graded."""

    position: Position
    move: Move
    player: Player
    hinted: bool
    number: int = 0
    """Once the round is saved, this is the move's place among its inputs."""
    method: Method | None = None
    """Only a player whose yardstick is their count has a method."""


class Mark(Enum):
    RIGHT = auto()
    RIGHT_FOR_THE_CARDS = auto()
    """The move is not the yardstick's, but is the best for the exact cards."""
    CLOSE_CALL = auto()
    MISTAKE = auto()


class MoveGrade(NamedTuple):
    """A move is marked against the best one, by these values or by a counter's index."""

    mark: Mark
    move: Move
    best: Move
    values: Values
    bet: int
    true_count: int | None = None
    """The count is given only where one of a counter's indices had a say."""
    play: Play | None = None
    """This index decides between the move that was due and the one made, or else the chart's."""
    gain: float = 0
    """A counter's move won so much more than the chart's, on average."""
    overruled: "MoveGrade | None" = None
    """The move had this grade, until another index or the exact cards spoke for it."""
    system: CountingSystem = HI_LO

    @property
    def by_index(self) -> bool:
        return self.true_count is not None

    @property
    def mistake(self) -> bool:
        return self.mark is Mark.MISTAKE

    @property
    def is_close_call(self) -> bool:
        return self.mark is Mark.CLOSE_CALL

    @property
    def shortfall(self) -> float:
        """Return what the move gave up, even if it was a close call."""
        return max(0, self.values[self.best] - self.values[self.move]) * self.bet

    @property
    def cost(self) -> float:
        return self.shortfall if self.mistake else 0

    @property
    def earned(self) -> float:
        """Return what counting earned before the cost, which is added up with the mistakes."""
        return self.gain + self.cost if self.by_index else 0


class BetGrade(NamedTuple):
    """A counter's bet is marked against the one that was due from their ramp."""

    mark: Mark
    stakes: Stakes
    due_stakes: Stakes
    true_count: int
    shortfall: float
    """Betting too much on an edge has no shortfall: it adds risk instead."""
    gain: float
    """The count added so much to the table's edge on this bet."""
    system: CountingSystem = HI_LO
    has_left: bool = False
    should_leave: bool = False
    """Only the exam has a fresh shoe to leave for."""

    @property
    def is_about_leaving(self) -> bool:
        return self.has_left or self.should_leave

    @property
    def bet(self) -> int:
        return sum(self.stakes)

    @property
    def due(self) -> int:
        return sum(self.due_stakes)

    @property
    def is_high(self) -> bool:
        return as_one_hand(self.stakes) > as_one_hand(self.due_stakes)

    @property
    def mistake(self) -> bool:
        return self.mark is Mark.MISTAKE

    @property
    def is_close_call(self) -> bool:
        return self.mark is Mark.CLOSE_CALL

    @property
    def cost(self) -> float:
        return self.shortfall if self.mistake else 0

    @property
    def earned(self) -> float:
        """Return what counting earned before the cost, which is added up with the mistakes."""
        return self.gain + self.cost


def grade_move(move: Move, yardstick: Values, bet: int, exact: Iterable[Values] = ()) -> MoveGrade:
    """Grade a move by a yardstick, but never as a mistake if it is best, or nearly, for the exact cards.

    `exact` has the values for the very cards in each shoe, and is read only as far as needed.
    """
    if is_best(move, yardstick):
        return MoveGrade(Mark.RIGHT, move, move, yardstick, bet)
    opinions = [yardstick]
    for values in exact:
        if is_best(move, values):
            return MoveGrade(Mark.RIGHT_FOR_THE_CARDS, move, move, values, bet)
        opinions.append(values)
    for values in opinions:
        if is_best(move, values, within=CLOSE_CALL):
            return MoveGrade(Mark.CLOSE_CALL, move, best_of(values), values, bet)
    return MoveGrade(Mark.MISTAKE, move, best_of(yardstick), yardstick, bet)


def is_best(move: Move, values: Values, within: float = 0) -> bool:
    return max(values.values()) - values[move] <= within + TIE


def mark_of(made: object, due: object, plausible: Iterable[object]) -> Mark:
    """Mark a counter's bet or move. It is a close call if misjudging the shoe would explain it."""
    if made == due:
        return Mark.RIGHT
    return Mark.CLOSE_CALL if made in plausible else Mark.MISTAKE


def stakes_of(bet: Bet) -> Stakes:
    return tuple(map(from_chips, bet.each))


def bet_mark(bet: Stakes, due: Stakes, plausible: Iterable[Stakes]) -> Mark:
    """Mark a bet, given those for the plausible counts. More than a step from the ramp's is a mistake."""
    steps = sorted({due, *plausible}, key=as_one_hand)
    place = steps.index(due)
    return mark_of(bet, due, steps[max(0, place - 1) : place + 2])
