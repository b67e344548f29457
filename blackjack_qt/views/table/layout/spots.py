"""What lies where in the room for one bet."""

from math import inf
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF

from blackjack_qt.views.art import CHIP_SLANT
from blackjack_qt.views.painting import centred_on
from blackjack_qt.views.table.layout.fans import SMALLEST_BADGE

CIRCLE_ASPECT = 1.6
"""A circle is seen at a slant."""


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


class Spot(NamedTuple):
    """The circle, the chips and the amount of one bet."""

    room: QRectF
    is_wide: bool = False
    """With the amount beside the circle, and not under it."""
    has_two_stacks: bool = False
    is_offered: bool = False
    """Before the deal, when there are no cards above it."""
    narrowest: float = inf
    """The width of the table's narrowest spot, so that the chips of every seat match."""

    @property
    def circle(self) -> QRectF:
        """It widens to hold a second stack."""
        plain = self._plain_circle
        if not self.has_two_stacks:
            return plain
        return centred_on(plain.center(), min(self._own_room.width(), 2.7 * self._chip), plain.height())

    @property
    def bet(self) -> Stack:
        if self.is_offered:
            circle = self.circle
            base = circle.center() - QPointF(0, circle.height() * 0.03)
            return Stack(base, circle.width() * 0.52, circle.height() * 0.47)
        return self._stack(-0.55 if self.has_two_stacks else 0)

    @property
    def second_stack(self) -> Stack:
        """The winnings or the insurance. Insurance that is lost has gone before a hand can win."""
        return self._stack(0.55 if self.has_two_stacks else 0)

    def amount(self, is_large: bool = False) -> QRectF:
        if not self.is_wide:
            return _foot_of(self.room)
        height = max(SMALLEST_BADGE + 1, self.room.height() * (0.74 if is_large else 0.42))
        left = self.circle.right() + height * 0.2
        return QRectF(
            left, self.circle.center().y() - height / 2, min(9 * height, self.room.right() - left), height
        )

    @property
    def _own_room(self) -> QRectF:
        """As much of the room as the circle and the chips may take."""
        return centred_on(self.room.center(), min(self.room.width(), self.narrowest), self.room.height())

    @property
    def _plain_circle(self) -> QRectF:
        if not self.is_wide:
            return circle_in(self._own_room, self.is_offered)
        height = self.room.height() * 0.74
        centre = QPointF(self.room.center().x(), self.room.bottom() - self.room.height() * 0.44)
        return centred_on(centre, height * CIRCLE_ASPECT, height)

    @property
    def _chip(self) -> float:
        """A chip's width."""
        return min(
            self._plain_circle.width() * 0.6, self._own_room.width() * (0.4 if self.has_two_stacks else 1)
        )

    def _stack(self, across: float) -> Stack:
        """So many chips' widths from the middle."""
        circle, width = self.circle, self._chip
        base = circle.center() + QPointF(across * width, circle.height() * 0.06)
        ceiling = self.room.top() + self.room.height() * 0.06
        return Stack(base, width, base.y() - ceiling - width * CHIP_SLANT / 2)


def has_room_beside(room: QRectF, letters: int) -> bool:
    """For an amount of that length, beside a circle with two stacks in it."""
    return room.width() / room.height() > 5.2 + 0.22 * max(0, letters - 4)


def circle_in(room: QRectF, is_offered: bool = False) -> QRectF:
    """A circle with its amount at its foot. Before the deal, the amount lies across its line."""
    bottom = _foot_of(room).top() + (room.height() * 0.13 - 5 if is_offered else 0)
    height = min((bottom - room.top()) * 0.98, room.width() * 0.56)
    return QRectF(
        room.center().x() - height * CIRCLE_ASPECT / 2, bottom - height, height * CIRCLE_ASPECT, height
    )


def _foot_of(room: QRectF) -> QRectF:
    height = max(SMALLEST_BADGE + 1, 6 + room.height() * 0.27)
    return QRectF(
        room.left(), room.bottom() - height - (2 if room.height() > 44 else 0), room.width(), height
    )
