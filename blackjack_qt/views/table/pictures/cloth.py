"""The parts of the table that never move: the cloth, the rail and the lettering."""

from math import degrees, pi, sin
from random import Random

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import (
    QColor,
    QFont,
    QFontMetricsF,
    QImage,
    QLinearGradient,
    QPainter,
    QPainterPath,
    QPen,
    QPixmap,
    QRadialGradient,
)

from blackjack_qt.game.prizes import Cloth
from blackjack_qt.game.tables import Table
from blackjack_qt.views import theme
from blackjack_qt.views.art import SHADOW, cloth_print
from blackjack_qt.views.painting import Fitted, blank_pixmap, fit, smooth_painter
from blackjack_qt.views.table.layout.shape import TableShape
from blackjack_qt.views.theme import metrics
from blackjack_qt.views.widgets.celebration import draw_confetti

LEATHER_DARK, LEATHER_LIGHT = QColor("#1c0f09"), QColor("#6b4128")
RAIL_LAYERS = 9
GRAIN_SIDE, GRAIN_OPACITY = 160, 0.035
CONFETTI_OPACITY = 0.16
PATTERN_OPACITY, PATTERN_IN_THE_MIDDLE = 0.24, 0.22


def cloth_picture(shape: TableShape, table: Table) -> QPixmap:
    pixmap = QPixmap(shape.size * metrics.pixel_ratio)
    pixmap.setDevicePixelRatio(metrics.pixel_ratio)
    pixmap.fill(theme.GROUND)
    with QPainter(pixmap) as painter:
        painter.setPen(Qt.PenStyle.NoPen)
        _paint_rail(painter, shape)
        _paint_cloth(painter, shape, theme.felt_colour(table))
        if (cloth := theme.cloth_on(table)) is not Cloth.PLAIN:
            _paint_pattern(painter, shape, cloth)
        elif theme.has_confetti(table):
            _paint_confetti(painter, shape)
    return pixmap


def lettering_picture(room: QSizeF, lines: tuple[str, str]) -> QPixmap:
    """Write the rules in two arcs round the dealer, on a picture no wider than they are."""
    scale = room.height() / 84
    fonts = theme.serif(27 * scale), theme.font(15 * scale, bold=True)
    for font in fonts:
        font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
        font.setLetterSpacing(QFont.SpacingType.PercentageSpacing, 112)
        font.setWordSpacing(font.pixelSize() * 0.2)
    texts = [lines[0]], _ever_fewer_rules(lines[1])
    arcs = [fit(each, font, room.width() - 24) for each, font in zip(texts, fonts, strict=True)]
    width = max(arc.width for arc in arcs) + 24
    headroom = max(1, 50 * scale - arcs[0].font.pixelSize())
    radius = max(1230 * scale, arcs[0].width ** 2 / 8 / headroom)  # flat enough to keep its ends in view
    pixmap = blank_pixmap(width, room.height())
    with smooth_painter(pixmap) as painter:
        for arc, foot in zip(arcs, (50, 78), strict=True):
            _write_on_arc(painter, arc, QPointF(width / 2, foot * scale), radius + (foot - 50) * scale)
    return pixmap


def _ever_fewer_rules(line: str) -> list[str]:
    rules = line.split("·")
    return ["·".join(rules[:count]).rstrip() for count in range(len(rules), 0, -1)]


def _paint_rail(painter: QPainter, shape: TableShape) -> None:
    """Paint padded leather, in bands from the outside in, lightest along the crown."""
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    inner = shape.edge(-1)[::-1]
    for layer in range(RAIL_LAYERS):
        inwards = layer / RAIL_LAYERS
        painter.setBrush(theme.blend(LEATHER_DARK, LEATHER_LIGHT, sin(pi * (inwards + 0.04)) ** 2 * 0.85))
        painter.drawPolygon([*shape.edge(shape.rail * (1 - inwards)), *inner])


