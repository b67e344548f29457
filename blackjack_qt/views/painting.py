"""Drawing that several widgets share."""

import re
from collections.abc import Callable, Iterable, Sequence
from functools import wraps
from math import ceil
from typing import Concatenate, NamedTuple, ParamSpec

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import (
    QBrush,
    QColor,
    QFont,
    QFontMetricsF,
    QGradient,
    QPaintDevice,
    QPainter,
    QPen,
    QPixmap,
)

from blackjack_qt.views import theme

CENTRE = Qt.AlignmentFlag.AlignCenter
LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
TOP = Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignTop
SQUEEZE = 0.8
"""A text shrinks to this share of its size before a briefer one is preferred."""
RIGHT_TO_LEFT = "[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\U00010800-\U00010fff\U0001e800-\U0001efff]"
RIGHT_TO_LEFT_WORDS = re.compile(f"{RIGHT_TO_LEFT}(?: ?{RIGHT_TO_LEFT}|[\\w\u200c\u200d])*")

Details = ParamSpec("Details")


class Fitted(NamedTuple):
    """A text, and the font at which it fits its room."""

    text: str
    font: QFont
    width: float


def isolated(text: str) -> str:
    """Isolate right-to-left words, so that an Arabic or Hebrew name cannot reorder the numbers beside it."""
    return RIGHT_TO_LEFT_WORDS.sub("\u2068\\g<0>\u2069", text)


def smooth_painter(device: QPaintDevice) -> QPainter:
    painter = QPainter(device)
    painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform)
    return painter


def fill(painter: QPainter, rect: QRectF, radius: float, colour: QColor | QGradient | QBrush) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(colour)
    painter.drawRoundedRect(rect, radius, radius)


def outline(painter: QPainter, rect: QRectF, radius: float, colour: QColor, width: float) -> None:
    half = width / 2
    painter.setPen(QPen(colour, width))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.drawRoundedRect(inset(rect, half), radius - half, radius - half)


def dashed(painter: QPainter, ink: QColor, face: QColor) -> None:
    """Set the pen and the brush for drawing a place that is still free."""
    painter.setPen(QPen(ink, 2, Qt.PenStyle.DashLine))
    painter.setBrush(face)


def inset(rect: QRectF, sides: float, ends: float | None = None) -> QRectF:
    ends = sides if ends is None else ends
    return rect.adjusted(sides, ends, -sides, -ends)


def fit(texts: Sequence[str], font: QFont, room: float) -> Fitted:
    """Return the first of some ever briefer texts that fits, shrunk or at worst cut short."""
    for text in texts:
        fitted = _shrunk(text, font, room)
        if fitted.width <= room and fitted.font.pixelSize() >= SQUEEZE * font.pixelSize():
            return fitted
    return fitted if fitted.width <= room else cut_short(fitted, room)


def font_for_all(texts: Iterable[str], font: QFont, room: float) -> QFont:
    """Return the largest font at which all the texts fit, so that neighbours match."""
    return min((fit([text], font, room).font for text in texts), key=QFont.pixelSize, default=font)


def on_two_lines(text: str) -> str:
    """Break a text at the space nearest its middle."""
    spaces = [place for place, letter in enumerate(text) if letter == " "]
    if not spaces:
        return text
    middle = min(spaces, key=lambda place: abs(2 * place - len(text)))
    return f"{text[:middle]}\n{text[middle + 1 :]}"


def one_line_or_two(text: str) -> tuple[str, str]:
    return text, on_two_lines(text)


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
    """Draw plain text to fit a rectangle, and return the width that it took."""
    fitted = fit([text] if isinstance(text, str) else text, font, rect.width())
    painter.setFont(fitted.font)
    painter.setPen(colour)
    painter.drawText(rect, align | Qt.TextFlag.TextDontClip, isolated(fitted.text))
    return fitted.width


def text_width(text: str, font: QFont) -> float:
    measure = QFontMetricsF(font)
    return max(measure.horizontalAdvance(line) for line in text.split("\n"))


def _shrunk(text: str, font: QFont, room: float) -> Fitted:
    width = text_width(text, font)
    while width > room and font.pixelSize() > theme.SMALLEST_TEXT:
        size = min(font.pixelSize() - 1, int(font.pixelSize() * room / width) + 1)
        font = QFont(font)
        font.setPixelSize(max(theme.SMALLEST_TEXT, size))
        width = text_width(text, font)
    return Fitted(text, font, width)


def blank_pixmap(width: float, height: float, ratio: float | None = None) -> QPixmap:
    """Return a transparent pixmap that is as sharp as the screen, unless a pixel ratio is given."""
    ratio = ratio or theme.metrics.pixel_ratio
    pixmap = QPixmap(max(1, ceil(width * ratio)), max(1, ceil(height * ratio)))
    pixmap.setDevicePixelRatio(ratio)
    pixmap.fill(Qt.GlobalColor.transparent)
    return pixmap


def on_a_pixmap(
    paint: Callable[Concatenate[QPainter, QRectF, Details], object],
) -> Callable[Concatenate[QSizeF, Details], QPixmap]:
    """Turn a function that paints in a rectangle into one that takes a size and returns a picture."""

    @wraps(paint)
    def picture(size: QSizeF, /, *details: Details.args, **named: Details.kwargs) -> QPixmap:
        pixmap = blank_pixmap(size.width(), size.height())
        with smooth_painter(pixmap) as painter:
            paint(painter, QRectF(QPointF(), size), *details, **named)
        return pixmap

    return picture


def centred_on(centre: QPointF, width: float, height: float) -> QRectF:
    return QRectF(centre.x() - width / 2, centre.y() - height / 2, width, height)
