"""Widgets that show figures: a list of labelled amounts, progress bars, and a fan of cards."""

from collections.abc import Sequence
from math import ceil

from PySide6.QtCore import QRectF, QSize, Qt, QTimer
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QProgressBar, QSizePolicy

from blackjack_qt.game.cards import Card
from blackjack_qt.views import theme
from blackjack_qt.views.art import CARD_ASPECT, SMALL_FACE_HEIGHT, Face, card_picture
from blackjack_qt.views.painting import LEFT, RIGHT, fill, inset, outline, write
from blackjack_qt.views.theme import px
from blackjack_qt.views.widgets.surfaces import Drawing
from blackjack_qt.views.widgets.text import OVERHANG
from blackjack_qt.wording.game import card_name
from blackjack_qt.wording.language import tr
from blackjack_qt.wording.numbers import Line

ROW_HEIGHT = 38
SIDE_ROOM = 48
PROGRESS_STEPS = 1000
DELAY_MS = 150
"""With the time that a page takes to open, the wait bar shows within 300 ms."""


class LineList(Drawing):
    """A list of labelled amounts. It keeps room for `rows` lines, so that the page stays still."""

    def __init__(
        self, rows: int, *, columns: int = 1, mark_first: bool = False, total_last: bool = False
    ) -> None:
        super().__init__()
        self._columns, self._mark_first, self._total_last = columns, mark_first, total_last
        self._lines: Sequence[Line] = ()
        self.set_rows(rows)

    def set_rows(self, rows: int) -> None:
        self._rows = rows
        self.setFixedHeight(rows * px(ROW_HEIGHT))

    def show_lines(self, lines: Sequence[Line]) -> None:
        self._lines = lines
        self.setAccessibleName(", ".join(f"{line.label} {line.amount}" for line in lines))
        self.update()

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        used = ceil(len(self._lines) / self._rows)
        columns = max(self._columns, used)
        width, height = rect.width() / columns, px(ROW_HEIGHT)
        side = px(10) if self._mark_first or columns > 1 else OVERHANG  # or else in line with a title
        for across in range(1, used):
            fill(painter, QRectF(across * width, px(4), 1, rect.height() - px(8)), 0, theme.DISABLED)
        for place, line in enumerate(self._lines):
            across, down = divmod(place, self._rows)
            cell = QRectF(across * width, down * height, width, height)
            if marked := self._mark_first and place == 0:
                outline(painter, cell, px(10), theme.GOLD, 2)
            if self._total_last and place == len(self._lines) - 1:
                fill(painter, QRectF(side, cell.top(), width - 2 * side, 1), 0, theme.DISABLED)
            _paint_line(painter, inset(cell, side, 0), line, marked)


def _paint_line(painter: QPainter, rect: QRectF, line: Line, marked: bool) -> None:
    amount = rect.adjusted(rect.width() * 0.3, 0, 0, 0)
    taken = write(painter, amount, line.amount, theme.text_font(19, True), theme.TONES[line.tone], RIGHT)
    ink = theme.GOLD if marked else theme.TEXT
    write(painter, rect.adjusted(0, 0, -taken - 6, 0), line.label, theme.text_font(18, marked), ink, LEFT)


class ProgressBar(QProgressBar):
    """A thin gold bar."""

    def __init__(self) -> None:
        super().__init__(textVisible=False, maximum=PROGRESS_STEPS)
        self.setFixedHeight(px(8))
        rounded = f"border-radius: {px(4) - 1}px"
        self.setStyleSheet(
            f"QProgressBar {{ border: none; {rounded}; background: {theme.BUTTON.name()}; }}"
            f"QProgressBar::chunk {{ {rounded}; background: {theme.GOLD.name()}; }}"
        )

    def show_share(self, share: float) -> None:
        self.setValue(round(share * PROGRESS_STEPS))


def draw_cards(painter: QPainter, area: QRectF, cards: Sequence[Card | None], spread: float = 0.42) -> None:
    """Draw a fan of cards in the middle of an area, closed up as far as it takes to fit."""
    size = QSize(round(area.height() * CARD_ASPECT), round(area.height()))
    step = min(size.width() * spread, (area.width() - size.width()) / max(1, len(cards) - 1))
    left = area.center().x() - (size.width() + step * (len(cards) - 1)) / 2
    for place, card in enumerate(cards):
        face = Face.of(size.height() < SMALL_FACE_HEIGHT, is_clear=place == len(cards) - 1)
        pixmap = card_picture(card, size, painter.device().devicePixelRatio(), face)
        painter.drawPixmap(round(left + place * step), round(area.top()), size.width(), size.height(), pixmap)


class CardFan(Drawing):
    """A fan of cards, as tall as its room allows, up to a limit."""

    def __init__(self, tallest: int, cards: Sequence[Card | None] = (), spread: float = 0.42) -> None:
        super().__init__()
        self._spread = spread
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setMaximumHeight(px(tallest))
        self.show_cards(cards)

    def show_cards(self, cards: Sequence[Card | None], shift: int = 0) -> None:
        self.cards, self._shift = cards, px(shift)
        self.setAccessibleName(", ".join(map(card_name, cards)))
        self.update()

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        fitting = (rect.width() - px(SIDE_ROOM)) / (CARD_ASPECT * (1 + self._spread * (len(self.cards) - 1)))
        area = inset(rect, 0, max(0, rect.height() - fitting) / 2)
        draw_cards(painter, area.translated(self._shift, 0), self.cards, self._spread)


class WaitBar(ProgressBar):
    """A progress bar that appears only once a wait has lasted, so that a short one does not flicker."""

    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("wait_bar")
        self.setAccessibleName(tr("One moment…"))
        self.hide()
        self._delay = QTimer(self, singleShot=True, interval=DELAY_MS, timerType=Qt.TimerType.PreciseTimer)
        self._delay.timeout.connect(self.show)

    def set_waiting(self, waiting: bool, share: float | None = None) -> None:
        """Start or end a wait. With no share to show, the bar just keeps moving."""
        self.setMaximum(0 if waiting and share is None else PROGRESS_STEPS)
        self.show_share(share or 0)
        if not waiting:
            self._delay.stop()
            self.hide()
        elif self.isHidden() and not self._delay.isActive():
            self._delay.start()
