"""A discard tray, seen from the side."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter

from blackjack_qt.counting.systems import decks_in
from blackjack_qt.game.cards import DECK
from blackjack_qt.training.questions import SAMPLE_TRAY, Tray
from blackjack_qt.views import theme
from blackjack_qt.views.painting import LEFT, fill, inset, write
from blackjack_qt.views.theme import px
from blackjack_qt.views.widgets.plots import Plot
from blackjack_qt.wording.counting import decks
from blackjack_qt.wording.language import tr
from blackjack_qt.wording.numbers import percent

CARD_EDGES = (QColor("#f7f3e8"), QColor("#d9d2bf"), QColor("#ece6d6"), QColor("#c7bfa9"))
CARDS_AN_EDGE = 2
GLASS = QColor(255, 255, 255, 70)
TALLEST, WIDEST = 440, 190
SCALE_ROOM = 118


class TrayPicture(Plot):
    """A picture of a discard tray. With `marked`, a scale beside it counts down the decks left."""

    def __init__(self, scale_room: int = SCALE_ROOM) -> None:
        super().__init__()
        self._scale_room = scale_room
        self.show_tray(SAMPLE_TRAY, marked=True)

    def show_tray(self, tray: Tray, marked: bool) -> None:
        self._tray, self._marked = tray, marked
        self._size = tray.decks * len(DECK)
        share = percent(1 - tray.unseen / self._size, 0)
        self.setAccessibleName(tr("A discard tray, {share} full").format(share=share))
        self.update()

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        wall, width = px(7), min(px(WIDEST), rect.width() / 2)
        inside = QRectF(0, 0, width, min(px(TALLEST), rect.height() - 6 * wall))
        inside.moveCenter(rect.center())
        inside.moveRight(min(inside.right(), rect.right() - px(self._scale_room)))
        fill(painter, inside, 0, theme.SHADE)
        self._paint_cards(painter, inset(inside, px(5), 0))
        for left in (inside.left() - wall, inside.right()):
            fill(painter, QRectF(left, inside.top(), wall, inside.height()), 0, GLASS)
        base = QRectF(inside.left() - 3 * wall, inside.bottom(), width + 6 * wall, 2 * wall)
        fill(painter, base, px(4), theme.GROUND)
        if self._marked:
            self._paint_scale(painter, inside.translated(wall, 0))

    def _paint_cards(self, painter: QPainter, inside: QRectF) -> None:
        an_edge = CARDS_AN_EDGE if self._tray.step % CARDS_AN_EDGE == 0 else 1
        thickness = inside.height() / self._size * an_edge
        for edge in range((self._size - self._tray.unseen) // an_edge):
            askew = px(1) * (edge * edge % 5 - 2) / 2
            top = inside.bottom() - (edge + 1) * thickness
            card = QRectF(inside.left() + askew, top, inside.width(), thickness + 1 if edge else thickness)
            fill(painter, card, 0, CARD_EDGES[edge % len(CARD_EDGES)])

    def _paint_scale(self, painter: QPainter, inside: QRectF) -> None:
        for unseen in range(0, self._size + 1, self._tray.step):
            left, is_minor = decks_in(unseen), unseen % (2 * self._tray.step) > 0
            level = inside.top() + inside.height() * unseen / self._size
            here = left == self._tray.decks_left
            ink = theme.PALE_GOLD if here else theme.TEXT
            reach = px(52 if here else 8 if is_minor else 14)
            fill(painter, QRectF(inside.right(), level - 1, reach, 2), 0, ink)
            if here or not is_minor:
                label = QRectF(inside.right() + reach + px(6), level - px(14), px(60), px(28))
                write(painter, label, decks(left), theme.text_font(24 if here else 15, here), ink, LEFT)
