"""The ranked list of index plays."""

from typing import NamedTuple

from PySide6.QtCore import QAbstractListModel, QObject, Qt

from blackjack_qt.viewmodels.support.item_models import ROOT, Index

PLAY_ROLE = Qt.ItemDataRole.UserRole


class PlaySummary(NamedTuple):
    """A row of the list, in words."""

    rank: str
    hand: str
    sentence: str
    true_count: str
    remark: str
    """That the index is from the player's book, if it is."""
    share: str
    """Of the gain, from this play and all those above it."""
    is_learnt: bool


class IndexListModel(QAbstractListModel):
    """A row for each play, the most valuable first."""

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._rows: list[PlaySummary] = []

    def set_rows(self, rows: list[PlaySummary]) -> None:
        """With as many as before, the view keeps its place and its focus."""
        if len(rows) != len(self._rows):
            self.beginResetModel()
            self._rows = rows
            self.endResetModel()
        elif rows != self._rows:
            self._rows = rows
            self.dataChanged.emit(self.index(0), self.index(len(rows) - 1))

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self._rows)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> str | PlaySummary | None:
        if not index.isValid():
            return None
        row = self._rows[index.row()]
        if role == Qt.ItemDataRole.DisplayRole:
            return " ".join(filter(None, (f"{row.rank}. {row.hand}:", row.sentence, row.remark, row.share)))
        return row if role == PLAY_ROLE else None
