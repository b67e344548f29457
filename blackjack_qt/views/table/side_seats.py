"""The seats up the sides of an upright table, where width is cheap and height is dear."""

from collections.abc import Sequence
from dataclasses import replace

from PySide6.QtCore import QPointF, QRectF

from blackjack_qt.views.painting import LEFT, RIGHT, centred_on, inset
from blackjack_qt.views.table.fans import (
    CardSizes,
    HandPlace,
    HandShape,
    place_hands,
    place_in_a_row,
    place_without_badge,
)
from blackjack_qt.views.table.seating import SeatPlace
from blackjack_qt.views.table.shape import TableShape

GAP, SPOT_WIDTH = 6, 112


def is_side_seat(shape: TableShape, cell: QRectF) -> bool:
    return shape.is_upright and cell.bottom() < shape.height * 0.8 and cell.width() > 200 * shape.scale


def side_seat(
    shape: TableShape, empty: SeatPlace, hands: Sequence[HandShape], active: int | None, sizes: CardSizes
) -> SeatPlace:
    """The name plate is under the cards, and the bet on its inner side."""
    cell, is_left = empty.cell, empty.cell.center().x() < shape.width / 2
    spot = QRectF(0, empty.plate.top(), SPOT_WIDTH * shape.scale, empty.plate.height() + GAP)
    taken = spot.width() + GAP
    spare = max(0, cell.width() - empty.plate.width() - taken)
    under = inset(cell, spare / 2, 0)
    if len(hands) == 1:  # at the table's edge, so that it stays still as its turn comes and goes
        under.translate(-spare / 2 if is_left else spare / 2, 0)
    spot.moveLeft(under.right() - spot.width() if is_left else under.left())
    column = under.adjusted(0, 0, -taken, 0) if is_left else under.adjusted(taken, 0, 0, 0)
    middle = QPointF(column.center().x(), empty.plate.center().y())
    plate = centred_on(middle, min(empty.plate.width(), column.width()), empty.plate.height())
    area = cell if len(hands) > 1 else column
    area = QRectF(area.topLeft(), QPointF(area.right(), plate.top() - GAP))
    if len(hands) == 1:
        spot.setTop(spot.bottom() - empty.spots[0].height())
    if active is not None:
        return SeatPlace(cell, plate, (spot,), place_hands(area, hands, active, sizes))
    if len(hands) > 1:
        return SeatPlace(cell, plate, (spot,), place_in_a_row(area, hands, sizes))
    hand = place_without_badge(inset(area, GAP, 0), hands[0], sizes)
    return SeatPlace(cell, plate, (spot,), (_with_badge_at_its_shoulder(shape, hand, spot),))


def _with_badge_at_its_shoulder(shape: TableShape, hand: HandPlace, spot: QRectF) -> HandPlace:
    if not hand.cards:
        return hand
    height = 28 * shape.scale
    badge = QRectF(spot.left(), min(hand.cards[0].top(), spot.top() - GAP - height), spot.width(), height)
    if spot.left() > hand.cell.left():
        badge.setLeft(hand.cards[-1].right() + GAP)
        return replace(hand, badge=badge, badge_align=LEFT)
    badge.setRight(hand.cards[0].left() - GAP)
    return replace(hand, badge=badge, badge_align=RIGHT)
