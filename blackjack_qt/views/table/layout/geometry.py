"""Where the seats lie on the felt. Pure geometry, so that it can be tested for collisions."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from PySide6.QtCore import QPointF, QRectF, QSize

from blackjack_qt.views.art import SMALL_FACE_HEIGHT
from blackjack_qt.views.painting import inset
from blackjack_qt.views.table.layout.fans import (
    EASY_HEIGHT,
    CardSizes,
    HandPlace,
    HandShape,
    height_for_three_cards,
    place_dealer,
    place_hands,
    place_lone_hand,
)
from blackjack_qt.views.table.layout.seating import BOTTOM_ROW, SeatPlace, cells_in_play, plates_in, tiers_for
from blackjack_qt.views.table.layout.shape import TableShape
from blackjack_qt.views.table.layout.side_seats import is_side_seat, side_seat
from blackjack_qt.views.table.layout.spots import circle_in

NARROWEST_FULL_FACES = (66, 80, 102)
"""With less width than this for a waiting hand, the waiting hands all have small faces: at a table of few
seats, of many, and of many with a hand split more than once."""
LOWEST_SPOT = 40
ROOM_FOR_A_NAME = 63
"""The active seat gives up some of its growth to leave the others this much width."""

Seats = Sequence[Sequence[HandShape]]


@dataclass(frozen=True)
class Arrangement:
    """The place of everything that moves."""

    dealer: HandPlace
    seats: tuple[SeatPlace, ...]
    speech: QRectF
    """Room for a question or a hint, near the active hand and over no card."""
    rack: QRectF = field(default_factory=QRectF)
    """For the chips, before the deal: at the player's edge. The seats make way for whatever height it has."""
    actions: QRectF = field(default_factory=QRectF)
    """Before the deal: room for a row of buttons, centred over the chosen circle as far as it can be."""


def shape_for(shape: TableShape, seats: Seats) -> TableShape:
    """Where seats or split hands crowd the table, the dealer's side shrinks to leave them height."""
    if tiers_for(shape, len(seats)) > 1 or (_has_resplits(seats) and _is_crowded(shape, seats)):
        return TableShape(QSize(shape.width, shape.height), is_crowded=True)
    return shape


def arrange(shape: TableShape, dealer: int, seats: Seats, active: tuple[int, int] | None) -> Arrangement:
    """During a round. The active hand grows where it lies, and its neighbours give way."""
    turn = active[0] if active else None
    sizes = _card_sizes(shape, seats, turn)
    weights = _weights(shape, seats, turn, sizes.small_faces)
    pairs = [] if sizes.small_faces else [seat for seat, hands in enumerate(seats) if len(hands) > 1]
    cells, middle = cells_in_play(shape, weights, turn, pairs), len(seats) // 2
    if len(seats) > 1 and not (shape.is_wide or sizes.small_faces):  # a wider seat has no larger cards
        plain = height_for_three_cards(cells[middle].width() / weights[middle] * 0.86)
        sizes = sizes._replace(usual=min(sizes.usual, plain))
    if active and len(seats) <= 2:  # where only height limits the cards, those that wait still give way
        sizes = sizes._replace(usual=min(sizes.usual, cells[middle].height() * 0.38))
    places = _seats(shape, seats, active, cells, sizes)
    if dense := _dense_height(places, turn):
        places = _seats(shape, seats, active, cells, sizes._replace(dense=dense))
    dealers = place_dealer(
        shape.dealer, dealer, shape.scale, sizes.small_active_faces and _has_resplits(seats)
    )
    speech = _speech(shape, places, None if turn is None else places[turn])
    return Arrangement(dealers, tuple(places), speech)


