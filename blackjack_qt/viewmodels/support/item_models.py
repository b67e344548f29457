"""What the item models share."""

from collections.abc import Callable
from typing import Generic, Protocol, TypeVar

from PySide6.QtCore import QAbstractListModel, QModelIndex, QObject, QPersistentModelIndex, Qt

Entry = TypeVar("Entry")
Index = QModelIndex | QPersistentModelIndex
ROOT = QModelIndex()
SUMMARY_ROLE = Qt.ItemDataRole.UserRole


class Summary(Protocol):
    """A row in words, which a delegate paints and a screen reader says."""

    def spoken(self) -> str: ...


class SummaryModel(QAbstractListModel, Generic[Entry]):
    """A list that puts each entry into words when it is shown, and so in the current language."""

    def __init__(self, summarise: Callable[[Entry], Summary], parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._summarise = summarise
        self.entries: list[Entry] = []

    def set_entries(self, entries: list[Entry]) -> None:
        """Show these entries. The scroll position is kept if they only go on from those listed."""
        listed = len(self.entries)
        if entries[:listed] != self.entries:
            self.beginResetModel()
            self.entries = entries
            self.endResetModel()
        elif len(entries) > listed:
            self.beginInsertRows(ROOT, listed, len(entries) - 1)
            self.entries = entries
            self.endInsertRows()

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.entries)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> object:
        if not index.isValid():
            return None
        if role in (Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.AccessibleTextRole):
            return self._summarise(self.entries[index.row()]).spoken()
        return self._summarise(self.entries[index.row()]) if role == SUMMARY_ROLE else None
