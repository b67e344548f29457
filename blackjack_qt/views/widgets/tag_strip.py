"""A counting system's tags, under the cards' values."""

from PySide6.QtWidgets import QWidget

from blackjack_qt.advice.counting import System
from blackjack_qt.advice.rows import UP_CARDS
from blackjack_qt.viewmodels.wording import counting
from blackjack_qt.viewmodels.wording.game import value_sign
from blackjack_qt.views import theme
from blackjack_qt.views.painting import CENTRE
from blackjack_qt.views.widgets.layouts import column, grid
from blackjack_qt.views.widgets.text import LineLabel


class TagStrip(QWidget):
    """What each card counts in a system."""

    def __init__(self) -> None:
        super().__init__()
        self._tags = [LineLabel("", 25, theme.PALE_GOLD, bold=True, align=CENTRE) for _ in UP_CARDS]
        signs = [LineLabel(value_sign(value), 25, bold=True, align=CENTRE) for value in UP_CARDS]
        self.setLayout(column(1, grid([*signs, *self._tags], len(UP_CARDS), gap=2), 1, gap=0))

    def show_system(self, system: System) -> None:
        for label, (_, tag) in zip(self._tags, counting.tags(system), strict=True):
            label.set_text(counting.signed(tag))
