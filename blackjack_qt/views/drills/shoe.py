"""The running count through a whole shoe."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QLayout

from blackjack_qt.game.cards import Card
from blackjack_qt.game.scenes import Scene
from blackjack_qt.viewmodels.drills.base import DealingStage
from blackjack_qt.viewmodels.drills.shoe import ShoeViewModel
from blackjack_qt.views.art import CARD_ASPECT
from blackjack_qt.views.drills.base import DealingView
from blackjack_qt.views.painting import inset
from blackjack_qt.views.theme import px
from blackjack_qt.views.widgets.figures import draw_cards
from blackjack_qt.views.widgets.page_parts import bar_button
from blackjack_qt.views.widgets.plots import Plot
from blackjack_qt.wording.game import card_name
from blackjack_qt.wording.language import tr

TALLEST_CARD = 200
SPREAD = 0.42


class TablePicture(Plot):
    """The dealer's cards lie over each seat's, and the hands of a split one below another."""

    def __init__(self) -> None:
        super().__init__()
        self.scene: Scene | None = None

    def show_scene(self, scene: Scene) -> None:
        self.scene = scene
        held = [scene.dealer, *(hand.cards for hand in scene.hands)]
        self.setAccessibleName("; ".join(", ".join(map(card_name, cards)) for cards in held if cards))
        self.update()

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        if self.scene is None:
            return
        width = rect.width() / len(self.scene.seats)
        height = min(px(TALLEST_CARD), rect.height() * 0.35, width * 0.5 / CARD_ASPECT)
        top = max(rect.top(), rect.center().y() - 1.6 * height)
        _draw_hand(painter, QRectF(rect.left(), top, rect.width(), height), self.scene.dealer)
        top += height + min(height / 2, rect.height() * 0.07)
        for seat in range(len(self.scene.seats)):
            hands = [hand for hand in self.scene.hands if hand.seat == seat]
            drop = min(height * 0.6, (rect.bottom() - top - height) / max(1, len(hands) - 1))
            for place, hand in enumerate(hands):
                room = QRectF(rect.left() + seat * width, top + place * drop, width, height)
                _draw_hand(painter, inset(room, px(8), 0), hand.cards)


def _draw_hand(painter: QPainter, room: QRectF, cards: Sequence[Card | None]) -> None:
    """Draw a hand with its first two cards centred. They stay put as more come, while there is room."""
    card = room.height() * CARD_ASPECT
    width = min(room.width(), card * (1 + SPREAD * (len(cards) - 1)))
    left = min(room.center().x() - card * (1 + SPREAD) / 2, room.right() - width)
    draw_cards(painter, QRectF(left, room.top(), width, room.height()), cards, SPREAD)


class ShoeView(DealingView[ShoeViewModel]):
    def build(self) -> QLayout:
        self._table = TablePicture()
        self._recount = bar_button("recount", tr("Card by card"), self.drill.step_through)
        return self.arrange([(self._table, 1)], self._recount)

    def refresh(self) -> None:
        super().refresh()
        self._recount.setVisible(self.drill.is_wrong)
        if self.drill.stage is not DealingStage.DEALING:
            self.show_words()
            return
        newest = self.drill.drill_run.newest
        self._table.show_scene(newest[-1].scene)
        self.show_cards(", ".join(card_name(shown.card) for shown in newest))
