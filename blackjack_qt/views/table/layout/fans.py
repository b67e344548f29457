"""Laying out the cards of a hand, and the hands of a seat."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import reduce
from itertools import accumulate, pairwise
from math import ceil, floor, inf
from typing import NamedTuple

from PySide6.QtCore import QRectF, Qt

from blackjack_qt.views.art import CARD_ASPECT
from blackjack_qt.views.painting import CENTRE, LEFT, centred_on, inset

TIGHTEST_FAN, EASY_FAN, DEALERS_FAN, SMALL_FACE_FAN, OPEN_FAN = 0.28, 0.42, 0.56, 0.58, 0.8
"""How much of each card's width shows."""
ACTIVE_SHARE = 1.6
SMALLEST_BADGE = 17
LEGIBLE_HEIGHT = 34
"""For a small face."""
EASY_HEIGHT = 84
"""From this height a full face is easy to read. Below it, a card takes all the room that it can get."""


class HandShape(NamedTuple):
    """What a hand's size depends on."""

    cards: int
    doubled: bool = False
    is_open: bool = False
    """Spread out to be admired, as far as there is room."""


class CardSizes(NamedTuple):
    """What all the hands on the table share."""

    usual: float
    active: float
    """The tallest that a card may be: in a hand that waits, and in the active one."""
    small_faces: bool
    """On the waiting hands."""
    small_active_faces: bool = False
    dense: float = inf
    """The tallest that a waiting card may be among many split hands."""


@dataclass(frozen=True)
class HandPlace:
    """Where one hand's cards and badge lie. A doubled hand's last card is wider than it is tall."""

    cell: QRectF
    cards: tuple[QRectF, ...]
    card_height: float
    small_faces: bool
    badge: QRectF
    badge_align: Qt.AlignmentFlag = CENTRE
    """A badge beside the cards keeps to their end of its room."""
    is_dense: bool = False
    """Among so many hands that its badge is a tab, joined to its cards."""
    gap: QRectF | None = None
    """Its place in the row that it has stepped out of."""

    @property
    def bounds(self) -> QRectF:
        """The cards, and the badge above them."""
        if self.badge_align != CENTRE:
            return reduce(QRectF.united, self.cards, QRectF())
        badge = centred_on(
            self.badge.center(), min(self.badge.width(), 3 * self.badge.height()), self.badge.height()
        )
        return reduce(QRectF.united, self.cards, badge)


def place_hands(
    area: QRectF, hands: Sequence[HandShape], active: int | None, sizes: CardSizes
) -> tuple[HandPlace, ...]:
    """In the way that is easiest to read."""
    if active is None:
        tried = [
            _in_rows(area, hands, None, sizes, ceil(len(hands) / rows)) for rows in range(1, len(hands) + 1)
        ]
        best = max(tried, key=_ease_of_reading)
        if len(hands) == 2 and best[0].card_height != best[1].card_height:  # a pair is of one size
            return place_hands(area, hands, None, sizes._replace(usual=_smallest(best)))
        return best
    in_a_row = _in_rows(area, hands, active, sizes, len(hands))
    if not sizes.small_faces or len(hands) <= 2:
        return in_a_row
    stacked = _over_the_others(area, hands, active, sizes)
    is_legible = _smallest(stacked) >= min(LEGIBLE_HEIGHT, _smallest(in_a_row))
    return stacked if is_legible and stacked[active].card_height > in_a_row[active].card_height else in_a_row


def place_lone_hand(area: QRectF, hand: HandShape, tallest: float) -> HandPlace:
    """With the table to itself, it has its badge at its shoulder, and all the height for its cards."""
    badge_width, badge_height, gap = tallest * 1.1, tallest * 0.215, tallest * 0.07
    cards, height = _fan(inset(area, badge_width + gap, 0), hand, tallest, 0.5, small_faces=False)
    right = cards[-1].right() if cards else area.center().x()
    badge = QRectF(right + gap, area.bottom() - height + gap / 2, badge_width, badge_height)
    return HandPlace(area, cards, height, small_faces=False, badge=badge, badge_align=LEFT)


def place_without_badge(area: QRectF, hand: HandShape, sizes: CardSizes) -> HandPlace:
    """A waiting hand that has all the height for its cards."""
    cards, height = _fan(area, hand, sizes.usual, EASY_FAN, sizes.small_faces)
    return HandPlace(area, cards, height, sizes.small_faces, QRectF())


