"""How many indices a player learns at a table with a system, and those that they take from a book."""

from typing import NamedTuple

from blackjack_qt.advice.rows import Cell, Section
from blackjack_qt.counting.method import IndexChoices
from blackjack_qt.counting.plays import USUAL_NUMBER
from blackjack_qt.counting.systems import CountingSystem
from blackjack_qt.game.moves import Move
from blackjack_qt.storage.errors import stored_values
from blackjack_qt.storage.schema.learning_models import BookIndexRow, IndexSetRow
from blackjack_qt.storage.transactions import reading, writing


class IndexSetKey(NamedTuple):
    """The player, table and counting system that a choice of indices belongs to."""

    player: int
    table: int
    system: CountingSystem


def read_choices(key: IndexSetKey) -> IndexChoices:
    with reading(), stored_values():
        chosen = IndexSetRow.select().filter(**key._asdict()).first()
        book = {
            (Cell(Section(row.section), row.row, row.up), Move(row.question)): row.true_count
            for row in BookIndexRow.select().filter(**key._asdict())
        }
    return IndexChoices(chosen.number if chosen else USUAL_NUMBER, book)


def save_number(key: IndexSetKey, number: int) -> None:
    with writing():
        IndexSetRow.replace(**key._asdict(), number=number).execute()


def save_book_index(key: IndexSetKey, cell: Cell, question: Move, index: int | None) -> None:
    """Save an index from a player's book, or put the derived one back if it is None."""
    with writing():
        if index is None:
            BookIndexRow.delete_by_id((*key, *cell, question))
        else:
            BookIndexRow.replace(
                **key._asdict(), **cell._asdict(), question=question, true_count=index
            ).execute()
