"""What a player makes of a table's indices: how many they learn, and which they take from their book."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from blackjack_qt.advice.rows import Cell
from blackjack_qt.counting.plays import TRUE_COUNTS, USUAL_NUMBER, Indices, Play
from blackjack_qt.game.moves import Move


@dataclass(frozen=True)
class IndexChoices:
    """The number of plays to learn, and the book's index for some, by their cell and question."""

    number: int = USUAL_NUMBER
    book: Mapping[tuple[Cell, Move], int] = field(default_factory=dict)

    def learnt(self, derived: Indices) -> Indices:
        return Indices(tuple(map(self.as_played, derived.top(self.number).plays)))

    def as_played(self, play: Play) -> Play:
        """Its rank and gain stay those of the derived index."""
        return replace(play, index=self.book.get((play.cell, play.question), play.index))

    def with_index(self, play: Play, index: int | None) -> "IndexChoices":
        """None puts the derived index back."""
        book = dict(self.book)
        if index is None:
            book.pop((play.cell, play.question), None)
        elif index in TRUE_COUNTS:
            book[play.cell, play.question] = index
        else:
            raise ValueError(f"An index is from {TRUE_COUNTS[0]} to {TRUE_COUNTS[-1]}, not {index}")
        return replace(self, book=book)
