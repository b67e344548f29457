"""The exact advice for a decision, beside what the table's chart says of it."""

from dataclasses import replace
from typing import NamedTuple

from blackjack_qt.advice.position import Advice, Position, card_of
from blackjack_qt.advice.rows import Values
from blackjack_qt.game.shoe import count_values, full_counts


class Hint(NamedTuple):
    """The advice for one decision."""

    position: Position
    advice: Advice
    charted: Values


def hint_for(position: Position) -> Hint:
    return Hint(position, exact_advice(position), charted(position))


def in_a_full_shoe(position: Position) -> Position:
    """Return the same decision with no card gone but the hand and the up card."""
    held = count_values([*position.hand.cards, card_of(position.up)])
    full = full_counts(position.rules.decks)
    return replace(position, unseen=tuple(max(0, count - out) for count, out in zip(full, held, strict=True)))


# The imports are local so that NumPy loads on a worker's thread, and only once advice is wanted.


def exact_advice(position: Position) -> Advice:
    from blackjack_qt.advice.values import advise

    return advise(position)


def charted(position: Position) -> Values:
    from blackjack_qt.advice.chart import chart_values

    return chart_values(position)