def _paint_cloth(painter: QPainter, shape: TableShape, colour: QColor) -> None:
    light = QRadialGradient(shape.width / 2, shape.height * 0.45, max(shape.width, shape.height) * 0.62)
    light.setStops([(0, colour), (0.45, colour.darker(116)), (1, colour.darker(205))])
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)  # the gold line covers the edge
    painter.setBrush(light)
    painter.drawPolygon(shape.edge(0))
    noise = Random(0).randbytes(GRAIN_SIDE**2)
    grain = QImage(noise, GRAIN_SIDE, GRAIN_SIDE, QImage.Format.Format_Grayscale8)
    painter.setBrush(grain.convertedTo(QImage.Format.Format_RGB32))
    painter.setOpacity(GRAIN_OPACITY)
    painter.drawPolygon(shape.edge(0))
    painter.setOpacity(1)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    shadow = theme.translucent(SHADOW, 28)
    for reach, ink in ((-0.11, shadow), (-0.06, shadow), (-0.014, theme.GOLD.darker(125))):
        painter.setBrush(ink)
        painter.drawPolygon([*shape.edge(0.012 * shape.scale), *shape.edge(reach * shape.scale)[::-1]])
    shade = QLinearGradient(0, 0, 0, 0.26 * shape.scale)
    shade.setStops([(0, theme.translucent(theme.GROUND, 150)), (1, theme.translucent(theme.GROUND, 0))])
    painter.fillRect(QRectF(0, 0, shape.width, 0.26 * shape.scale), shade)


def _paint_pattern(painter: QPainter, shape: TableShape, cloth: Cloth) -> None:
    """Print a pattern inside a stitched hem. It fades towards the middle, where there is most to read."""
    hem = shape.edge(-0.13 * shape.scale)
    fading = QRadialGradient(0.5, 0.45, 0.62)
    fading.setCoordinateMode(QRadialGradient.CoordinateMode.ObjectMode)
    fading.setStops([(0.35, QColor.fromRgbF(0, 0, 0, PATTERN_IN_THE_MIDDLE)), (1, theme.INK)])
    printed = blank_pixmap(shape.width, shape.height)
    with QPainter(printed) as printer:
        printer.setPen(Qt.PenStyle.NoPen)
        printer.setBrush(cloth_print(cloth, 1.6 * shape.scale, metrics.pixel_ratio))
        printer.drawPolygon(hem)
        printer.setCompositionMode(QPainter.CompositionMode.CompositionMode_DestinationIn)
        printer.fillRect(shape.rect, fading)
    painter.setOpacity(PATTERN_OPACITY)
    painter.drawPixmap(0, 0, printed)
    painter.setOpacity(0.45)
    painter.setPen(QPen(theme.GOLD, 0.014 * shape.scale, Qt.PenStyle.DashLine))
    painter.drawPolyline(hem)


def _paint_confetti(painter: QPainter, shape: TableShape) -> None:
    """Print confetti on the cloth, faintly enough that nothing on it is harder to read."""
    cloth = QPainterPath()
    cloth.addPolygon(shape.edge(-0.11 * shape.scale))
    painter.setClipPath(cloth)
    painter.setOpacity(CONFETTI_OPACITY)
    draw_confetti(painter, cloth.boundingRect(), 0.15 * shape.scale, gap=6)


def _write_on_arc(painter: QPainter, fitted: Fitted, foot: QPointF, radius: float) -> None:
    """Draw the letters as outlines, since text snaps to whole pixels and wobbles along a curve."""
    measure = QFontMetricsF(fitted.font)
    for place, letter in enumerate(fitted.text):
        width = measure.horizontalAdvance(letter)
        along = measure.horizontalAdvance(fitted.text[: place + 1]) - width / 2 - fitted.width / 2
        painter.save()
        painter.translate(foot.x(), foot.y() - radius)
        painter.rotate(-degrees(along / radius))
        glyph = QPainterPath()
        glyph.addText(-width / 2, radius, fitted.font, letter)
        painter.fillPath(glyph, theme.PALE_GOLD)
        painter.restore()
