"""Chips to tap, and the circle where the bet lies."""

from collections.abc import Callable

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QSizePolicy

from blackjack_qt.viewmodels.support.chips import chips_for
from blackjack_qt.viewmodels.wording.language import tr
from blackjack_qt.viewmodels.wording.numbers import whole
from blackjack_qt.views import theme
from blackjack_qt.views.art import draw_chip
from blackjack_qt.views.painting import fill, inset, outline, write
from blackjack_qt.views.theme import px, target
from blackjack_qt.views.widgets.button import Button


class ChipButton(Button):
    """A chip that adds its value to the bet."""

    def __init__(self, amount: int, on_tap: Callable[[], object]) -> None:
        super().__init__(f"chip_{amount}", tr("Add {amount}").format(amount=whole(amount)), on_tap)
        self._amount = amount
        self.setFixedSize(target(96), target(96))

    def corner(self) -> float:
        return self.height() / 2

    def paint_face(self, painter: QPainter, rect: QRectF) -> None:
        painter.setOpacity(0.4 if self.dim else 1)
        draw_chip(painter, inset(rect, px(4)) if self.isDown() else rect, self._amount)
        painter.setOpacity(1)


class BetCircle(Button):
    """Shows the bet; a tap opens the number pad."""

    def __init__(self, on_tap: Callable[[], object]) -> None:
        super().__init__("amount", "", on_tap)
        self._bet = 0
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Expanding)
        self.setMaximumHeight(self.sizeHint().height())

    def show_bet(self, bet: int) -> None:
        self._bet = bet
        self.set_label(tr("Bet {amount}").format(amount=whole(bet)), tr("Tap to type"))

    def sizeHint(self) -> QSize:
        return QSize(px(290), px(290 if theme.metrics.upright else 250))

    def corner(self) -> float:
        return min(self.width(), self.height()) / 2

    def paint_face(self, painter: QPainter, rect: QRectF) -> None:
        size = min(rect.width(), rect.height())
        ring = QRectF(0, 0, rect.width() if self._bet >= 100_000 else size, size)
        ring.moveCenter(rect.center())
        fill(painter, ring, size / 2, theme.DEEP_SHADE if self.isDown() else theme.SHADE)
        outline(painter, ring, size / 2, theme.GOLD, px(3))
        self._paint_chips(painter, ring)
        amount = inset(ring, size * 0.1, 0).adjusted(0, size * 0.46, 0, -size * 0.26)
        write(painter, amount, whole(self._bet), theme.font(size * 0.24, bold=True))
        hint = inset(ring, size * 0.17, 0).adjusted(0, size * 0.74, 0, -size * 0.13)
        write(painter, hint, [self.caption, ""], theme.font(px(14)))

    def _paint_chips(self, painter: QPainter, ring: QRectF) -> None:
        chips, size = chips_for(self._bet), ring.height() * 0.29
        step = min(size * 0.85, ring.height() * 0.4 / max(1, len(chips) - 1))
        left = ring.center().x() - (size + step * (len(chips) - 1)) / 2
        for place, amount in enumerate(chips):
            spot = QRectF(left + place * step, ring.top() + ring.height() * 0.16, size, size)
            draw_chip(painter, spot, amount, numbered=step > size * 0.75 or place == len(chips) - 1)
