"""The seats up the sides of an upright table, where width is cheap and height is dear."""

from collections.abc import Sequence
from dataclasses import replace

from PySide6.QtCore import QPointF, QRectF

from blackjack_qt.views.painting import LEFT, RIGHT, inset
from blackjack_qt.views.table.layout.fans import (
    CardSizes,
    HandPlace,
    HandShape,
    place_hands,
    place_in_a_row,
    place_without_badge,
)
from blackjack_qt.views.table.layout.seating import SeatPlace
from blackjack_qt.views.table.layout.shape import TableShape

GAP, SPOT_GAP, SPOT_WIDTH = 6, 12, 108


def is_side_seat(shape: TableShape, cell: QRectF) -> bool:
    return shape.is_upright and cell.bottom() < shape.height * 0.8 and cell.width() > 200 * shape.scale


def side_by_side(shape: TableShape, cell: QRectF, plate: QRectF, spot_height: float) -> SeatPlace:
    """The name plate at the table's edge, and the bet on its inner side."""
    spot = QRectF(0, plate.bottom() + GAP - spot_height, SPOT_WIDTH * shape.scale, spot_height)
    plate = QRectF(0, plate.top(), min(plate.width(), cell.width() - spot.width() - SPOT_GAP), plate.height())
    if cell.center().x() < shape.width / 2:
        plate.moveLeft(cell.left())
        spot.moveLeft(plate.right() + SPOT_GAP)
    else:
        plate.moveRight(cell.right())
        spot.moveRight(plate.left() - SPOT_GAP)
    return SeatPlace(cell, plate, (spot,), ())


def side_seat(
    shape: TableShape, empty: SeatPlace, hands: Sequence[HandShape], active: int | None, sizes: CardSizes
) -> SeatPlace:
    """One hand lies over the name plate. Several lie over the bet too, which is then lower."""
    cell, is_split = empty.cell, len(hands) > 1
    seat = side_by_side(
        shape, cell, empty.plate, empty.plate.height() + GAP if is_split else empty.spots[0].height()
    )
    column = seat.plate
    if is_split:  # waiting hands keep to their own side, clear of the seat opposite
        column = seat.plate.united(seat.spots[0]) if active is None else cell
    area = QRectF(QPointF(column.left(), cell.top()), QPointF(column.right(), seat.plate.top() - GAP))
    if is_split:  # room for the line round them
        area.adjust(GAP / 2, 0, -GAP / 2, -GAP)
    if active is not None and is_split:
        return replace(seat, hands=_with_question_above_the_frame(area, hands, active, sizes))
    if active is not None:
        return replace(seat, hands=place_hands(area, hands, active, sizes))
    if is_split:
        return replace(seat, hands=place_in_a_row(area, hands, sizes))
    hand = place_without_badge(inset(area, GAP, 0), hands[0], sizes)
    return replace(seat, hands=(_with_badge_over_its_bet(shape, hand, seat.spots[0]),))


def _with_question_above_the_frame(
    area: QRectF, hands: Sequence[HandShape], active: int, sizes: CardSizes
) -> tuple[HandPlace, ...]:
    """The hands that wait, with their badges, are no taller than the active one's cards."""
    lift, sizes = 2 * GAP, sizes._replace(usual=min(sizes.usual, area.height() * 0.48))
    placed = list(place_hands(area.adjusted(0, lift, 0, 0), hands, active, sizes))
    placed[active] = replace(placed[active], badge=placed[active].badge.translated(0, -lift))
    return tuple(placed)


def _with_badge_over_its_bet(shape: TableShape, hand: HandPlace, spot: QRectF) -> HandPlace:
    """Any higher, it would be nearer to the bet of the seat above."""
    if not hand.cards:
        return hand
    height = 28 * shape.scale
    badge = QRectF(spot.left(), spot.top() - GAP - height, spot.width(), height)
    if spot.left() > hand.cell.left():
        badge.setLeft(hand.cards[-1].right() + GAP)
        return replace(hand, badge=badge, badge_align=LEFT)
    badge.setRight(hand.cards[0].left() - GAP)
    return replace(hand, badge=badge, badge_align=RIGHT)
