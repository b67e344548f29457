"""Lays out hands of cards. A hand that is short of room first closes its fan, and then shrinks."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import reduce
from math import floor
from typing import NamedTuple

from PySide6.QtCore import QRectF, Qt

from blackjack_qt.views.art import CARD_ASPECT, SMALL_FACE_HEIGHT
from blackjack_qt.views.painting import CENTRE, LEFT

# In widths of the hand's own cards. A fan's spread is how much of each covered card shows.
CARD_HEIGHT = 1 / CARD_ASPECT
TIGHTEST_FAN, EASY_FAN, DEALERS_FAN, SMALL_FACE_FAN, OPEN_FAN = 0.28, 0.46, 0.56, 0.58, 0.8
TIGHTEST_GAP, EASY_GAP, SPLIT_GAP = 0.12, 0.28, 0.62
BADGE_HEIGHT, BADGE_GAP = 0.3, 0.07
SIDE_BADGE_WIDTH, DEALERS_BADGE_HEIGHT = 1.55, 0.35

SMALLEST_BADGE = 17
"""A badge is at least so many pixels tall."""
NARROWEST_FULL_FACE = SMALL_FACE_HEIGHT * CARD_ASPECT
ROW_PENALTY = 0.85
"""Split hands are easiest to follow in one row, so a further row must give clearly larger cards."""


class HandShape(NamedTuple):
    """All that decides how much room a hand needs."""

    cards: int
    doubled: bool = False
    spread: float = EASY_FAN
    """The fan opens this far if it has room."""
    size: float = 1
    """Its cards are so many times as large as those of the seat's other hands."""
    may_draw: bool = False
    """Room is kept for a third card, so that the usual hit does not shrink the hand."""

    def width(self, spread: float, gap: float) -> float:
        """Return the hand's width in card widths, with the gap that parts it from the next."""
        last = CARD_HEIGHT if self.doubled else 1
        return self.size * (last + spread * (max(self.cards, 2) - 1) + gap)


@dataclass(frozen=True)
class HandPlace:
    """Where one hand's cards and badge lie. A doubled hand's last card is wider than it is tall."""

    cell: QRectF
    cards: tuple[QRectF, ...]
    card_height: float
    small_faces: bool
    badge: QRectF
    badge_align: Qt.AlignmentFlag = CENTRE

    @property
    def bounds(self) -> QRectF:
        """Return the rectangle round the cards, and round the badge if that is above them."""
        cards = reduce(QRectF.united, self.cards, QRectF())
        if self.cards and self.badge_align == CENTRE:
            cards.setTop(self.badge.top())
        return cards


class _Fit(NamedTuple):
    """One way to put a seat's hands in an area."""

    area: QRectF
    rows: Sequence[Sequence[HandShape]]
    card_width: float
    small_faces: bool
    badge_height: float


def place_hands(
    areas: Sequence[QRectF], middle: float, hands: Sequence[HandShape], widest: float
) -> tuple[HandPlace, ...]:
    """Lay out a seat's hands near `middle`, in the area and the rows that give the largest cards."""
    fits = (
        _fit(area, [hands[first : first + columns] for first in range(0, len(hands), columns)], widest)
        for area in areas
        for columns in range(len(hands), 0, -1)
    )
    best = max(fits, key=lambda fit: fit.card_width * ROW_PENALTY ** len(fit.rows))
    places: list[HandPlace] = []
    bottom = best.area.bottom()
    for row in reversed(best.rows):
        places[:0] = _place_row(best, row, middle, bottom)
        bottom = min(place.cell.top() for place in places)
    return tuple(places)


def place_with_badge_beside(area: QRectF, hand: HandShape, widest: float, badge_width: float) -> HandPlace:
    """Lay out one hand in the middle of an area, with its badge at the top right of its cards."""
    fit = _fit(area.adjusted(0, 0, -badge_width, 0), [[hand]], widest, has_badges=False)
    (place,) = _place_row(fit, [hand], area.center().x(), area.bottom())
    badge = QRectF(
        place.cell.right(),
        area.bottom() - place.card_height,
        badge_width,
        max(SMALLEST_BADGE, BADGE_HEIGHT * widest),
    )
    cell = place.cell.adjusted(0, badge.top() - place.cell.top(), 0, 0)
    return replace(place, cell=cell, badge=badge, badge_align=LEFT)


