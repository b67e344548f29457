"""Each badge's emblem: a medal whose shape tells the family, with a colour and a sign of its own."""

from math import cos, sin, tau
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPainterPath, QPen, QTransform

from blackjack_qt.game.moves import Move
from blackjack_qt.training.badges import Badge
from blackjack_qt.views import theme
from blackjack_qt.views.painting import inset, write
from blackjack_qt.views.widgets.icons import Icon, draw_icon

SQUARE = QRectF(-50, -50, 100, 100)


def _polygon(*corners: tuple[float, float]) -> QPainterPath:
    path = QPainterPath()
    path.addPolygon([QPointF(*corner) for corner in corners])
    path.closeSubpath()
    return path


def _star(points: int, outer: float, inner: float) -> QPainterPath:
    turns = [(step * tau / (2 * points), inner if step % 2 else outer) for step in range(2 * points)]
    return _polygon(*((sin(angle) * reach, -cos(angle) * reach) for angle, reach in turns))


def _disc() -> QPainterPath:
    path = QPainterPath()
    path.addEllipse(inset(SQUARE, 4))
    return path


def _shield() -> QPainterPath:
    path = QPainterPath(QPointF(0, -48))
    path.quadTo(20, -36, 42, -36)
    path.cubicTo(44, 10, 32, 34, 0, 49)
    path.cubicTo(-32, 34, -44, 10, -42, -36)
    path.quadTo(-20, -36, 0, -48)
    return path


def _fanned_cards(count: int) -> QPainterPath:
    fan, card = QPainterPath(), QPainterPath()
    card.addRoundedRect(QRectF(-8, -42, 16, 26), 2, 2)
    for place in range(count):
        turned = QTransform().translate(0, 27).rotate(14 * (place - count // 2))
        fan = fan.subtracted(turned.map(card.translated(-1.6, 0))).united(turned.map(card))
    return fan


DISC, SHIELD, HEXAGON, ROSETTE = _disc(), _shield(), _star(3, 49, 49), _star(16, 50, 43)
SUN, FIVE_CARDS = _star(8, 50, 40), _fanned_cards(5)
BOLT = _polygon((7, -27), (-15, 5), (-2, 5), (-7, 27), (15, -6), (2, -6))
CROWN = _polygon((-19, 16), (-24, -13), (-10, -1), (0, -21), (10, -1), (24, -13), (19, 16))
GREEN, RED, BLUE, PURPLE, SLATE = (
    theme.MOVE_COLOURS[move] for move in (Move.HIT, Move.STAND, Move.DOUBLE, Move.SPLIT, Move.SURRENDER)
)
TEAL, AMBER = QColor("#17748c"), QColor("#a35f1c")


class Emblem(NamedTuple):
    """How one badge looks."""

    shape: QPainterPath
    colour: QColor
    sign: str | Icon | QPainterPath


EMBLEMS = {
    Badge.FIRST_WIN: Emblem(SUN, GREEN, "1"),
    Badge.FIRST_BLACKJACK: Emblem(SUN, RED, "21"),
    Badge.FIRST_CHARLIE: Emblem(SUN, PURPLE, FIVE_CARDS),
    Badge.FIRST_STAR: Emblem(SUN, BLUE, _star(5, 24, 10)),
    Badge.RUN_10: Emblem(ROSETTE, GREEN, "10"),
    Badge.RUN_50: Emblem(ROSETTE, BLUE, "50"),
    Badge.RUN_200: Emblem(ROSETTE, PURPLE, "200"),
    Badge.STIFF_RUN: Emblem(DISC, RED, "16"),
    Badge.SOFT_RUN: Emblem(DISC, GREEN, "A7"),
    Badge.DOUBLE_RUN: Emblem(DISC, BLUE, Icon.TWICE),
    Badge.PAIR_RUN: Emblem(DISC, PURPLE, Icon.APART),
    Badge.SURRENDER_RUN: Emblem(DISC, SLATE, Icon.FLAG),
    Badge.INSURANCE_RUN: Emblem(DISC, TEAL, Icon.SHIELD),
    Badge.PERFECT_DRILL: Emblem(SHIELD, TEAL, Icon.TICK),
    Badge.HARD_LEARNT: Emblem(SHIELD, RED, "K"),
    Badge.SOFT_LEARNT: Emblem(SHIELD, GREEN, "A"),
    Badge.PAIRS_LEARNT: Emblem(SHIELD, PURPLE, "8·8"),
    Badge.CHART_LEARNT: Emblem(SHIELD, AMBER, _star(5, 24, 10)),
    Badge.DECK_COUNTED: Emblem(HEXAGON, GREEN, "+1"),
    Badge.DECK_IN_30: Emblem(HEXAGON, BLUE, "30"),
    Badge.DECK_IN_20: Emblem(HEXAGON, AMBER, BOLT),
    Badge.LEVEL_TWO: Emblem(HEXAGON, PURPLE, "±2"),
    Badge.TRUE_COUNT: Emblem(HEXAGON, TEAL, "÷"),
    Badge.PERFECT_TEN: Emblem(_star(10, 50, 39), TEAL, "10"),
    Badge.NIGHT_WON: Emblem(_star(10, 50, 39), PURPLE, CROWN),
}


def draw_emblem(painter: QPainter, rect: QRectF, badge: Badge, is_earned: bool) -> None:
    """Draw a badge's emblem: in gold and enamel once it is earned, and in pewter until then."""
    shape, colour, sign = EMBLEMS[badge]
    metal, ink = (theme.GOLD, theme.PALE_GOLD) if is_earned else (theme.DISABLED.darker(125), theme.MUTED)
    enamel = colour if is_earned else theme.blend(theme.PANEL, colour, 0.22)
    scale = min(rect.width(), rect.height()) / SQUARE.width()
    painter.save()
    painter.translate(rect.center())
    painter.scale(scale, scale)
    painter.fillPath(shape, _lit(metal))
    face = QTransform.fromScale(0.84, 0.84).map(shape)
    painter.fillPath(face, _lit(enamel))
    painter.strokePath(QTransform.fromScale(0.74, 0.74).map(shape), QPen(theme.translucent(ink, 70), 1))
    if isinstance(sign, str):
        write(painter, inset(SQUARE, 25), sign, theme.font(30, bold=True), ink)
    elif isinstance(sign, Icon):
        draw_icon(painter, sign, inset(SQUARE, 4), ink)
    else:
        painter.fillPath(sign, ink)
    painter.restore()


def _lit(colour: QColor) -> QLinearGradient:
    light = QLinearGradient(SQUARE.topLeft(), SQUARE.bottomRight())
    light.setStops([(0.1, colour.lighter(130)), (0.5, colour), (0.9, colour.darker(165))])
    return light
