"""Drawing that several widgets share."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPaintDevice, QPainter, QPen

from blackjack_qt.views import theme

CENTRE = Qt.AlignmentFlag.AlignCenter
LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
TOP = Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignTop
SQUEEZE = 0.8
"""How far a text shrinks before a briefer one is preferred."""


class Fitted(NamedTuple):
    """A text, and the font at which it fits its room."""

    text: str
    font: QFont
    width: float


def smooth_painter(device: QPaintDevice) -> QPainter:
    painter = QPainter(device)
    painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform)
    return painter


def fill(painter: QPainter, rect: QRectF, radius: float, colour: QColor) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(colour)
    painter.drawRoundedRect(rect, radius, radius)


def outline(painter: QPainter, rect: QRectF, radius: float, colour: QColor, width: float) -> None:
    half = width / 2
    painter.setPen(QPen(colour, width))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.drawRoundedRect(inset(rect, half), radius - half, radius - half)


def inset(rect: QRectF, sides: float, ends: float | None = None) -> QRectF:
    ends = sides if ends is None else ends
    return rect.adjusted(sides, ends, -sides, -ends)


def fit(texts: Sequence[str], font: QFont, room: float) -> Fitted:
    """The first of some ever briefer texts that fits, shrunk if need be, and cut short as a last resort."""
    for text in texts:
        fitted = _shrunk(text, font, room)
        if fitted.width <= room and fitted.font.pixelSize() >= SQUEEZE * font.pixelSize():
            return fitted
    return fitted if fitted.width <= room else cut_short(fitted, room)


def cut_short(fitted: Fitted, room: float) -> Fitted:
    measure = QFontMetricsF(fitted.font)
    lines = (measure.elidedText(line, Qt.TextElideMode.ElideRight, room) for line in fitted.text.split("\n"))
    return Fitted("\n".join(lines), fitted.font, room)


def write(
    painter: QPainter,
    rect: QRectF,
    text: str | Sequence[str],
    font: QFont,
    colour: QColor = theme.TEXT,
    align: Qt.AlignmentFlag = CENTRE,
) -> float:
    """Draws plain text to fit, and returns the width that it took."""
    fitted = fit([text] if isinstance(text, str) else text, font, rect.width())
    painter.setFont(fitted.font)
    painter.setPen(colour)
    painter.drawText(rect, align | Qt.TextFlag.TextDontClip, fitted.text)
    return fitted.width


def text_width(text: str, font: QFont) -> float:
    measure = QFontMetricsF(font)
    return max(measure.horizontalAdvance(line) for line in text.split("\n"))


def _shrunk(text: str, font: QFont, room: float) -> Fitted:
    width = text_width(text, font)
    while width > room and font.pixelSize() > theme.SMALLEST_TEXT:
        font = theme.font(min(font.pixelSize() - 1, font.pixelSize() * room / width + 1), font.bold())
        width = text_width(text, font)
    return Fitted(text, font, width)
