"""Finds the place of every seat and hand, before the deal and during a round.

A seat's place depends only on how many seats there are. Its cards may borrow room, but it never moves aside.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import reduce
from math import floor
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSizeF

from blackjack_qt.views.painting import centred_on, inset
from blackjack_qt.views.table.layout.fans import (
    NARROWEST_FULL_FACE,
    SIDE_BADGE_WIDTH,
    HandPlace,
    HandShape,
    place_dealer,
    place_hands,
    place_with_badge_beside,
)
from blackjack_qt.views.table.layout.shape import EDGE, TableShape
from blackjack_qt.views.table.layout.spots import CIRCLE_ASPECT, SideCircle, Spot
from blackjack_qt.views.theme import SMALLEST_TARGET

CARDS_ACROSS_A_SEAT = 2.15
"""A waiting hand's cards are so narrow that its neighbours have some room to borrow."""
MOST_BORROWED = 0.22
"""A seat's cards reach past its sides by at most this share of its width, and so stay plainly its own."""
PLATE_ASPECT, LONE_PLATE = 2.3, 1.6
NARROWEST_SPOT, USUAL_SPOT, WIDEST_SPOT = 1.1, 1.5, 2.6
"""These are widths of a spot, in its own heights. A seat too narrow for the usual one has a lower spot."""
FLANKED_SPOT = 1.4
"""A spot between two large side bets is so many times as wide as its circle."""
SIDE_SEAT_SHARE = 0.45
"""The seats up the sides take this share of the height below the band."""

# In card widths:
ACTIONS_WIDTH, ACTIONS_HEIGHT, SPEECH_WIDTHS, OFFER_HEIGHT = 3.5, 0.5, (4.0, 5.0), 2.2
SIDE_CIRCLE_HEIGHT, LONE_SIDE_CIRCLE_HEIGHT = 0.48, 0.62

# In pixels, since text and fingers do not shrink with the table:
LOWEST_PLATE, NARROWEST_PLATE, LOWEST_SPOT, LOWEST_RACK = 36, 150, 40, 62
NARROWEST_ACTIONS, NARROWEST_SPEECH = 310, 330
LOWEST_METER, METER_GAP, NARROWEST_SIDE_LABEL = 21, 2, 116


Seats = Sequence[Sequence[HandShape]]


class SeatPlace(NamedTuple):
    """Where one seat's things lie. Split hands have a spot each or, if short of room, share one."""

    cell: QRectF
    plate: QRectF
    spots: tuple[Spot, ...] = ()
    hands: tuple[HandPlace, ...] = ()

    @property
    def meter(self) -> QRectF:
        """In the last round of a match, the player's chance of winning it lies just under their plate."""
        height = _meter_height(self.plate)
        return QRectF(self.plate.left(), self.plate.bottom() + METER_GAP, self.plate.width(), height)

    @property
    def hand_bounds(self) -> QRectF:
        return reduce(QRectF.united, (hand.cell for hand in self.hands))


@dataclass(frozen=True)
class Places:
    """Where everything that moves lies, in one state of the felt."""

    dealer: HandPlace
    seats: tuple[SeatPlace, ...]
    speech: QRectF
    """An offer, a question or a hint covers no card if it stays in here."""
    headline: QRectF = field(default_factory=QRectF)
    rack: QRectF = field(default_factory=QRectF)
    actions: QRectF = field(default_factory=QRectF)
    """The chosen seat's buttons lie here before the deal."""
    side_circles: tuple[SideCircle, ...] = ()

    @property
    def side_bets(self) -> QRectF:
        """This rectangle holds the chosen seat's side bets and their labels."""
        return _bounds(self.side_circles)


