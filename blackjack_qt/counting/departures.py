"""Index plays as a chart shows them: the move that leaves the chart, and on which side of the index."""

from typing import NamedTuple

from blackjack_qt.advice.rows import INSURANCE, Cell, Values
from blackjack_qt.counting.plays import ORDER, Indices, Play, advantage, in_order
from blackjack_qt.game.moves import Move


class Departure(NamedTuple):
    """A play, seen from the chart."""

    play: Play
    is_upward: bool
    """Whether the chart is left at the index and above, rather than under it."""
    outranked_by: Move | None = None
    """A move that is made first at such a count, where it is allowed."""

    @property
    def move(self) -> Move:
        return self.play.move if self.is_upward else self.play.below


def departure(play: Play, cell: Cell, chart: Values, learnt: Indices) -> Departure:
    """`chart` holds the chart's values for the cell."""
    if cell == INSURANCE:
        return Departure(play, is_upward=True)
    moves = in_order(tuple(chart))
    chart_says_yes = advantage(chart, moves[moves.index(play.question) :]) > 0
    is_upward = chart_says_yes != (play.question is play.move)
    made = learnt.move(cell, chart, play.index if is_upward else play.index - 1)
    return Departure(play, is_upward, made if ORDER.index(made) < ORDER.index(play.question) else None)


def departures_in(cell: Cell, chart: Values, learnt: Indices) -> list[Departure]:
    """In the order in which they are considered. A pair has those of its total, unless it is split anyway."""
    plays = (learnt.play_for(cell, question) for question in in_order(tuple(chart))[:-1])
    found = [departure(play, cell, chart, learnt) for play in plays if play]
    return [each for each in found if each.outranked_by is not Move.SPLIT]
