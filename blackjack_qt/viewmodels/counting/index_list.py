"""The ranked list of index plays."""

from collections.abc import Callable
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

    def __init__(self, summarise: Callable[[int], PlaySummary], parent: QObject | None = None) -> None:
        """A row is put into words only when it is shown."""
        super().__init__(parent)
        self._summarise, self._count = summarise, 0

    def set_count(self, count: int) -> None:
        """Any row may have changed. With as many as before, the view keeps its focus."""
        if count != self._count:
            self.beginResetModel()
            self._count = count
            self.endResetModel()
        elif count:
            self.dataChanged.emit(self.index(0), self.index(count - 1))

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else self._count

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> str | PlaySummary | None:
        if not index.isValid() or role not in (Qt.ItemDataRole.DisplayRole, PLAY_ROLE):
            return None
        row = self._summarise(index.row())
        if role == Qt.ItemDataRole.DisplayRole:
            return " ".join(filter(None, (f"{row.rank}. {row.hand}:", row.sentence, row.remark, row.share)))
        return row
