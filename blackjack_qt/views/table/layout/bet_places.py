"""Finds the places of the spots, side bets, buttons and rack before the deal."""

from collections.abc import Iterator, Sequence
from functools import reduce
from math import floor

from PySide6.QtCore import QPointF, QRectF, QSizeF

from blackjack_qt.views.painting import centred_on, inset
from blackjack_qt.views.table.layout.fans import place_dealer
from blackjack_qt.views.table.layout.places import (
    NARROWEST_SPOT,
    USUAL_SPOT,
    Places,
    SeatPlace,
    empty_seats,
    lone_scale,
    spot_in,
)
from blackjack_qt.views.table.layout.shape import EDGE, TableShape
from blackjack_qt.views.table.layout.spots import CIRCLE_ASPECT, SideCircle, Spot
from blackjack_qt.views.theme import SMALLEST_TARGET

FLANKED_SPOT = 1.4
"""A spot between two large side bets is so many times as wide as its circle."""

# In card widths:
ACTIONS_WIDTH, ACTIONS_HEIGHT, OFFER_HEIGHT = 3.5, 0.5, 2.2
SIDE_CIRCLE_HEIGHT, LONE_SIDE_CIRCLE_HEIGHT = 0.48, 0.62

# In pixels, since text and fingers do not shrink with the table:
LOWEST_RACK, NARROWEST_ACTIONS, NARROWEST_SIDE_LABEL = 62, 310, 116


def place_bets(shape: TableShape, seats: int, chosen: int | None, side_bets: int = 0) -> Places:
    """Lay out the table before the deal. The seats slide straight up together to let the rack in."""
    plan = shape.arrangement
    height = max(LOWEST_RACK, plan.rack_height * shape.scale)
    rack = QRectF(EDGE, shape.height - height - 2, shape.width - 2 * EDGE, height)
    empty = list(empty_seats(shape, seats))
    lift = max(place.plate.bottom() for place in empty) - rack.top() + 2 * shape.gap
    narrowest, scale = min(place.cell.width() for place in empty), shape.scale * lone_scale(shape, seats)
    usual = min(plan.betting_spot * scale, narrowest / USUAL_SPOT)
    largest, places = min(plan.chosen_spot * scale, narrowest / NARROWEST_SPOT), []
    if seats > 1 and side_bets:  # their row takes some of the chosen spot's height
        largest = max(usual, largest - _target(shape, SIDE_CIRCLE_HEIGHT) - shape.gap)
    for seat, (cell, plate, *_) in enumerate(empty):
        tall = largest if seat == chosen else usual
        spot = spot_in(cell, plate.top() - lift - shape.gap, tall)
        if seats == 1 and side_bets:  # they lie close on both sides
            spot = Spot(centred_on(spot.room.center(), spot.circle.width() * FLANKED_SPOT, tall))
        places.append(SeatPlace(cell, plate.translated(0, -lift), (spot,)))
    spots = [place.spots[0].room for place in places]
    own = spots[chosen or 0]
    face = places[chosen or 0].plate.bottom() - SMALLEST_TARGET - 1  # a button covers the plate's face
    if seats == 1:
        circles = tuple(_beside_a_lone_spot(shape, places[0].spots[0], min(own.bottom(), face), side_bets))
    else:
        circles = tuple(_above_a_spot(shape, spots, own, face - SMALLEST_TARGET, side_bets))
    side_rooms = [rect for each in circles for rect in each]
    taken, row = [*spots, *side_rooms], reduce(QRectF.united, side_rooms, QRectF())
    size = QSizeF(max(NARROWEST_ACTIONS, ACTIONS_WIDTH * shape.scale), _target(shape, ACTIONS_HEIGHT))
    dealer, offer = place_dealer(shape.dealer, 0), _offer(shape, taken)
    actions = _clear_of_the_corners(shape, _above(shape, taken, own, size), taken, row)
    return Places(
        dealer, tuple(places), offer, rack=rack, actions=actions, side_circles=circles, side_bets=row
    )


