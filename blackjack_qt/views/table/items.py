"""The widgets that move on the felt: cards, chips and the badges under hands."""

from math import cos, pi

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import QLabel, QWidget

from blackjack_qt.game.cards import Card
from blackjack_qt.viewmodels.table.felt import HandView
from blackjack_qt.viewmodels.wording.game import card_name
from blackjack_qt.viewmodels.wording.numbers import Tone
from blackjack_qt.views import theme
from blackjack_qt.views.art import card_picture, draw_chip
from blackjack_qt.views.painting import fill, fit, inset, smooth_painter, write

SMALLEST_NUMBERED_CHIP = 38


class FeltItem(QLabel):
    """A label, so that screen readers read its accessible name. Taps go through to the felt."""

    def __init__(self, felt: QWidget, rect: QRectF | None = None) -> None:
        super().__init__(felt)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.setGeometry((rect or QRectF()).toRect())
        self.show()

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        raise NotImplementedError

    def paintEvent(self, _event: QPaintEvent) -> None:
        with smooth_painter(self) as painter:
            self.paint(painter, QRectF(self.rect()))

    def remove(self) -> None:
        self.hide()
        self.deleteLater()


class CardWidget(FeltItem):
    """A card, which can turn over."""

    def __init__(self, felt: QWidget, rect: QRectF) -> None:
        self.card: Card | None = None
        self._turn = 0.0
        self._dressed: tuple[object, ...] = ()
        self._face = self._back = QPixmap()
        super().__init__(felt, rect)

    def dress(self, card: Card | None, size: QSize, small: bool = False) -> None:
        """Fetch the pictures for the size at which it will come to rest."""
        ratio = self.devicePixelRatio()
        if (card, size, small, ratio) == self._dressed:
            return
        self.card, self._dressed = card, (card, size, small, ratio)
        self.setAccessibleName(card_name(card))
        if self._turn < 1:
            self._back = card_picture(None, size, ratio)
        if card:
            self._face = card_picture(card, size, ratio, small)
        self.update()

    def turn(self, progress: float) -> None:
        self._turn = progress
        self.update()

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        edge_on = rect.width() * (1 - abs(cos(pi * self._turn))) / 2
        pixmap = self._face if self._turn > 0.5 else self._back
        painter.drawPixmap(inset(rect, edge_on, 0), pixmap, QRectF(pixmap.rect()))


class ChipWidget(FeltItem):
    """A chip in flight."""

    def __init__(self, felt: QWidget, rect: QRectF, amount: int) -> None:
        self._amount = amount
        super().__init__(felt, rect)

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        draw_chip(painter, rect, self._amount, numbered=False)


class ShoeWidget(FeltItem):
    """The pile that cards are dealt from."""

    LAYERS = 4

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        step = max(1, round(rect.height() / 60))
        top = rect.toRect().adjusted(0, 0, -step * (self.LAYERS - 1), -step * (self.LAYERS - 1))
        back = card_picture(None, top.size(), self.devicePixelRatio())
        for layer in reversed(range(self.LAYERS)):
            painter.drawPixmap(top.translated(layer * step, layer * step), back)


class Badge(FeltItem):
    """A hand's total or result and, where there is room, its bet."""

    def __init__(self, felt: QWidget, rect: QRectF) -> None:
        self.hand: HandView | None = None
        self._beside = self._with_bet = False
        super().__init__(felt, rect)

    def show_hand(self, hand: HandView, beside: bool, with_bet: bool) -> None:
        if (hand, beside, with_bet) != (self.hand, self._beside, self._with_bet):
            self.hand, self._beside, self._with_bet = hand, beside, with_bet
            self.setAccessibleName(hand.spoken)
            self.update()

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        if not self.hand or not self.hand.badge:
            return
        height = rect.height()
        chip = self._with_bet and height >= SMALLEST_NUMBERED_CHIP and self.hand.bet < 10_000
        beside_pill = height * 1.25 if chip else 0
        ends = height * (0.7 if height > 24 else 0.4)
        words = fit(self.hand.badge, theme.font(height * 0.56, bold=True), rect.width() - ends - beside_pill)
        width = min(rect.width(), max(height * 1.3, words.width + ends))
        left = 0 if self._beside else (rect.width() - width - beside_pill) / 2
        pill, active = QRectF(left, 0, width, height), self.hand.tone is Tone.ACTIVE
        fill(painter, pill, height / 2, theme.GOLD if active else theme.DEEP_SHADE)
        write(painter, pill, words.text, words.font, theme.GROUND if active else theme.TONES[self.hand.tone])
        if chip:
            draw_chip(painter, QRectF(pill.right() + beside_pill - height, 0, height, height), self.hand.bet)