def place_round(
    shape: TableShape, dealer: int, seats: Seats, active: tuple[int, int] | None, has_meters: bool = False
) -> Places:
    """Lay out the table during a round, given the number of the dealer's cards and each seat's hands."""
    places = list(_empty_seats(shape, len(seats), has_meters))
    if len(seats) == len(seats[0]) == 1:
        places = [_with_lone_hand(shape, places[0], seats[0][0])]
    else:
        places = _with_all_hands(shape, places, seats, active)
    above = _above_the_hands(shape, places)
    headline = centred_on(above.center(), above.width(), shape.band.height())
    speech = _beside_a_lone_hand(shape, places) or above
    return Places(place_dealer(shape.dealer, dealer), tuple(places), speech, headline)


def place_bets(shape: TableShape, seats: int, chosen: int | None, side_bets: int = 0) -> Places:
    """Lay out the table before the deal. The seats slide straight up together to let the rack in."""
    plan = shape.arrangement
    height = max(LOWEST_RACK, plan.rack_height * shape.scale)
    rack = QRectF(EDGE, shape.height - height - 2, shape.width - 2 * EDGE, height)
    empty = list(_empty_seats(shape, seats))
    lift = max(place.plate.bottom() for place in empty) - rack.top() + 2 * shape.gap
    narrowest, scale = min(place.cell.width() for place in empty), shape.scale * _lone_scale(shape, seats)
    usual = min(plan.betting_spot * scale, narrowest / USUAL_SPOT)
    largest, places = min(plan.chosen_spot * scale, narrowest / NARROWEST_SPOT), []
    if seats > 1 and side_bets:  # their row takes some of the chosen spot's height
        largest = max(usual, largest - _target(shape, SIDE_CIRCLE_HEIGHT) - shape.gap)
    for seat, (cell, plate, *_) in enumerate(empty):
        tall = largest if seat == chosen else usual
        spot = _spot(cell, plate.top() - lift - shape.gap, tall)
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
    taken = [*spots, *(rect for each in circles for rect in each)]
    size = QSizeF(max(NARROWEST_ACTIONS, ACTIONS_WIDTH * shape.scale), _target(shape, ACTIONS_HEIGHT))
    dealer, offer = place_dealer(shape.dealer, 0), _offer(shape, taken)
    actions = _clear_of_the_corners(shape, _above(shape, taken, own, size), taken, circles)
    return Places(dealer, tuple(places), offer, rack=rack, actions=actions, side_circles=circles)


def _clear_of_the_corners(
    shape: TableShape, actions: QRectF, taken: Sequence[QRectF], circles: Sequence[SideCircle]
) -> QRectF:
    """Buttons that would reach the shoe or the tray go beside the side bets, if there is room there."""
    row = _bounds(circles)
    beside = (
        QRectF(QPointF(left, row.top()), actions.size())
        for left in (row.left() - shape.gap - actions.width(), row.right() + shape.gap)
    )
    for room in (actions, *beside) if circles else ():
        if shape.rect.contains(room) and not any(map(room.intersects, (*taken, shape.shoe, shape.tray))):
            return room
    return actions


def _bounds(circles: Sequence[SideCircle]) -> QRectF:
    return reduce(QRectF.united, (rect for each in circles for rect in each), QRectF())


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


def _lone_scale(shape: TableShape, seats: int) -> float:
    return shape.arrangement.lone_scale if seats == 1 else 1


def _cells(shape: TableShape, seats: int) -> list[QRectF]:
    """Share the felt below the band among the seats: down the left side, along the rail, up the right."""
    plan, top, sides = shape.arrangement, shape.band.bottom(), []
    margin = plan.seat_margin * shape.scale
    if seats > plan.seats_on_the_rail:
        left = QRectF(margin, top, plan.side_seat_width * shape.scale, (shape.height - top) * SIDE_SEAT_SHARE)
        sides = [left, left.translated(shape.width - 2 * margin - left.width(), 0)]
        top = left.bottom() + shape.gap
    count, room = seats - len(sides), shape.width - 2 * margin
    width = min(room / count, plan.seat_width * shape.scale) if count > 1 else room
    rail = []
    for seat in range(count):
        cell = QRectF(shape.width / 2 + (seat - count / 2) * width, top, width, 0)
        outer = shape.width / 2 + abs(cell.center().x() - shape.width / 2) + shape.rail
        cell.setBottom(shape.rail_at(outer) + shape.rail * 1.1)
        rail.append(cell)
    return [*sides[:1], *rail, *sides[1:]]


