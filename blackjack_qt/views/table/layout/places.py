"""Finds the place of every seat, and of every hand during a round.

A seat's place depends only on how many seats there are. Its cards may borrow room, but it never moves aside.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import reduce
from math import floor
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF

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
from blackjack_qt.views.table.layout.shape import TableShape
from blackjack_qt.views.table.layout.spots import SideCircle, Spot

CARDS_ACROSS_A_SEAT = 2.15
"""A waiting hand's cards are so narrow that its neighbours have some room to borrow."""
MOST_BORROWED = 0.22
"""A seat's cards reach past its sides by at most this share of its width, and so stay plainly its own."""
PLATE_ASPECT, LONE_PLATE = 2.3, 1.6
NARROWEST_SPOT, USUAL_SPOT, WIDEST_SPOT = 1.1, 1.5, 2.6
"""These are widths of a spot, in its own heights. A seat too narrow for the usual one has a lower spot."""
SIDE_SEAT_SHARE = 0.45
"""The seats up the sides take this share of the height below the band."""

# In card widths:
SPEECH_WIDTHS = (4.0, 5.0)

# In pixels, since text and fingers do not shrink with the table:
LOWEST_PLATE, NARROWEST_PLATE, LOWEST_SPOT, NARROWEST_SPEECH = 36, 150, 40, 330
LOWEST_METER, METER_GAP = 21, 2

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
    side_bets: QRectF = field(default_factory=QRectF)
    """This rectangle holds the chosen seat's side circles and their labels."""


def place_round(
    shape: TableShape, dealer: int, seats: Seats, active: tuple[int, int] | None, has_meters: bool = False
) -> Places:
    """Lay out the table during a round, given the number of the dealer's cards and each seat's hands."""
    places = list(empty_seats(shape, len(seats), has_meters))
    if len(seats) == len(seats[0]) == 1:
        places = [_with_lone_hand(shape, places[0], seats[0][0])]
    else:
        places = _with_all_hands(shape, places, seats, active)
    above = _above_the_hands(shape, places)
    headline = centred_on(above.center(), above.width(), shape.band.height())
    speech = _beside_a_lone_hand(shape, places) or above
    return Places(place_dealer(shape.dealer, dealer), tuple(places), speech, headline)


def lone_scale(shape: TableShape, seats: int) -> float:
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


def empty_seats(shape: TableShape, seats: int, has_meters: bool = False) -> Iterator[SeatPlace]:
    cells, (wide, tall) = _cells(shape, seats), shape.arrangement.plate
    wanted = max(NARROWEST_PLATE, wide * shape.scale) * (LONE_PLATE if seats == 1 else 1)
    narrowest = min(cell.width() for cell in cells)
    width = min(wanted, narrowest - shape.gap)
    height = max(LOWEST_PLATE, floor(min(tall * shape.scale, width / PLATE_ASPECT)))
    spot = shape.arrangement.spot_height * shape.scale * lone_scale(shape, seats)
    spot = min(spot, narrowest / USUAL_SPOT, max(cell.height() for cell in cells) / 4)
    for cell in cells:
        plate = QRectF(cell.center().x() - width / 2, cell.bottom() - height, width, height)
        if has_meters:
            plate.translate(0, -_meter_height(plate) - METER_GAP)
        yield SeatPlace(cell, plate, (spot_in(cell, plate.top() - shape.gap / 2, spot),))


def spot_in(column: QRectF, bottom: float, height: float) -> Spot:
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
    return shape.arrangement.card * shape.scale * lone_scale(shape, len(seats))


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
    return seat._replace(spots=tuple(spot_in(column, spot.bottom(), spot.height()) for column in columns))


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
