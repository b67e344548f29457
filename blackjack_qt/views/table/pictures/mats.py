"""The frame, in their player's colour, round split hands that share one circle."""

from functools import partial, reduce

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QColor, QPixmap

from blackjack_qt.views import theme
from blackjack_qt.views.painting import blank_pixmap, dashed, fill, inset, outline, smooth_painter
from blackjack_qt.views.table.felt.sprites import Layer, Sprite
from blackjack_qt.views.table.layout.seating import SeatPlace
from blackjack_qt.views.widgets.icons import Icon, draw_icon

CORNER, WIDEST_MARGIN = 8, 9


def mat_sprite(seat: SeatPlace, active: int | None, colour: QColor) -> Sprite:
    """The active hand's badge, which its question joins, stays outside."""
    things = [hand.bounds for index, hand in enumerate(seat.hands) if index != active]
    if active is not None:
        hand = seat.hands[active]
        things += [hand.gap] if hand.gap else hand.cards
    rect = reduce(QRectF.united, things)
    ends = 4 if any(hand.small_faces for hand in seat.hands) else 7  # full faces are tilted
    rect = inset(rect, -min(WIDEST_MARGIN, (seat.cell.width() - rect.width()) / 2 - 1), -ends)
    if seat.plate.top() < seat.spots[0].bottom():  # up the side, it lines up with the name plate
        rect = rect.united(QRectF(seat.plate.left(), rect.top(), seat.plate.width(), rect.height()))
    gaps = tuple(hand.gap.translated(-rect.topLeft()) for hand in seat.hands if hand.gap)
    picture = partial(mat_picture, rect.size(), colour, gaps)
    return Sprite(picture, rect.center(), Layer.CLOTH, size=rect.width())


def mat_picture(size: QSizeF, colour: QColor, gaps: tuple[QRectF, ...]) -> QPixmap:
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