def _meter_height(plate: QRectF) -> int:
    return max(LOWEST_METER, floor(plate.height() * 0.6))


def _empty_seats(shape: TableShape, seats: int, has_meters: bool = False) -> Iterator[SeatPlace]:
    cells, (wide, tall) = _cells(shape, seats), shape.arrangement.plate
    wanted = max(NARROWEST_PLATE, wide * shape.scale) * (LONE_PLATE if seats == 1 else 1)
    narrowest = min(cell.width() for cell in cells)
    width = min(wanted, narrowest - shape.gap)
    height = max(LOWEST_PLATE, floor(min(tall * shape.scale, width / PLATE_ASPECT)))
    spot = shape.arrangement.spot_height * shape.scale * _lone_scale(shape, seats)
    spot = min(spot, narrowest / USUAL_SPOT, max(cell.height() for cell in cells) / 4)
    for cell in cells:
        plate = QRectF(cell.center().x() - width / 2, cell.bottom() - height, width, height)
        if has_meters:
            plate.translate(0, -_meter_height(plate) - METER_GAP)
        yield SeatPlace(cell, plate, (_spot(cell, plate.top() - shape.gap / 2, spot),))


def _spot(column: QRectF, bottom: float, height: float) -> Spot:
    height = max(LOWEST_SPOT, height)
    width = min(column.width(), WIDEST_SPOT * height)
    return Spot(QRectF(column.center().x() - width / 2, bottom - height, width, height))


def _with_lone_hand(shape: TableShape, seat: SeatPlace, hand: HandShape) -> SeatPlace:
    widest = shape.arrangement.lone_card * shape.scale
    if not shape.arrangement.has_badge_beside:
        return _with_hands(shape, seat, [hand], widest)
    place = place_with_badge_beside(
        _above_the_spot(shape, seat, seat.cell), hand, widest, SIDE_BADGE_WIDTH * widest
    )
    return seat._replace(hands=(place,))


def _with_all_hands(
    shape: TableShape, empty: Sequence[SeatPlace], seats: Seats, active: tuple[int, int] | None
) -> list[SeatPlace]:
    """Lay each seat's hands in its cell. The active seat, then each split one, takes what is left."""
    plan = shape.arrangement
    hands = [[hand._replace(may_draw=len(each) == 1) for hand in each] for each in seats]
    widths = [_waiting_card_width(shape, seats, place.cell) for place in empty]
    borrowers = [seat for seat, each in enumerate(seats) if len(each) > 1]
    if active:
        seat, hand = active
        hands[seat][hand] = hands[seat][hand]._replace(size=plan.active_scale, may_draw=True)
        widths[seat] = _widest_card(shape, seats)
        borrowers = [seat, *(other for other in borrowers if other != seat)]
    places = [_with_hands(shape, *each) for each in zip(empty, hands, widths, strict=True)]
    for seat in borrowers:
        room = _between_neighbours(shape, places, seat)
        places[seat] = _with_hands(shape, empty[seat], hands[seat], widths[seat], room)
    return places


def _waiting_card_width(shape: TableShape, seats: Seats, cell: QRectF) -> float:
    plan, width = shape.arrangement, cell.width() / CARDS_ACROSS_A_SEAT
    if any(len(hands) > 1 for hands in seats):
        width = min(width, max(width * plan.split_scale, NARROWEST_FULL_FACE))
    return min(width, _widest_card(shape, seats))


def _widest_card(shape: TableShape, seats: Seats) -> float:
    return shape.arrangement.card * shape.scale * _lone_scale(shape, len(seats))