def place_dealer(area: QRectF, cards: int, scale: float, small_faces: bool = False) -> HandPlace:
    """The badge is to the right of the cards, which close up to stay in the middle while they can."""
    beside_two = (area.width() - area.height() * _fan_width(HandShape(2), 2, DEALERS_FAN)) / 2
    badge_width, badge_height = (
        min(250 * scale, area.width() * 0.36, beside_two),
        max(24, 34 * scale, area.height() / 4),
    )
    spare = (area.width() - 2 * badge_width) / (area.height() * CARD_ASPECT) - 1  # in card widths
    spread = min(DEALERS_FAN, spare / max(1, cards - 1))
    room = area.adjusted(0, 0, -badge_width, 0)
    tallest = EASY_HEIGHT * max(1, scale) if small_faces else area.height()
    fan, height = _fan(room, HandShape(cards), tallest, spread, small_faces)
    right = fan[-1].right() if fan else area.center().x()
    shift = max(0, min(badge_width / 2, area.right() - badge_width - right))
    middle = area.bottom() - height / 2
    badge = QRectF(
        right + shift + 12 * scale,
        middle - badge_height / 2,
        badge_width - 12 * scale,
        badge_height,
    )
    return HandPlace(area, tuple(card.translated(shift, 0) for card in fan), height, small_faces, badge)


def beside_the_dealer(dealer: HandPlace, shoe: QRectF, heights: Sequence[float]) -> Iterator[QRectF]:
    """Room for some labels, one under another. The last runs on under the shoe, if it can."""
    gap, cell = dealer.badge.height() * 0.2, dealer.cell
    whole = sum(heights) + gap * (len(heights) - 1)
    squeeze = min(1, (cell.height() + 4) / max(1, whole))
    top = dealer.badge.center().y() - whole * squeeze / 2
    if heights and cell.bottom() - heights[-1] > shoe.bottom():
        top = cell.bottom() - whole * squeeze
    for height in heights:
        right = shoe.right() if top > shoe.bottom() else dealer.badge.right()
        yield QRectF(dealer.badge.left(), top, right - dealer.badge.left(), height * squeeze)
        top += (height + gap) * squeeze


def place_in_a_row(area: QRectF, hands: Sequence[HandShape], sizes: CardSizes) -> tuple[HandPlace, ...]:
    """Waiting hands."""
    return _in_rows(area, hands, None, sizes, len(hands))


def height_for_three_cards(width: float) -> float:
    return max(EASY_HEIGHT, width / _fan_width(HandShape(3), 3, TIGHTEST_FAN))


def _ease_of_reading(places: Sequence[HandPlace]) -> float:
    """A tall column is harder to take in than a square, so it wins only where a square is not legible."""
    rows = len({place.cell.bottom() for place in places})
    return _smallest(places) if rows <= 2 else min(_smallest(places), LEGIBLE_HEIGHT)


def _smallest(places: Sequence[HandPlace]) -> float:
    return min(place.card_height for place in places)


def _over_the_others(
    area: QRectF, hands: Sequence[HandShape], active: int, sizes: CardSizes
) -> tuple[HandPlace, ...]:
    """The active hand steps out of the row, and stands over the gap that it leaves."""
    waiting = [*hands[:active], HandShape(2), *hands[active + 1 :]]  # the row stays still as that hand draws
    row = _in_rows(area.adjusted(0, area.height() * 0.66, 0, 0), waiting, None, sizes, len(hands))
    above = inset(area, area.width() * 0.12, 0).adjusted(0, area.height() * 0.06, 0, 0)
    above.setBottom(min(place.badge.top() for place in row) - max(9, area.height() * 0.05))
    over_the_gap = row[active].cell.center().x() - above.width() / 2
    above.moveLeft(max(area.left(), min(over_the_gap, area.right() - above.width())))
    stepped_out = replace(_place(above, hands[active], sizes, is_active=True), gap=row[active].bounds)
    return (*row[:active], stepped_out, *row[active + 1 :])


