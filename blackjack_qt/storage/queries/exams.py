"""An exam's cards and entries are all its state; it has no row in `rounds`."""

import json
from dataclasses import dataclass, replace
from datetime import datetime
from typing import NamedTuple

from blackjack_qt.counting.method import Method
from blackjack_qt.counting.ramps import Bet
from blackjack_qt.counting.systems import CountingSystem
from blackjack_qt.game.cards import Card, read_cards, write_cards
from blackjack_qt.game.moves import Move
from blackjack_qt.game.profiles import Player, Yardstick
from blackjack_qt.game.tables import EXAM, Table
from blackjack_qt.storage.errors import stored_values
from blackjack_qt.storage.queries.methods import read_method, write_method
from blackjack_qt.storage.queries.purses import player_of
from blackjack_qt.storage.queries.tables import read_rules, table_of, write_rules
from blackjack_qt.storage.schema.learning_models import ExamRow
from blackjack_qt.storage.transactions import reading, writing
from blackjack_qt.training.exams import Check, Entry, ExamScore, Stack


@dataclass(frozen=True)
class SavedExam:
    """An exam, with the rules and the method that it began with."""

    player: Player
    table: Table
    method: Method
    others: int
    cards: tuple[Card, ...]
    """Each shoe starts in this order, until a `Stack` reorders it."""
    entries: tuple[Entry, ...] = ()
    id: int = 0
    is_one_shoe: bool = False
    """Before format 4 an exam was a single shoe, which asked too little to count as a pass."""


class ExamResult(NamedTuple):
    """A finished exam, as the history lists it."""

    id: int
    started_at: datetime
    table: Table
    system: CountingSystem
    score: ExamScore
    is_one_shoe: bool
    timed_answers: int
    late_answers: int
    ended_early: bool

    def counts_for(self, table: Table, system: CountingSystem) -> bool:
        """Return whether this is a full exam at that table, with its present rules, and in that system."""
        is_same_game = (self.table.id, self.table.rules, self.system) == (table.id, table.rules, system)
        return is_same_game and not (self.is_one_shoe or self.ended_early)


def add_exam(exam: SavedExam) -> SavedExam:
    with writing():
        row = ExamRow.create(
            player=exam.player.id,
            table=exam.table.id,
            rules=write_rules(exam.table.rules),
            method=write_method(exam.method),
            others=exam.others,
            cards=write_cards(exam.cards),
            high_counts=False,
        )
        return _exam_of(row)


def with_entry(exam: SavedExam, entry: Entry) -> SavedExam:
    entries = (*exam.entries, entry)
    with writing():
        ExamRow.update(entries=json.dumps(list(map(_stored, entries)))).where(ExamRow.id == exam.id).execute()
    return replace(exam, entries=entries)


def save_score(exam: SavedExam, score: ExamScore, *, ended_early: bool = False) -> None:
    """Save the score, which finishes the exam. An exam keeps the score that it was first given."""
    with writing():
        change = ExamRow.update(**score._asdict(), ended_early=ended_early)
        change.where(ExamRow.id == exam.id, ExamRow.share.is_null()).execute()


def count_timed_answer(exam: SavedExam, is_late: bool) -> None:
    with writing():
        ExamRow.update(
            timed_answers=ExamRow.timed_answers + 1, late_answers=ExamRow.late_answers + int(is_late)
        ).where(ExamRow.id == exam.id).execute()


def delete_exam(exam: SavedExam) -> None:
    with writing():
        ExamRow.delete_by_id(exam.id)


def latest_exam(player: int, *, finished: bool) -> SavedExam | None:
    with reading():
        return _exam_of(row) if (row := _latest_row(player, finished)) else None


def has_unfinished(player: int) -> bool:
    return _latest_row(player, finished=False) is not None


def read_exam(exam_id: int) -> SavedExam:
    with reading():
        return _exam_of(ExamRow.get_by_id(exam_id))


def results(player: int) -> list[ExamResult]:
    """Return a player's finished exams, the latest first."""
    with reading():
        finished = ExamRow.select().where(ExamRow.player == player, ExamRow.share.is_null(False))
        return [_result_of(row) for row in finished.order_by(ExamRow.id.desc())]


def latest_score(player: int, table: Table, system: CountingSystem) -> ExamScore | None:
    return next((each.score for each in results(player) if each.counts_for(table, system)), None)


def _latest_row(player: int, finished: bool) -> ExamRow | None:
    with reading():
        theirs = ExamRow.select().where(ExamRow.player == player, ExamRow.share.is_null(not finished))
        row: ExamRow | None = theirs.order_by(ExamRow.id.desc()).first()
    return row


def _exam_of(row: ExamRow) -> SavedExam:
    with stored_values():
        return SavedExam(
            replace(player_of(row.player), yardstick=Yardstick.COUNT),
            replace(table_of(row.table), rules=read_rules(row.rules), policy=EXAM),
            read_method(row.method),
            row.others,
            read_cards(row.cards),
            tuple(map(_entry_of, json.loads(row.entries))),
            row.id,
            row.one_shoe,
        )


def _result_of(row: ExamRow) -> ExamResult:
    with stored_values():
        return ExamResult(
            row.id,
            datetime.fromisoformat(row.started_at),
            replace(table_of(row.table), rules=read_rules(row.rules)),
            read_method(row.method).system,
            ExamScore(row.share or 0, row.passed),
            row.one_shoe,
            row.timed_answers,
            row.late_answers,
            row.ended_early,
        )


def _stored(entry: Entry) -> object:
    if isinstance(entry, Bet):
        return {"bet": str(entry)} if entry.hands > 1 else [entry.chips]
    return {"stack": write_cards(entry.cards)} if isinstance(entry, Stack) else entry


def _entry_of(stored: str | list[int] | dict[str, str]) -> Entry:
    if isinstance(stored, dict):
        return Bet.read(stored["bet"]) if "bet" in stored else Stack(read_cards(stored["stack"]))
    if isinstance(stored, str):
        return Move(stored)
    return Bet(*stored) if len(stored) == 1 else Check(*stored)