def _clear_of_the_corners(shape: TableShape, actions: QRectF, taken: Sequence[QRectF], row: QRectF) -> QRectF:
    """Buttons that would reach the shoe or the tray go beside the row of side bets, if that is free."""
    beside = (
        QRectF(QPointF(left, row.top()), actions.size())
        for left in (row.left() - shape.gap - actions.width(), row.right() + shape.gap)
    )
    for room in (actions, *beside) if row.isValid() else ():
        if shape.rect.contains(room) and not any(map(room.intersects, (*taken, shape.shoe, shape.tray))):
            return room
    return actions


def _target(shape: TableShape, card_widths: float) -> int:
    return max(SMALLEST_TARGET, round(card_widths * shape.scale))


def _beside_a_lone_spot(shape: TableShape, spot: Spot, bottom: float, count: int) -> Iterator[SideCircle]:
    """Put the side bets to the left and the right in turn, each above its label."""
    height, label_height = _target(shape, LONE_SIDE_CIRCLE_HEIGHT), _target(shape, SIDE_CIRCLE_HEIGHT)
    width = max(NARROWEST_SIDE_LABEL, height * CIRCLE_ASPECT)
    for further, side in (divmod(number, 2) for number in range(count)):
        reach = spot.circle.width() / 2 + (further + 0.5) * (width + shape.gap)
        left = spot.room.center().x() + (reach if side else -reach) - width / 2
        label = QRectF(left, floor(bottom) - label_height, width, label_height)
        centre = QPointF(label.center().x(), label.top() - height / 2)
        yield SideCircle(centred_on(centre, height * CIRCLE_ASPECT, height), label)


def _above_a_spot(
    shape: TableShape, spots: Sequence[QRectF], own: QRectF, lowest: float, count: int
) -> Iterator[SideCircle]:
    """Among several seats there is no room beside a spot, so its side bets lie in a row above it."""
    height = _target(shape, SIDE_CIRCLE_HEIGHT)
    circle = round(height * CIRCLE_ASPECT)
    label = max(NARROWEST_SIDE_LABEL, round(circle * 1.45))
    row = _above(shape, spots, own, QSizeF(count * (circle + label + shape.gap) - shape.gap, height))
    row.moveBottom(min(row.bottom(), lowest))
    for number in range(count):
        left = round(row.left() + number * (circle + label + shape.gap))
        at_circle, at_label = (left, left + circle) if number % 2 else (left + label, left)
        yield SideCircle(
            QRectF(at_circle, row.top(), circle, height), QRectF(at_label, row.top(), label, height)
        )


def _offer(shape: TableShape, spots: Sequence[QRectF]) -> QRectF:
    """Return the room between the tray and the shoe or, if there is height enough, the band below them."""

    def down_to_the_spots(column: QRectF, top: float) -> QRectF:
        room = QRectF(column.left(), top, column.width(), shape.height)
        room.setBottom(min(spot.top() for spot in spots if spot.intersects(room)) - shape.gap)
        return room

    below = down_to_the_spots(inset(shape.band, shape.rail, 0), shape.shoe.bottom())
    if below.height() > OFFER_HEIGHT * shape.scale:
        return below
    return down_to_the_spots(shape.dealer, 2 * shape.gap)


def _above(shape: TableShape, spots: Sequence[QRectF], chosen: QRectF, size: QSizeF) -> QRectF:
    """Return the room just above the chosen spot, and above any neighbour that lies higher on the curve."""
    room = centred_on(chosen.center(), size.width(), size.height())
    margin = shape.arrangement.seat_margin * shape.scale + shape.gap
    room.moveLeft(max(margin, min(room.left(), shape.width - margin - room.width())))
    for spot in sorted(spots, key=QRectF.top, reverse=True):
        if spot is chosen or spot.intersects(room):
            room.moveBottom(min(room.bottom(), spot.top() - shape.gap))
    return room
