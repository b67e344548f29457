"""The keys that a count is entered with."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from blackjack_qt.viewmodels.support.count_entry import CountEntry
from blackjack_qt.views.widgets.button import ButtonStyle
from blackjack_qt.views.widgets.layouts import stretch_row
from blackjack_qt.views.widgets.page_parts import bar_button
from blackjack_qt.wording import counting
from blackjack_qt.wording.language import tr

STEPS = (-5, -1, 1, 5)
ARROWS = {Qt.Key.Key_Up: 1, Qt.Key.Key_Right: 1, Qt.Key.Key_Down: -1, Qt.Key.Key_Left: -1}


class CountPad(QWidget):
    """Steps a count up and down by touch. It can also be typed."""

    def __init__(self, entry: CountEntry, answer: Callable[[], object]) -> None:
        super().__init__()
        self._entry = entry
        keys = [
            bar_button(
                f"{'more' if by > 0 else 'less'}_{abs(by)}", counting.signed(by), partial(entry.step, by)
            )
            for by in STEPS
        ]
        self.setLayout(
            stretch_row(*keys, (bar_button("answer", tr("Answer"), answer, ButtonStyle.PRIMARY), 2), gap=8)
        )

    def takes(self, event: QKeyEvent) -> bool:
        if not self.isVisible():
            return False
        if event.key() in ARROWS:
            self._entry.step(ARROWS[Qt.Key(event.key())])
        elif event.key() == Qt.Key.Key_Backspace:
            self._entry.erase()
        elif event.text() in ("-", "+") or event.text().isdecimal():
            self._entry.type(event.text())
        else:
            return False
        return True
