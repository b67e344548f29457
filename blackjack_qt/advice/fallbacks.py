"""What to do when a cell's best move is not allowed, as doubling is not with three cards."""

from collections.abc import Iterable
from typing import NamedTuple

from blackjack_qt.advice.rows import Values, best_of
from blackjack_qt.game.moves import Move

ALWAYS_ALLOWED = (Move.HIT, Move.STAND)


class Entry(NamedTuple):
    """What a printed chart says in a cell: Ds is double, otherwise stand."""

    move: Move
    otherwise: Move | None = None


def fallback_of(values: Values) -> Move | None:
    """The next best move, or None if the best is always allowed."""
    best = best_of(values)
    if best in ALWAYS_ALLOWED:
        return None
    return best_of({move: value for move, value in values.items() if move is not best})


def entry_of(values: Values) -> Entry:
    """A split is given alone: a pair that cannot be split is looked up by its total."""
    best = best_of(values)
    if best is Move.SPLIT:
        return Entry(best)
    return Entry(best, fallback_of(values))


def key_of(cells: Iterable[Values]) -> list[Entry]:
    """Each entry that these cells use, in the order of the moves."""
    order = [None, *Move]
    return sorted(set(map(entry_of, cells)), key=lambda entry: [order.index(move) for move in entry])
