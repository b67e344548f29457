"""Divides a betting spot among its circle, its chips, its amount and two side bets."""

from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF

from blackjack_qt.game.side_bets import SideBet
from blackjack_qt.views.art import CHIP_SLANT
from blackjack_qt.views.painting import centred_on, inset
from blackjack_qt.views.table.layout.fans import SMALLEST_BADGE

CIRCLE_ASPECT = 1.6
"""A circle is seen at a slant, and so is wider than it is tall."""
AMOUNT_SHARE, SIDE_BET_SHARE = 0.34, 0.2
"""The amount takes this share of a spot's height, and each side bet up to this share of its width."""


class Stack(NamedTuple):
    """Where some chips stand: the middle of their footprint, and how far above it they may rise."""

    base: QPointF
    width: float
    rise: float

    @property
    def bounds(self) -> QRectF:
        footprint = centred_on(self.base, self.width, self.width * CHIP_SLANT)
        return footprint.adjusted(0, -self.rise, 0, 0)


class SideCircle(NamedTuple):
    """A side bet of the chosen spot, large enough for a finger, and the label that opens its pay table."""

    room: QRectF
    label: QRectF

    @property
    def circle(self) -> QRectF:
        return centred_on(self.room.center(), self.room.width(), self.room.width() / CIRCLE_ASPECT)


class Spot(NamedTuple):
    """The room for one bet. Under its circle is its amount, with a side bet to the left and to the right."""

    room: QRectF

    @property
    def circle(self) -> QRectF:
        height = min(self.room.height() - self._foot.height(), self.room.width() * 0.9 / CIRCLE_ASPECT)
        centre = QPointF(self.room.center().x(), self._foot.top() - height / 2)
        return centred_on(centre, height * CIRCLE_ASPECT, height)

    @property
    def amount(self) -> QRectF:
        return inset(self._foot, self.side_bets[0].width(), 0)

    @property
    def side_bets(self) -> list[QRectF]:
        """The side bets' circles go to the left and the right in turn, and then above those."""
        foot = self._foot
        width = min(foot.width() * SIDE_BET_SHARE, foot.height() * CIRCLE_ASPECT)
        left = QRectF(foot.left(), foot.top(), width, width / CIRCLE_ASPECT)
        places = (divmod(number, 2) for number in range(len(SideBet)))
        return [left.translated(side * (foot.width() - width), -row * left.height()) for row, side in places]

    def stacks(self, count: int) -> list[Stack]:
        """Return the places of one stack, or of two side by side: a bet, and its winnings or insurance."""
        circle = self.circle
        width = min(circle.width() * 0.56, self.room.width() * 0.88 / count)
        middle = circle.center() + QPointF(0, circle.height() * 0.04)
        rise = middle.y() - self.room.top() - width * CHIP_SLANT / 2
        offsets = (1.1 * width * (place - (count - 1) / 2) for place in range(count))
        return [Stack(middle + QPointF(offset, 0), width, rise) for offset in offsets]

    @property
    def _foot(self) -> QRectF:
        height = max(SMALLEST_BADGE + 1, min(self.room.height(), self.room.width()) * AMOUNT_SHARE)
        return self.room.adjusted(0, self.room.height() - height, 0, 0)
