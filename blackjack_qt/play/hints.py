"""The exact advice for a decision, beside what the table's chart says of it."""

from typing import NamedTuple

from blackjack_qt.advice.position import Advice, Position
from blackjack_qt.advice.rows import Values


class Hint(NamedTuple):
    position: Position
    advice: Advice
    charted: Values


def hint_for(position: Position) -> Hint:
    # Imported here so that NumPy loads on the advisor's thread, and only once advice is wanted.
    from blackjack_qt.advice.chart import chart_values
    from blackjack_qt.advice.values import advise

    return Hint(position, advise(position), chart_values(position))
