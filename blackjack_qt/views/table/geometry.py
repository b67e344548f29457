"""Where everything lies on the felt. Pure geometry, so that it can be tested for collisions.

Sizes are written for a felt of 1280x632, and multiplied by its `scale`.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field
from math import ceil, cos, pi, sin

from PySide6.QtCore import QPointF, QRectF, QSize

from blackjack_qt.views.painting import centred_on, inset
from blackjack_qt.views.table.fans import HandPlace, HandShape, place_dealer, place_hands

RAIL_CURVE = 2.9
"""The exponent of the rail's superellipse: 2 would be an ellipse."""
BOTTOM_ROW = 4
"""On an upright table, further seats go up the sides."""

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
    """For the chips, before the deal."""


class TableShape:
    """The parts of the table that depend on its size alone."""

    def __init__(self, size: QSize) -> None:
        self.width, self.height = width, height = size.width(), size.height()
        self.scale = scale = min(height / 632, width / 690)
        self.is_upright = height > 1.1 * width
        self.spare = spare = min(70 * scale, (height - 632 * scale) * 0.2)
        """Extra height to share out on a tall table."""
        self.rail = 30 * scale
        self._depth = min(330 * scale, width * (0.27 if width > 1.7 * height else 0.16))
        corner = min(138 * scale, width * 0.15)
        margin = max(14 * scale, (width - 900 * scale) * 0.3)
        self.tray = QRectF(margin, 18 * scale, corner * 0.74, corner * 0.98)
        shoe = corner * (1.36 if width > 1.7 * height else 1.15)
        self.shoe = QRectF(width - margin - shoe * 0.92, 4 * scale, shoe, shoe)
        side = width - self.shoe.left() + 4
        self.dealer = QRectF(side, 18 * scale, width - 2 * side, 136 * scale + spare * 0.6)
        self.band = QRectF(
            0,
            self.dealer.bottom() + 6 * scale,
            min(width - 16, max(600, 760 * scale)),
            124 * scale + spare * 0.2,
        )
        self.band.moveLeft((width - self.band.width()) / 2)
        """Between the dealer and the players: for the lettering, a headline or a hint."""
        self.lettering = centred_on(
            QPointF(width / 2, self.band.top() + 42 * scale), self.band.width(), 84 * scale
        )

    def rail_at(self, x: float) -> float:
        """The height of the cloth's edge."""
        across = min(1, abs(2 * x - self.width) / (self.width + self.rail * 0.5))
        return (
            self.height
            - self.rail * 1.3
            - self._depth * (1 - math.pow(1 - across**RAIL_CURVE, 1 / RAIL_CURVE))
        )

    def edge(self, outwards: float) -> list[QPointF]:
        """The outline of the cloth, or of a line so far beyond it."""
        reach, depth = self.width / 2 + self.rail * 0.25 + outwards, self._depth + outwards
        centre = QPointF(self.width / 2, self.height - self.rail * 1.3 - self._depth)
        angles = [pi / 2 * step / 40 for step in range(41)]
        curve = [
            (reach * abs(cos(at)) ** (2 / RAIL_CURVE), depth * sin(at) ** (2 / RAIL_CURVE)) for at in angles
        ]
        right = [(reach, -centre.y()), *curve]
        return [centre + QPointF(x, y) for x, y in (*right, *((-x, y) for x, y in reversed(right)))]


def arrange(shape: TableShape, dealer: int, seats: Seats, active: tuple[int, int] | None) -> Arrangement:
    """During a round. The active hand grows where it lies, and its neighbours give way."""
    weights = [
        _weight(shape, hands, active is not None and active[0] == seat) for seat, hands in enumerate(seats)
    ]
    cells = _cells(shape, weights, shape.band.bottom(), active[0] if active else None)
    largest = (200 if len(seats) == 1 else 176) * shape.scale + shape.spare
    usual = largest if len(seats) == len(seats[0]) == 1 else largest * 0.74
    if active is None and len(seats) <= 2 and all(len(hands) == 1 for hands in seats):
        usual = largest
    places = tuple(
        _seat(shape, cell, hands, active[1] if active and active[0] == seat else None, (usual, largest))
        for seat, (cell, hands) in enumerate(zip(cells, seats, strict=True))
    )
    return Arrangement(place_dealer(shape.dealer, dealer, shape.scale), places, _speech(shape, places))


def arrange_bets(shape: TableShape, seats: int, chosen: int) -> Arrangement:
    """Before the deal. The seats keep still, since they are tapped."""
    rack = QRectF(
        8, shape.lettering.bottom() + 20 * shape.scale, shape.width - 16, max(62, 104 * shape.scale)
    )
    if shape.is_upright:
        rack.translate(
            0, shape.spare if seats > BOTTOM_ROW else (shape.height - 370 * shape.scale - rack.bottom()) * 0.8
        )
    places = []
    for seat, cell in enumerate(_cells(shape, [1.0] * seats, rack.bottom(), None)):
        plate = _plate(shape, cell)
        wanted = (170 if seats == 1 else 104 if seat == chosen else 76) * shape.scale + shape.spare / 2
        height = min(wanted, cell.width() * 0.72, plate.top() - cell.top() - 12 * shape.scale)
        spot = QRectF(cell.left(), plate.top() - 6 * shape.scale - height, cell.width(), height)
        places.append(SeatPlace(cell, plate, (spot,), ()))
    speech = QRectF(shape.band.left(), 12 * shape.scale, shape.band.width(), rack.top() - 18 * shape.scale)
    if speech.height() > 300 * shape.scale:
        speech.setTop(shape.shoe.bottom())
    return Arrangement(place_dealer(shape.dealer, 0, shape.scale), tuple(places), speech, rack)


