"""A line plot, a bar plot and a heat map, and the panels that hold them in a report."""

from collections.abc import Mapping, Sequence
from itertools import pairwise

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPen
from PySide6.QtWidgets import QSizePolicy

from blackjack_qt.advice.rows import ROWS, UP_CARDS, Cell, Section
from blackjack_qt.game.cards import TEN
from blackjack_qt.views import theme
from blackjack_qt.views.painting import (
    CENTRE,
    RIGHT,
    fill,
    font_for_all,
    inset,
    one_line_or_two,
    text_width,
    write,
)
from blackjack_qt.views.theme import px
from blackjack_qt.views.widgets.layouts import Item, column, row
from blackjack_qt.views.widgets.surfaces import Drawing, Panel
from blackjack_qt.views.widgets.text import LineLabel, Paragraph
from blackjack_qt.wording.advice import cell_name, row_sign, section_names
from blackjack_qt.wording.coach import mistakes
from blackjack_qt.wording.game import value_sign
from blackjack_qt.wording.language import tr
from blackjack_qt.wording.numbers import whole
from blackjack_qt.wording.plots import Bar, Series

MOST_DOTS = 30


class Plot(Drawing):
    """A drawing that takes all the room that it is given."""

    def __init__(self) -> None:
        super().__init__()
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setMinimumHeight(px(100))


class LinePlot(Plot):
    """A series as a line."""

    def __init__(self) -> None:
        super().__init__()
        self.show_series(Series("", "", (), str, ""))

    def show_series(self, series: Series) -> None:
        heights = [y for _, y in series.points]
        self.setAccessibleName(" → ".join(series.label(y) for y in heights[:1] + heights[-1:]))
        heights += series.heights
        self._series, self._low, self._high = series, min(heights, default=0), max(heights, default=0)
        self.update()

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        font, line = theme.font(px(14)), px(20)
        above = rect.adjusted(0, 0, 0, -line)
        write(painter, rect.adjusted(0, above.height(), 0, 0), self._series.span, font, theme.MUTED, RIGHT)
        if len(self._series.points) < 2:
            words = tr("A trend will show here after some more play.")
            write(painter, above, one_line_or_two(words), theme.text_font(18), theme.MUTED)
            return
        labels = {y: self._series.label(y) for y in (self._low, self._high)}
        margin = max(text_width(text, font) for text in labels.values()) + px(10)
        area = inset(above.adjusted(margin, 0, 0, 0), px(6), px(10))
        for y, text in labels.items():
            level = self._place(area, 0, y).y()
            fill(painter, QRectF(area.left(), level, area.width(), 1), 0, theme.BUTTON)
            write(painter, QRectF(0, level - line / 2, margin - px(4), line), text, font, theme.MUTED, RIGHT)
        self._paint_line(painter, area, [self._place(area, x, y) for x, y in self._series.points])

    def _place(self, area: QRectF, x: float, y: float) -> QPointF:
        first, last = self._series.points[0][0], self._series.points[-1][0]
        across = (x - first) / (last - first) if last > first else 0.5
        up = (y - self._low) / (self._high - self._low) if self._high > self._low else 0.5
        return QPointF(area.left() + across * area.width(), area.bottom() - up * area.height())

    @staticmethod
    def _paint_line(painter: QPainter, area: QRectF, points: list[QPointF]) -> None:
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(theme.translucent(theme.GOLD, 28))
        floor = [QPointF(end.x(), area.bottom()) for end in (points[-1], points[0])]
        painter.drawPolygon(points + floor)
        painter.setPen(QPen(theme.GOLD, px(3), c=Qt.PenCapStyle.RoundCap))
        painter.drawLines([QLineF(*ends) for ends in pairwise(points)])  # a jagged polyline is far slower
        painter.setBrush(theme.GOLD)
        for point in points if len(points) <= MOST_DOTS else points[-1:]:
            painter.drawEllipse(point, px(3), px(3))


