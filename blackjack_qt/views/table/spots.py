"""What lies where in the room for one bet."""

from math import copysign
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF

from blackjack_qt.views.art import CHIP_SLANT
from blackjack_qt.views.painting import centred_on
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


def profit_foot_of(spot: QRectF) -> QRectF:
    """A result is worth more room than a bet, and takes the gap above the name plate."""
    return foot_of(spot).adjusted(0, -spot.height() * 0.06, 0, 1)


class Stack(NamedTuple):
    """Where some chips stand."""

    base: QPointF
    """The middle of their footprint."""
    width: float
    rise: float
    """How far the top chip may be above the cloth."""

    @property
    def bounds(self) -> QRectF:
        footprint = centred_on(self.base, self.width, self.width * CHIP_SLANT)
        return footprint.adjusted(0, -self.rise, 0, 0)


def offered_stack(spot: QRectF) -> Stack:
    """Before the deal, when there are no cards above it."""
    circle = circle_in(spot)
    return Stack(_middle_of(circle), circle.width() * 0.6, circle.height() * 0.62)


def bet_stack(spot: QRectF, beside: Stack | None = None) -> Stack:
    """In the middle of its circle, unless it must make way for the winnings or the insurance."""
    circle = circle_in(spot)
    base, width = _middle_of(circle), min(circle.width() * 0.56, spot.width() / 2)
    if beside and abs(offset := beside.base.x() - base.x()) < (apart := (width + beside.width) / 2):
        base.setX(beside.base.x() - copysign(apart, offset))
    return Stack(base, width, base.y() - spot.top() - width * CHIP_SLANT / 2)


def winnings_stack(spot: QRectF) -> Stack:
    bet = bet_stack(spot)
    right = min(circle_in(spot).width() * 0.82, (spot.width() - bet.width) / 2)
    return bet._replace(base=bet.base + QPointF(right, 0))


def insurance_stack(spot: QRectF) -> Stack:
    """To the left of the circle."""
    bet = bet_stack(spot)
    width = bet.width * 0.72
    across = max(circle_in(spot).left() - width * 0.62, spot.left() + width / 2)
    return Stack(QPointF(across, bet.base.y()), width, min(width * 0.3, bet.rise))


def insurance_word(spot: QRectF, left: float, beside: Stack | None) -> QRectF:
    """The room between the seat's left edge and its chips."""
    circle, height = circle_in(spot), max(SMALLEST_BADGE + 1, spot.height() * 0.34)
    right = (beside.bounds if beside else circle).left() - 6
    return QRectF(left, circle.center().y() - height / 2, max(0, right - left), height)


def _middle_of(circle: QRectF) -> QPointF:
    return circle.center() + QPointF(0, circle.height() * 0.06)
