"""A list whose rows open something."""

from collections.abc import Callable

from PySide6.QtCore import QAbstractListModel, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QListView

from blackjack_qt.views.widgets.button import ENTER_KEYS
from blackjack_qt.views.widgets.surfaces import style_item_view


class RowList(QListView):
    """Rows of one height. A tap, Enter or Space opens one."""

    def __init__(
        self, name: str, title: str, model: QAbstractListModel, open_row: Callable[[int], object]
    ) -> None:
        super().__init__()
        self.setObjectName(f"{name}_list")
        self.setAccessibleName(title)
        self.setUniformItemSizes(True)
        self.setModel(model)
        style_item_view(self)
        self.clicked.connect(lambda index: open_row(index.row()))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (*ENTER_KEYS, Qt.Key.Key_Space) and self.currentIndex().isValid():
            self.clicked.emit(self.currentIndex())
        else:
            super().keyPressEvent(event)
