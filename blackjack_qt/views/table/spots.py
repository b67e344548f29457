"""What lies where in the room for one bet."""

from enum import IntEnum
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF

from blackjack_qt.views.art import CHIP_SLANT
from blackjack_qt.views.painting import centred_on
from blackjack_qt.views.table.fans import SMALLEST_BADGE

CIRCLE_ASPECT = 1.6
"""A circle is seen at a slant."""
GAP = 5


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


class SpotWidth(IntEnum):
    """What there is room for beside a circle."""

    NARROW = 0
    """Nothing: the amount goes under it, and all the chips in it."""
    MEDIUM = 1
    """The amount on one side, and the insurance on the other."""
    WIDE = 2
    """The winnings too."""

    @classmethod
    def of(cls, room: QRectF, letters: int = 0) -> "SpotWidth":
        """`letters` is the length of the longest amount."""
        beside = (room.width() - _full_circle(room).width()) / 2 / room.height() - 0.11 * max(0, letters - 4)
        return cls.WIDE if beside > 2 else cls.MEDIUM if beside > 0.84 and room.height() > 44 else cls.NARROW


class Spot(NamedTuple):
    """The circle, the chips and the amount of one bet."""

    room: QRectF
    width: SpotWidth = SpotWidth.NARROW
    inward: int = 1
    """1 or -1: which way the middle of the table is. The rail may be close on the other side."""

    @property
    def circle(self) -> QRectF:
        return circle_in(self.room) if self.width is SpotWidth.NARROW else _full_circle(self.room)

    @property
    def offered(self) -> Stack:
        """Before the deal, when there are no cards above it."""
        return self._stack(0.6, 0)._replace(rise=self.circle.height() * 0.62)

    def bet(self, is_paid: bool = False, is_insured: bool = False) -> Stack:
        """In the middle of its circle, unless it must share that."""
        if (is_paid and self.width < SpotWidth.WIDE) or (is_insured and self.width is SpotWidth.NARROW):
            return self._stack(0.44, -0.23)
        return self._stack(0.6, 0)

    @property
    def winnings(self) -> Stack:
        return self._stack(0.6, 0.86) if self.width is SpotWidth.WIDE else self._stack(0.44, 0.23)

    @property
    def insurance(self) -> Stack:
        return self._stack(0.4, 0.23 if self.width is SpotWidth.NARROW else -0.76)

    def amount(self, is_paid: bool = False, is_large: bool = False) -> QRectF:
        if self.width is SpotWidth.NARROW:
            return _foot_of(self.room)
        chips = self.winnings.bounds if is_paid and self.width is SpotWidth.WIDE else self.circle
        height = max(
            SMALLEST_BADGE + 1, self.room.height() * (0.58 if is_large else 0.44 if is_paid else 0.37)
        )
        gap = height * 0.24
        width = min(
            9 * height,
            self.room.width() / 2
            - abs(chips.center().x() - self.room.center().x())
            - chips.width() / 2
            - gap,
        )
        across = self.inward * (chips.width() / 2 + gap + width / 2)
        return centred_on(QPointF(chips.center().x() + across, self.circle.center().y()), width, height)

    def _stack(self, width: float, across: float) -> Stack:
        """Both are shares of the circle's width."""
        circle = self.circle
        base = circle.center() + QPointF(self.inward * across * circle.width(), circle.height() * 0.06)
        width *= circle.width()
        return Stack(base, width, base.y() - self.room.top() - width * CHIP_SLANT / 2)


def circle_in(room: QRectF) -> QRectF:
    """A circle with its amount at its foot, which covers neither its line nor a chip."""
    foot = _foot_of(room).top()
    height = min((foot - room.top()) * 0.98, room.width() * 0.56)
    return QRectF(
        room.center().x() - height * CIRCLE_ASPECT / 2, foot - height, height * CIRCLE_ASPECT, height
    )


def _full_circle(room: QRectF) -> QRectF:
    height = room.height() * 0.74
    return centred_on(
        QPointF(room.center().x(), room.bottom() - GAP - height / 2), height * CIRCLE_ASPECT, height
    )


def _foot_of(room: QRectF) -> QRectF:
    height = max(SMALLEST_BADGE + 1, 8 + room.height() * 0.22)
    return QRectF(
        room.left(), room.bottom() - height - (2 if room.height() > 44 else 0), room.width(), height
    )
