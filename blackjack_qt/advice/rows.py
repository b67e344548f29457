"""The shape of a strategy chart: the cell that a hand is looked up in, and what a cell says."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from blackjack_qt.game.cards import ACE, VALUES
from blackjack_qt.game.hands import OPENING_CARDS, Hand
from blackjack_qt.game.moves import Move
from blackjack_qt.game.rules import Rules

UP_CARDS = (*VALUES[1:], ACE)


class Section(StrEnum):
    HARD = "hard"
    SOFT = "soft"
    PAIRS = "pairs"
    INSURANCE = "insurance"
    """Insurance is not on the chart, but is graded and drilled as a cell is."""
    HARD_TWO_SHORT = "hard_two_short"
    SOFT_TWO_SHORT = "soft_two_short"
    HARD_ONE_SHORT = "hard_one_short"
    SOFT_ONE_SHORT = "soft_one_short"

    @property
    def kind(self) -> "Section":
        """The section that the same hands are in at a table without a Charlie."""
        return Section(self.partition("_")[0])

    @property
    def cards_short(self) -> int | None:
        """The section's hands are so many cards short of a Charlie, if it is one for long hands."""
        return next((short for (_, short), each in LONG_SECTIONS.items() if each is self), None)


ROWS = {Section.HARD: tuple(range(5, 21)), Section.SOFT: tuple(range(13, 21)), Section.PAIRS: UP_CARDS}
"""A row is a total or, for a pair, the value of one card."""
LONG_SECTIONS = {
    (Section.HARD, 2): Section.HARD_TWO_SHORT,
    (Section.SOFT, 2): Section.SOFT_TWO_SHORT,
    (Section.HARD, 1): Section.HARD_ONE_SHORT,
    (Section.SOFT, 1): Section.SOFT_ONE_SHORT,
}
LONG_ROWS = {
    Section.HARD_TWO_SHORT: tuple(range(12, 18)),
    Section.SOFT_TWO_SHORT: tuple(range(17, 21)),
    Section.HARD_ONE_SHORT: tuple(range(12, 18)),
    Section.SOFT_ONE_SHORT: tuple(range(17, 22)),
}
"""Only these rows are shown and drilled. A long hand of another total has a cell, but is played as usual."""
ALL_ROWS = ROWS | LONG_ROWS


class Cell(NamedTuple):
    section: Section
    row: int
    up: int

    @property
    def ordinary(self) -> "Cell":
        """The cell that the same hand is in at a table without a Charlie."""
        if self.section not in LONG_ROWS:
            return self
        return Cell(self.section.kind, min(self.row, ROWS[self.section.kind][-1]), self.up)

    @property
    def is_shown(self) -> bool:
        return self.section not in LONG_ROWS or self.row in LONG_ROWS[self.section]


INSURANCE = Cell(Section.INSURANCE, 0, ACE)
Values = Mapping[Move, float]


@dataclass(frozen=True)
class Chart:
    cells: Mapping[Cell, Values]
    """A hand that the shoe cannot deal has no cell."""
    player_edge: float
    estimated: bool


def best_of(values: Values) -> Move:
    return max(values, key=values.__getitem__)


def rows_at(rules: Rules) -> Mapping[Section, tuple[int, ...]]:
    return ALL_ROWS if rules.charlie else ROWS


def cell_of(hand: Hand, up: int, charlie: int | None = None) -> Cell:
    """Return the cell that a hand is looked up in. Unless the hand is near a Charlie, 21 is played as 20."""
    values = [card.value for card in hand.cards]
    if len(values) == OPENING_CARDS and values[0] == values[1]:
        return Cell(Section.PAIRS, values[0], up)
    section = Section.SOFT if hand.total.soft else Section.HARD
    if charlie and (long := LONG_SECTIONS.get((section, charlie - len(values)))):
        return Cell(long, hand.total.points, up)
    return Cell(section, min(hand.total.points, ROWS[section][-1]), up)


ALWAYS_ALLOWED = (Move.HIT, Move.STAND)


class Entry(NamedTuple):
    """An entry is what a printed chart says in a cell: Ds is double, otherwise stand."""

    move: Move
    otherwise: Move | None = None


def fallback_of(values: Values) -> Move | None:
    """Return the next best move, or None if the best is always allowed."""
    best = best_of(values)
    if best in ALWAYS_ALLOWED:
        return None
    return best_of({move: value for move, value in values.items() if move is not best})


def entry_of(values: Values) -> Entry:
    """Return a cell's printed entry. A split has no fallback, since the pair's total is then looked up."""
    best = best_of(values)
    if best is Move.SPLIT:
        return Entry(best)
    return Entry(best, fallback_of(values))


def key_of(cells: Iterable[Values]) -> list[Entry]:
    """Return each entry that these cells use, in the order of the moves."""
    order = [None, *Move]
    return sorted(set(map(entry_of, cells)), key=lambda entry: [order.index(move) for move in entry])
