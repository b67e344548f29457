"""Forgetting a player, or their statistics. A round that others played too stays, without the name."""

from pathlib import Path

from peewee import Node, fn

from blackjack_qt.game.profiles import Player
from blackjack_qt.game.refusals import Reason, RefusalError
from blackjack_qt.storage.backups import BackupKind, back_up
from blackjack_qt.storage.models import (
    DealtRow,
    DecisionRow,
    FundingRow,
    PlayerRow,
    PurseRow,
    RoundRow,
    Row,
    ScoreRow,
    SeatRow,
    unfinished_row,
    writing,
)
from blackjack_qt.storage.purses import Funding, purse_of
from blackjack_qt.storage.tables import table_of


def reset_statistics(data_dir: Path, players: list[Player]) -> None:
    """Purses keep their chips; a running profit starts again from nothing."""
    back_up(data_dir, BackupKind.BEFORE_DELETING)
    with writing():
        _forget_rounds(players)
        for purse in list(PurseRow.select().where(PurseRow.player.in_([player.id for player in players]))):
            _carry_over(purse)


def delete_player(data_dir: Path, player: Player) -> None:
    back_up(data_dir, BackupKind.BEFORE_DELETING)
    with writing():
        _forget_rounds([player])
        PlayerRow.delete_by_id(player.id)


def _forget_rounds(players: list[Player]) -> None:
    if unfinished_row():
        raise RefusalError(Reason.ROUND_UNFINISHED)
    ids = [player.id for player in players]
    _delete(ScoreRow, ScoreRow.player.in_(ids))
    _delete(DecisionRow, DecisionRow.player.in_(ids))
    _delete(FundingRow, FundingRow.player.in_(ids))
    SeatRow.update(player=None).where(SeatRow.player.in_(ids)).execute()
    _delete(RoundRow, ~fn.EXISTS(ScoreRow.select().where(ScoreRow.round == RoundRow.id)))
    _delete(DealtRow, ~fn.EXISTS(RoundRow.select().where(RoundRow.table == DealtRow.table)))


def _carry_over(purse: PurseRow) -> None:
    table = table_of(purse.table)
    if table.rules.purse is None:
        PurseRow.update(balance=0).where(purse_of(purse.player.id, table.id)).execute()
    elif table.policy.keeps_records:
        FundingRow.create(player=purse.player, table=table.id, kind=Funding.CARRIED, amount=purse.balance)


def _delete(rows: type[Row], condition: Node) -> None:
    rows.delete().where(condition).execute()
