"""Line icons, drawn rather than taken from a font that may lack them."""

from enum import Enum

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen


class Icon(Enum):
    """Strokes, each a run of points in a square from -1 to 1."""

    MENU = (((-1, -0.75), (1, -0.75)), ((-1, 0), (1, 0)), ((-1, 0.75), (1, 0.75)))
    BACK = (((-0.1, -0.85), (-1, 0), (-0.1, 0.85)), ((-1, 0), (1, 0)))
    CLOSE = (((-0.75, -0.75), (0.75, 0.75)), ((-0.75, 0.75), (0.75, -0.75)))
    PLUS = (((-0.85, 0), (0.85, 0)), ((0, -0.85), (0, 0.85)))
    MINUS = (((-0.85, 0), (0.85, 0)),)
    UP = (((-1, 0.5), (0, -0.5), (1, 0.5)),)
    ERASE = (
        ((-0.6, -0.8), (1.3, -0.8), (1.3, 0.8), (-0.6, 0.8), (-1.3, 0), (-0.6, -0.8)),
        ((-0.05, -0.3), (0.55, 0.3)),
        ((-0.05, 0.3), (0.55, -0.3)),
    )


def draw_icon(painter: QPainter, icon: Icon, rect: QRectF, colour: QColor) -> None:
    reach = min(rect.width(), rect.height()) * 0.21
    pen = QPen(colour, max(2, reach / 4.5))
    pen.setCapStyle(Qt.PenCapStyle.RoundCap)
    pen.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
    painter.setPen(pen)
    for stroke in icon.value:
        painter.drawPolyline([rect.center() + QPointF(x, y) * reach for x, y in stroke])
