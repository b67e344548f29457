"""How the seats share the table's edge, and where their name plates lie."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from math import ceil, copysign, floor

from PySide6.QtCore import QRectF

from blackjack_qt.views.painting import inset
from blackjack_qt.views.table.layout.fans import HandPlace
from blackjack_qt.views.table.layout.shape import TableShape

BOTTOM_ROW = 4
"""On an upright table, further seats go up the sides."""
PLATE_GAP, TIGHT_PLATE_GAP, ROW_GAP = 8, 4, 24
WIDE_PLATE, NARROWEST_WITH_AVATAR = 2.3, 98
"""In plate heights, and in pixels. A narrower plate has no room for an avatar beside its words."""


@dataclass(frozen=True)
class SeatPlace:
    """Where one seat's things lie."""

    cell: QRectF
    plate: QRectF
    spots: tuple[QRectF, ...]
    """Room for a bet under each hand or, where the hands are crowded, one for them all."""
    hands: tuple[HandPlace, ...]


def tiers_for(shape: TableShape, seats: int) -> int:
    """How many seats go up each side."""
    return ceil((seats - BOTTOM_ROW) / 2) if shape.is_upright and seats > BOTTOM_ROW else 0


def cells_in_play(
    shape: TableShape, weights: Sequence[float], active: int | None, split: Collection[int] = ()
) -> list[QRectF]:
    """Each seat's room, from the left round to the right. It ends at the foot of the name plate.

    An upright table keeps a gap for a question or a hint. It is above the bottom row, and the seats up the
    sides stay still, except while one of them plays or once one has `split`.
    """
    tiers = tiers_for(shape, len(weights))
    tier = tiers if active is None else min(active, len(weights) - 1 - active, tiers)
    heights, gaps = [*[0.92] * tiers, 1.25], [0.0] * (tiers + 1)
    for row in range(tiers):
        heights[row] += 0.18 * (row in split or len(weights) - 1 - row in split)
    heights[tier] += 0.3
    if tiers:
        gaps[tier or tiers] = shape.band.height() * 0.76
    cells = _cells(shape, weights, heights, gaps)
    for seat, cell in enumerate(cells):  # the end seats may reach up past the lettering or the headline
        words = inset(shape.band, shape.band.width() * (0.2 if seat == active else 0.06), 0)
        if not tiers and (cell.right() < words.left() or cell.left() > words.right()):
            cell.setTop(shape.shoe.bottom() + (8 if seat == active else 4) * shape.scale)
        elif seat in (0, len(cells) - 1) and cell.width() < NARROWEST_WITH_AVATAR:
            cell.setTop(cell.top() - 12 * shape.scale)  # a little, to make up for the rail's curve
    return cells


def plates_in(shape: TableShape, cells: Sequence[QRectF], active: int | None = None) -> list[QRectF]:
    """All are as tall as each other, and lower where that keeps room for the avatars."""
    gap, widest = PLATE_GAP * max(1, 1.25 * shape.scale), max(150, 172 * shape.scale)
    if len(cells) == 1:
        widest *= 1.6
    if min(cell.width() for cell in cells) < 70:  # a name needs every pixel
        gap = TIGHT_PLATE_GAP
    widths = [min(cell.width() + 4 - gap, widest) for cell in cells]
    if min(widths) < NARROWEST_WITH_AVATAR:  # those who wait all do without one, and are of one size
        widths = [width if seat == active else min(widths) for seat, width in enumerate(widths)]
    height = max(38 if shape.height > 440 else 34, floor(min(46 * shape.scale, min(widths) / WIDE_PLATE)))
    return [
        QRectF(cell.center().x() - width / 2, cell.bottom() - height, width, height)
        for cell, width in zip(cells, widths, strict=True)
    ]


def _cells(
    shape: TableShape, weights: Sequence[float], heights: Sequence[float], gaps: Sequence[float]
) -> list[QRectF]:
    """The rows share the felt below the lettering by their `heights`, each with a gap above it."""
    top, foot, tiers = shape.band.bottom(), shape.height, len(heights) - 1
    unit = (foot - top - sum(gaps) - shape.rail) / sum(heights)
    margin = shape.side_rail + 11
    left: list[QRectF] = []
    right: list[QRectF] = []
    for tier in range(tiers):
        share = min(0.52, max(0.48, weights[tier] / (weights[tier] + weights[-1 - tier])))
        widths = (
            min(part * (shape.width - 2 * margin - 32), _widest(shape, weights[seat]) * 1.34)
            for part, seat in ((share, tier), (1 - share, -1 - tier))
        )
        one, other = (QRectF(margin, top, width, unit * heights[tier] - ROW_GAP) for width in widths)
        other.moveRight(shape.width - margin)
        left.append(one)
        right.insert(0, other)
        top += unit * heights[tier] + gaps[tier + 1]
    return [*left, *cells_along_the_rail(shape, weights[tiers : len(weights) - tiers], top, foot), *right]


def _widest(shape: TableShape, weight: float) -> float:
    return 215 * shape.scale * weight


def cells_along_the_rail(
    shape: TableShape, weights: Sequence[float], top: float, foot: float
) -> list[QRectF]:
    room = shape.width - (44 if shape.is_wide else 8) * shape.scale - 2 * shape.side_rail
    width = room if len(weights) == 1 else min(room, _widest(shape, sum(weights)) * 1.25)
    cells, left = [], (shape.width - width) / 2
    outset = shape.rail * 1.4 if shape.is_wide else 0  # so that an end seat's circle stays off the rail
    for weight in weights:
        cell = QRectF(left, top, width * weight / sum(weights), 0)
        outwards = copysign(outset, cell.center().x() - shape.width / 2)
        on_the_rail = min(shape.height - 4, shape.rail_at(cell.center().x() + outwards) + shape.rail * 1.05)
        cell.setBottom(min(on_the_rail, foot - (shape.height - on_the_rail) * 0.4))
        cells.append(inset(cell, 2, 0))
        left += cell.width()
    return cells
