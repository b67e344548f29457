"""Where the seats lie on the felt. Pure geometry, so that it can be tested for collisions."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from math import ceil, floor

from PySide6.QtCore import QPointF, QRectF, QSize

from blackjack_qt.views.painting import centred_on, inset
from blackjack_qt.views.table.fans import (
    CardSizes,
    HandPlace,
    HandShape,
    place_dealer,
    place_hands,
    place_lone_hand,
)
from blackjack_qt.views.table.shape import CROWDED_DEALER_HEIGHT, TableShape
from blackjack_qt.views.theme import SMALLEST_TARGET

BOTTOM_ROW = 4
"""On an upright table, further seats go up the sides."""
NARROWEST_FULL_FACES = 66
"""With less width than this for a waiting hand, the whole table plays with small faces."""
PLATE_GAP = 8
WIDE_PLATE = 2.4
"""In plate heights. A narrower plate has no room for an avatar beside its words."""

Seats = Sequence[Sequence[HandShape]]


@dataclass(frozen=True)
class SeatPlace:
    """Where one seat's things lie."""

    cell: QRectF
    plate: QRectF
    spots: tuple[QRectF, ...]
    """Room for a bet under each hand or, where the hands are crowded, one for them all."""
    hands: tuple[HandPlace, ...]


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
    """Where split hands crowd the table, the dealer's cards shrink too, and leave them more height."""
    if _is_crowded(shape, seats) and any(len(hands) > 1 for hands in seats):
        return TableShape(QSize(shape.width, shape.height), CROWDED_DEALER_HEIGHT)
    return shape


def arrange(shape: TableShape, dealer: int, seats: Seats, active: tuple[int, int] | None) -> Arrangement:
    """During a round. The active hand grows where it lies, and its neighbours give way."""
    weights = [
        _weight(shape, hands, active is not None and active[0] == seat) for seat, hands in enumerate(seats)
    ]
    cells = _cells(shape, weights, shape.band.bottom(), shape.height, active[0] if active else None)
    largest = (200 if len(seats) == 1 else 176) * shape.scale + shape.spare
    usual = largest if len(seats) == len(seats[0]) == 1 else largest * 0.74
    if active is None and len(seats) <= 2 and all(len(hands) == 1 for hands in seats):
        usual = largest
    sizes = CardSizes(usual, largest, _is_crowded(shape, seats))
    places = tuple(
        _seat(shape, cell, plate, hands, active[1] if active and active[0] == seat else None, sizes)
        for seat, (cell, plate, hands) in enumerate(zip(cells, _plates(shape, cells), seats, strict=True))
    )
    dealers = place_dealer(shape.dealer, dealer, shape.scale, sizes.small_faces)
    return Arrangement(dealers, places, _speech(shape, places, places[active[0]] if active else None))


def arrange_bets(shape: TableShape, seats: int, chosen: int) -> Arrangement:
    """Before the deal. The seats keep still, since they are tapped."""
    scale, rack_height = shape.scale, max(62, 100 * shape.scale)
    rack = QRectF(8, shape.height - rack_height - 2, shape.width - 16, rack_height)
    top = shape.lettering.bottom() + (30 * scale if seats == 1 else 0)
    headroom = 6 * scale + (0 if seats == 1 else _button_height(shape) + 8 * scale)
    foot = rack.top() - 8 * scale - (shape.spare if seats <= BOTTOM_ROW else 0)
    places, cells = [], _cells(shape, [1.0] * seats, top, foot, None)
    for seat, (cell, plate) in enumerate(zip(cells, _plates(shape, cells), strict=True)):
        wanted = (180 if seats == 1 else 116 if seat == chosen else 88) * scale + shape.spare / 2
        height = min(wanted, cell.width() * 0.85, max(44, plate.top() - cell.top() - headroom))
        spot = QRectF(cell.left(), plate.top() - 6 * scale - height, cell.width(), height)
        places.append(SeatPlace(cell, plate, (spot,), ()))
    spots = [place.spots[0] for place in places]
    speech = QRectF(shape.band.left(), 12 * scale, shape.band.width(), 0)
    speech.setBottom(min(spot.top() for spot in spots if _share_a_column(spot, speech)) - 6 * scale)
    if speech.bottom() - shape.shoe.bottom() > 170 * scale and not shape.is_wide:
        speech.setTop(shape.shoe.bottom())
    dealer = place_dealer(shape.dealer, 0, scale)
    return Arrangement(dealer, tuple(places), speech, rack, _actions(shape, spots, spots[chosen]))


