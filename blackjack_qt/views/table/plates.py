"""What lies under the cards: the seats, the stage, the frame of the active hand and the motto."""

from math import ceil

from PySide6.QtCore import QRectF
from PySide6.QtGui import QFont, QPainter
from PySide6.QtWidgets import QWidget

from blackjack_qt.viewmodels.wording.numbers import Line, Tone
from blackjack_qt.views import theme
from blackjack_qt.views.painting import LEFT, RIGHT, fill, inset, outline, text_width, write
from blackjack_qt.views.table.geometry import seat_heading
from blackjack_qt.views.table.items import FeltItem
from blackjack_qt.views.theme import px
from blackjack_qt.views.widgets.icons import Icon, draw_icon

MOST_SUMMARY_ROWS = 5


class SeatPlate(FeltItem):
    """The background of a seat, with its player's name and stake."""

    def __init__(self, felt: QWidget, rect: QRectF) -> None:
        self._shown: tuple[str, tuple[str, ...], Tone, bool] = ("", ("",), Tone.PLAIN, False)
        super().__init__(felt, rect)
        self.lower()

    def show_seat(self, name: str, notes: tuple[str, ...], tone: Tone, active: bool) -> None:
        if (name, notes, tone, active) != self._shown:
            self._shown = (name, notes, tone, active)
            self.setAccessibleName(f"{name}, {notes[0]}")
            self.update()

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        name, notes, tone, active = self._shown
        fill(painter, rect, px(14), theme.SHADE)
        if active:
            outline(painter, rect, px(14), theme.GOLD, px(3))
        line = seat_heading(rect)
        size = min(px(20), line.height() * 0.7)
        note_font = theme.font(size * 0.9, bold=tone is not Tone.MUTED)
        name_room = min(text_width(name, theme.font(size, bold=True)), line.width() * 0.45)
        taken = write(
            painter, line.adjusted(name_room + 6, 0, 0, 0), notes, note_font, theme.TONES[tone], RIGHT
        )
        ink = theme.GOLD if active else theme.TEXT
        write(painter, line.adjusted(0, 0, -taken - 5, 0), name, theme.font(size, bold=True), ink, LEFT)


class Frame(FeltItem):
    """Around the active one of several hands or, with an arrow, where a lifted hand belongs."""

    vacated = False

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        if self.vacated:
            draw_icon(painter, Icon.DOWN, rect, theme.GOLD)
            return
        corner = min(px(22), rect.height() / 10)
        fill(painter, rect, corner, theme.GLOW)
        outline(painter, rect, corner, theme.GOLD, min(px(3), rect.height() / 60))


class Motto(FeltItem):
    """The table's rules, printed on the felt."""

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        font = theme.font(min(px(16), rect.height() * 0.46), bold=True)
        font.setLetterSpacing(QFont.SpacingType.AbsoluteSpacing, 0.6)
        write(painter, rect, self.accessibleName(), font, theme.PALE_GOLD)


class Stage(FeltItem):
    """Says whose turn it is, that there is a new shoe, or who won what."""

    def __init__(self, felt: QWidget) -> None:
        self._shown: tuple[str, QRectF | None, tuple[Line, ...]] = ("", None, ())
        super().__init__(felt)

    def show_words(self, headline: str, place: QRectF | None, summary: tuple[Line, ...]) -> None:
        if (headline, place, summary) != self._shown:
            self._shown = (headline, place, summary)
            self.setAccessibleName(headline or ", ".join(f"{line.label} {line.amount}" for line in summary))
            self.update()

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        headline, place, summary = self._shown
        corner = min(px(18), rect.height() / 2)
        if summary:
            fill(painter, rect, corner, theme.DEEP_SHADE)
            self._paint_summary(painter, inset(rect, px(4), rect.height() * 0.05), summary)
        elif headline:
            fill(painter, rect, corner, theme.SHADE)
            outline(painter, rect, corner, theme.GOLD, px(3))
            area = place.translated(-self.pos()) if place else inset(rect, px(20), 0)
            write(
                painter, area, headline, theme.font(min(px(64), area.height() * 0.55), bold=True), theme.GOLD
            )

    @staticmethod
    def _paint_summary(painter: QPainter, area: QRectF, summary: tuple[Line, ...]) -> None:
        columns = 2 if len(summary) == 2 or len(summary) > MOST_SUMMARY_ROWS else 1
        rows = ceil(len(summary) / columns)
        width, height = area.width() / columns, area.height() / rows
        size = min(px(24), height * 0.62)
        if columns > 1:
            fill(painter, inset(area, width - 0.5, px(6)), 0, theme.DISABLED)
        for place, line in enumerate(summary):
            across, down = divmod(place, rows)
            cell = QRectF(area.left() + across * width, area.top() + down * height, width, height)
            cell = inset(cell, max(px(10), (width - size * 13) / 2, size * 1.5 if rows == 1 else 0), 0)
            amount_area = cell.adjusted(cell.width() * 0.35, 0, 0, 0)
            taken = write(
                painter, amount_area, line.amount, theme.font(size, True), theme.TONES[line.tone], RIGHT
            )
            ink = theme.GOLD if line is summary[-1] else theme.TEXT
            write(painter, cell.adjusted(0, 0, -taken - 6, 0), line.label, theme.font(size), ink, LEFT)
