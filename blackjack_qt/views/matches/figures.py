"""The figures of a match's pages: the podium, everyone's chips round by round, and small pictures."""

from collections.abc import Callable, Sequence
from itertools import accumulate, pairwise

from PySide6.QtCore import QEasingCurve, QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QLinearGradient, QPainter, QPen

from blackjack_qt.viewmodels.matches.podium import Place
from blackjack_qt.views import theme
from blackjack_qt.views.art import draw_face
from blackjack_qt.views.matches.ceremony import CONFETTI, CONFETTI_MS, Ceremony
from blackjack_qt.views.painting import LEFT, RIGHT, centred_on, fill, inset, text_width, write
from blackjack_qt.views.theme import px
from blackjack_qt.views.widgets.celebration import draw_glow, draw_trophy
from blackjack_qt.views.widgets.plots import Plot
from blackjack_qt.views.widgets.surfaces import Drawing
from blackjack_qt.wording.numbers import shortened, whole

MOST_STEPS = 8
LOWEST_STEP, STEP_RATIO = 0.14, 0.66
"""Above the lowest height, which is a share of the tallest, each rank's step is this share of the last."""
RISING, LIFTING = QEasingCurve(QEasingCurve.Type.OutCubic), QEasingCurve(QEasingCurve.Type.OutBack)
TROPHY_MS = 600
"""The trophy is lifted in this first part of the confetti's flight."""


class Painted(Drawing):
    """A picture that a function paints, in all the widget's room."""

    def __init__(self, paint: Callable[[QPainter, QRectF], object], side: int = 0) -> None:
        super().__init__()
        self._paint = paint
        if side:
            self.setFixedSize(px(side), px(side))

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        self._paint(painter, rect)


class PlacesPlot(Plot):
    """A figure of a match's places, which follows a ceremony if it is given one."""

    def __init__(self, ceremony: Ceremony | None = None) -> None:
        super().__init__()
        self._ceremony = ceremony or Ceremony(self)
        self._ceremony.moved.connect(self.update)
        self._places: Sequence[Place] = ()

    def _revealed(self, place: Place) -> float:
        ceremony = self._ceremony
        return RISING.valueForProgress(ceremony.progress(place.rank)) if ceremony.is_playing else 1


class Podium(PlacesPlot):
    """A step for each player, which rises when the ceremony reveals it. The highest is in the middle."""

    def show_places(self, places: Sequence[Place]) -> None:
        self.setAccessibleName(", ".join(place.spoken() for place in places))
        on_steps = places[:MOST_STEPS]
        self._places = [*reversed(on_steps[1::2]), *on_steps[::2]]
        self.update()

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        draw_glow(painter, rect, theme.translucent(theme.GOLD, 80))
        width = min(px(220), rect.width() / max(3, len(self._places)))
        left = rect.center().x() - width * len(self._places) / 2
        for number, place in enumerate(self._places):
            room = QRectF(left + number * width, rect.top(), width, rect.height())
            self._paint_place(painter, inset(room, width * 0.035, 0), place)

    def _paint_place(self, painter: QPainter, room: QRectF, place: Place) -> None:
        side, line = min(px(112), room.width() * 0.9, room.height() * 0.2), min(px(32), room.height() * 0.08)
        has_winner = any(each.has_won for each in self._places)
        cup = min(px(130), room.width() * 1.1, room.height() * 0.22) if has_winner else 0
        tallest = min(px(300), room.height() - side - 1.1 * cup - 3 * line)
        risen = self._revealed(place)
        share = LOWEST_STEP + (1 - LOWEST_STEP) * STEP_RATIO ** (place.rank - 1) * risen
        step = room.adjusted(0, room.height() - tallest * share, 0, 0)
        self._paint_step(painter, step, place.rank, tallest * 0.42)
        painter.setOpacity(risen)
        below = QRectF(step.left(), step.top() - line * 1.2, step.width(), line)
        amounts = place.chips, *shortened(place.points[-1][1])
        write(painter, below, amounts, theme.font(line * 0.6), theme.PALE_GOLD)
        write(painter, below.translated(0, -line), place.name, theme.font(line * 0.8, bold=True))
        disc = centred_on(QPointF(room.center().x(), below.top() - line * 1.2 - side / 2), side, side)
        draw_face(painter, disc, place.look)
        if place.has_won and (flown := self._ceremony.progress(CONFETTI)):
            size = cup * LIFTING.valueForProgress(min(1, flown * CONFETTI_MS / TROPHY_MS))
            draw_trophy(
                painter, QRectF(disc.center().x() - size / 2, disc.top() - line * 0.2 - size, size, size)
            )
        painter.setOpacity(1)

    @staticmethod
    def _paint_step(painter: QPainter, step: QRectF, rank: int, numeral_height: float) -> None:
        stone = QLinearGradient(step.topLeft(), step.bottomLeft())
        stone.setStops([(0, theme.BUTTON.lighter(135)), (1, theme.PANEL)])
        fill(painter, step, px(14), stone)
        numeral = QRectF(step.left(), step.top(), step.width(), min(step.height(), numeral_height))
        write(painter, numeral, whole(rank), theme.serif(min(px(64), numeral.height() / 1.5)), theme.GOLD)


