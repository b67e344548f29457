"""Where everything lies on the felt. Pure geometry, so that it can be tested for collisions."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil

from PySide6.QtCore import QRectF

from blackjack_qt.views.art import CARD_ASPECT, SMALL_FACE_HEIGHT
from blackjack_qt.views.painting import inset
from blackjack_qt.views.theme import px

TIGHTEST_FAN, EASY_FAN, SMALL_FACE_FAN = 0.28, 0.4, 0.62
"""How much of each card's width shows."""
TYPICAL_CARDS = 3
WORTH_LIFTING = 1.2

Counts = Sequence[int]
"""The number of cards in each of a seat's hands."""


@dataclass(frozen=True)
class HandPlace:
    """Where one hand's cards and badge lie."""

    cards: tuple[QRectF, ...]
    card_height: float
    small_faces: bool
    badge: QRectF
    badge_beside: bool
    frame: QRectF


@dataclass(frozen=True)
class Arrangement:
    """The place of everything on the felt."""

    dealer: HandPlace
    shoe: QRectF
    motto: QRectF
    stage: QRectF
    """For whose turn it is, a new shoe and the summary. With one player, it takes the motto's place."""
    seats: tuple[QRectF, ...]
    hands: tuple[tuple[HandPlace, ...], ...]
    name: QRectF | None = None
    """Where the active player's name goes when their hand is lifted onto the stage."""
    vacated: QRectF | None = None


def arrange(
    felt: QRectF, dealer: int, seats: Sequence[Counts], active: tuple[int, int] | None
) -> Arrangement:
    area = inset(felt, px(12))
    if len(seats) == 1:
        return _for_one(area, dealer, seats[0])
    return _for_many(area, dealer, seats, active)


def seat_heading(seat: QRectF) -> QRectF:
    return QRectF(
        seat.left() + px(10), seat.top() + 2, seat.width() - 2 * px(10), min(px(36), seat.height() * 0.19)
    )


def _for_one(area: QRectF, dealer: int, counts: Counts) -> Arrangement:
    top, rest = _cut_top(area, area.height() * 0.33)
    line, rest = _cut_top(rest, px(66))
    shoe = _card_rect(top.right() - px(20), top.top() + px(12), min(top.height() * 0.66, top.width() * 0.16))
    shoe.translate(-shoe.width(), 0)
    middle = inset(top, top.right() - shoe.left() + px(8), px(6))
    stage = inset(line, max(0, line.width() / 2 - px(270)), px(8))
    hands = _place_hands(rest, counts, padding=px(14))
    return Arrangement(
        _place_beside(middle, dealer), shoe, stage.united(inset(line, 0, px(8))), stage, (), (hands,)
    )


def _for_many(
    area: QRectF, dealer: int, seats: Sequence[Counts], active: tuple[int, int] | None
) -> Arrangement:
    top, rest = _cut_top(area, min(area.height() * 0.32, area.width() * 0.3))
    motto, rest = _cut_top(rest, px(30))
    shoe = _card_rect(top.left(), top.top() + px(4), top.height() * 0.42)
    dealer_area = QRectF(shoe.right() + px(10), top.top(), top.width() * 0.34, top.height())
    stage = top.adjusted(dealer_area.right() + px(8) - top.left(), 0, 0, 0)
    cells = _cells(rest, [1 + 0.5 * (len(counts) - 1) for counts in seats], gap=px(8), widest=px(420))
    hands = [
        list(_place_hands(_seat_body(cell), counts, padding=px(10) if cell.height() > px(300) else 2))
        for cell, counts in zip(cells, seats, strict=True)
    ]
    name = vacated = None
    if active:
        seat, hand = active
        name, lifted = _on_stage(stage, seats[seat][hand])
        if lifted.card_height > WORTH_LIFTING * hands[seat][hand].card_height:
            vacated, hands[seat][hand] = hands[seat][hand].frame, lifted
    placed = tuple(map(tuple, hands))
    dealer_place = _place_beside(inset(dealer_area, 0, px(4)), dealer)
    return Arrangement(
        dealer_place, shoe, motto, stage, tuple(cells), placed, name if vacated else None, vacated
    )


def _on_stage(stage: QRectF, count: int) -> tuple[QRectF, HandPlace]:
    inner = inset(stage, px(12), px(8))
    side = QRectF(inner.left(), inner.top(), inner.width() * 0.37, inner.height())
    name, below = _cut_top(side, side.height() * 0.58)
    badge, _ = _cut_top(below, min(px(44), below.height()))
    cards, height, small = _fan(inner.adjusted(side.width() + px(8), 0, 0, 0), count)
    return name, HandPlace(cards, height, small, badge, badge_beside=False, frame=QRectF())


