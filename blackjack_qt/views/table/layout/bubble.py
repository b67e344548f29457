"""Finds a place on the felt for a speech bubble."""

from collections.abc import Sequence

from PySide6.QtCore import QLineF, QPointF, QRectF, QSizeF

from blackjack_qt.views.painting import LEFT, centred_on, inset
from blackjack_qt.views.table.layout.fans import HandPlace
from blackjack_qt.views.table.layout.places import Places
from blackjack_qt.views.table.layout.shape import EDGE, TableShape


def near_the_hand(size: QSizeF, hand: HandPlace | None, places: Places, shape: TableShape) -> QRectF:
    """Return a free place over a hand and its neighbours, or else the nearest in the room for speech.

    A bubble would rather cover a waiting seat's plate than lie beyond that seat and seem to be theirs.
    """
    room = places.speech
    if hand is None:
        return _within(room, room.center() + QPointF(0, room.height()), size)
    cards = [each.bounds for seat in places.seats for each in seat.hands]
    for obstacles in (_things(places), cards) if len(places.seats) > 1 else ():
        if rect := _above(size, hand, obstacles, shape):
            return rect
    return _within(room, hand.cell.center(), size)


def _above(size: QSizeF, hand: HandPlace, obstacles: list[QRectF], shape: TableShape) -> QRectF | None:
    rect = _on_the_felt(hand, size, shape)
    rect.moveBottom(hand.cell.top())
    tops = (obstacle.top() - shape.gap for obstacle in obstacles if obstacle.intersects(rect))
    rect.moveBottom(min([rect.bottom(), *tops]))
    is_blocked = any(map(rect.intersects, (*obstacles, shape.shoe, shape.tray)))
    return None if is_blocked or rect.top() < shape.band.top() else rect


def over_the_badge(size: QSizeF, hand: HandPlace, places: Places, shape: TableShape) -> QRectF | None:
    """Return the place of a bubble that replaces a hand's badge, or None if it would touch anything."""
    rect = _on_the_felt(hand, size, shape)
    rect.moveBottom(hand.badge.bottom() + 1)
    if hand.badge_align == LEFT:
        rect.moveLeft(hand.badge.left() - 1)
        return rect if rect.right() <= shape.width - EDGE else None
    others = [thing for thing in _things(places) if thing != hand.bounds]
    starts_over_its_hand = rect.left() >= hand.cell.left() - size.height() * 1.5  # the total is at that end
    is_blocked = any(map(inset(rect, -shape.gap, 0).intersects, others))
    return rect if starts_over_its_hand and not is_blocked else None


def taken_places(places: Places, shape: TableShape) -> list[QRectF]:
    """Return the room of every card, bet and plate, and the dealer's row from the tray to the shoe."""
    seats = [seat.spots[0].room.united(seat.meter) for seat in places.seats]
    hands = [hand.cell.united(hand.badge) for seat in places.seats for hand in seat.hands]
    dealer = QRectF(places.dealer.bounds.topLeft(), QPointF(shape.shoe.left(), shape.dealer.bottom()))
    return [*_things(places), *seats, *hands, dealer, shape.shoe, shape.tray]


def nearest_free_place(
    sizes: Sequence[QSizeF], point: QPointF, taken: Sequence[QRectF], shape: TableShape
) -> QRectF:
    """Return the free place nearest to a point for a bubble of one of these sizes, or an empty one."""
    felt = inset(shape.rect, EDGE + shape.side_rail, EDGE)
    bottoms = {thing.top() - shape.gap for thing in taken} | {shape.dealer.bottom(), shape.band.bottom()}
    free = []
    for size in sizes:
        for bottom in bottoms:
            strip = QRectF(felt.left(), bottom - size.height(), felt.width(), size.height())
            things = [inset(thing, -shape.gap, 0) for thing in taken if thing.intersects(strip)]
            lefts = [_within(strip, point, size).left(), *(thing.right() for thing in things)]
            for left in (*lefts, *(thing.left() - size.width() for thing in things)):
                rect = QRectF(QPointF(left, strip.top()), size)
                if felt.contains(rect) and not any(map(inset(rect, 1).intersects, things)):
                    free.append(rect)
    return min(free, key=lambda rect: QLineF(rect.center(), point).length(), default=QRectF())


def _things(places: Places) -> list[QRectF]:
    return [
        thing
        for seat in places.seats
        for thing in (seat.plate, *(spot.room for spot in seat.spots), *(hand.bounds for hand in seat.hands))
    ]


def _on_the_felt(hand: HandPlace, size: QSizeF, shape: TableShape) -> QRectF:
    return _within(inset(shape.rect, EDGE + shape.side_rail, 0), hand.badge.center(), size)


def _within(room: QRectF, centre: QPointF, size: QSizeF) -> QRectF:
    rect = centred_on(centre, size.width(), size.height())
    rect.moveLeft(max(room.left(), min(rect.left(), room.right() - rect.width())))
    rect.moveTop(min(max(room.top(), rect.top()), room.bottom() - rect.height()))
    return rect
