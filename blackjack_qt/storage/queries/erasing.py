"""Forgetting a player, or their statistics. A round that others played too stays, without the name."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from enum import Enum, auto
from pathlib import Path

from peewee import Node, fn

from blackjack_qt.game.profiles import Player
from blackjack_qt.game.refusals import Reason, RefusalError
from blackjack_qt.storage.backups.backups import BackupKind, back_up
from blackjack_qt.storage.queries.awards import withdraw_awards
from blackjack_qt.storage.queries.badges import award
from blackjack_qt.storage.queries.purses import Funding, purse_of
from blackjack_qt.storage.queries.tables import table_of
from blackjack_qt.storage.schema.learning_models import RunsRow
from blackjack_qt.storage.schema.models import (
    DealtRow,
    DecisionRow,
    EntrantRow,
    FundingRow,
    InputRow,
    PlayerRow,
    PurseRow,
    RoundRow,
    Row,
    ScoreRow,
    SeatRow,
    ShoeRow,
    unfinished_row,
)
from blackjack_qt.storage.transactions import compact, writing

ROUNDS_A_STEP = 10_000


class Stage(Enum):
    BACKING_UP = auto()
    ERASING = auto()
    COMPACTING = auto()


OnProgress = Callable[[Stage, float | None], object]
"""It is called with a stage, and the share of it that is done, where that is known."""


def reset_statistics(data_dir: Path, players: list[Player], report: OnProgress = lambda *_: None) -> None:
    """Erase these players' rounds. Purses and badges stay; a running profit starts again from nothing."""
    ids = [player.id for player in players]
    for player in ids:  # a badge is otherwise saved only when a page looks for it, from what is about to go
        award(player)
    with _erasing(data_dir, ids, report):
        for purse in list(PurseRow.select().where(PurseRow.player.in_(ids))):
            _carry_over(purse)
        _delete(EntrantRow, EntrantRow.player.in_(ids) & EntrantRow.rank.is_null(False))


def delete_player(data_dir: Path, player: Player, report: OnProgress = lambda *_: None) -> None:
    with _erasing(data_dir, [player.id], report):
        PlayerRow.delete_by_id(player.id)


@contextmanager
def _erasing(data_dir: Path, players: list[int], report: OnProgress) -> Iterator[None]:
    """Back up, forget these players' rounds in one transaction with the block, and rewrite the file.

    Only rewriting leaves no trace, since SQLite keeps old copies of a row in the unused parts of its pages.
    """
    report(Stage.BACKING_UP, None)
    back_up(data_dir, BackupKind.BEFORE_DELETING)
    with writing():
        _forget_rounds(players, report)
        yield
    report(Stage.COMPACTING, None)
    compact()


def _forget_rounds(players: list[int], report: OnProgress) -> None:
    if unfinished_row():
        raise RefusalError(Reason.ROUND_UNFINISHED)
    withdraw_awards(players)
    _forget_cards_dealt(players)
    ends = ScoreRow.select(fn.MIN(ScoreRow.round), fn.MAX(ScoreRow.round))
    first, last = ends.where(ScoreRow.player.in_(players)).scalar(as_tuple=True)
    steps = range(first, last + 1, ROUNDS_A_STEP) if first else range(0)
    for done, start in enumerate(steps):
        report(Stage.ERASING, done / len(steps))
        _forget_between(players, start, min(last, start + ROUNDS_A_STEP - 1))
    report(Stage.ERASING, 1.0)
    _delete(FundingRow, FundingRow.player.in_(players))
    _delete(RunsRow, RunsRow.player.in_(players))
    _forget_unused_shoes()


def _forget_cards_dealt(players: list[int]) -> None:
    """Erase the "Fair dealer?" record of each table where these players, and nobody else, have played.

    Like that record, a score is filed under the table whose rules a match borrowed. A round is not.
    """
    tables, theirs = ScoreRow.select(ScoreRow.table).distinct(), ScoreRow.player.in_(players)
    _delete(DealtRow, DealtRow.table.in_(tables.where(theirs) - tables.where(~theirs)))


def _forget_between(players: list[int], first: int, last: int) -> None:
    """Delete these players' scores and decisions. A round left with no score goes, and its rows cascade."""
    for mine in (ScoreRow, DecisionRow):
        _delete(mine, mine.round.between(first, last) & mine.player.in_(players))
    shared = ScoreRow.select(ScoreRow.round).where(ScoreRow.round.between(first, last))
    _delete(RoundRow, RoundRow.id.between(first, last) & RoundRow.id.not_in(shared))
    theirs = SeatRow.round.between(first, last) & SeatRow.player.in_(players)
    SeatRow.update(player=None).where(theirs).execute()


def _forget_unused_shoes() -> None:
    current = ShoeRow.select(fn.MAX(ShoeRow.id)).group_by(ShoeRow.table)
    used = current | RoundRow.select(RoundRow.shoe) | InputRow.select(InputRow.shoe)
    _delete(ShoeRow, ShoeRow.id.not_in(used))


def _carry_over(purse: PurseRow) -> None:
    table = table_of(purse.table)
    if table.rules.purse is None:
        PurseRow.update(balance=0).where(purse_of(purse.player.id, table.id)).execute()
    elif table.policy.keeps_records:
        FundingRow.create(player=purse.player, table=table.id, kind=Funding.CARRIED, amount=purse.balance)


def _delete(rows: type[Row], condition: Node) -> None:
    rows.delete().where(condition).execute()