def _seat_body(seat: QRectF) -> QRectF:
    return inset(seat, 4, 0).adjusted(0, seat_heading(seat).height() + 2, 0, -px(4))


def _place_hands(area: QRectF, counts: Counts, padding: float) -> tuple[HandPlace, ...]:
    weights = [_fan_width(min(max(count, TYPICAL_CARDS), 2 * TYPICAL_CARDS)) for count in counts]
    cells = _cells(area, weights, gap=2, widest=area.height() * 0.75)
    return tuple(_place_above(cell, count, padding) for cell, count in zip(cells, counts, strict=True))


def _place_above(cell: QRectF, count: int, padding: float) -> HandPlace:
    """The cards over their badge, the two centred in the cell."""
    area = inset(cell, padding, padding if padding > 2 else 0)
    badge_height = _badge_height(area)
    below = badge_height * 1.2 if badge_height > 20 else badge_height + 1
    cards, height, small = _fan(area.adjusted(0, 0, 0, -below), count)
    top = area.top() + (area.height() - below - height) / 2
    badge = QRectF(area.left(), top + height + below - badge_height, area.width(), badge_height)
    width = min(area.width(), max(height * 1.25, cards[-1].right() - cards[0].left() if cards else 0))
    frame = inset(
        QRectF(area.center().x() - width / 2, top, width, height + below), -padding, cell.top() - area.top()
    )
    return HandPlace(cards, height, small, badge, badge_beside=False, frame=frame)


def _place_beside(area: QRectF, count: int) -> HandPlace:
    """The badge to the right of the cards, which stay in the middle while there is room."""
    badge_width = min(px(140), area.width() * 0.36)
    cards, height, small = _fan(area.adjusted(0, 0, -badge_width, 0), count)
    right = cards[-1].right() if cards else area.center().x()
    shift = max(0, min(badge_width / 2, area.right() - badge_width - right))
    badge_height = _badge_height(area)
    badge = QRectF(
        right + shift + px(8), area.center().y() - badge_height / 2, badge_width - px(8), badge_height
    )
    moved = tuple(card.translated(shift, 0) for card in cards)
    return HandPlace(moved, height, small, badge, badge_beside=True, frame=area)


def _badge_height(area: QRectF) -> float:
    return max(18, min(px(48), area.height() * 0.22, area.width() * 0.24))


def _fan(area: QRectF, count: int) -> tuple[tuple[QRectF, ...], float, bool]:
    """Overlapping cards, as large as they can be with every index showing."""
    slots = max(count, 2)
    height = max(1, min(area.height(), px(260), area.width() / _fan_width(max(slots, TYPICAL_CARDS))))
    width = height * CARD_ASPECT
    room = (area.width() - width) / (slots - 1)
    small = height < SMALL_FACE_HEIGHT and room >= SMALL_FACE_FAN * width
    step = min(room, width * (SMALL_FACE_FAN if small else EASY_FAN))
    left = area.center().x() - (width + step * (slots - 1)) / 2
    top = area.center().y() - height / 2
    return tuple(_card_rect(left + step * place, top, height) for place in range(count)), height, small


def _fan_width(count: int) -> float:
    """In card heights."""
    return CARD_ASPECT * (1 + TIGHTEST_FAN * (count - 1))


def _cells(area: QRectF, weights: Sequence[float], gap: float, widest: float) -> list[QRectF]:
    """Rows of cells whose widths follow their weights, in as many rows as give the largest cards."""

    def card_height(rows: int) -> float:
        by_width = area.width() / ceil(len(weights) / rows) / _fan_width(TYPICAL_CARDS + 1)
        return min(by_width, area.height() / rows * 0.7)

    columns = ceil(len(weights) / max(range(1, len(weights) + 1), key=card_height))
    rows = [weights[start : start + columns] for start in range(0, len(weights), columns)]
    height = (area.height() + gap) / len(rows)
    cells = []
    for number, in_row in enumerate(rows):
        unit = min(
            widest * 1.6, (area.width() + gap) / (sum(in_row) + min(weights) * (columns - len(in_row)))
        )
        left = area.center().x() - (unit * sum(in_row) - gap) / 2
        for weight in in_row:
            cells.append(QRectF(left, area.top() + number * height, unit * weight - gap, height - gap))
            left += unit * weight
    return cells


def _cut_top(area: QRectF, height: float) -> tuple[QRectF, QRectF]:
    return QRectF(area.left(), area.top(), area.width(), height), area.adjusted(0, height, 0, 0)


def _card_rect(left: float, top: float, height: float) -> QRectF:
    return QRectF(left, top, height * CARD_ASPECT, height)
