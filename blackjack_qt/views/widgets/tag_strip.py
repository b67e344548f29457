"""A counting system's tags, under the cards that they belong to."""

from math import ceil

from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QSizePolicy

from blackjack_qt.counting.systems import HI_LO, CountingSystem
from blackjack_qt.game.cards import SEVEN, Card, read_cards
from blackjack_qt.views import theme
from blackjack_qt.views.art import CARD_ASPECT, Face, card_picture
from blackjack_qt.views.painting import centred_on, fill, write
from blackjack_qt.views.theme import px
from blackjack_qt.views.widgets.surfaces import Drawing
from blackjack_qt.wording import counting
from blackjack_qt.wording.game import value_sign
from blackjack_qt.wording.language import tr
from blackjack_qt.wording.numbers import tone_of

CARDS = read_cards("AS 2H 3C 4D 5S 6H 7C 8D 9S 10H")
WITH_BOTH_SEVENS = read_cards("AS 2H 3C 4D 5S 6C 7H 7S 8D 9S 10H")
CELL_WIDTH, CELL_HEIGHT = 0.86, 1.62
"""A cell is measured in card heights."""
TALLEST_CARD, SMALLEST_FULL_FACE = 104, 88


class TagStrip(Drawing):
    """What each card counts in a system: in one row, or in two where that gives larger cards."""

    def __init__(self) -> None:
        super().__init__()
        self._system, self._cards = HI_LO, CARDS
        self.setMinimumHeight(max(64, px(76)))
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)

    def show_system(self, system: CountingSystem) -> None:
        self._system, self._cards = system, WITH_BOTH_SEVENS if system.by_colour else CARDS
        self.setAccessibleName(", ".join(map(self._spoken, self._cards)))
        self.update()

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        rows = max((1, 2), key=self._card_height)
        columns, height = ceil(len(self._cards) / rows), self._card_height(rows)
        step = min(self.width() / columns, height * 1.2)
        for place, card in enumerate(self._cards):
            down, across = divmod(place, columns)
            offset = QPointF((across - (columns - 1) / 2) * step, (down - rows / 2) * height * CELL_HEIGHT)
            self._paint_card(painter, card, rect.center() + offset, height)

    def _spoken(self, card: Card) -> str:
        name = value_sign(card.value)
        if self._system.by_colour and card.value == SEVEN:
            name = tr("Red seven") if card.is_red_seven else tr("Black seven")
        return f"{name}: {counting.signed(self._system.tag(card))}"

    def _card_height(self, rows: int) -> float:
        cell_width = self.width() / ceil(len(self._cards) / rows)
        return min(px(TALLEST_CARD), cell_width / CELL_WIDTH, self.height() / rows / CELL_HEIGHT)

    def _paint_card(self, painter: QPainter, card: Card, top: QPointF, height: float) -> None:
        size, tag = QSize(round(height * CARD_ASPECT), round(height)), self._system.tag(card)
        face = centred_on(top + QPointF(0, height * 0.6), size.width(), size.height())
        picture = card_picture(card, size, self.devicePixelRatio(), Face.of(height < SMALLEST_FULL_FACE))
        painter.drawPixmap(face.toRect(), picture)
        pill = QRectF(face.left(), face.bottom() + height * 0.06, face.width(), height * 0.4)
        fill(painter, pill, pill.height() / 2, theme.TONES[tone_of(tag)])
        write(painter, pill, counting.signed(tag), theme.font(height * 0.27, bold=True), theme.GROUND)