def _seats(
    shape: TableShape, seats: Seats, active: tuple[int, int] | None, cells: Sequence[QRectF], sizes: CardSizes
) -> list[SeatPlace]:
    turn, hand = active or (None, None)
    spot, places = _spot_height(shape, seats, sizes, cells[len(cells) // 2]), []
    has_height = len(seats) > 5 and not (active or _has_splits(seats))  # their cards are short of width
    for seat, (cell, plate) in enumerate(zip(cells, plates_in(shape, cells, turn), strict=True)):
        air = max(7 if has_height else 0, min(shape.spare / 7, (cell.height() - 240) / 6))
        empty = SeatPlace(cell, plate, (_spot(shape, cell, plate.top() - air / 2, spot),), ())
        places.append(_seat(shape, empty, seats[seat], hand if seat == turn else None, sizes, air=air))
    return places


def _dense_height(places: Sequence[SeatPlace], turn: int | None) -> float | None:
    """The card that all the waiting seats of many hands have room for, if theirs differ."""
    heights = {
        max(hand.card_height for hand in place.hands)
        for seat, place in enumerate(places)
        if seat != turn and place.hands[0].is_dense
    }
    return min(heights) if len(heights) > 1 else None


def _card_sizes(shape: TableShape, seats: Seats, turn: int | None) -> CardSizes:
    largest = (200 if len(seats) == 1 else 176) * shape.scale + shape.spare
    usual = largest * (0.82 if len(seats) == 2 else 0.74)
    if all(len(hands) == 1 for hands in seats) and len(seats) <= (2 if turn is None else 1):
        usual = largest
    elif tiers := tiers_for(shape, len(seats)):  # what every row has room for
        usual = shape.height * (0.125 if tiers == 1 else 0.095)
    if small_faces := _is_crowded(shape, seats):
        usual = min(
            usual,
            max(SMALL_FACE_HEIGHT, (76 if shape.is_wide else 54 if shape.is_upright else 68) * shape.scale),
        )
    is_split = _has_resplits(seats) or (turn is not None and len(seats[turn]) > 1)
    has_room = shape.is_wide and shape.dealer.height() > 1.2 * EASY_HEIGHT
    return CardSizes(usual, largest, small_faces, small_faces and is_split and not has_room)


def _is_crowded(shape: TableShape, seats: Seats) -> bool:
    """It does not depend on whose turn it is, so that the faces change at most once in a round."""
    waiting = [_weight(shape, hands, is_active=False) for hands in seats]
    longest = max(seats, key=len)
    growth = _weight(shape, longest, is_active=True) - max(waiting)
    rows = 2.2 if tiers_for(shape, len(seats)) else 1
    few, many, split = NARROWEST_FULL_FACES
    needed = few if len(seats) <= BOTTOM_ROW else split if len(longest) > 2 else many
    return shape.width * rows / (sum(waiting) + growth) < needed * max(1, shape.scale)


def _has_splits(seats: Seats) -> bool:
    return any(len(hands) > 1 for hands in seats)


def _has_resplits(seats: Seats) -> bool:
    return any(len(hands) > 2 for hands in seats)


def _weight(shape: TableShape, hands: Sequence[HandShape], is_active: bool) -> float:
    """On half a tablet, split hands take height rather than width."""
    has_width = shape.is_wide or shape.is_upright
    splits = (len(hands) - 1) * (1 if has_width else 0.62)
    if not is_active:  # a pair lies side by side, and more hands in rows
        return 1 + (0.85 if len(hands) == 2 and has_width else 0.45) * splits
    return (1 if shape.is_wide else 1.15 if shape.is_upright else 1.45) * (1.65 + 1.35 * splits)


def _weights(shape: TableShape, seats: Seats, turn: int | None, small_faces: bool) -> list[float]:
    """Each seat's share of the width. A double along the rail gets more, as may a longer hand."""
    if len(seats) == 2 and not _has_splits(seats):  # each has room to grow, so neither need move
        return [1.3, 1.3]
    weights = [_weight(shape, hands, seat == turn) for seat, hands in enumerate(seats)]
    tiers = tiers_for(shape, len(seats))
    per_card = 0.36 if small_faces else 0 if shape.is_wide or shape.is_upright else 0.22
    for seat in range(tiers, len(seats) - tiers):
        for hand in seats[seat] if seat != turn and len(seats[seat]) <= 2 else ():
            weights[seat] += per_card * min(2, max(0, hand.cards + hand.is_open - 2))
            weights[seat] += 0.22 * hand.doubled * (len(seats[seat]) if shape.is_wide else 1)
    if turn is not None and not tiers and (waiting := weights[:turn] + weights[turn + 1 :]):
        spare = shape.width / ROOM_FOR_A_NAME * min(waiting) - sum(waiting)
        weights[turn] = min(weights[turn], max(spare, 0.78 * weights[turn]))
    return weights


def _spot_height(shape: TableShape, seats: Seats, sizes: CardSizes, middle: QRectF) -> float:
    """What every bet has, if its own seat has room."""
    if tiers_for(shape, len(seats)) and not sizes.small_faces:
        return 68 * shape.scale  # the bottom row's height changes with the turn, and this must not
    share = 0.24
    if sizes.small_faces and _has_resplits(seats):
        share = 0.19 if shape.is_wide or shape.is_upright else 0.15
    return min(74 * shape.scale + shape.spare / 3, middle.height() * share)


def _spot(shape: TableShape, cell: QRectF, foot: float, wanted: float) -> QRectF:
    share = 0.52 if is_side_seat(shape, cell) else 0.23 if cell.height() < 220 else 0.29
    height = max(LOWEST_SPOT, min(wanted, cell.height() * share))
    return QRectF(cell.left(), foot - height - 3, cell.width(), height)


def _seat(
    shape: TableShape,
    empty: SeatPlace,
    hands: Sequence[HandShape],
    active: int | None,
    sizes: CardSizes,
    *,
    air: float,
) -> SeatPlace:
    """An empty seat, with its hands laid out. `air` is what it can spare between its cards and its bet."""
    cell, (spot,) = empty.cell, empty.spots
    is_alone = cell.width() > 0.9 * shape.width
    if is_side_seat(shape, cell):
        return side_seat(shape, empty, hands, active, sizes)
    area = QRectF(
        cell.topLeft(),
        spot.topRight() - QPointF(0, (spot.height() - LOWEST_SPOT) / 6 + 1 + air),
    )
    if len(hands) > 1:  # one seat's hands lie closer to each other than to the next seat's
        side = area.width() * 0.05
        placed = place_hands(area.adjusted(side, 0, -side, -4), hands, active, sizes)
        spots = _spots_under(shape, placed, spot)
        plate = empty.plate if is_alone else _stretched(empty.plate, spots)
        return SeatPlace(cell, plate, spots, placed)
    if is_alone and not shape.is_upright:
        return replace(
            empty, hands=(place_lone_hand(area, hands[0], sizes.active * (1 if shape.is_wide else 0.85)),)
        )
    return replace(empty, hands=place_hands(area, hands, active, sizes))


def _stretched(plate: QRectF, spots: Sequence[QRectF]) -> QRectF:
    """Under all of a seat's circles, so that none is taken for a seat with no name."""
    first, last = (inset(circle_in(spot), -16, 0).intersected(spot) for spot in (spots[0], spots[-1]))
    return plate.united(QRectF(first.left(), plate.top(), last.right() - first.left(), plate.height()))


def _spots_under(shape: TableShape, hands: Sequence[HandPlace], whole: QRectF) -> tuple[QRectF, ...]:
    """One for each hand, if they lie in a row and every circle would be on the cloth."""
    height = min(whole.height(), max(74 * shape.scale, min(hand.cell.width() for hand in hands) / 3))
    spots = tuple(
        QRectF(hand.cell.left(), whole.bottom() - height, hand.cell.width(), height) for hand in hands
    )
    ends = circle_in(spots[0]).bottomLeft(), circle_in(spots[-1]).bottomRight()
    is_a_row = len({hand.cell.bottom() for hand in hands}) == 1
    return spots if is_a_row and all(end.y() < shape.rail_at(end.x()) for end in ends) else (whole,)


def _speech(shape: TableShape, seats: Sequence[SeatPlace], active: SeatPlace | None) -> QRectF:
    """Beside a lone hand where there is room, and otherwise above the hands."""
    hands = [hand for seat in seats for hand in seat.hands]
    if len(hands) == 1 and hands[0].bounds.left() > max(330, 400 * shape.scale):
        right = hands[0].bounds.left() - 28 * shape.scale
        left = max(40 * shape.scale, right - 500 * shape.scale)
        return QRectF(
            QPointF(left, shape.band.bottom() - 20 * shape.scale), QPointF(right, hands[0].bounds.bottom())
        )
    active = active or seats[len(seats) // 2]
    if above := [seat.cell.bottom() for seat in seats if seat.cell.bottom() < active.cell.top()]:
        row = [
            hand.bounds.top() for seat in seats if seat.cell.top() == active.cell.top() for hand in seat.hands
        ]
        return inset(QRectF(shape.band.left(), max(above), shape.band.width(), min(row) - max(above)), 8, 7)
    room = shape.band.adjusted(0, 3, 0, 0)
    for cell in (seat.cell for seat in seats if seat.cell.intersects(shape.band)):
        if cell.center().x() < room.center().x():
            room.setLeft(max(room.left(), cell.right()))
        else:
            room.setRight(min(room.right(), cell.left()))
    under = [hand.bounds for hand in hands if hand.bounds.intersects(room.adjusted(0, 0, 0, shape.height))]
    if len({seat.cell.top() for seat in seats if seat.cell.top() >= shape.band.bottom()}) == 1:
        room.setBottom(min((bounds.top() for bounds in under), default=room.bottom()) - 8 * shape.scale)
    return room
