"""Pictures of the things on the table: cards, the shoe, the discard tray, chips and their circles."""

from math import ceil
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPen, QPixmap, QTransform

from blackjack_qt.game.cards import Card
from blackjack_qt.game.moves import Move
from blackjack_qt.viewmodels.table.felt import ShoeState
from blackjack_qt.views import theme
from blackjack_qt.views.art import (
    CARD_ASPECT,
    CARD_CORNER,
    CHIP_SLANT,
    SHADOW,
    Face,
    draw_card,
    draw_chip,
    draw_chip_edges,
    draw_stack,
)
from blackjack_qt.views.painting import (
    blank_pixmap,
    centred_on,
    fill,
    inset,
    on_a_pixmap,
    on_two_lines,
    outline,
    smooth_painter,
    write,
)
from blackjack_qt.views.widgets.icons import Icon, draw_icon
from blackjack_qt.wording.language import tr

SHOE_ANGLE = -24
CUT_CARD = QColor("#f2c230")
PAPER, PAPER_LINE = QColor("#efeadb"), QColor("#857e6b")
PLASTIC, PLASTIC_LIGHT = QColor("#111217"), QColor("#565966")
SHADOW_LAYERS = 3
FRAME_CORNER = 8
DEALERS_CHIPS = ((1, 11), (5, 13), (10, 12), (500, 9), (1000, 8), (100, 12), (25, 13), (25, 10), (5, 12))
"""Each groove of the tray holds chips of this value, and so many of them."""
CHIPS_IN_A_GROOVE = 14


class CardLook(NamedTuple):
    """How a card lies."""

    height: float
    largest: int
    """No card on the felt is drawn taller than this."""
    angle: float = 0
    face: Face = Face.FULL
    dimmed: bool = False


def lying_card(card: Card | None, look: CardLook) -> QPixmap:
    """Draw a card, or its back for None, with its tilt and shadow, so that showing it is a plain copy."""
    face = centred_on(QPointF(), look.height * CARD_ASPECT, look.height)
    blur = max(1.5, look.height * 0.022)
    bounds = QTransform().rotate(look.angle).mapRect(face)
    pixmap = blank_pixmap(bounds.width() + 4 * blur, bounds.height() + 4 * blur)
    with smooth_painter(pixmap) as painter:
        painter.translate(bounds.width() / 2 + 2 * blur, bounds.height() / 2 + 2 * blur)
        painter.rotate(look.angle)
        for layer in range(1, SHADOW_LAYERS + 1):
            reach = blur * layer / SHADOW_LAYERS
            shadow = inset(face, -reach).translated(-blur * 0.25, blur * 0.6)
            fill(painter, shadow, look.height * CARD_CORNER + reach, theme.translucent(SHADOW, 34))
        draw_card(painter, face, card, look.largest, look.face)
        if look.dimmed:
            fill(painter, face, look.height * CARD_CORNER, theme.translucent(theme.GROUND, 40))
    return pixmap


@on_a_pixmap
def shoe_picture(painter: QPainter, rect: QRectF, shoe: ShoeState, largest: int) -> None:
    """Draw the shoe from above. The cards run out towards its mouth, with the cut card among them."""
    side = rect.width()
    box = centred_on(QPointF(), side * 0.6, side * 0.84)
    well = inset(box, side * 0.065)
    front = QRectF(well.left(), well.bottom() - side * 0.4, well.width(), side * 0.4)
    per_card = (front.top() - well.top()) / shoe.size
    painter.translate(side / 2, side / 2)
    painter.rotate(SHOE_ANGLE)
    fill(painter, box.translated(side * 0.01, side * 0.025), side * 0.07, SHADOW)
    sheen = QLinearGradient(box.topLeft(), box.bottomRight())
    sheen.setStops([(0, PLASTIC_LIGHT), (1, PLASTIC)])
    fill(painter, box, side * 0.07, sheen)
    fill(painter, well, side * 0.02, PLASTIC)
    left = per_card * (shoe.size - shoe.dealt)
    _draw_edges(painter, QRectF(well.left() + 2, front.top() - left, well.width() - 4, left), side / 42)
    if shoe.cut_at is not None and not shoe.is_cut:
        level = front.top() - per_card * (shoe.cut_at - shoe.dealt)
        fill(painter, QRectF(well.left() - 2, level - side / 70, well.width() + 4, side / 35), 1, CUT_CARD)
    painter.setClipRect(front)
    card = QRectF(front.left(), front.top(), front.width(), front.width() / CARD_ASPECT)
    draw_card(painter, card, None, largest)


