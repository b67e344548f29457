"""Stepping through the cards of a wrong running count."""

from PySide6.QtCore import QObject, Signal

from blackjack_qt.training.recounts import Recount
from blackjack_qt.viewmodels.support.navigation import Navigator, PageId


class RecountViewModel(QObject):
    changed = Signal()

    recount: Recount

    def __init__(self, navigator: Navigator, parent: QObject) -> None:
        super().__init__(parent)
        self._navigator = navigator
        self.counted = 0

    @property
    def next_suspect(self) -> int | None:
        return next((place for place in self.recount.suspects if place >= self.counted), None)

    def open(self, recount: Recount) -> None:
        self.recount, self.counted = recount, 0
        self._navigator.go(PageId.RECOUNT)

    def can_step(self, by: int) -> bool:
        return 0 <= self.counted + by <= len(self.recount.cards)

    def step(self, by: int) -> None:
        if self.can_step(by):
            self.counted += by
            self.changed.emit()

    def skip_to_suspect(self) -> None:
        if self.next_suspect is not None:
            self.step(self.next_suspect + 1 - self.counted)
