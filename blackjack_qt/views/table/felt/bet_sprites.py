"""Turns the bets on the felt into sprites: circles, chips and amounts."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QPointF, QRectF, QSizeF

from blackjack_qt.game.money import whole_chips
from blackjack_qt.game.side_bets import SideBet
from blackjack_qt.viewmodels.table.felt import FeltState, HandState, InsuranceState, SideBetState
from blackjack_qt.views import theme
from blackjack_qt.views.painting import centred_on
from blackjack_qt.views.table.felt.sprites import Key, Layer, Sprite
from blackjack_qt.views.table.layout.places import Places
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
from blackjack_qt.wording.side_bets import side_bet_name

COVER_ANGLE = -78
NO_CHANGE = "±0"
"""A bare 0 beside the chips would read as the bet."""


class BetLayout:
    """The sprites of all the bets in one state of the felt, and what a screen reader says of them."""

    def __init__(self, state: FeltState, shape: TableShape, places: Places) -> None:
        self._state, self._shape, self._places = state, shape, places.seats
        self._side_circles = places.side_circles
        self._bank = QPointF(shape.width / 2, -0.4 * shape.scale)
        self.sprites: dict[Key, Sprite] = {}
        self.descriptions: list[list[tuple[str, QRectF]]] = [[] for _ in places.seats]
        for number, (seat, place) in enumerate(zip(state.seats, places.seats, strict=True)):
            groups = [(hand,) for hand in seat.hands] if len(place.spots) == len(seat.hands) else [seat.hands]
            for index, hands in enumerate(groups):
                self._add_bet(number, index, hands)
            if state.table.rules.side_bets and not (seat.sitting_out or seat.hands[0].secret):
                self._add_side_bets(number)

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
        is_chosen = state.betting and state.active == (seat, 0) and not state.circle
        self.sprites["circle", seat, index, 0] = self._ring(circle, is_chosen)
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
        if len(self._places[seat].spots) == 1:  # one figure for the seat
            won += sum(each.profit for each in (insurance, *state.seats[seat].side_bets) if each)
        if hands[0].secret:
            self._add_secret(seat, spot, hands[0])
        elif not state.seats[seat].sitting_out:
            self._add_amount((seat, index), spot, won if hands[0].result else bet, hands)
            self.descriptions[seat].append((f"{state.seats[seat].name}, {numbers.money(bet)}", circle))
        if insurance:
            self._add_insurance(seat, insurance, stacks[-1])

    def _ring(self, circle: QRectF, is_lit: bool) -> Sprite:
        ink = theme.GOLD if is_lit else theme.translucent(theme.PALE_GOLD, 150)
        line = min((0.03 if is_lit else 0.018) * self._shape.scale, circle.height() / 12)
        ring = partial(circle_picture, circle.size(), ink, line)
        return Sprite(ring, circle.center(), Layer.CLOTH, size=circle.width())

    def _is_open(self, seat: int) -> bool:
        """Say whether a seat's side bets are drawn large, to be changed."""
        return bool(self._side_circles) and self._state.active == (seat, 0)

    def _add_side_bets(self, seat: int) -> None:
        state, is_open = self._state, self._is_open(seat)
        placed = {each.bet: each for each in state.seats[seat].side_bets}
        small, large = self._places[seat].spots[0].side_bets, [each.circle for each in self._side_circles]
        for number, (bet, circle) in enumerate(zip(SideBet, large if is_open else small, strict=True)):
            side_bet = placed.get(bet)
            is_lit = (is_open and state.circle == bet) or bool(side_bet and side_bet.profit > 0)
            if side_bet or state.betting:
                self.sprites["side circle", seat, 0, number] = self._ring(circle, is_lit)
            if side_bet:
                self._add_side_bet((seat, 0, number), side_bet, circle)

    def _add_side_bet(self, place: tuple[int, int, int], side_bet: SideBetState, circle: QRectF) -> None:
        """A stake that has lost has no chips, so that they go to the dealer."""
        state, seat, is_open = self._state, place[0], self._is_open(place[0])
        plate, width = self._places[seat].plate.center(), circle.width() * (0.56 if is_open else 0.7)
        source, exit_ = (None, None) if state.betting else (plate, self._bank)
        if side_bet.profit >= 0:
            chips = partial(stack_picture, width, whole_chips(side_bet.stake), width * 0.3)
            self.sprites["side bet", *place] = Sprite(
                chips, circle.center(), Layer.CHIPS + 2, source, exit_, size=width
            )
        if side_bet.profit > 0:
            paid = partial(stack_picture, width, whole_chips(side_bet.stake + side_bet.profit), width * 0.7)
            self.sprites["side winnings", *place] = Sprite(
                paid, circle.center(), Layer.CHIPS + 3, self._bank, plate, size=width
            )
        if is_open:
            room = QSizeF(circle.width(), circle.height() * 0.42)
            colours = (
                (theme.GROUND, theme.GOLD) if state.circle == side_bet.bet else (theme.PALE_GOLD, theme.PILL)
            )
            amount = partial(pill_picture, numbers.shortened(side_bet.stake), room, *colours)
            centre = circle.center() + QPointF(0, circle.height() * 0.3)
            self.sprites["side amount", *place] = Sprite(amount, centre, Layer.LABELS)
        else:
            figure = numbers.profit(side_bet.profit) if side_bet.result else numbers.money(side_bet.stake)
            words = f"{state.seats[seat].name}, {side_bet_name(side_bet.bet)}, {figure}"
            self.descriptions[seat].append((words, circle))

    def _beside_the_bet(self, seat: int) -> int:
        """Return what a seat has on insurance and side bets that are not yet decided, nor drawn large."""
        state = self._state.seats[seat]
        others = (state.insurance, *(() if self._is_open(seat) else state.side_bets))
        return sum(each.stake for each in others if each and not each.profit)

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
        if (is_over and amount > 0) or (state.betting and state.active == owner and not state.circle):
            ink, face = theme.GROUND, theme.GOLD
        texts = (NO_CHANGE,) if is_over and amount == 0 else numbers.shortened(amount, signed=is_over)
        if len(hands) > 1 and is_over:
            texts = (tr("Total {amount}").format(amount=texts[0]), *texts)
        elif len(hands) > 1 and not is_over and len({hand.bet for hand in hands}) == 1:
            each = numbers.money(hands[0].bet)
            texts = (tr("{amount} each").format(amount=each), f"{len(hands)}×{each}", *texts)
        if not is_over and owner[1] == 0 and (others := self._beside_the_bet(owner[0])):
            stake = numbers.money(others)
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
