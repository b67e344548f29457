"""A trophy, stars and confetti, for the end of a match."""

from math import cos, exp, sin, tau
from random import Random

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPainterPath, QPaintEvent, QPen, QRadialGradient
from PySide6.QtWidgets import QWidget

from blackjack_qt.views import theme
from blackjack_qt.views.painting import fill, smooth_painter
from blackjack_qt.views.theme import px

PIECES = 150
STAR_GOLD = QColor("#ffc42e")
BRONZE, WOOD = QColor("#a8761f"), QColor("#6b3f24")


class Confetti(QWidget):
    """Paper that is shot from the two bottom corners of the parent widget, and flutters down over it."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._parent, self._progress = parent, 0.0
        random = Random(1)
        self._throws = [(random.random(), random.uniform(0.55, 1.4), random.random()) for _ in range(PIECES)]
        self.hide()

    def show_at(self, progress: float) -> None:
        """Show the flight at a moment from 0 to 1. At either end there is nothing to see."""
        self._progress = progress
        self.setGeometry(self._parent.rect())
        self.setVisible(0 < progress < 1)
        self.raise_()
        self.update()

    def paintEvent(self, _event: QPaintEvent) -> None:
        time, length = self._progress, px(16)
        flown = 1 - exp(-9 * time)
        with smooth_painter(self) as painter:
            painter.setOpacity(min(1, 6 * (1 - time)))
            for number, (reach, rise, phase) in enumerate(self._throws):
                turn = tau * (phase + time * (2 + 3 * phase))
                across = flown * (0.05 + 0.7 * reach + 0.012 * sin(turn))
                down = 1 - rise * flown + (0.8 + 0.4 * phase) * time**1.5
                painter.resetTransform()
                painter.translate(self.width() * (across if number % 2 else 1 - across), self.height() * down)
                painter.rotate(360 * (reach + time * (4 * phase - 2)))
                colour = theme.PLAYER_COLOURS[number // 2 % len(theme.PLAYER_COLOURS)]
                painter.fillRect(QRectF(-length / 2, 0, length, length * 0.6 * cos(turn)), colour)


def draw_confetti(painter: QPainter, area: QRectF, length: float, gap: float = 2.4) -> None:
    """Draw paper that has come to rest: a piece somewhere in each square of `gap` lengths."""
    random = Random(3)
    across, down = (max(1, round(side / length / gap)) for side in (area.width(), area.height()))
    for place in range(across * down):
        line, column = divmod(place, across)
        painter.save()
        painter.translate(
            area.left() + area.width() * (column + random.random()) / across,
            area.top() + area.height() * (line + random.random()) / down,
        )
        painter.rotate(random.uniform(0, 180))
        colour = theme.PLAYER_COLOURS[place * 3 % len(theme.PLAYER_COLOURS)]
        fill(painter, QRectF(-length / 2, -length / 4, length, length / 2), 1, colour)
        painter.restore()


def draw_glow(painter: QPainter, rect: QRectF, colour: QColor) -> None:
    """Draw a pool of light that fades out at the rectangle's edges."""
    light = QRadialGradient(0.5, 0.5, 0.5)
    light.setCoordinateMode(QRadialGradient.CoordinateMode.ObjectMode)
    light.setStops([(0, colour), (1, theme.translucent(colour, 0))])
    painter.fillRect(rect, light)


def draw_star(painter: QPainter, square: QRectF, is_earned: bool) -> None:
    """Draw a gold star, or the dark hollow that waits for one."""
    reach = square.width() / 2
    middle = square.center() + QPointF(0, reach * 0.08)
    corners = [
        middle + QPointF(sin(tau * step / 10), -cos(tau * step / 10)) * reach * (0.5 if step % 2 else 0.96)
        for step in range(10)
    ]
    rim = BRONZE.darker(150) if is_earned else theme.MUTED
    painter.setPen(QPen(rim, min(reach * 0.1, 3), j=Qt.PenJoinStyle.RoundJoin))
    painter.setBrush(STAR_GOLD if is_earned else theme.PILL)
    painter.drawPolygon(corners)
    if is_earned:
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(theme.translucent(theme.TEXT, 120))
        for tip in range(0, 10, 2):
            painter.drawPolygon([middle, corners[tip - 1], corners[tip]])


def draw_trophy(painter: QPainter, square: QRectF) -> None:
    """Draw a gold cup with a diamond on it. Its figures are hundredths of the square, from the top middle."""
    painter.save()
    painter.translate(square.center().x(), square.top())
    painter.scale(square.width() / 100, square.height() / 100)
    gold = QLinearGradient(-32, 0, 32, 0)
    gold.setStops([(0, BRONZE), (0.3, theme.PALE_GOLD), (0.55, theme.GOLD), (1, BRONZE)])
    cup = QPainterPath()
    for side in (-1, 1):
        handle = QPainterPath(QPointF(side * 28, 18))
        handle.cubicTo(side * 54, 6, side * 52, 42, side * 17, 50)
        painter.strokePath(handle, QPen(theme.blend(theme.GOLD, BRONZE, 0.35), 5))
        cup.moveTo(0, 6)
        cup.lineTo(side * 30, 6)
        cup.cubicTo(side * 31, 38, side * 22, 56, side * 5, 61)
        cup.cubicTo(side * 3, 72, side * 6, 79, side * 18, 84)
        cup.lineTo(0, 84)
    painter.fillPath(cup, gold)
    fill(painter, QRectF(-34, 2, 68, 7), 3.5, gold)
    fill(painter, QRectF(-10, 61, 20, 5), 2.5, gold)
    fill(painter, QRectF(-25, 83, 50, 17), 3, WOOD)
    fill(painter, QRectF(-13, 88, 26, 7), 1.5, gold)
    painter.setBrush(theme.HOT)
    painter.drawPolygon([QPointF(0, 17), QPointF(10, 31), QPointF(0, 45), QPointF(-10, 31)])
    painter.restore()
