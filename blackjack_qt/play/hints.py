"""The exact advice for a decision, beside what the table's chart says of it."""

from typing import NamedTuple

from blackjack_qt.advice.position import Advice, Position
from blackjack_qt.advice.rows import Values


class Hint(NamedTuple):
    """The advice for one decision."""

    position: Position
    advice: Advice
    charted: Values


def hint_for(position: Position) -> Hint:
    return Hint(position, exact_advice(position), charted(position))


# The imports are local so that NumPy loads on a worker's thread, and only once advice is wanted.


def exact_advice(position: Position) -> Advice:
    from blackjack_qt.advice.values import advise

    return advise(position)


def charted(position: Position) -> Values:
    from blackjack_qt.advice.chart import chart_values

    return chart_values(position)