def _actions(shape: TableShape, spots: Sequence[QRectF], chosen: QRectF) -> QRectF:
    """Just above the chosen circle, and above any neighbour's that lies higher on the curve."""
    room = centred_on(chosen.center(), max(310, 350 * shape.scale), _button_height(shape))
    room.moveLeft(max(8, min(room.left(), shape.width - 8 - room.width())))
    for spot in sorted((chosen, *spots), key=QRectF.top, reverse=True):
        if spot is chosen or (spot.top() < chosen.top() and spot.intersects(room)):
            room.moveBottom(min(room.bottom(), spot.top() - 8 * shape.scale))
    return room


def _button_height(shape: TableShape) -> float:
    return max(SMALLEST_TARGET, 50 * shape.scale)


def _share_a_column(one: QRectF, other: QRectF) -> bool:
    return one.left() < other.right() and other.left() < one.right()


def _is_crowded(shape: TableShape, seats: Seats) -> bool:
    """It does not depend on whose turn it is, so that the faces change at most once in a round."""
    waiting = [_weight(shape, hands, is_active=False) for hands in seats]
    longest = max(seats, key=len)
    growth = _weight(shape, longest, is_active=True) - max(waiting)
    rows = 2.2 if shape.is_upright and len(seats) > BOTTOM_ROW else 1
    needed = NARROWEST_FULL_FACES * (1.2 if len(seats) > BOTTOM_ROW and len(longest) > 2 else 1)
    return shape.width * rows / (sum(waiting) + growth) < needed


def _weight(shape: TableShape, hands: Sequence[HandShape], is_active: bool) -> float:
    if not is_active:
        return 1 + 0.45 * (len(hands) - 1)
    crowding = 1 if shape.is_wide else 1.45
    return crowding * (1.65 + 1.35 * (len(hands) - 1))


def _cells(
    shape: TableShape, weights: Sequence[float], top: float, foot: float, active: int | None
) -> list[QRectF]:
    """Each seat's room, from the left round to the right. It ends at the foot of the name plate.

    On an upright table, the seats above the active one make room for its question or hint.
    """
    tiers = ceil((len(weights) - BOTTOM_ROW) / 2) if shape.is_upright and len(weights) > BOTTOM_ROW else 0
    row = weights[tiers : len(weights) - tiers]
    active_tier = None if active is None else min(active, len(weights) - 1 - active, tiers)
    heights = [
        (1.25 if tier == tiers else 1) + (0.3 if tier == active_tier else 0) for tier in range(tiers + 1)
    ]
    speech = shape.band.height() * 0.85 if active_tier else 0
    if tiers > 1:  # so many seats can only find that room over the lettering
        top -= speech
    unit = (foot - top - speech - shape.rail) / sum(heights)
    left: list[QRectF] = []
    right: list[QRectF] = []
    for tier in range(tiers):
        share = weights[tier] / (weights[tier] + weights[-1 - tier])
        widths = (
            min(part * (shape.width - 56), _widest(shape, weights[seat]) * 1.2)
            for part, seat in ((share, tier), (1 - share, -1 - tier))
        )
        one, other = (QRectF(12, top, width, unit * heights[tier] - 10) for width in widths)
        other.moveRight(shape.width - 12)
        left.append(one)
        right.insert(0, other)
        top += unit * heights[tier] + (speech if tier + 1 == active_tier else 0)
    return [*left, *_along_the_rail(shape, row, top, foot, has_tiers=tiers > 0), *right]


def _widest(shape: TableShape, weight: float) -> float:
    return 215 * shape.scale * weight


def _along_the_rail(
    shape: TableShape, weights: Sequence[float], top: float, foot: float, has_tiers: bool
) -> list[QRectF]:
    room = shape.width - (44 if shape.is_wide else 8) * shape.scale
    width = room if len(weights) == 1 else min(room, _widest(shape, sum(weights)) * 1.25)
    cells, left = [], (shape.width - width) / 2
    for weight in weights:
        cell = QRectF(left, top, width * weight / sum(weights), 0)
        on_the_rail = min(shape.height - 4, shape.rail_at(cell.center().x()) + shape.rail * 1.05)
        cell.setBottom(min(on_the_rail, foot - (shape.height - on_the_rail) * 0.4))
        is_clear_of_the_band = cell.right() < shape.band.left() or cell.left() > shape.band.right()
        if is_clear_of_the_band and not has_tiers and top == shape.band.bottom():
            cell.setTop(shape.shoe.bottom() + 4 * shape.scale)
        cells.append(inset(cell, 2, 0))
        left += cell.width()
    return cells


