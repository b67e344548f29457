"""Turning the bets on the felt into sprites: circles, chips and amounts."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QPointF, QRectF

from blackjack_qt.game.money import whole_chips
from blackjack_qt.game.settlement import INSURANCE_PAYS
from blackjack_qt.viewmodels.table.felt import FeltState, HandState, InsuranceState
from blackjack_qt.viewmodels.wording import numbers
from blackjack_qt.viewmodels.wording.numbers import Tone, tone_of
from blackjack_qt.views import theme
from blackjack_qt.views.painting import CENTRE, LEFT, RIGHT
from blackjack_qt.views.table.furniture import circle_picture, stack_picture
from blackjack_qt.views.table.geometry import SeatPlace
from blackjack_qt.views.table.labels import pill_picture
from blackjack_qt.views.table.shape import TableShape
from blackjack_qt.views.table.spots import Spot, SpotWidth
from blackjack_qt.views.table.sprites import Key, Layer, Sprite

NO_CHANGE = "±0"
"""A bare 0 beside the chips would read as the bet."""


class BetLayout:
    """All the bets of one state of the felt. They are laid out alike, as the narrowest spot allows."""

    def __init__(self, state: FeltState, shape: TableShape, places: Sequence[SeatPlace]) -> None:
        self._state, self._shape, self._places = state, shape, places
        self._bank = QPointF(shape.width / 2, -40 * shape.scale)
        rooms = [room for place in places for room in place.spots]
        letters = max(len(numbers.money(hand.bet, signed=True)) for hand in state.hands)
        self._width = (
            SpotWidth.NARROW if state.betting else min(SpotWidth.of(room, letters) for room in rooms)
        )
        self.sprites: dict[Key, Sprite] = {}
        self.descriptions: list[list[tuple[str, QRectF]]] = [[] for _ in places]
        for number, (seat, place) in enumerate(zip(state.seats, places, strict=True)):
            groups = [(hand,) for hand in seat.hands] if len(place.spots) == len(seat.hands) else [seat.hands]
            for index, hands in enumerate(groups):
                self._add_bet(number, index, hands)
            if seat.insurance:
                self._add_insurance(number, seat.insurance)

    def _spot(self, seat: int, index: int = 0) -> Spot:
        place = self._places[seat]
        is_at_the_right = place.cell.left() > self._shape.width * 0.55
        return Spot(place.spots[index], self._width, -1 if is_at_the_right else 1)

    def _add_bet(self, seat: int, index: int, hands: Sequence[HandState]) -> None:
        state, spot, plate = self._state, self._spot(seat, index), self._places[seat].plate.center()
        bet, won = sum(hand.bet for hand in hands), sum(hand.result.profit for hand in hands if hand.result)
        circle, insurance = spot.circle, state.seats[seat].insurance
        is_chosen = state.betting and state.active == (seat, 0)
        ink = theme.GOLD if is_chosen else theme.translucent(theme.PALE_GOLD, 150)
        ring = partial(circle_picture, circle.size(), ink, (3 if is_chosen else 1.8) * self._shape.scale)
        self.sprites["circle", seat, index, 0] = Sprite(
            ring, circle.center(), Layer.CLOTH, size=circle.width()
        )
        if won > 0:
            stack = spot.winnings
            paid = partial(stack_picture, stack.width, max(1, whole_chips(won)), stack.rise, whole_chips(bet))
            self.sprites["winnings", seat, index, 0] = Sprite(
                paid, stack.base, Layer.CHIPS + 1, self._bank, plate
            )
        if kept := whole_chips(bet + min(won, 0)):
            is_insured = index == 0 and insurance is not None and _has_chips(insurance)
            stack = spot.offered if state.betting else spot.bet(won > 0, is_insured)
            self.sprites["bet", seat, index, 0] = Sprite(
                partial(stack_picture, stack.width, kept, stack.rise),
                stack.base,
                Layer.CHIPS,
                None if state.betting else plate,
                None if state.betting else self._bank,
                size=stack.width,
            )
        if not state.seats[seat].sitting_out:
            self._add_amount(seat, index, won if state.ending else bet, hands)
            self.descriptions[seat].append((f"{state.seats[seat].name}, {numbers.money(bet)}", circle))

    def _add_amount(self, seat: int, index: int, amount: int, hands: Sequence[HandState]) -> None:
        """The bet, and afterwards its profit."""
        state, spot, is_over = self._state, self._spot(seat, index), self._state.ending is not None
        ink, face = theme.TONES[tone_of(amount)] if is_over else theme.PALE_GOLD, theme.PILL
        is_paid = is_over and amount > 0
        if is_paid or (state.betting and state.active == (seat, index)):
            ink, face = theme.GROUND, theme.GOLD
        room = spot.amount(is_paid, is_large=is_over and len(state.hands) == 2)
        align = CENTRE if spot.width is SpotWidth.NARROW else LEFT if spot.inward > 0 else RIGHT
        texts = (NO_CHANGE,) if is_over and amount == 0 else numbers.shortened(amount, signed=is_over)
        if not is_over and len(hands) > 1 and len({hand.bet for hand in hands}) == 1:
            texts = (f"{len(hands)}×{numbers.money(hands[0].bet)}", *texts)
        picture = partial(pill_picture, texts, room.size(), ink, face, align)
        key = ("profit" if is_over else "amount", seat, index, int(spot.width is SpotWidth.NARROW))
        self.sprites[key] = Sprite(picture, room.center(), Layer.LABELS)

    def _add_insurance(self, seat: int, insurance: InsuranceState) -> None:
        spot = self._spot(seat)
        if _has_chips(insurance):
            chips = whole_chips(insurance.stake * (1 + INSURANCE_PAYS if insurance.tone is Tone.GOOD else 1))
            stack, plate = spot.insurance, self._places[seat].plate.center()
            picture = partial(stack_picture, stack.width, max(1, chips), stack.rise)
            self.sprites["insurance", seat, 0, 0] = Sprite(
                picture, stack.base, Layer.CHIPS, plate, self._bank
            )
        self.descriptions[seat].append((insurance.words[0], spot.room))


def _has_chips(insurance: InsuranceState) -> bool:
    return insurance.tone is not Tone.BAD
