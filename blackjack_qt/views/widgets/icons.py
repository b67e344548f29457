"""Line icons, drawn rather than taken from a font that may lack them."""

from enum import Enum
from math import cos, pi, sin

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from blackjack_qt.views import theme
from blackjack_qt.views.painting import centred_on, fill, inset


class Icon(Enum):
    """Strokes, each a run of points in a square from -1 to 1."""

    MENU = (((-1, -0.75), (1, -0.75)), ((-1, 0), (1, 0)), ((-1, 0.75), (1, 0.75)))
    BACK = (((-0.1, -0.85), (-1, 0), (-0.1, 0.85)), ((-1, 0), (1, 0)))
    CLOSE = (((-0.75, -0.75), (0.75, 0.75)), ((-0.75, 0.75), (0.75, -0.75)))
    PLUS = (((-0.85, 0), (0.85, 0)), ((0, -0.85), (0, 0.85)))
    TICK = (((-0.8, 0.05), (-0.25, 0.6), (0.8, -0.55)),)
    MINUS = (((-0.85, 0), (0.85, 0)),)
    DOWN = (((-0.7, -0.35), (0, 0.35), (0.7, -0.35)),)
    PREVIOUS = (((0.35, -0.7), (-0.35, 0), (0.35, 0.7)),)
    NEXT = (((-0.35, -0.7), (0.35, 0), (-0.35, 0.7)),)
    STOP = (((-0.6, -0.6), (0.6, -0.6), (0.6, 0.6), (-0.6, 0.6), (-0.6, -0.6)),)
    TWICE = (
        ((-1.15, -0.2), (-0.35, 0.6)),
        ((-1.15, 0.6), (-0.35, -0.2)),
        ((0.15, -0.4), (0.35, -0.7), (0.8, -0.7), (1, -0.4), (0.9, -0.05), (0.15, 0.7), (1.05, 0.7)),
    )
    APART = (((-0.35, -0.65), (-1, 0), (-0.35, 0.65)), ((0.35, -0.65), (1, 0), (0.35, 0.65)))
    FLAG = (((-0.65, 0.95), (-0.65, -0.9), (0.8, -0.4), (-0.65, 0.1)),)
    SHIELD = (((0, -0.95), (0.8, -0.6), (0.7, 0.35), (0, 0.95), (-0.7, 0.35), (-0.8, -0.6), (0, -0.95)),)
    BULB = (
        tuple((0.62 * sin(step * pi / 8), -0.3 - 0.62 * cos(step * pi / 8)) for step in range(17)),
        ((-0.3, 0.85), (0.3, 0.85)),
    )
    ERASE = (
        ((-0.6, -0.8), (1.3, -0.8), (1.3, 0.8), (-0.6, 0.8), (-1.3, 0), (-0.6, -0.8)),
        ((-0.05, -0.3), (0.55, 0.3)),
        ((-0.05, 0.3), (0.55, -0.3)),
    )


def draw_icon(painter: QPainter, icon: Icon, rect: QRectF, colour: QColor) -> None:
    reach = min(rect.width(), rect.height()) * 0.21
    painter.setPen(QPen(colour, max(2, reach / 4.5), c=Qt.PenCapStyle.RoundCap, j=Qt.PenJoinStyle.RoundJoin))
    for stroke in icon.value:
        painter.drawPolyline([rect.center() + QPointF(x, y) * reach for x, y in stroke])
    if icon is Icon.STOP:
        painter.fillRect(centred_on(rect.center(), 1.2 * reach, 1.2 * reach), colour)


def draw_tick(painter: QPainter, disc: QRectF) -> None:
    """Draw the gold disc with a tick that marks what is chosen."""
    fill(painter, disc, disc.height() / 2, theme.GOLD)
    draw_icon(painter, Icon.TICK, inset(disc, -disc.height() / 8), theme.GROUND)
