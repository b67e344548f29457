"""The patch of cloth that ties split hands to the circle that they share."""

from functools import partial, reduce

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QColor, QLinearGradient, QPixmap

from blackjack_qt.views import theme
from blackjack_qt.views.painting import blank_pixmap, dashed, fill, inset, outline, smooth_painter
from blackjack_qt.views.table.seating import SeatPlace
from blackjack_qt.views.table.sprites import Layer, Sprite
from blackjack_qt.views.widgets.icons import Icon, draw_icon

CORNER, MARGIN, TIGHT_MARGIN = 8, 8, 4


def mat_sprite(seat: SeatPlace, active: int | None, colour: QColor) -> Sprite:
    """A line of their player's colour, or a shade where a line would cross the active hand's question."""
    if active is None or any(hand.is_dense for hand in seat.hands):
        rect = _round_the_waiting_hands(seat, active)
        gaps = tuple(hand.gap.translated(-rect.topLeft()) for hand in seat.hands if hand.gap)
        picture = partial(outlined_picture, rect.size(), colour, gaps)
    else:
        rect = _under_the_seat(seat)
        picture = partial(shade_picture, rect.size())
    return Sprite(picture, rect.center(), Layer.GLOW - 0.5, size=rect.width())


def shade_picture(size: QSizeF) -> QPixmap:
    """It fades out upwards, so that it has no edge to cross a question or a hint."""
    pixmap, shade = blank_pixmap(size.width(), size.height()), QLinearGradient(0, 0, 0, size.height() / 2)
    shade.setStops([(0, theme.translucent(theme.GROUND, 0)), (1, theme.translucent(theme.GROUND, 80))])
    with smooth_painter(pixmap) as painter:
        fill(painter, QRectF(QPointF(), size), 3 * CORNER, shade)
    return pixmap


def outlined_picture(size: QSizeF, colour: QColor, gaps: tuple[QRectF, ...]) -> QPixmap:
    """In a gap, an arrow points up at the hand that has stepped out of it."""
    pixmap, rect = blank_pixmap(size.width(), size.height()), QRectF(QPointF(), size)
    with smooth_painter(pixmap) as painter:
        fill(painter, rect, CORNER, theme.translucent(theme.GROUND, 60))
        outline(painter, rect, CORNER, colour, 1.3)
        for gap in gaps:
            dashed(painter, theme.translucent(colour, 190), theme.translucent(theme.GROUND, 0))
            painter.drawRoundedRect(inset(gap, 1), CORNER / 2, CORNER / 2)
            draw_icon(painter, Icon.UP, inset(gap, -gap.width() * 0.1), colour)
    return pixmap


def _round_the_waiting_hands(seat: SeatPlace, active: int | None) -> QRectF:
    rect = reduce(QRectF.united, (hand.gap or hand.bounds for hand in seat.hands))
    rect.setTop(min(hand.bounds.top() for index, hand in enumerate(seat.hands) if index != active))
    tilt = 0 if seat.hands[-1].small_faces else 2
    return inset(rect, -min(MARGIN, (seat.cell.width() - rect.width()) / 2 - 1), -TIGHT_MARGIN - tilt)


def _under_the_seat(seat: SeatPlace) -> QRectF:
    """With its bet, and with a name plate that lies beside that."""
    hands = (inset(hand.bounds, -MARGIN, 0).intersected(seat.cell) for hand in seat.hands)
    rect = reduce(QRectF.united, hands, seat.spots[0])
    return inset(rect.united(seat.plate), -TIGHT_MARGIN) if seat.plate.top() < rect.bottom() else rect