def _in_rows(
    area: QRectF, hands: Sequence[HandShape], active: int | None, sizes: CardSizes, columns: int
) -> tuple[HandPlace, ...]:
    """Filled from the last row up, so that each row can sit close on the one below."""
    if is_dense := sizes.small_faces and len(hands) > 2:
        sizes = sizes._replace(usual=min(sizes.usual, sizes.dense))
    rows = [range(first, min(first + columns, len(hands))) for first in range(0, len(hands), columns)]
    height, bottom = area.height() / len(rows), area.bottom()
    gap, air = (2, 1.12) if len(rows) > 1 else (0, 1.3)
    least = 2 if len(rows) > 1 and sizes.small_faces else 3  # the cards that each hand has room for
    places: list[HandPlace] = []
    for row in reversed(rows):
        weights = [
            _fan_width(hands[hand], least, _tightest(sizes.small_faces))
            * (ACTIVE_SHARE if hand == active else 1)
            for hand in row
        ]
        width = min(area.width(), sum(weights) * min(sizes.usual, height * 0.8) * air)
        edges = list(
            accumulate(
                (width * weight / sum(weights) for weight in weights), initial=area.center().x() - width / 2
            )
        )
        cells = [
            QRectF(left, bottom - height + gap, right - left, height - gap) for left, right in pairwise(edges)
        ]
        placed = [
            _place(cell, hands[hand], sizes, hand == active) for hand, cell in zip(row, cells, strict=True)
        ]
        places[:0] = placed
        bottom = max(bottom - height, min(place.badge.top() for place in placed) - 7)
    return tuple(
        _with_tab(place) if is_dense and hand != active else place for hand, place in enumerate(places)
    )


def _with_tab(place: HandPlace) -> HandPlace:
    """The badge is as wide as its cards and sits right on them, so that it is never taken for another's."""
    fan = reduce(QRectF.united, place.cards, QRectF())
    height = min(place.badge.height(), max(SMALLEST_BADGE, place.card_height * 0.32))
    return replace(place, badge=QRectF(fan.left(), fan.top() - height, fan.width(), height), is_dense=True)


def _place(cell: QRectF, hand: HandShape, sizes: CardSizes, is_active: bool) -> HandPlace:
    """The cards stand at the foot of the cell, under their badge."""
    tallest = sizes.active if is_active else sizes.usual
    small_faces = sizes.small_active_faces if is_active else sizes.small_faces
    roomy = 1.4 if is_active else 1.2
    badge_height = max(
        SMALLEST_BADGE * (roomy if cell.height() > 110 else 1),
        min(
            max(tallest * 0.215, sizes.active * 0.11),
            cell.height() * (0.19 if is_active else 0.23),
            cell.width() * 0.3,
        ),
    )
    above = badge_height + max(1.5, badge_height * 0.3 - 3)
    share = 0.03 if is_active or cell.width() < 44 else 0.05 if small_faces else 0.07
    margin = max(1, cell.width() * share)
    room = inset(cell, margin, 0).adjusted(0, above, 0, 0)
    if not small_faces:  # room for a third card, so that most hands are of one size and stay so
        tallest = min(tallest, height_for_three_cards(room.width()))
    cards, height = _fan(room, hand, tallest, 0.5 if is_active else EASY_FAN, small_faces)
    top = cell.bottom() - height
    return HandPlace(
        cell, cards, height, small_faces, QRectF(cell.left(), top - above, cell.width(), badge_height)
    )


def _fan(
    area: QRectF, hand: HandShape, tallest: float, spread: float, small_faces: bool
) -> tuple[tuple[QRectF, ...], float]:
    """Overlapping cards, as large as they can be with every index showing."""
    tightest = _tightest(small_faces)
    widest = _fan_width(hand, 3 if hand.is_open and small_faces else 2, tightest)
    height = max(1, floor(min(area.height(), tallest, area.width() / widest)))
    gaps, width = max(hand.cards, 2) - 1, height * CARD_ASPECT
    last = height if hand.doubled else width
    step = min((area.width() - last) / gaps, width * (OPEN_FAN if hand.is_open else max(spread, tightest)))
    left = area.center().x() - (last + step * gaps) / 2
    cards = [
        QRectF(left + step * place, area.bottom() - height, width, height) for place in range(hand.cards)
    ]
    if hand.doubled:
        cards[-1] = QRectF(cards[-1].left(), area.bottom() - width, height, width)
    return tuple(cards), height


def _fan_width(hand: HandShape, at_least: int, shown: float) -> float:
    """In card heights."""
    return CARD_ASPECT * shown * (max(hand.cards, at_least) - 1) + (1 if hand.doubled else CARD_ASPECT)


def _tightest(small_faces: bool) -> float:
    return SMALL_FACE_FAN if small_faces else TIGHTEST_FAN
