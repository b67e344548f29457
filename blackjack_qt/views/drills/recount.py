"""A wrong running count, card by card."""

from functools import partial
from math import ceil

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QKeyEvent, QPainter
from PySide6.QtWidgets import QLayout

from blackjack_qt.viewmodels.drills.recount import RecountViewModel
from blackjack_qt.viewmodels.support.navigation import Navigator
from blackjack_qt.views import theme
from blackjack_qt.views.art import CARD_ASPECT
from blackjack_qt.views.drills.widgets import cloth, place_label
from blackjack_qt.views.page import Page
from blackjack_qt.views.painting import fill, inset, outline, write
from blackjack_qt.views.theme import px
from blackjack_qt.views.widgets.button import ButtonStyle
from blackjack_qt.views.widgets.figures import draw_cards
from blackjack_qt.views.widgets.layouts import column, stretch_row
from blackjack_qt.views.widgets.page_parts import bar_button
from blackjack_qt.views.widgets.plots import Plot
from blackjack_qt.views.widgets.text import MessageLabel, announce
from blackjack_qt.wording.counting import signed
from blackjack_qt.wording.counting_drills import recount_step, recount_summary
from blackjack_qt.wording.game import card_name
from blackjack_qt.wording.language import tr
from blackjack_qt.wording.numbers import out_of

CARD_SHARE = 0.66
"""A card takes this share of its place's height, and the count goes beneath it."""
PLACE_ASPECT = CARD_ASPECT * CARD_SHARE + 0.12
TALLEST_PLACE = 200


class RecountPicture(Plot):
    """The cards lie in the order shown, with the count under each that has been reached."""

    def __init__(self, recounting: RecountViewModel) -> None:
        super().__init__()
        self._recounting = recounting

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        cards, suspects = len(self._recounting.recount.cards), self._recounting.recount.suspects

        def height_with(columns: int) -> float:
            return min(rect.height() / ceil(cards / columns), rect.width() / columns / PLACE_ASPECT)

        columns = max(range(1, cards + 1), key=height_with)
        height = min(height_with(columns), px(TALLEST_PLACE))
        width = height * PLACE_ASPECT
        left = rect.center().x() - columns * width / 2
        top = rect.center().y() - ceil(cards / columns) * height / 2
        for place in range(cards):
            down, across = divmod(place, columns)
            room = QRectF(left + across * width, top + down * height, width, height)
            self._paint_place(painter, inset(room, 1), place, place in suspects)

    def _paint_place(self, painter: QPainter, room: QRectF, place: int, is_suspect: bool) -> None:
        recount, counted = self._recounting.recount, self._recounting.counted
        top = room.top() + room.height() * 0.05
        face = QRectF(room.left(), top, room.width(), room.height() * CARD_SHARE)
        if is_suspect:
            fill(painter, room, px(8), theme.HOT)
        if place == counted - 1:
            outline(painter, room, px(8), theme.GOLD, px(3))
        draw_cards(painter, face, [recount.cards[place]])
        if place < counted:
            below = QRectF(face.bottomLeft(), room.bottomRight())
            font = theme.font(max(theme.SMALLEST_TEXT, round(below.height() * 0.66)), bold=True)
            write(painter, below, signed(recount.count_after(place + 1)), font)


class RecountPage(Page):
    """The page steps through the cards, and marks those that would explain the error."""

    def __init__(self, recounting: RecountViewModel, navigator: Navigator) -> None:
        super().__init__(navigator)
        self.recounting = recounting
        self.refresh_on(recounting.changed)

    def build(self) -> QLayout:
        recounting = self.recounting
        self._place, self._picture = place_label(), RecountPicture(recounting)
        self._summary = MessageLabel(19, 52 if theme.metrics.upright else 32)
        self._step = MessageLabel(22, 64)
        self._previous = bar_button("previous", tr("Previous"), partial(recounting.step, -1))
        self._marked = bar_button("marked", tr("Next marked card"), recounting.skip_to_suspect)
        self._next = bar_button("next", tr("Next"), partial(recounting.step, 1), ButtonStyle.PRIMARY)
        return column(
            self.header(tr("Card by card"), self._place),
            (cloth(self._summary, (self._picture, 1), self._step), 1),
            stretch_row(self._previous, self._marked, self._next, gap=8),
        )

    def refresh(self) -> None:
        recounting, recount = self.recounting, self.recounting.recount
        self._place.set_text(out_of(recounting.counted, len(recount.cards)))
        self._summary.set_text(recount_summary(recount), theme.PALE_GOLD)
        self._step.set_text(recount_step(recount, recounting.counted))
        self._picture.setAccessibleName(", ".join(map(card_name, recount.cards)))
        self._picture.update()
        self._previous.set_available(recounting.can_step(-1))
        self._marked.set_available(recounting.next_suspect is not None)
        self._next.set_available(recounting.can_step(1))
        announce(self, self._step.text())

    def key_pressed(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Left:
            self._previous.click()
        elif event.key() in (Qt.Key.Key_Right, Qt.Key.Key_Space):
            self._next.click()
        else:
            super().key_pressed(event)
