"""The felt. It moves its pieces from one view of the round to the next, and says when it has arrived."""

from collections.abc import Iterator, Sequence
from itertools import chain, islice

from PySide6.QtCore import QPointF, QRectF, Signal, Slot
from PySide6.QtGui import QMouseEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from blackjack_qt.viewmodels.table.felt import FeltView, HandView
from blackjack_qt.viewmodels.table.step_player import StepPlayer
from blackjack_qt.viewmodels.wording.language import tr
from blackjack_qt.views import theme
from blackjack_qt.views.table.animation import AnimationStep, Animator, Tween, slide
from blackjack_qt.views.table.geometry import Arrangement, HandPlace, arrange
from blackjack_qt.views.table.items import Badge, CardWidget, ChipWidget, FeltItem, ShoeWidget
from blackjack_qt.views.table.plates import Frame, Motto, SeatPlate, Stage
from blackjack_qt.views.theme import px
from blackjack_qt.views.widgets.surfaces import Cloth

SHUFFLED_CARDS = 7


class SeatItems:
    """The pieces of one seat, or of the dealer: a list of cards and a badge for each hand."""

    def __init__(self) -> None:
        self.hands: list[list[CardWidget]] = []
        self.badges: list[Badge] = []

    def regroup(self, hands: Sequence[HandView]) -> None:
        """A split keeps the order of a seat's cards, so they only need dividing anew."""
        if len(hands) != len(self.hands):
            cards = chain.from_iterable(self.hands)
            self.hands = [list(islice(cards, len(hand.cards))) for hand in hands]

    def pieces(self) -> list[FeltItem]:
        return [*chain.from_iterable(self.hands), *self.badges]


