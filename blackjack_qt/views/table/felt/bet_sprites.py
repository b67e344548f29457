"""Turns the bets on the felt into sprites: circles, chips and amounts."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QPointF, QRectF

from blackjack_qt.game.money import whole_chips
from blackjack_qt.viewmodels.table.felt import FeltState, HandState, InsuranceState
from blackjack_qt.views import theme
from blackjack_qt.views.painting import centred_on
from blackjack_qt.views.table.felt.sprites import Key, Layer, Sprite
from blackjack_qt.views.table.layout.places import SeatPlace
from blackjack_qt.views.table.layout.shape import TableShape
from blackjack_qt.views.table.layout.spots import Spot, Stack
from blackjack_qt.views.table.pictures.labels import figure_picture, pill_picture
from blackjack_qt.views.table.pictures.pieces import (
    CardLook,
    circle_picture,
    insurance_picture,
    lying_card,
    stack_picture,
)
from blackjack_qt.wording import numbers
from blackjack_qt.wording.language import tr
from blackjack_qt.wording.numbers import tone_of

COVER_ANGLE = -78
NO_CHANGE = "±0"
"""A bare 0 beside the chips would read as the bet."""


class BetLayout:
    """The sprites of all the bets in one state of the felt, and what a screen reader says of them."""

    def __init__(self, state: FeltState, shape: TableShape, places: Sequence[SeatPlace]) -> None:
        self._state, self._shape, self._places = state, shape, places
        self._bank = QPointF(shape.width / 2, -0.4 * shape.scale)
        self.sprites: dict[Key, Sprite] = {}
        self.descriptions: list[list[tuple[str, QRectF]]] = [[] for _ in places]
        for number, (seat, place) in enumerate(zip(state.seats, places, strict=True)):
            groups = [(hand,) for hand in seat.hands] if len(place.spots) == len(seat.hands) else [seat.hands]
            for index, hands in enumerate(groups):
                self._add_bet(number, index, hands)

    def _add_bet(self, seat: int, index: int, hands: Sequence[HandState]) -> None:
        state, plate = self._state, self._places[seat].plate.center()
        bet, won = sum(hand.bet for hand in hands), sum(hand.result.profit for hand in hands if hand.result)
        insurance = state.seats[seat].insurance if index == 0 else None
        kept = whole_chips(bet + min(won, 0))
        has_two_stacks = kept > 0 and (won > 0 or bool(insurance and _has_chips(insurance)))
        like = whole_chips(hands[0].bet // (1 + hands[0].doubled))  # a double or a split adds the same chips
        spot = self._places[seat].spots[index]
        circle, stacks = spot.circle, spot.stacks(1 + has_two_stacks)
        if has_two_stacks:
            circle = centred_on(
                circle.center(), min(spot.room.width(), 2.7 * stacks[0].width), circle.height()
            )
        is_chosen = state.betting and state.active == (seat, 0)
        ink = theme.GOLD if is_chosen else theme.translucent(theme.PALE_GOLD, 150)
        ring = partial(circle_picture, circle.size(), ink, (0.03 if is_chosen else 0.018) * self._shape.scale)
        self.sprites["circle", seat, index, 0] = Sprite(
            ring, circle.center(), Layer.CLOTH, size=circle.width()
        )
        if won > 0:
            stack = stacks[-1]
            paid = partial(stack_picture, stack.width, max(1, whole_chips(won)), stack.rise, like)
            self.sprites["winnings", seat, index, 0] = Sprite(
                paid, stack.base, Layer.CHIPS + 1, self._bank, plate
            )
        if kept:
            stack = stacks[0]
            if won > bet:  # so that a blackjack's payout stands taller
                stack = stack._replace(rise=stack.rise * bet / won)
            self.sprites["bet", seat, index, 0] = Sprite(
                partial(stack_picture, stack.width, kept, stack.rise, like),
                stack.base,
                Layer.CHIPS,
                None if state.betting else plate,
                None if state.betting else self._bank,
                size=stack.width,
            )
        if insurance and len(self._places[seat].spots) == 1:
            won += insurance.profit  # one figure for the seat
        if hands[0].secret:
            self._add_secret(seat, spot, hands[0])
        elif not state.seats[seat].sitting_out:
            self._add_amount((seat, index), spot, won if hands[0].result else bet, hands)
            self.descriptions[seat].append((f"{state.seats[seat].name}, {numbers.money(bet)}", circle))
        if insurance:
            self._add_insurance(seat, insurance, stacks[-1])

    def _add_secret(self, seat: int, spot: Spot, hand: HandState) -> None:
        """A locked bet lies under a card, which is the same whatever it hides."""
        if hand.is_locked:
            height = spot.circle.height() * 1.05
            cover = partial(lying_card, None, CardLook(height, round(height), COVER_ANGLE))
            self.sprites["cover", seat, 0, 0] = Sprite(cover, spot.circle.center(), Layer.CHIPS + 1)
        words = partial(pill_picture, hand.secret, spot.amount.size(), theme.PALE_GOLD, theme.PILL)
        self.sprites["amount", seat, 0, 0] = Sprite(words, spot.amount.center(), Layer.LABELS)
        self.descriptions[seat].append((f"{self._state.seats[seat].name}, {hand.secret[0]}", spot.circle))

    def _add_amount(
        self, owner: tuple[int, int], spot: Spot, amount: int, hands: Sequence[HandState]
    ) -> None:
        """Show the bet under its circle or, once the round is over, its profit."""
        state, is_over = self._state, hands[0].result is not None
        ink, face = theme.TONES[tone_of(amount)] if is_over else theme.PALE_GOLD, theme.PILL
        if (is_over and amount > 0) or (state.betting and state.active == owner):
            ink, face = theme.GROUND, theme.GOLD
        texts = (NO_CHANGE,) if is_over and amount == 0 else numbers.shortened(amount, signed=is_over)
        if len(hands) > 1 and is_over:
            texts = (tr("Total {amount}").format(amount=texts[0]), *texts)
        elif len(hands) > 1 and not is_over and len({hand.bet for hand in hands}) == 1:
            each = numbers.money(hands[0].bet)
            texts = (tr("{amount} each").format(amount=each), f"{len(hands)}×{each}", *texts)
        if not is_over and owner[1] == 0 and (taken := state.seats[owner[0]].insurance) and not taken.profit:
            stake = numbers.money(taken.stake)
            texts = (f"{texts[0]} + {stake}", f"{texts[0]}+{stake}", *texts)
        room = spot.amount
        picture = partial(pill_picture, texts, room.size(), ink, face)
        if not (is_over or state.betting):
            picture = partial(figure_picture, texts, room.size())
        key = ("profit" if is_over else "amount", *owner, 0)
        self.sprites[key] = Sprite(picture, room.center(), Layer.LABELS)

    def _add_insurance(self, seat: int, insurance: InsuranceState, stack: Stack) -> None:
        if _has_chips(insurance):
            chips = whole_chips(insurance.stake + insurance.profit)
            plate = self._places[seat].plate.center()
            picture = partial(insurance_picture, stack.width, max(1, chips), stack.rise)
            self.sprites["insurance", seat, 0, 0] = Sprite(
                picture, stack.base, Layer.CHIPS, plate, self._bank
            )
        self.descriptions[seat].append((insurance.words[0], stack.bounds))


def _has_chips(insurance: InsuranceState) -> bool:
    return insurance.profit >= 0
