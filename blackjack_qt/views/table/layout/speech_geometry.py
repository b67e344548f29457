"""Where a bubble of some size goes on the felt."""

from PySide6.QtCore import QPointF, QRectF, QSizeF

from blackjack_qt.views.painting import LEFT, centred_on, inset
from blackjack_qt.views.table.felt.round_sprites import FeltLayout
from blackjack_qt.views.table.layout.fans import HandPlace


def near_the_hand(size: QSizeF, layout: FeltLayout) -> QRectF:
    state, room = layout.state, layout.places.speech
    if state.active is None or state.betting:
        return _within(
            room, centred_on(QPointF(room.center().x(), room.bottom()), size.width(), size.height())
        )
    hand = layout.places.seats[state.active[0]].hands[state.active[1]].bounds
    rect = _within(room, centred_on(hand.center(), size.width(), size.height()))
    is_far = abs(rect.center().x() - hand.center().x()) > 8 or hand.top() - rect.bottom() > rect.height()
    if is_far and len(state.seats) > 1:
        aside = rect.center().x() - hand.center().x()
        for share in (0, 0.25, 0.5, 0.75):
            if nearer := _above(hand.translated(aside * share, 0), size, layout):
                return nearer
    return rect


def over_the_badge(size: QSizeF, hand: HandPlace, layout: FeltLayout) -> QRectF | None:
    """None where its left end, with the total, would be over another hand, or it would touch anything."""
    leftmost = min(hand.cell.left(), hand.bounds.left()) - size.height() * 1.3
    rect = _on_the_felt(hand.badge.center(), size, layout)
    rect.moveBottom(hand.badge.bottom() + 1)
    if hand.badge_align == LEFT:  # at a lone hand's shoulder
        rect.moveLeft(hand.badge.left() - 1)
        return rect if rect.right() <= layout.shape.width - 8 else None
    others = [thing for thing in _things(layout) if thing != hand.bounds]
    is_free = not any(map(inset(rect, -6, -2).intersects, others))
    return rect if is_free and rect.left() >= leftmost else None


def _above(hand: QRectF, size: QSizeF, layout: FeltLayout) -> QRectF | None:
    """Right over a hand that is far from the middle, or over its taller neighbours, if that place is free."""
    rect, things, gap = _on_the_felt(hand.center(), size, layout), _things(layout), 8 * layout.shape.scale
    rect.moveBottom(hand.top() - gap)
    rect.moveBottom(
        min((thing.top() for thing in things if thing.intersects(rect)), default=hand.top()) - gap
    )
    shape = layout.shape
    things += [shape.shoe, shape.tray, shape.dealer]
    return rect if rect.top() >= shape.dealer.bottom() and not any(map(rect.intersects, things)) else None


def _things(layout: FeltLayout) -> list[QRectF]:
    return [
        thing
        for seat in layout.places.seats
        for thing in (seat.plate, *seat.spots, *(hand.bounds for hand in seat.hands))
    ]


def _on_the_felt(centre: QPointF, size: QSizeF, layout: FeltLayout) -> QRectF:
    felt = inset(QRectF(0, 0, layout.shape.width, layout.shape.height), 8 + layout.shape.side_rail, 0)
    return _within(felt, centred_on(centre, size.width(), size.height()))


def _within(room: QRectF, rect: QRectF) -> QRectF:
    left = max(room.left(), min(rect.left(), room.right() - rect.width()))
    top = min(max(room.top(), rect.top()), room.bottom() - rect.height())
    return QRectF(QPointF(left, top), rect.size())
