"""A counter's method is their system, rounding, indices and ramp. This module must not load NumPy."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from blackjack_qt.advice.rows import Cell
from blackjack_qt.counting.plays import TRUE_COUNTS, USUAL_NUMBER, Indices, Play
from blackjack_qt.counting.ramps import Ramp
from blackjack_qt.counting.systems import (
    HI_LO,
    Count,
    CountingSystem,
    Rounding,
    estimate_step,
    rounded_count,
)
from blackjack_qt.game.moves import Move


@dataclass(frozen=True)
class IndexChoices:
    """A player learns the `number` most valuable plays, and may take the index of any from a book."""

    number: int = USUAL_NUMBER
    book: Mapping[tuple[Cell, Move], int] = field(default_factory=dict)

    def learnt(self, derived: Indices) -> Indices:
        return Indices(tuple(map(self.as_played, derived.top(self.number).plays)))

    def as_played(self, play: Play) -> Play:
        """Give a play the book's index, if it has one. Its rank and gain stay as they were derived."""
        return replace(play, index=self.book.get((play.cell, play.question), play.index))

    def with_index(self, play: Play, index: int | None) -> "IndexChoices":
        """Set the book's index for a play. None puts the derived index back."""
        book = dict(self.book)
        if index is None:
            book.pop((play.cell, play.question), None)
        elif index in TRUE_COUNTS:
            book[play.cell, play.question] = index
        else:
            raise ValueError(f"An index is from {TRUE_COUNTS[0]} to {TRUE_COUNTS[-1]}, not {index}")
        return replace(self, book=book)


class CountSettings(NamedTuple):
    """A counter keeps these settings from table to table."""

    system: CountingSystem = HI_LO
    rounding: Rounding = Rounding.FLOOR


USUAL_SETTINGS = CountSettings()


@dataclass(frozen=True)
class Method:
    """A counter is graded by their own method. Its ramp is in whole chips."""

    system: CountingSystem
    rounding: Rounding
    choices: IndexChoices
    ramp: Ramp

    def true_count(self, count: Count) -> int:
        """Return the whole number that the player looks up in their ramp and their indices."""
        rounded = rounded_count(self.system.betting_count(count), self.rounding)
        return min(max(rounded, TRUE_COUNTS[0]), TRUE_COUNTS[-1])

    def plausible_counts(self, count: Count, decks: int) -> range:
        """Return the true counts that a fair estimate of the decks left can give."""
        allowance = estimate_step(decks)
        low, high = sorted(self.true_count(count.misjudged(cards)) for cards in (-allowance, allowance))
        return range(low, high + 1)