class Felt(Cloth):
    """The table top, which shows each step that the step player releases."""

    tapped = Signal()
    sound_requested = Signal(str)
    keeps_cloth = True

    def __init__(self, steps: StepPlayer, parent: QWidget) -> None:
        super().__init__()
        self.setParent(parent)
        self._steps = steps
        self.setObjectName("felt")
        self.view: FeltView | None = None
        self._motto, self._stage, self._frame, self._shoe = (
            Motto(self),
            Stage(self),
            Frame(self),
            ShoeWidget(self),
        )
        self._holdings: list[SeatItems] = []
        self._plates: list[SeatPlate] = []
        self._just_dealt = False
        self._animator = Animator(self)
        self._animator.finished.connect(steps.step_shown)
        steps.released.connect(self._show_step)
        steps.cleared.connect(self._clear)
        self.redraw()

    def redraw(self) -> None:
        """At once, as after a change of language."""
        if view := self._steps.view:
            self._animator.play(self._script(view), 0)

    @Slot()
    def _show_step(self) -> None:
        if view := self._steps.view:
            self._animator.play(self._script(view), self._steps.tempo if self.isVisible() else 0)

    def mousePressEvent(self, _event: QMouseEvent) -> None:
        self.tapped.emit()
        self._animator.finish()

    def resizeEvent(self, _event: QResizeEvent) -> None:
        self._animator.finish()
        if self.view:
            places = self._arrange(self.view)
            for tween in self._move(self.view, places):
                tween(1)
            self._label(self.view, places)

    def _script(self, view: FeltView) -> Iterator[AnimationStep]:
        before = self.view
        if before is None:
            self._seat_players(view)
        elif self._just_dealt and before.active and before.active != view.active:
            yield AnimationStep(theme.DWELL_MS)  # time to see the card that ended a hand
        self.view, places = view, self._arrange(view)
        dealt, flipped = _count(view) > _count(before), bool(before and _hides(before) and not _hides(view))
        tweens = self._move(view, places)
        if dealt or flipped:
            self.sound_requested.emit("card" if dealt else "flip")
        else:
            self._label(view, places)
        yield AnimationStep(theme.DEAL_MS if tweens and (before or dealt) else 0, tweens)
        self._label(view, places)
        self._just_dealt = dealt
        if view.shuffling:
            yield from self._shuffle(places)
        if view.summary and before and not before.summary:
            yield from self._pay(view, places)

    def _arrange(self, view: FeltView) -> Arrangement:
        counts = [[len(hand.cards) for hand in seat.hands] for seat in view.seats]
        return arrange(QRectF(self.rect()), len(view.dealer.cards), counts, view.active)

    @Slot()
    def _clear(self) -> None:
        self._animator.abandon()
        self.view = None
        for piece in chain(self._plates, *(holding.pieces() for holding in self._holdings)):
            piece.remove()
        self._holdings, self._plates = [], []

    def _seat_players(self, view: FeltView) -> None:
        self._holdings = [SeatItems() for _ in range(1 + len(view.seats))]
        self._plates = [SeatPlate(self, seat) for seat in self._arrange(view).seats]

    def _groups(
        self, view: FeltView, places: Arrangement
    ) -> Iterator[tuple[SeatItems, Sequence[HandView], Sequence[HandPlace]]]:
        hands = [[view.dealer], *(seat.hands for seat in view.seats)]
        return zip(self._holdings, hands, [[places.dealer], *places.hands], strict=True)

    def _move(self, view: FeltView, places: Arrangement) -> list[Tween]:
        for piece, rect in (
            (self._motto, places.motto),
            (self._stage, places.stage),
            (self._shoe, places.shoe),
        ):
            piece.setGeometry(rect.toRect())
        spots: list[tuple[QWidget, QRectF]] = list(zip(self._plates, places.seats, strict=True))
        turns: list[Tween] = []
        for holding, hands, hand_places in self._groups(view, places):
            holding.regroup(hands)
            while len(holding.badges) < len(hands):
                at = view.active[1] + 1 if view.active and holding.badges else len(holding.badges)
                holding.badges.insert(at, Badge(self, hand_places[min(at, len(hands) - 1)].badge))
            for cards, badge, hand, place in zip(
                holding.hands, holding.badges, hands, hand_places, strict=True
            ):
                cards += [CardWidget(self, places.shoe) for _ in hand.cards[len(cards) :]]
                turns += self._dress(cards, hand, place)
                spots += [(badge, place.badge), *zip(cards, place.cards, strict=True)]
        return [*turns, *(slide(widget, to) for widget, to in spots if widget.geometry() != to.toRect())]

    @staticmethod
    def _dress(cards: Sequence[CardWidget], hand: HandView, place: HandPlace) -> list[Tween]:
        turning = [
            widget.turn for widget, card in zip(cards, hand.cards, strict=True) if card and not widget.card
        ]
        for widget, card, rect in zip(cards, hand.cards, place.cards, strict=True):
            widget.dress(card, rect.toRect().size(), place.small_faces)
        return list(turning)

    def _label(self, view: FeltView, places: Arrangement) -> None:
        alone = len(view.seats) == 1
        for holding, hands, hand_places in self._groups(view, places):
            for badge, hand, place in zip(holding.badges, hands, hand_places, strict=True):
                badge.show_hand(
                    hand, place.badge_beside, with_bet=alone and hand.bet > 0 and not view.summary
                )
        active_seat = view.active[0] if view.active else None
        for number, (plate, seat) in enumerate(zip(self._plates, view.seats, strict=False)):
            plate.show_seat(seat.name, seat.notes, seat.tone, number == active_seat)
        name = "" if alone or active_seat is None else view.seats[active_seat].name
        self._stage.show_words(tr("New shoe") if view.shuffling else name, places.name, view.summary)
        self._motto.setAccessibleName(view.motto)
        self._motto.setVisible(not (alone and (view.summary or view.shuffling)))
        self._place_frame(view, places)

    def _place_frame(self, view: FeltView, places: Arrangement) -> None:
        rect = places.vacated
        if view.active and not rect and len(hands := places.hands[view.active[0]]) > 1:
            rect = hands[view.active[1]].frame
        self._frame.vacated = places.vacated is not None
        self._frame.setGeometry((rect or QRectF()).toRect())

    def _shuffle(self, places: Arrangement) -> Iterator[AnimationStep]:
        self.sound_requested.emit("shuffle")
        pile = _around(QPointF(self.width() / 2, self.height() * 0.7), QRectF(0, 0, px(110), px(154)))
        cards = [CardWidget(self, pile) for _ in range(SHUFFLED_CARDS)]
        for card in cards:
            card.dress(None, card.size())
        spread = [pile.translated(px(56) * (n - SHUFFLED_CARDS // 2), 0) for n in range(SHUFFLED_CARDS)]
        yield AnimationStep(theme.SHUFFLE_MS, list(map(slide, cards, spread)))
        yield from _fly(theme.SHUFFLE_MS, [(card, places.shoe) for card in cards])

    def _pay(self, view: FeltView, places: Arrangement) -> Iterator[AnimationStep]:
        size, flights = QRectF(0, 0, px(52), px(52)), []
        for seat, hand_places in zip(view.seats, places.hands, strict=True):
            for hand, place in zip(seat.hands, hand_places, strict=True):
                bank, player = (
                    _around(places.dealer.badge.center(), size),
                    _around(place.frame.center(), size),
                )
                start, end = (bank, player) if hand.profit > 0 else (player, bank)
                flights += [(ChipWidget(self, start, hand.bet), end)] if hand.profit else []
        won = sum(hand.profit for seat in view.seats for hand in seat.hands)
        self.sound_requested.emit(
            "chips" if len(view.seats) > 1 else "win" if won > 0 else "lose" if won else "push"
        )
        yield from _fly(theme.PAY_MS, flights)


def _fly(milliseconds: int, flights: Sequence[tuple[FeltItem, QRectF]]) -> Iterator[AnimationStep]:
    """Pieces that exist only for their flight."""
    yield AnimationStep(milliseconds if flights else 0, [slide(piece, to) for piece, to in flights])
    for piece, _ in flights:
        piece.remove()


def _around(centre: QPointF, like: QRectF) -> QRectF:
    return like.translated(centre - like.center())


def _count(view: FeltView | None) -> int:
    if view is None:
        return 0
    return len(view.dealer.cards) + sum(len(hand.cards) for seat in view.seats for hand in seat.hands)


def _hides(view: FeltView) -> bool:
    return None in view.dealer.cards