class ChipsPlot(PlacesPlot):
    """A line for each player, which ends at their name and chips. It is drawn as their place is revealed."""

    def show_places(self, places: Sequence[Place]) -> None:
        self.setAccessibleName(
            ", ".join(f"{each.name}: {shortened(each.points[0][1])[0]} → {each.chips}" for each in places)
        )
        self._places = places
        self.update()

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        if not self._places:
            return
        line = min(px(22), rect.height() / len(self._places))
        bold, plain = theme.font(line * 0.7, bold=True), theme.font(line * 0.64)
        amounts = [shortened(place.points[-1][1])[0] for place in self._places]
        figures = max(text_width(amount, plain) for amount in amounts) + px(8)
        names = min(rect.width() * 0.3, max(text_width(place.name, bold) for place in self._places) + 2)
        area = inset(rect.adjusted(0, 0, -names - figures - px(8), 0), px(4), line / 2)
        lines = self._lines(area)
        painter.setPen(QPen(theme.DISABLED, 1, Qt.PenStyle.DashLine))
        start = min(lines, key=lambda points: points[0].x())[0]
        painter.drawLine(start, QPointF(area.right(), start.y()))
        levels = spread([points[-1].y() for points in lines], line, area.bottom())
        entries = list(zip(self._places, lines, levels, amounts, strict=True))
        for place, points, level, amount in reversed(entries):
            colour = theme.PLAYER_COLOURS[place.look.colour]
            drawn = rect.width() * self._revealed(place)
            painter.setClipRect(QRectF(0, 0, drawn, rect.height()))
            fill(painter, centred_on(points[-1], px(8), px(8)), px(4), colour)
            painter.setPen(QPen(colour, px(3), c=Qt.PenCapStyle.RoundCap))
            painter.drawLines([QLineF(*ends) for ends in pairwise(points)])
            label = QRectF(area.right() + px(12), level - line / 2, names, line)
            write(painter, label, place.name, bold, colour, LEFT)
            beside = QRectF(label.right(), label.top(), figures, line)
            write(painter, beside, amount, plain, theme.MUTED, RIGHT)

    def _lines(self, area: QRectF) -> list[list[QPointF]]:
        rounds, chips = zip(*(point for place in self._places for point in place.points), strict=True)
        low, high = min(chips) - 1, max(chips) + 1
        across, up = area.width() / max(1, *rounds), area.height() / (high - low)
        corner = area.bottomLeft()
        return [
            [corner + QPointF(played * across, (low - stack) * up) for played, stack in place.points]
            for place in self._places
        ]


def spread(levels: Sequence[float], gap: float, lowest: float) -> list[float]:
    """Move labels, given from the top down, until none overlaps.

    >>> spread([0, 5, 98, 100], 10, 100)
    [0, 10, 90, 100]
    """
    pushed = accumulate(levels, lambda above, level: max(level, above + gap))
    return [min(level, lowest - gap * (len(levels) - 1 - place)) for place, level in enumerate(pushed)]
