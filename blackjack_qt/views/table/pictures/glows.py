"""Soft light on the cloth."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QGradient, QPainter, QPixmap, QRadialGradient

from blackjack_qt.views import theme
from blackjack_qt.views.painting import on_a_pixmap, smooth_painter
from blackjack_qt.views.table.felt.sprites import Layer, Sprite

MAGNIFICATION = 4
RAYS = 14
AMBER = QColor("#ffc23d")


def glow_sprite(
    draw: Callable[[QSizeF, QColor], QPixmap], rect: QRectF, colour: QColor, layer: float = Layer.GLOW
) -> Sprite:
    picture = partial(draw, rect.size() / MAGNIFICATION, colour)
    return Sprite(picture, rect.center(), layer, size=rect.width(), magnification=MAGNIFICATION)


@on_a_pixmap
def glow_picture(painter: QPainter, rect: QRectF, colour: QColor) -> None:
    light = QRadialGradient(0.5, 0.5, 0.5)
    light.setCoordinateMode(QGradient.CoordinateMode.ObjectMode)
    light.setStops([(at, theme.translucent(colour, alpha)) for at, alpha in ((0, 120), (0.55, 58), (1, 0))])
    painter.fillRect(rect, light)


def rays_picture(size: QSizeF, /, colour: QColor) -> QPixmap:
    """Draw a glow with darker wedges cut out of it."""
    pixmap, rect = glow_picture(size, colour), QRectF(QPointF(), size)
    turn = 360 * 16  # Qt's angles are in sixteenths of a degree
    with smooth_painter(pixmap) as painter:
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_DestinationOut)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(0, 0, 0, 140))
        for ray in range(RAYS):
            painter.drawPie(rect, round(turn * (ray - 0.25) / RAYS), turn // (2 * RAYS))
    return pixmap
