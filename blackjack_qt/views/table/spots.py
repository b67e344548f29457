"""What lies where in the room for one bet."""

from PySide6.QtCore import QPointF, QRectF

from blackjack_qt.views.table.fans import SMALLEST_BADGE


def foot_of(spot: QRectF) -> QRectF:
    """For the amount, where it goes under the chips."""
    height = max(SMALLEST_BADGE + 1, 7 + spot.height() * 0.23)
    return QRectF(spot.left(), spot.bottom() - height + 1, spot.width(), height)


def circle_in(spot: QRectF) -> QRectF:
    """The betting circle, seen at a slant. The amount at its foot covers some of its line, and no chip."""
    foot = foot_of(spot).top()
    height = min((foot - spot.top()) * 1.04, spot.width() * 0.58)
    return QRectF(spot.center().x() - height * 0.8, foot - height * 0.86, height * 1.6, height)


def insurance_room(spot: QRectF) -> QRectF:
    right = circle_in(spot).left()
    return QRectF(
        QPointF(max(spot.left(), right - 3 * spot.height()), spot.top()), QPointF(right, spot.bottom())
    )