def _plates(shape: TableShape, cells: Sequence[QRectF]) -> list[QRectF]:
    """All are as tall as each other, and lower where that keeps room for the avatars."""
    gap, widest = PLATE_GAP * max(1, 1.25 * shape.scale), max(150, 186 * shape.scale)
    widths = [min(cell.width() + 4 - gap, widest) for cell in cells]
    height = max(34, floor(min(46 * shape.scale, min(widths) / WIDE_PLATE)))
    return [
        QRectF(cell.center().x() - width / 2, cell.bottom() - height, width, height)
        for cell, width in zip(cells, widths, strict=True)
    ]


def _seat(
    shape: TableShape,
    cell: QRectF,
    plate: QRectF,
    hands: Sequence[HandShape],
    active: int | None,
    sizes: CardSizes,
) -> SeatPlace:
    height = max(
        40, min(74 * shape.scale + shape.spare / 3, cell.height() * (0.15 if sizes.small_faces else 0.235))
    )
    spot = QRectF(cell.left(), plate.top() - height - 3 * shape.scale, cell.width(), height)
    area = QRectF(
        cell.topLeft(),
        spot.topRight() - QPointF(0, (3 if cell.height() < 200 or sizes.small_faces else 6) * shape.scale),
    )
    if len(hands) == 1 and _is_up_the_side(shape, cell) and cell.width() > 4 * height:
        area, spot = _side_by_side(shape, QRectF(cell.topLeft(), spot.bottomRight() - QPointF(0, 4)), height)
    if len(hands) > 1:  # one seat's hands lie closer to each other than to the next seat's
        area = inset(area, area.width() * 0.03, 0)
    if len(hands) == 1 and shape.is_wide and cell.width() > 0.9 * shape.width:  # alone at the table
        return SeatPlace(cell, plate, (spot,), (place_lone_hand(area, hands[0], sizes.active),))
    placed = place_hands(area, hands, active, sizes)
    if len(hands) == 1 or len({place.cell.bottom() for place in placed}) > 1:
        return SeatPlace(cell, plate, (spot,), placed)
    spots = tuple(QRectF(place.cell.left(), spot.top(), place.cell.width(), height) for place in placed)
    return SeatPlace(cell, plate, spots, placed)


def _is_up_the_side(shape: TableShape, cell: QRectF) -> bool:
    return shape.is_upright and cell.bottom() < shape.height * 0.8


def _side_by_side(shape: TableShape, room: QRectF, height: float) -> tuple[QRectF, QRectF]:
    """Where width is cheap and height is dear: room for the cards, and for the bet on their inner side."""
    cards, spot = QRectF(room), QRectF(0, 0, room.width() * 0.4, height * 1.2)
    if room.center().x() < shape.width / 2:
        spot.moveBottomRight(room.bottomRight())
        cards.setRight(spot.left())
    else:
        spot.moveBottomLeft(room.bottomLeft())
        cards.setLeft(spot.right())
    return cards, spot


def _speech(shape: TableShape, seats: Sequence[SeatPlace], active: SeatPlace | None) -> QRectF:
    """Beside a lone hand where there is room, and otherwise above the hands."""
    hands = [hand for seat in seats for hand in seat.hands]
    if len(hands) == 1 and hands[0].bounds.left() > max(330, 400 * shape.scale):
        right = hands[0].bounds.left() - 28 * shape.scale
        left = max(64 * shape.scale, right - 430 * shape.scale)
        return QRectF(
            QPointF(left, shape.band.bottom() - 20 * shape.scale), QPointF(right, hands[0].bounds.bottom())
        )
    if active and (above := [seat.cell.bottom() for seat in seats if seat.cell.bottom() < active.cell.top()]):
        row = [
            hand.bounds.top() for seat in seats if seat.cell.top() == active.cell.top() for hand in seat.hands
        ]
        return inset(QRectF(shape.band.left(), max(above), shape.band.width(), min(row) - max(above)), 0, 5)
    under = [
        hand.bounds for hand in hands if hand.bounds.intersects(shape.band.adjusted(0, 0, 0, shape.height))
    ]
    room = QRectF(shape.band)
    if len({seat.cell.top() for seat in seats if seat.cell.top() >= shape.band.bottom()}) == 1:
        room.setBottom(min((bounds.top() for bounds in under), default=room.bottom()) - 4 * shape.scale)
    return room
