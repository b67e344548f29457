"""How well each player knows their indices."""

from typing import NamedTuple

from blackjack_qt.advice.rows import Section
from blackjack_qt.counting.plays import Indices, Play
from blackjack_qt.game.moves import Move
from blackjack_qt.storage.errors import stored_values
from blackjack_qt.storage.queries.methods import IndexSetKey
from blackjack_qt.storage.schema.learning_models import IndexSkillRow
from blackjack_qt.storage.transactions import reading, writing
from blackjack_qt.training.repetition import GAPS, MISSED, Skill

DUE_NOW = Skill(MISSED, -GAPS[MISSED])


class Side(NamedTuple):
    """An index play, at its index or one below."""

    play: Play
    below: bool

    @property
    def true_count(self) -> int:
        return self.play.index - 1 if self.below else self.play.index


def sides_of(play: Play) -> tuple[Side, Side]:
    return Side(play, below=False), Side(play, below=True)


def index_skills(key: IndexSetKey, indices: Indices) -> dict[Side, Skill]:
    """Return how well each index is known. One that has changed since it was asked is to be learnt again."""
    sides = {
        (*play.cell, play.question, side.below): side for play in indices.plays for side in sides_of(play)
    }
    with reading(), stored_values():
        rows = IndexSkillRow.select().filter(**key._asdict())
        return {
            side: Skill(row.level, row.asked) if row.true_count == side.true_count else DUE_NOW
            for row in rows
            if (side := sides.get((Section(row.section), row.row, row.up, Move(row.question), row.below)))
        }


def save_index_skill(key: IndexSetKey, side: Side, skill: Skill) -> None:
    place = {**key._asdict(), **side.play.cell._asdict(), "question": side.play.question, "below": side.below}
    with writing():
        IndexSkillRow.replace(**place, true_count=side.true_count, **skill._asdict()).execute()


def unlearn_index(key: IndexSetKey, play: Play) -> None:
    """Put an index that was missed in real play first in the drill, however well it was known."""
    for side in sides_of(play):
        save_index_skill(key, side, DUE_NOW)
