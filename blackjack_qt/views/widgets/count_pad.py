"""The keys that a count is entered with."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from blackjack_qt.viewmodels.support.count_entry import POINTS, SIGNS, CountEntry
from blackjack_qt.views.widgets.button import ButtonStyle
from blackjack_qt.views.widgets.layouts import stretch_row
from blackjack_qt.views.widgets.page_parts import bar_button
from blackjack_qt.wording import counting
from blackjack_qt.wording.language import tr

STEPS = {"less_5": -5, "less_1": -1, "less_half": -0.5, "more_half": 0.5, "more_1": 1, "more_5": 5}
ARROWS = {Qt.Key.Key_Up: 1, Qt.Key.Key_Right: 1, Qt.Key.Key_Down: -1, Qt.Key.Key_Left: -1}


class CountPad(QWidget):
    """Steps a count up and down by touch. It can also be typed."""

    def __init__(self, entry: CountEntry, answer: Callable[[], object]) -> None:
        super().__init__()
        self._entry = entry
        keys = {
            by: bar_button(name, counting.signed(by), partial(entry.step, by)) for name, by in STEPS.items()
        }
        self._halves = keys[-0.5], keys[0.5]
        done = bar_button("answer", tr("Answer"), answer, ButtonStyle.PRIMARY)
        self.setLayout(stretch_row(*keys.values(), (done, 2), gap=8))
        entry.changed.connect(self._show_halves)
        self._show_halves()

    def takes(self, event: QKeyEvent) -> bool:
        if not self.isVisible():
            return False
        if event.key() in ARROWS:
            self._entry.step(ARROWS[Qt.Key(event.key())])
        elif event.key() == Qt.Key.Key_Backspace:
            self._entry.erase()
        elif event.text() in (*SIGNS, *POINTS) or event.text().isdecimal():
            self._entry.type(event.text())
        else:
            return False
        return True

    def _show_halves(self) -> None:
        for key in self._halves:
            key.setVisible(self._entry.has_halves)
