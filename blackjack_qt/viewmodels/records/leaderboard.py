"""The leaderboard."""

from typing import NamedTuple

from PySide6.QtCore import QAbstractTableModel, QObject, Qt

from blackjack_qt.game.faces import Look
from blackjack_qt.training.records import Totals
from blackjack_qt.viewmodels.records.reports import accuracy
from blackjack_qt.viewmodels.support.item_models import ROOT, Index
from blackjack_qt.wording.language import tr
from blackjack_qt.wording.numbers import Tone, profit, tone_of, whole

TONE_ROLE = Qt.ItemDataRole.UserRole
LEADER_ROLE = TONE_ROLE + 1


class Leader(NamedTuple):
    """The player that a row of the leaderboard is about."""

    rank: int
    name: str
    look: Look


class LeaderboardModel(QAbstractTableModel):
    """A row for each player, the highest profit first. Equal profits share a place."""

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._board: list[tuple[str, Totals]] = []
        self.looks: dict[str, Look] = {}

    def set_board(self, board: list[tuple[str, Totals]]) -> None:
        self.beginResetModel()
        self._board = board
        self.endResetModel()

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self._board)

    def columnCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(_headings())

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = 0) -> str | None:
        if orientation == Qt.Orientation.Horizontal and role == Qt.ItemDataRole.DisplayRole:
            return _headings()[section]
        return None

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> str | Tone | Leader | None:
        if not index.isValid():
            return None
        if role == Qt.ItemDataRole.DisplayRole:
            return self._cells(index.row())[index.column()]
        if role == TONE_ROLE:
            is_profit = index.column() == self.columnCount() - 1
            return tone_of(self._board[index.row()][1].profit) if is_profit else Tone.PLAIN
        return self._leader(index.row()) if role == LEADER_ROLE else None

    def _leader(self, row: int) -> Leader:
        name, totals = self._board[row]
        rank = 1 + sum(other.profit > totals.profit for _, other in self._board)
        return Leader(rank, name, self.looks.get(name, Look("")))

    def _cells(self, row: int) -> list[str]:
        leader, (_, totals) = self._leader(row), self._board[row]
        counts = (totals.rounds, totals.wins, totals.losses, totals.pushes, totals.blackjacks)
        return [f"{leader.rank}. {leader.name}", *map(whole, counts), accuracy(totals), profit(totals.profit)]


def _headings() -> list[str]:
    counts = [tr("Rounds"), tr("Wins"), tr("Losses"), tr("Pushes"), tr("Blackjacks"), tr("Accuracy")]
    return [tr("Player"), *counts, tr("Profit")]
