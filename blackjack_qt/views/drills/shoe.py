"""The running count through a whole shoe."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QKeyEvent, QPainter
from PySide6.QtWidgets import QLayout

from blackjack_qt.game.cards import Card
from blackjack_qt.game.scenes import Scene
from blackjack_qt.training.records import Drill
from blackjack_qt.viewmodels.drills.shoe import ShoeStage, ShoeViewModel
from blackjack_qt.viewmodels.support.navigation import Navigator
from blackjack_qt.views import theme
from blackjack_qt.views.art import CARD_ASPECT
from blackjack_qt.views.drills.widgets import TappableCloth, cloth, counter
from blackjack_qt.views.page import Page
from blackjack_qt.views.painting import CENTRE, inset
from blackjack_qt.views.theme import px
from blackjack_qt.views.widgets.button import ButtonStyle
from blackjack_qt.views.widgets.count_pad import CountPad
from blackjack_qt.views.widgets.figures import ProgressBar, draw_cards
from blackjack_qt.views.widgets.layouts import column, stacked, stretch_row
from blackjack_qt.views.widgets.page_parts import bar_button
from blackjack_qt.views.widgets.plots import Plot
from blackjack_qt.views.widgets.text import LineLabel, MessageLabel, announce
from blackjack_qt.wording.counting import system_names
from blackjack_qt.wording.drills import drill_name
from blackjack_qt.wording.game import card_name
from blackjack_qt.wording.language import tr

TALLEST_CARD = 200
SPREAD = 0.42


class TablePicture(Plot):
    """The dealer's cards over each seat's. The hands of a split lie one below another."""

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
    """Two cards are centred, and stay where they are as more come, while there is room."""
    card = room.height() * CARD_ASPECT
    width = min(room.width(), card * (1 + SPREAD * (len(cards) - 1)))
    left = min(room.center().x() - card * (1 + SPREAD) / 2, room.right() - width)
    draw_cards(painter, QRectF(left, room.top(), width, room.height()), cards, SPREAD)


class ShoePage(Page):
    """Hands to count, and the checks between them."""

    def __init__(self, shoe: ShoeViewModel, navigator: Navigator) -> None:
        super().__init__(navigator)
        self._shoe = shoe
        self.left.connect(shoe.stop)
        self.refresh_on(shoe.changed)
        self.while_open(shoe.stage_changed, self.guard)

    def build(self) -> QLayout:
        shoe = self._shoe
        self._system, self._progress, self._table = counter(), ProgressBar(), TablePicture()
        self._message, self._figure = MessageLabel(30, 90), LineLabel(size=120, bold=True, align=CENTRE)
        self._words = cloth(1, self._message, self._figure, 1)
        self._dealing = TappableCloth(shoe.turn, (self._table, 1))
        self._felt = stacked(self._words, self._dealing)
        self._pad = CountPad(shoe.entry, shoe.answer)
        # The bar stays, so that a finger tapping through the shoe does not run on into the answer.
        self._turn = bar_button("turn", "", shoe.turn, ButtonStyle.PRIMARY)
        self._recount = bar_button("recount", tr("Card by card"), shoe.step_through)
        header = self.header(drill_name(Drill.SHOE), self._system)
        bar = stretch_row(self._recount, self._turn)
        return column(header, self._progress, (self._felt, 1), self._pad, bar)

    def refresh(self) -> None:
        shoe = self._shoe
        scene = shoe.drill_run.newest[-1].scene if shoe.stage is ShoeStage.DEALING else None
        self._system.set_text(system_names()[shoe.system])
        self._progress.show_share(shoe.progress)
        self._felt.setCurrentWidget(self._dealing if scene else self._words)
        self._pad.setVisible(shoe.stage is ShoeStage.ASKING)
        self._recount.setVisible(shoe.is_wrong)
        self._turn.set_label(shoe.turn_label)
        for button in (self._turn, self._dealing.button):
            button.set_available(shoe.can_turn)
        if scene:
            self._table.show_scene(scene)
            self.sound_requested.emit("card")
            announce(self, ", ".join(card_name(sight.card) for sight in shoe.drill_run.newest))
            return
        self._message.set_text(shoe.message, theme.PALE_GOLD if shoe.is_wrong else theme.TEXT)
        self._figure.set_text(shoe.figure)
        self._figure.setVisible(bool(shoe.figure))
        announce(self, f"{shoe.message} {shoe.figure}")

    def key_pressed(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Space:
            self._turn.click()
        elif not self._pad.takes(event):
            super().key_pressed(event)
