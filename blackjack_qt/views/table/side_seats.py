"""The seats up the sides of an upright table, where width is cheap and height is dear."""

from collections.abc import Sequence
from dataclasses import replace

from PySide6.QtCore import QRectF

from blackjack_qt.views.table.fans import CardSizes, HandShape, place_beside_badge, place_hands
from blackjack_qt.views.table.seating import SeatPlace
from blackjack_qt.views.table.shape import TableShape

GAP = 6


def side_seat(
    shape: TableShape, empty: SeatPlace, hands: Sequence[HandShape], active: int | None, sizes: CardSizes
) -> SeatPlace:
    """The bet lies on the inner side: of a lone hand, or else of the name plate."""
    cell, is_left = empty.cell, empty.cell.center().x() < shape.width / 2
    above = QRectF(cell.left(), cell.top(), cell.width(), empty.plate.top() - cell.top() - GAP)
    if len(hands) > 1:
        plate, spot = _divided(empty.plate, cell, min(empty.plate.width(), cell.width() * 0.62), is_left)
        placed = place_hands(above.adjusted(0, 0, 0, -GAP / 2), hands, active, sizes)
        return SeatPlace(cell, plate, (spot.adjusted(0, -GAP / 2, 0, GAP),), placed)
    cards, spot = _divided(above, cell, cell.width() - 96 * shape.scale, is_left)
    spot.setTop(spot.bottom() - min(above.height() * 0.7, 86 * shape.scale))
    if active is not None:
        return replace(empty, spots=(spot,), hands=place_hands(cards, hands, active, sizes))
    height = min(28 * shape.scale, spot.top() - above.top() - GAP)
    badge = QRectF(spot.left(), spot.top() - GAP - height, spot.width(), height)
    return replace(empty, spots=(spot,), hands=(place_beside_badge(cards, hands[0], sizes, badge),))


def _divided(row: QRectF, cell: QRectF, outer: float, is_left: bool) -> tuple[QRectF, QRectF]:
    """A row across the cell: its part by the rail, of this width, and the rest."""
    inner = cell.width() - outer
    lefts = (cell.left(), cell.left() + outer) if is_left else (cell.left() + inner, cell.left())
    return QRectF(lefts[0], row.top(), outer, row.height()), QRectF(lefts[1], row.top(), inner, row.height())