class BarPlot(Plot):
    """A bar plot. A bar's expected value, `due`, is drawn as a line across it."""

    def __init__(self) -> None:
        super().__init__()
        self._bars: Sequence[Bar] = ()

    def show_bars(self, bars: Sequence[Bar]) -> None:
        self.setAccessibleName(", ".join(f"{bar.label}: {bar.figure}" for bar in bars))
        self._bars = bars
        self.update()

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        if not self._bars:
            return
        line, width = px(26), rect.width() / len(self._bars)
        floor = rect.bottom() - 2 * line
        scale = (floor - px(12)) / (max(max(bar.value, bar.due or 0) for bar in self._bars) or 1)
        font = font_for_all((bar.label for bar in self._bars), theme.text_font(17, bold=True), width * 0.9)
        for place, bar in enumerate(self._bars):
            left, height = place * width, max(2, bar.value * scale)
            column = inset(QRectF(left, floor - height, width, height), width * 0.2, 0)
            fill(painter, column, px(4), theme.TONES[bar.tone])
            if bar.due is not None:
                mark = QRectF(left + width * 0.1, floor - bar.due * scale - px(2), width * 0.8, px(4))
                fill(painter, inset(mark, -1), px(2), theme.GROUND)
                fill(painter, mark, px(2), theme.GOLD)
            below = QRectF(left, floor, width, line)
            write(painter, below, bar.label, font)
            write(painter, below.translated(0, line), bar.figure, theme.text_font(17), theme.MUTED)


class HeatMap(Plot):
    """Sections of the chart, one under another, with the mistakes made in each cell."""

    def __init__(self, sections: Sequence[Section]) -> None:
        super().__init__()
        self._sections = sections
        self._lines = [(section, row) for section in sections for row in (None, *ROWS[section])]
        self.show_heat({})

    def show_heat(self, heat: Mapping[Cell, tuple[int, float]]) -> None:
        here = [cell for cell in heat if cell.section in self._sections]
        names = ", ".join(section_names()[section] for section in self._sections)
        slips = (f"{cell_name(cell)}: {mistakes(heat[cell][0])}" for cell in here)
        self.setAccessibleName(". ".join([names, *slips]))
        self._heat = heat
        self.update()

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        height = rect.height() / len(self._lines)
        font = theme.font(min(px(16), height * 0.7), bold=True)
        signs = (*section_names().values(), row_sign(Section.PAIRS, TEN))
        margin = max(text_width(sign, font) for sign in signs) + px(10)
        width = (rect.width() - margin) / len(UP_CARDS)
        for down, (section, hand) in enumerate(self._lines):
            ink = theme.GOLD if hand is None else theme.MUTED
            sign = section_names()[section] if hand is None else row_sign(section, hand)
            write(painter, QRectF(0, down * height, margin - px(6), height), sign, font, ink, RIGHT)
            for across, up in enumerate(UP_CARDS):
                place = inset(QRectF(margin + across * width, down * height, width, height), 1)
                if hand is None:
                    write(painter, place, value_sign(up), font, ink)
                elif found := self._heat.get(Cell(section, hand, up)):
                    fill(painter, place, px(4), theme.blend(theme.COOL, theme.HOT, found[1]))
                    write(painter, place, whole(found[0]), font)
                else:
                    fill(painter, place, px(4), theme.GROUND)


class EmptyPanel(Panel):
    """A panel that says what will appear in its place."""

    def __init__(self) -> None:
        self._text = Paragraph("", 20, theme.MUTED, align=CENTRE)
        super().__init__(column(self._text, margin=40))

    def set_text(self, text: str) -> None:
        self._text.set_text(text)


class TitledPanel(Panel):
    """A title and a headline figure over anything."""

    def __init__(self, title: str, *body: Item) -> None:
        self.title = LineLabel(title, colour=theme.GOLD)
        self.title.setFont(theme.heading_font())
        self.figure = LineLabel("", 21, bold=True, align=RIGHT)
        super().__init__(column(row((self.title, 1), self.figure), *body, gap=4, margin=14))


class SeriesPanel(TitledPanel):
    """A line plot under its title."""

    def __init__(self) -> None:
        self._plot = LinePlot()
        super().__init__("", (self._plot, 1))

    def show_series(self, series: Series) -> None:
        self.title.set_text(series.title)
        self.figure.set_text(series.figure)
        self._plot.show_series(series)
