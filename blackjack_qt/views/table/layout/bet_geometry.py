"""Where things lie on the felt before the deal."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from PySide6.QtCore import QRectF

from blackjack_qt.views.painting import centred_on, inset
from blackjack_qt.views.table.layout.fans import place_dealer
from blackjack_qt.views.table.layout.geometry import Arrangement
from blackjack_qt.views.table.layout.seating import (
    BOTTOM_ROW,
    SeatPlace,
    cells_along_the_rail,
    cells_in_play,
    plates_in,
    tiers_for,
)
from blackjack_qt.views.table.layout.shape import TableShape
from blackjack_qt.views.table.layout.side_seats import side_by_side
from blackjack_qt.views.theme import SMALLEST_TARGET

CHOSEN_WEIGHT = 1.5
UPRIGHT_SPOT = 80


def arrange_bets(shape: TableShape, seats: int, chosen: int) -> Arrangement:
    """The chosen circle is the largest."""
    rack_height = max(62, (108 if shape.is_wide and shape.scale >= 1 else 96) * shape.scale)
    rack = QRectF(8, shape.height - rack_height - 2, shape.width - 16, rack_height)
    tiers = tiers_for(shape, seats)
    sides = list(_side_seats(shape, seats, chosen)) if tiers else []
    under_lettering = shape.lettering.bottom() - (0 if seats == 1 else 28 * shape.scale)  # it has moved up
    top = max((side.spots[0].bottom() for side in sides), default=under_lettering)
    places = [*sides[:tiers], *_along_the_rail(shape, seats, chosen, top, rack), *sides[tiers:]]
    spots = [place.spots[0] for place in places]
    dealer = place_dealer(shape.dealer, 0, shape.scale)
    actions = _actions(shape, spots, spots[chosen])
    if tiers > 1 and chosen in (1, seats - 2):  # above it, they could be taken for the upper seat's
        actions.moveTop(spots[chosen].bottom() + 8 * shape.scale)
    return Arrangement(dealer, tuple(places), _offer(shape, spots), rack, actions)


def _along_the_rail(shape: TableShape, seats: int, chosen: int, top: float, rack: QRectF) -> list[SeatPlace]:
    """A narrow seat widens when chosen, and so stays under the finger."""
    scale, tiers = shape.scale, tiers_for(shape, seats)
    foot = rack.top() - (28 if seats == 1 else 14) * scale - (shape.spare if seats <= BOTTOM_ROW else 0)
    is_tight = not tiers and shape.width / seats < 180 * scale
    weights = [CHOSEN_WEIGHT if is_tight and seat == chosen else 1 for seat in range(seats - 2 * tiers)]
    cells = cells_along_the_rail(shape, weights, top, foot)
    plates = plates_in(shape, cells, chosen - tiers)
    for plate in plates:  # in play it lies across the rail; here it would only graze it
        corners = plate.left() + plate.height() / 4, plate.right() - plate.height() / 4
        plate.moveBottom(min(plate.bottom(), min(map(shape.rail_at, corners)) - 8 * scale))
    headroom = 20 * scale + (0 if seats == 1 else _button_height(shape))
    rooms = [plate.top() - top - headroom for plate in plates]
    usual = min((UPRIGHT_SPOT if tiers else 96) * scale, min(rooms) * 0.8)
    largest = (164 if seats == 1 else 136) * scale + shape.spare / 2
    places, gap = [], (14 if seats == 1 else 6) * scale
    for seat, (cell, plate, room) in enumerate(zip(cells, plates, rooms, strict=True), start=tiers):
        height = min(max(52, min(largest, room) if seat == chosen else usual), cell.width() * 0.9)
        spot = QRectF(cell.left(), plate.top() - gap - height, cell.width(), height)
        places.append(SeatPlace(cell, plate, (spot,), ()))
    return places


def _side_seats(shape: TableShape, seats: int, chosen: int) -> Iterator[SeatPlace]:
    """They are where they will be during the round. The chosen circle grows inwards and upwards."""
    tiers, cells = tiers_for(shape, seats), cells_in_play(shape, [1] * seats, None)
    plates, growth = plates_in(shape, cells), 30 * shape.scale
    for seat in (*range(tiers), *range(seats - tiers, seats)):
        place = side_by_side(shape, cells[seat], plates[seat], UPRIGHT_SPOT * shape.scale)
        if seat == chosen:
            left, right = (0, growth) if seat < tiers else (-growth, 0)
            place = replace(place, spots=(place.spots[0].adjusted(left, -growth, right, 0),))
        yield place


def _offer(shape: TableShape, spots: Sequence[QRectF]) -> QRectF:
    """Between the tray and the shoe or, on a tall table, below them."""
    room = QRectF(shape.dealer.left(), 12 * shape.scale, shape.dealer.width(), 0)
    room.setBottom(min(spot.top() for spot in spots if _share_a_column(spot, room)) - 6 * shape.scale)
    if room.bottom() - shape.shoe.bottom() > 220 * shape.scale and not shape.is_wide:
        return inset(QRectF(0, shape.shoe.bottom(), shape.width, room.bottom() - shape.shoe.bottom()), 48, 0)
    return inset(room, 4, 0)


def _actions(shape: TableShape, spots: Sequence[QRectF], chosen: QRectF) -> QRectF:
    """Just above the chosen circle, and above any neighbour's that lies higher on the curve."""
    room = centred_on(chosen.center(), max(310, 350 * shape.scale), _button_height(shape))
    margin = shape.side_rail + (24 if shape.is_wide else 10) * shape.scale
    room.moveLeft(max(margin, min(room.left(), shape.width - margin - room.width())))
    for spot in sorted((chosen, *spots), key=QRectF.top, reverse=True):
        if spot is chosen or (spot.top() < chosen.top() and spot.intersects(room)):
            room.moveBottom(min(room.bottom(), spot.top() - 8 * shape.scale))
    return room


def _button_height(shape: TableShape) -> float:
    return max(SMALLEST_TARGET, 50 * shape.scale)


def _share_a_column(one: QRectF, other: QRectF) -> bool:
    return one.left() < other.right() and other.left() < one.right()
