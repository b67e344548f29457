"""Chips to tap."""

from collections.abc import Callable

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from blackjack_qt.views.art import draw_chip
from blackjack_qt.views.painting import inset
from blackjack_qt.views.theme import px
from blackjack_qt.views.widgets.button import Button
from blackjack_qt.wording.language import tr
from blackjack_qt.wording.numbers import whole


class ChipButton(Button):
    """A chip that adds its value to the bet."""

    def __init__(self, on_tap: Callable[[], object]) -> None:
        super().__init__("chip", "", on_tap)
        self.amount, self.clay = 1, "white"

    def set_amount(self, amount: int, clay: str) -> None:
        self.amount, self.clay = amount, clay
        self.setObjectName(f"chip_{amount}_button")
        self.set_label(tr("Add {amount}").format(amount=whole(amount)))

    def corner(self) -> float:
        return self.height() / 2

    def paint_face(self, painter: QPainter, rect: QRectF) -> None:
        painter.setOpacity(0.35 if self.dim else 1)
        draw_chip(painter, inset(rect, px(4)) if self.isDown() else rect, self.amount, self.clay)
        painter.setOpacity(1)