def _weight(shape: TableShape, hands: Sequence[HandShape], is_active: bool) -> float:
    if not is_active:
        return 1 + 0.45 * (len(hands) - 1)
    crowding = 1.45 if shape.width < 1000 * shape.scale else 1
    return crowding * (1.65 + 1.35 * (len(hands) - 1))


def _cells(shape: TableShape, weights: Sequence[float], top: float, active: int | None) -> list[QRectF]:
    """Each seat's room, from the left round to the right. It ends at the foot of the name plate."""
    tiers = ceil((len(weights) - BOTTOM_ROW) / 2) if shape.is_upright and len(weights) > BOTTOM_ROW else 0
    row = weights[tiers : len(weights) - tiers]
    active_tier = None if active is None else min(active, len(weights) - 1 - active, tiers)
    heights = [1.4 if tier == active_tier else 1 for tier in range(tiers + 1)]
    unit = (shape.height - top - shape.rail) / sum(heights)
    left: list[QRectF] = []
    right: list[QRectF] = []
    for tier in range(tiers):
        share = weights[tier] / (weights[tier] + weights[-1 - tier])
        widths = (
            min(part * (shape.width - 56), _widest(shape, weights[seat]))
            for part, seat in ((share, tier), (1 - share, -1 - tier))
        )
        one, other = (QRectF(12, top, width, unit * heights[tier] - 4) for width in widths)
        other.moveRight(shape.width - 12)
        left.append(one)
        right.insert(0, other)
        top += unit * heights[tier]
    return [*left, *_along_the_rail(shape, row, top, has_tiers=tiers > 0), *right]


def _widest(shape: TableShape, weight: float) -> float:
    return 215 * shape.scale * weight


def _along_the_rail(shape: TableShape, weights: Sequence[float], top: float, has_tiers: bool) -> list[QRectF]:
    room = shape.width - (44 if shape.width > 1000 * shape.scale else 8) * shape.scale
    width = room if len(weights) == 1 else min(room, _widest(shape, sum(weights)) * 1.25)
    cells, left = [], (shape.width - width) / 2
    for weight in weights:
        cell = QRectF(left, top, width * weight / sum(weights), 0)
        cell.setBottom(min(shape.height - 4, shape.rail_at(cell.center().x()) + shape.rail * 1.05))
        is_clear_of_the_band = cell.right() < shape.band.left() or cell.left() > shape.band.right()
        if is_clear_of_the_band and not has_tiers and top == shape.band.bottom():
            cell.setTop(shape.shoe.bottom() + 4 * shape.scale)
        cells.append(inset(cell, 2, 0))
        left += cell.width()
    return cells


def _plate(shape: TableShape, cell: QRectF) -> QRectF:
    width, height = min(cell.width(), max(150, 186 * shape.scale)), max(34, 46 * shape.scale)
    return QRectF(cell.center().x() - width / 2, cell.bottom() - height, width, height)


def _seat(
    shape: TableShape,
    cell: QRectF,
    hands: Sequence[HandShape],
    active: int | None,
    tallest: tuple[float, float],
) -> SeatPlace:
    plate = _plate(shape, cell)
    height = max(34, min(62 * shape.scale, cell.height() * 0.19))
    spot = QRectF(cell.left(), plate.top() - height - 3 * shape.scale, cell.width(), height)
    area = QRectF(cell.topLeft(), spot.topRight() - QPointF(0, 3 * shape.scale))
    placed = place_hands(area, hands, active, tallest)
    if len(hands) == 1 or len({place.cell.bottom() for place in placed}) > 1:
        return SeatPlace(cell, plate, (spot,), placed)
    spots = tuple(QRectF(place.cell.left(), spot.top(), place.cell.width(), height) for place in placed)
    return SeatPlace(cell, plate, spots, placed)


def _speech(shape: TableShape, seats: Sequence[SeatPlace]) -> QRectF:
    """Beside a lone hand where there is room, and otherwise above the hands."""
    hands = [hand for seat in seats for hand in seat.hands]
    if len(hands) == 1 and hands[0].bounds.left() > max(330, 400 * shape.scale):
        right = hands[0].bounds.left() - 28 * shape.scale
        left = max(64 * shape.scale, right - 430 * shape.scale)
        return QRectF(
            QPointF(left, shape.band.bottom() - 20 * shape.scale), QPointF(right, hands[0].bounds.bottom())
        )
    under = [
        hand.bounds for hand in hands if hand.bounds.intersects(shape.band.adjusted(0, 0, 0, shape.height))
    ]
    room = QRectF(shape.band)
    if len({seat.cell.top() for seat in seats if seat.cell.top() >= shape.band.bottom()}) == 1:
        room.setBottom(min((bounds.top() for bounds in under), default=room.bottom()) - 4 * shape.scale)
    return room