def place_dealer(area: QRectF, cards: int) -> HandPlace:
    widest = area.height() * CARD_ASPECT
    place = place_with_badge_beside(area, HandShape(cards, spread=DEALERS_FAN), widest, area.width() / 3)
    height = max(SMALLEST_BADGE * 1.4, DEALERS_BADGE_HEIGHT * widest)
    top = area.bottom() - (place.card_height + height) / 2
    return replace(
        place, cell=area, badge=QRectF(place.badge.left(), top, area.right() - place.badge.left(), height)
    )


def beside_the_dealer(dealer: HandPlace, shoe: QRectF, heights: Sequence[float]) -> Iterator[QRectF]:
    """Yield the room for labels of these heights, one under another. Those below the shoe run on under it."""
    gap, cell = dealer.badge.height() * 0.2, dealer.cell
    whole = sum(heights) + gap * (len(heights) - 1)
    squeeze = min(1, cell.height() / max(1, whole))
    top = dealer.badge.center().y() - whole * squeeze / 2
    if heights and cell.bottom() - heights[-1] > shoe.bottom():
        top = cell.bottom() - whole * squeeze
    for height in heights:
        right = shoe.right() if top > shoe.bottom() else dealer.badge.right()
        yield QRectF(dealer.badge.left(), top, right - dealer.badge.left(), height * squeeze)
        top += (height + gap) * squeeze


def _fit(area: QRectF, rows: Sequence[Sequence[HandShape]], widest: float, has_badges: bool = True) -> _Fit:
    """Shrink the cards until the rows fit with their fans closed. Small cards show only rank and suit."""
    sizes = [max(hand.size for hand in row) for row in rows]
    drawn = [[hand._replace(cards=max(hand.cards, 2 + hand.may_draw)) for hand in row] for row in rows]
    width = min(widest, area.width() / max(_row_width(row, TIGHTEST_FAN, TIGHTEST_GAP) for row in drawn))
    row_height = CARD_HEIGHT + 2 * BADGE_GAP * has_badges
    badge = BADGE_HEIGHT * min(width, area.height() / sum(sizes) / (row_height + BADGE_HEIGHT))
    badges = sum(max(SMALLEST_BADGE, size * badge) for size in sizes) * has_badges
    width = min(width, (area.height() - badges) / sum(sizes) / row_height)
    if small_faces := width * max(sizes) < NARROWEST_FULL_FACE:
        width = min(width, area.width() / max(_row_width(row, SMALL_FACE_FAN, TIGHTEST_GAP) for row in rows))
    return _Fit(area, rows, width, small_faces, badge)


def _place_row(fit: _Fit, hands: Sequence[HandShape], middle: float, bottom: float) -> Iterator[HandPlace]:
    """Open the fans, and the gaps between them, as far as the area allows."""
    closed = SMALL_FACE_FAN if fit.small_faces else TIGHTEST_FAN
    opened = max(closed, *(hand.spread for hand in hands))
    widest_gap = SPLIT_GAP if len(hands) > 1 else EASY_GAP
    least, most = _row_width(hands, closed, TIGHTEST_GAP), _row_width(hands, opened, widest_gap)
    share = min(1, (fit.area.width() / fit.card_width - least) / (most - least))
    spread, gap = closed + (opened - closed) * share, TIGHTEST_GAP + (widest_gap - TIGHTEST_GAP) * share
    whole = _row_width(hands, spread, gap) * fit.card_width
    left = max(fit.area.left(), min(middle - whole / 2, fit.area.right() - whole))
    for hand in hands:
        unit, room = hand.size * fit.card_width, hand.width(spread, gap) * fit.card_width
        height = max(1, floor(unit * CARD_HEIGHT))
        badge_height = max(SMALLEST_BADGE, hand.size * fit.badge_height)
        cards = [
            QRectF(left + unit * (gap / 2 + spread * card), bottom - height, height * CARD_ASPECT, height)
            for card in range(hand.cards)
        ]
        if hand.doubled:
            cards[-1] = QRectF(cards[-1].left(), bottom - cards[-1].width(), height, cards[-1].width())
        badge = QRectF(left, bottom - height - unit * BADGE_GAP - badge_height, room, badge_height)
        top = badge.top() - unit * BADGE_GAP
        yield HandPlace(QRectF(left, top, room, bottom - top), tuple(cards), height, fit.small_faces, badge)
        left += room


def _row_width(hands: Sequence[HandShape], spread: float, gap: float) -> float:
    return sum(hand.width(spread, gap) for hand in hands)
