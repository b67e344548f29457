"""The page on which a card back and a cloth are chosen."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QLayout, QSizePolicy

from blackjack_qt.game.prizes import STARS_NEEDED, Back, Cloth, Prize
from blackjack_qt.viewmodels.records.prizes import PrizesViewModel
from blackjack_qt.viewmodels.support.navigation import Navigator
from blackjack_qt.views import theme
from blackjack_qt.views.art import draw_prize
from blackjack_qt.views.page import Page
from blackjack_qt.views.painting import (
    LEFT,
    centred_on,
    fill,
    inset,
    on_two_lines,
    outline,
    text_width,
    write,
)
from blackjack_qt.views.theme import metrics, px
from blackjack_qt.views.widgets.button import Button
from blackjack_qt.views.widgets.icons import draw_tick
from blackjack_qt.views.widgets.layouts import column, grid
from blackjack_qt.views.widgets.text import MessageLabel
from blackjack_qt.wording.language import tr
from blackjack_qt.wording.prizes import prize_name

LOCKED_OPACITY = 0.45


class PrizeChoice(Button):
    """A back or a cloth over its name. Until it is open, it is faded and says how many stars it takes."""

    def __init__(self, prize: Prize, choose: Callable[[Prize], object]) -> None:
        name = f"{'back' if isinstance(prize, Back) else 'cloth'}_{prize}"
        super().__init__(name, prize_name(prize), partial(choose, prize))
        self._prize = prize
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)

    def show_state(self, is_open: bool, is_chosen: bool) -> None:
        self.set_label(self.label, "" if is_open else tr("%n star(s)", None, STARS_NEEDED[self._prize]))
        self.set_available(is_open)
        self.set_chosen(is_chosen)

    def paint_face(self, painter: QPainter, rect: QRectF) -> None:
        fill(painter, rect, self.corner(), theme.BUTTON if self.isChecked() or self.isDown() else theme.PANEL)
        font = theme.text_font(16, bold=True)
        picture = inset(rect, px(10)).adjusted(0, 0, 0, -font.pixelSize() * 1.6)
        name = inset(rect, px(4), 0).adjusted(0, picture.bottom(), 0, 0)
        ink = theme.MUTED if self.dim else theme.TEXT
        write(painter, name, (self.label, on_two_lines(self.label)), font, ink)
        painter.setOpacity(LOCKED_OPACITY if self.dim else 1)
        draw_prize(painter, picture, self._prize)
        painter.setOpacity(1)
        if self.caption:
            width = text_width(self.caption, font) + px(20)
            pill = centred_on(picture.center(), width, font.pixelSize() * 1.9)
            fill(painter, pill, pill.height() / 2, theme.PILL)
            write(painter, pill, self.caption, font, theme.GOLD)
        if self.isChecked():
            outline(painter, rect, self.corner(), theme.GOLD, px(3))
            draw_tick(painter, QRectF(rect.right() - px(36), px(6), px(30), px(30)))


class PrizesPage(Page):
    def __init__(self, prizes: PrizesViewModel, navigator: Navigator) -> None:
        super().__init__(navigator)
        self._prizes = prizes
        self.entered.connect(prizes.load)
        self.refresh_on(prizes.changed)

    def build(self) -> QLayout:
        self._choices = {prize: PrizeChoice(prize, self._prizes.choose) for prize in STARS_NEEDED}
        self._summary = MessageLabel(19, 48 if metrics.narrow else 32, align=LEFT)
        backs = grid([self._choices[back] for back in Back], 4 if metrics.upright else len(Back), gap=8)
        cloths = grid([self._choices[cloth] for cloth in Cloth], 3 if metrics.tall else 5, gap=8)
        shares = (5, 4) if metrics.upright else (2, 3)
        return column(
            self.header(tr("Cards and cloths")), self._summary, *zip((backs, cloths), shares, strict=True)
        )

    def refresh(self) -> None:
        self._summary.set_text(self._prizes.summary, theme.PALE_GOLD)
        for prize, choice in self._choices.items():
            choice.show_state(self._prizes.is_open(prize), self._prizes.is_chosen(prize))