@on_a_pixmap
def tray_picture(painter: QPainter, rect: QRectF, filled: float, largest: int) -> None:
    """Draw a tray of clear plastic, with the played cards face down on a pile that rises with them."""
    wall, sheen = rect.width() * 0.06, QLinearGradient(rect.topLeft(), rect.bottomRight())
    fill(painter, rect, wall * 2, theme.translucent(theme.GROUND, 60))
    sheen.setStops([(at, QColor(255, 255, 255, alpha)) for at, alpha in ((0, 120), (0.5, 40), (1, 80))])
    painter.setPen(QPen(sheen, wall * 0.7))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.drawRoundedRect(inset(rect, wall / 2), wall * 1.5, wall * 1.5)
    if filled:
        width, foot = rect.width() * 0.64, rect.height() * 0.92
        height = width / CARD_ASPECT
        pile = max(2, filled * (rect.height() * 0.88 - height))
        top = QRectF((rect.width() - width) / 2, foot - pile - height, width, height)
        _draw_edges(painter, QRectF(top.left(), top.bottom() - 4, width, pile + 4), rect.height() / 48)
        draw_card(painter, top, None, largest)
    else:
        mark = centred_on(rect.center(), rect.width() * 0.56, rect.width() * 0.56 / CARD_ASPECT)
        outline(painter, mark, wall, theme.translucent(theme.PALE_GOLD, 90), 1.2)
        across, down = QPointF(wall * 1.6, 0), QPointF(0, wall * 2.4)
        painter.drawPolygon([rect.center() + corner for corner in (across, down, -across, -down)])


@on_a_pixmap
def chip_tray_picture(painter: QPainter, rect: QRectF) -> None:
    """The dealer's chips stand on edge in their grooves."""
    wall = rect.height() * 0.09
    well, sheen = inset(rect, wall), QLinearGradient(rect.topLeft(), rect.bottomLeft())
    sheen.setStops([(0, PLASTIC), (1, PLASTIC_LIGHT.darker(140))])
    width = well.width() / len(DEALERS_CHIPS)
    fill(painter, rect, wall * 1.6, sheen)
    for place, (amount, count) in enumerate(DEALERS_CHIPS):
        groove = inset(QRectF(well.left() + place * width, well.top(), width, well.height()), wall / 4, 0)
        fill(painter, groove, wall / 2, theme.GROUND)
        groove.setTop(groove.bottom() - groove.height() * count / CHIPS_IN_A_GROOVE)
        draw_chip_edges(painter, inset(groove, 1), amount, count)


def cut_card_picture(height: float) -> QPixmap:
    pixmap = blank_pixmap(height * 1.1, height * 0.9)
    with smooth_painter(pixmap) as painter:
        painter.translate(height * 0.55, height * 0.45)
        painter.rotate(-8)
        card = centred_on(QPointF(), height * 0.96, height * CARD_ASPECT)
        fill(painter, card.translated(0, 2), height * CARD_CORNER, SHADOW)
        fill(painter, card, height * CARD_CORNER, CUT_CARD)
        words = on_two_lines(tr("Last round"))
        write(painter, inset(card, 2), words, theme.font(height * 0.19, bold=True), theme.GROUND)
    return pixmap


def stack_picture(width: float, chips: int, rise: float, like: int = 0) -> QPixmap:
    """The middle of the picture is the middle of the stack's footprint."""
    reach = width * CHIP_SLANT / 2 + max(rise, width * 0.1) + 2
    pixmap = blank_pixmap(width * 1.2, 2 * reach)
    with smooth_painter(pixmap) as painter:
        draw_stack(painter, QPointF(width * 0.6, reach), width, chips, rise, like)
    return pixmap


def insurance_picture(width: float, chips: int, rise: float) -> QPixmap:
    """Draw a stack with the Insure button's shield, so that it is not taken for winnings."""
    pixmap = stack_picture(width, chips, rise)
    middle = QRectF(QPointF(), pixmap.deviceIndependentSize()).center()
    disc = centred_on(middle + QPointF(0.26, -0.02) * width, width * 0.56, width * 0.56)
    with smooth_painter(pixmap) as painter:
        fill(painter, disc, disc.height() / 2, theme.MOVE_COLOURS[Move.DOUBLE])
        outline(painter, disc, disc.height() / 2, theme.TEXT, 1.2)
        draw_icon(painter, Icon.SHIELD, inset(disc, -width * 0.14), theme.TEXT)
    return pixmap


chip_picture = on_a_pixmap(draw_chip)


@on_a_pixmap
def circle_picture(painter: QPainter, rect: QRectF, colour: QColor, line: float) -> None:
    painter.setPen(QPen(colour, line))
    painter.setBrush(theme.translucent(theme.GROUND, 45))
    painter.drawEllipse(inset(rect, line))


@on_a_pixmap
def frame_picture(painter: QPainter, rect: QRectF, colour: QColor) -> None:
    """Draw the frame round split hands that share one circle."""
    fill(painter, rect, FRAME_CORNER, theme.translucent(theme.GROUND, 60))
    outline(painter, rect, FRAME_CORNER, colour, 1.3)


def confetti_picture(length: float, colour: QColor, angle: float) -> QPixmap:
    pixmap = blank_pixmap(length * 1.2, length * 1.2)
    with smooth_painter(pixmap) as painter:
        painter.translate(length * 0.6, length * 0.6)
        painter.rotate(angle)
        fill(painter, centred_on(QPointF(), length, length * 0.45), 1, colour)
    return pixmap


def _draw_edges(painter: QPainter, rect: QRectF, pitch: float) -> None:
    painter.fillRect(rect, PAPER)
    for line in range(1, ceil(rect.height() / pitch)):
        painter.fillRect(
            QRectF(rect.left(), rect.bottom() - line * pitch, rect.width(), pitch * 0.3), PAPER_LINE
        )
