"""A fan chart shows where a bankroll may go."""

from collections.abc import Sequence
from math import ceil, floor, log10

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPen

from blackjack_qt.viewmodels.counting.planner import FAN_TIMES
from blackjack_qt.views import theme
from blackjack_qt.views.painting import CENTRE, LEFT, RIGHT, fill, inset, text_width, write
from blackjack_qt.views.theme import px
from blackjack_qt.views.widgets.plots import Plot
from blackjack_qt.wording.language import tr
from blackjack_qt.wording.numbers import whole
from blackjack_qt.wording.planner import hours

MOST_LEVELS = 5


class FanPlot(Plot):
    """This plot draws two bands around the median bankroll, over a trip."""

    def __init__(self) -> None:
        super().__init__()
        self.show_fan([], 0)

    def show_fan(self, curves: Sequence[Sequence[float]], trip_hours: int) -> None:
        """Show five curves, from the lowest to the highest, or none."""
        self._curves, self._hours = curves, trip_hours
        self.setAccessibleName("")
        if curves:
            self._low, self._high = min(curves[0]) - 1, max(curves[-1]) + 1
            text = tr("After {hours}, 9 players in 10 have from {least} to {most} chips.")
            least, most = whole(round(curves[0][-1])), whole(round(curves[-1][-1]))
            self.setAccessibleName(text.format(hours=hours(trip_hours), least=least, most=most))
        self.update()

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        if not self._curves:
            return
        font, line = theme.font(px(14)), px(22)
        margin = text_width(whole(round(self._high)), font) + px(12)
        area = inset(rect.adjusted(margin, 0, 0, -line), px(2), px(8))
        for level in self._levels():
            y = self._height(area, level)
            fill(painter, QRectF(area.left(), y, area.width(), 1), 0, theme.BUTTON)
            label = QRectF(0, y - line / 2, margin - px(6), line)
            write(painter, label, whole(level), font, theme.MUTED, RIGHT)
        axis = QRectF(area.left(), rect.bottom() - line, area.width(), line)
        for share, align in ((0, LEFT), (0.5, CENTRE), (1, RIGHT)):
            write(painter, axis, hours(share * self._hours), font, theme.MUTED, align)
        self._paint_bands(painter, area)

    def _paint_bands(self, painter: QPainter, area: QRectF) -> None:
        lowest, low, middle, high, highest = (self._points(area, curve) for curve in self._curves)
        colour = theme.WIN if self._curves[2][-1] >= self._curves[2][0] else theme.LOSS
        painter.setPen(Qt.PenStyle.NoPen)
        for under, over, alpha in ((lowest, highest, 40), (low, high, 70)):
            painter.setBrush(theme.translucent(colour, alpha))
            painter.drawPolygon([*under, *reversed(over)])
        painter.setPen(QPen(colour, px(3), c=Qt.PenCapStyle.RoundCap))
        painter.drawPolyline(middle)

    def _points(self, area: QRectF, curve: Sequence[float]) -> list[QPointF]:
        return [
            QPointF(area.left() + time * area.width(), self._height(area, chips))
            for time, chips in zip(FAN_TIMES, curve, strict=True)
        ]

    def _height(self, area: QRectF, chips: float) -> float:
        return area.bottom() - (chips - self._low) / (self._high - self._low) * area.height()

    def _levels(self) -> range:
        """Return the round amounts at which to draw grid lines."""
        least_gap = max(1, (self._high - self._low) / MOST_LEVELS)
        power = 10 ** floor(log10(least_gap))
        gap = next(power * times for times in (1, 2, 5, 10) if power * times >= least_gap)
        return range(max(0, ceil(self._low / gap) * gap), floor(self._high) + 1, gap)
