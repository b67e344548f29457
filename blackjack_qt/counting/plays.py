"""An index play tells a counter at which count to leave the chart. This module must not load NumPy."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from blackjack_qt.advice.rows import INSURANCE, ROWS, Cell, Section, Values
from blackjack_qt.game.moves import Move

ENGINE_VERSION = 2
"""Raise it with any change that moves an index or a gain: it is part of the key of the cache on disk."""
ORDER = (Move.INSURE, Move.DECLINE, Move.SPLIT, Move.SURRENDER, Move.DOUBLE, Move.STAND, Move.HIT)
"""A counter asks of each legal move in turn whether to make it."""
USUAL_NUMBER = 22
"""A player starts with as many indices to learn as the Illustrious 18 and the Fab 4 have."""


@dataclass(frozen=True)
class Play:
    """`move` is made at the index and above, and `below` under it."""

    cell: Cell
    move: Move
    below: Move
    index: int
    break_even: float
    gain: float
    """Knowing the play adds so much to 100 flat bets."""
    gain_with_ramp: float = 0
    """It adds so many units to 100 rounds that are bet by the default ramp."""

    @property
    def question(self) -> Move:
        """Return whichever of the play's two moves a counter considers first."""
        return min(self.move, self.below, key=ORDER.index)

    def says_yes(self, true_count: int) -> bool:
        return (true_count >= self.index) == (self.question is self.move)


@dataclass(frozen=True)
class Indices:
    """Index plays are kept in order: insurance first, if it is among them, and then the most valuable."""

    plays: tuple[Play, ...] = ()

    def top(self, count: int) -> "Indices":
        return Indices(self.plays[:count])

    @property
    def insurance(self) -> Play | None:
        return self.play_for(INSURANCE, Move.INSURE)

    def play_for(self, cell: Cell, question: Move) -> Play | None:
        """Find the play that decides on a move in a cell."""
        return self._by_question.get((cell_asked(cell, question), question))

    def move(self, cell: Cell, chart: Values, true_count: int) -> Move:
        """Return a counter's move at a true count, given the chart's values of the legal moves."""
        moves = in_order(tuple(chart))
        for place, question in enumerate(moves[:-1]):
            play = self.play_for(cell, question)
            if play.says_yes(true_count) if play else advantage(chart, moves[place:]) > 0:
                return question
        return moves[-1]

    @cached_property
    def _by_question(self) -> dict[tuple[Cell, Move], Play]:
        return {(play.cell, play.question): play for play in self.plays}


class Progress(NamedTuple):
    """A derivation has found these plays so far, and has done this share of its work."""

    indices: Indices
    share: float


def ranked(plays: Sequence[Play]) -> Indices:
    return Indices(tuple(sorted(plays, key=lambda play: (play.cell != INSURANCE, -play.gain_with_ramp))))


def cell_asked(cell: Cell, question: Move) -> Cell:
    """Return the cell whose index answers a question. An unsplit pair goes by its total, if it can."""
    if cell.section is Section.PAIRS and question is not Move.SPLIT and 2 * cell.row in ROWS[Section.HARD]:
        return Cell(Section.HARD, 2 * cell.row, cell.up)
    return cell


def in_order(moves: Sequence[Move]) -> list[Move]:
    return sorted(moves, key=ORDER.index)


def advantage(values: Values, moves: Sequence[Move]) -> float:
    """Return how much more the first of these moves is worth than the best of the others."""
    return values[moves[0]] - max(values[move] for move in moves[1:])


class Departure(NamedTuple):
    """A play departs from the chart on one side of its index."""

    play: Play
    is_upward: bool
    """If true, the chart is left at the index and above, rather than under it."""
    outranked_by: Move | None = None
    """This move comes first at the play's count, where it is allowed."""

    @property
    def move(self) -> Move:
        return self.play.move if self.is_upward else self.play.below


def departure(play: Play, cell: Cell, chart: Values, learnt: Indices) -> Departure:
    """Work out how a play departs from the chart, given the chart's values for its cell."""
    if cell == INSURANCE:
        return Departure(play, is_upward=True)
    moves = in_order(tuple(chart))
    chart_says_yes = advantage(chart, moves[moves.index(play.question) :]) > 0
    is_upward = chart_says_yes != (play.question is play.move)
    made = learnt.move(cell, chart, play.index if is_upward else play.index - 1)
    return Departure(play, is_upward, made if ORDER.index(made) < ORDER.index(play.question) else None)


def departures_in(cell: Cell, chart: Values, learnt: Indices) -> list[Departure]:
    """List a cell's departures in `ORDER`. A pair has those of its total, unless it is split anyway."""
    plays = (learnt.play_for(cell, question) for question in in_order(tuple(chart))[:-1])
    found = [departure(play, cell, chart, learnt) for play in plays if play]
    return [each for each in found if each.outranked_by is not Move.SPLIT]
