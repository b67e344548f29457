"""The bet page's racks, its card of offers and the button that names the table."""

from collections.abc import Callable
from functools import partial
from math import floor

from PySide6.QtCore import QRectF, Signal
from PySide6.QtGui import QLinearGradient, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from blackjack_qt.counting.plans import STEPS
from blackjack_qt.game.moves import Move
from blackjack_qt.viewmodels.support.chips import MOST_CHIPS_SHOWN
from blackjack_qt.viewmodels.support.navigation import Prompt
from blackjack_qt.viewmodels.table.drafts import Drafts
from blackjack_qt.viewmodels.table.ramp_bets import RampBetsViewModel
from blackjack_qt.views import theme
from blackjack_qt.views.art import rack_colours
from blackjack_qt.views.painting import (
    CENTRE,
    LEFT,
    centred_on,
    fill,
    inset,
    outline,
    smooth_painter,
    text_width,
    write,
)
from blackjack_qt.views.table.felt.view import Felt
from blackjack_qt.views.table.pictures.cloth import LEATHER_DARK, LEATHER_LIGHT
from blackjack_qt.views.theme import metrics, px
from blackjack_qt.views.widgets.button import Button, ButtonStyle
from blackjack_qt.views.widgets.chips import ChipButton
from blackjack_qt.views.widgets.icons import Icon, draw_icon
from blackjack_qt.views.widgets.layouts import column, row
from blackjack_qt.views.widgets.repeater import ButtonGrid
from blackjack_qt.views.widgets.text import LineLabel, Paragraph
from blackjack_qt.wording.language import tr

PADDINGS = (26, 20, 14, 8)
"""An offer takes the most that its room allows."""


class Rack(QWidget):
    """The tray that is let into the rail."""

    def paintEvent(self, _event: QPaintEvent) -> None:
        with smooth_painter(self) as painter:
            rect, corner, rim = QRectF(self.rect()), self.height() / 3, self.height() * 0.055
            leather = QLinearGradient(rect.topLeft(), rect.bottomLeft())
            leather.setStops([(0, LEATHER_LIGHT), (1, theme.blend(LEATHER_LIGHT, LEATHER_DARK, 0.5))])
            fill(painter, rect, corner, leather)
            fill(painter, inset(rect, rim), corner - rim, theme.PANEL)
            outline(painter, rect, corner, theme.GOLD.darker(125), 1.5)


class ChipRack(Rack):
    """The table's chips, between a step down and a step up."""

    chip_tapped = Signal(object, str, QRectF)

    def __init__(self, drafts: Drafts, felt: Felt) -> None:
        super().__init__(felt)
        self._drafts = drafts
        self._less = Button("less", tr("Less"), drafts.step_down, icon=Icon.MINUS, height=48)
        self._more = Button("more", tr("More"), drafts.step_up, icon=Icon.PLUS, height=48)
        self._chips = [ChipButton(partial(self._tap, place)) for place in range(MOST_CHIPS_SHOWN)]
        layout = row(1, self._less, *self._chips, self._more, 1, gap=8 if metrics.narrow else 14)
        layout.setContentsMargins(0, px(3), 0, 0)  # a chip's picture has its shadow below it
        self.setLayout(layout)

    def refresh(self, room: QRectF) -> None:
        values, gap = self._drafts.chip_values, px(8 if metrics.narrow else 14)
        fixed = 2 * self._less.width() + gap * (len(values) + 3) + px(12)
        side = floor(min(room.height() * 0.78, (room.width() - fixed) / len(values)))
        side = max(theme.SMALLEST_TARGET, side)
        for place, chip in enumerate(self._chips):
            chip.setVisible(place < len(values))
        for value, clay, chip in zip(values, rack_colours(values), self._chips, strict=False):
            chip.set_amount(value, clay)
            chip.setFixedSize(side, side)
            chip.set_available(self._drafts.can_add(value))
        self._less.set_available(self._drafts.can_lower)
        self._more.set_available(self._drafts.can_raise)
        self.setGeometry(centred_on(room.center(), fixed + side * len(values), room.height()).toRect())

    def _tap(self, place: int) -> None:
        chip = self._chips[place]
        self.chip_tapped.emit(chip.amount, chip.clay, QRectF(chip.geometry().translated(self.pos())))