def _with_hands(
    shape: TableShape, seat: SeatPlace, hands: Sequence[HandShape], widest: float, room: QRectF | None = None
) -> SeatPlace:
    area, middle = _above_the_spot(shape, seat, room or seat.cell), seat.cell.center().x()
    placed = place_hands([area, *_beside_the_band(shape, area, middle)], middle, hands, widest)
    return _with_spots(seat._replace(hands=placed))


def _above_the_spot(shape: TableShape, seat: SeatPlace, room: QRectF) -> QRectF:
    return QRectF(room.topLeft(), QPointF(room.right(), seat.spots[0].room.top() - shape.gap))


def _with_spots(seat: SeatPlace) -> SeatPlace:
    """Give each split hand a spot of its own, if they lie in one row and the seat is wide enough."""
    spot, count = seat.spots[0].room, len(seat.hands)
    pitch = min(seat.cell.width(), seat.hand_bounds.width()) / count
    is_one_row = len({hand.cell.bottom() for hand in seat.hands}) == 1
    if count == 1 or not is_one_row or pitch < NARROWEST_SPOT * spot.height():
        return seat
    first = QRectF(seat.cell.center().x() - pitch * count / 2, 0, pitch, 0)
    columns = (first.translated(hand * pitch, 0) for hand in range(count))
    return seat._replace(spots=tuple(_spot(column, spot.bottom(), spot.height()) for column in columns))


def _between_neighbours(shape: TableShape, places: Sequence[SeatPlace], seat: int) -> QRectF:
    """Widen a seat's cell up to its neighbours' hands, unless the curve lifts their spots in the way."""
    cell, margin = places[seat].cell, shape.arrangement.seat_margin * shape.scale
    own, reach = places[seat].hand_bounds, cell.width() * MOST_BORROWED
    left, right = max(margin, cell.left() - reach), min(shape.width - margin, cell.right() + reach)
    for other in places:
        if other is not places[seat] and other.cell.top() == cell.top():
            is_higher = other.spots[0].room.top() < own.bottom()
            taken = (
                other.hand_bounds.united(other.cell) if is_higher else inset(other.hand_bounds, -shape.gap, 0)
            )
            if other.cell.left() < cell.left():
                left = max(left, taken.right())
            else:
                right = min(right, taken.left())
    left, right = min(left, own.left()), max(right, own.right())
    return QRectF(left, cell.top(), right - left, cell.height())


def _beside_the_band(shape: TableShape, area: QRectF, middle: float) -> Iterator[QRectF]:
    """Yield the taller area of a seat that lies to one side of the band, if it has one."""
    top = max(shape.shoe.bottom(), shape.tray.bottom()) + shape.gap
    for left, right in ((0, shape.band.left()), (shape.band.right(), shape.width)):
        if left < middle < right:
            yield QRectF(
                QPointF(max(left, area.left()), top), QPointF(min(right, area.right()), area.bottom())
            )


def _above_the_hands(shape: TableShape, seats: Sequence[SeatPlace]) -> QRectF:
    """Return the band, made as tall as the hands below it allow."""
    room = shape.band.adjusted(0, 0, 0, shape.height)
    cells = (hand.cell for seat in seats for hand in seat.hands)
    tops = [cell.top() for cell in cells if inset(cell, 1).intersects(room)]
    room.setBottom(max(shape.band.bottom(), min(tops, default=0) - shape.gap))
    return room


def _beside_a_lone_hand(shape: TableShape, seats: Sequence[SeatPlace]) -> QRectF | None:
    hands = [hand.cell for seat in seats for hand in seat.hands]
    least, most = (width * shape.scale for width in SPEECH_WIDTHS)
    if len(hands) > 1 or hands[0].left() < max(NARROWEST_SPEECH, least):
        return None
    right = hands[0].left() - 2 * shape.gap
    return QRectF(
        QPointF(max(shape.rail, right - most), shape.lettering.bottom() + 4 * shape.gap),
        QPointF(right, hands[0].bottom()),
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