class RampRack(Rack):
    """A counter's bets, all alike, in place of the chips."""

    def __init__(self, ramp: RampBetsViewModel, felt: Felt) -> None:
        super().__init__(felt)
        self._ramp = ramp
        self._amounts = ButtonGrid("ramp_", ramp.choose, STEPS, height=68, text_size=26)
        layout = row(self._amounts)
        layout.setContentsMargins(px(16), 0, px(16), 0)
        self.setLayout(layout)

    def refresh(self, room: QRectF) -> None:
        options = self._ramp.options
        for bet, button in self._amounts.set_options(options, fill=True).items():
            button.set_available(self._ramp.can_choose(bet))
            button.setFixedHeight(max(theme.SMALLEST_TARGET, floor(room.height() * 0.72)))
            if bet.chips:
                button.setAccessibleName(tr("Bet {amount}").format(amount=options[bet]))
        width = min(room.width(), px(32 + 132 * len(options)))
        self.setGeometry(centred_on(room.center(), width, room.height()).toRect())


class OfferCard(QWidget):
    """A title, a sentence and a few buttons, on the dealer's side of the table."""

    def __init__(self, accept: Callable[[str], object], felt: Felt) -> None:
        super().__init__(felt)
        self.setObjectName("offer")
        self._title = LineLabel("", 26, theme.PALE_GOLD, align=CENTRE)
        self._text = Paragraph(size=17, align=CENTRE)
        self._options = ButtonGrid("", accept, 3, height=52, text_size=14 if metrics.small else 18)
        self._column = column(self._title, self._text, row(1, (self._options, 1000), 1, gap=0))
        self.setLayout(self._column)

    def show_offer(self, offer: Prompt, room: QRectF, is_needed: bool) -> None:
        """An offer that is needed before play can go on has the gold button."""
        self._title.set_text(offer.title)
        self._title.setVisible(bool(offer.title))
        self._text.set_text(offer.text)
        self._text.setVisible(bool(offer.text))
        labels = {each.name: each.label for each in offer.options}
        for name, button in self._options.set_options(labels, fill=True).items():
            is_last = name == offer.options[-1].name
            button.colour = theme.MOVE_COLOURS[Move.HIT] if is_last and not is_needed else None
            button.set_look(ButtonStyle.PRIMARY if is_needed else ButtonStyle.PLAIN)
        self._options.setMaximumWidth(max(260, px(280)) * max(1, len(labels)))
        width = round(min(room.width(), px(620)))
        for padding in PADDINGS:
            if (height := self._height_with(padding, width)) <= room.height():
                break
        self.setGeometry(centred_on(room.center(), width, height).toRect())

    def _height_with(self, padding: int, width: int) -> int:
        self._title.setFont(theme.serif(px(16 + padding / 2)))
        self._text.setFont(theme.text_font(17) if padding > min(PADDINGS) else theme.font(13))
        side = min(px(padding), width // 28)
        self._column.setContentsMargins(side, px(padding * 0.75), side, px(padding * 0.85))
        self._column.setSpacing(px(padding * 0.55))
        self._column.invalidate()
        return self.heightForWidth(width) if self.hasHeightForWidth() else self.sizeHint().height()

    def paintEvent(self, _event: QPaintEvent) -> None:
        with smooth_painter(self) as painter:
            fill(painter, QRectF(self.rect()), px(20), theme.GROUND)
            outline(painter, QRectF(self.rect()), px(20), theme.GOLD, 1.5)


class TableButton(Button):
    """The table's name and, as its caption, its decks and limits. An arrow says that there are others."""

    def __init__(self, on_tap: Callable[[], object]) -> None:
        super().__init__("tables", "", on_tap, height=48, text_size=19)

    def show_table(self, name: str, limits: str) -> None:
        self.set_label(name, limits)
        wanted = text_width(name, self._label_font()) + text_width(limits, self._caption_font())
        widest = px(480 if limits else 240)
        self.setFixedWidth(max(px(240), min(widest, round(wanted) + px(50) + self.minimumHeight())))

    def _paint_words(self, painter: QPainter, rect: QRectF) -> None:
        arrow = rect.adjusted(rect.width() - rect.height(), 0, 0, 0)
        draw_icon(painter, Icon.DOWN, arrow, theme.TEXT)
        words = rect.adjusted(px(10), 0, -arrow.width() * 0.8, 0)
        taken = write(painter, words, self.label, self._label_font(), theme.TEXT, LEFT)
        if self.caption:
            limits = (self.caption, self.caption.rpartition(" · ")[2], "")
            words.adjust(taken + px(16), 1, 0, 0)
            write(painter, words, limits, self._caption_font(), theme.MUTED, LEFT)
