"""Turns the bets on the felt into sprites: circles, chips and amounts."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPixmap

from blackjack_qt.game.money import whole_chips
from blackjack_qt.game.side_bets import SideBet
from blackjack_qt.viewmodels.table.felt import FeltState, HandState, InsuranceState, SideBetState
from blackjack_qt.views import theme
from blackjack_qt.views.painting import centred_on
from blackjack_qt.views.table.felt.sprites import Key, Layer, Sprite, drawn_in
from blackjack_qt.views.table.layout.places import Places
from blackjack_qt.views.table.layout.shape import TableShape
from blackjack_qt.views.table.layout.spots import Spot, Stack
from blackjack_qt.views.table.pictures.labels import figure_picture, pill_sprite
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
LIT = theme.GROUND, theme.GOLD
"""An amount that is chosen, or has been won, has this ink and face."""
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
        state = self._state
        bet, won = sum(hand.bet for hand in hands), sum(hand.result.profit for hand in hands if hand.result)
        insurance = state.seats[seat].insurance if index == 0 else None
        kept = whole_chips(bet + min(won, 0))
        has_two_stacks = kept > 0 and (won > 0 or bool(insurance and insurance.profit >= 0))
        like = whole_chips(hands[0].bet // (1 + hands[0].doubled))  # a double or a split adds the same chips
        spot = self._places[seat].spots[index]
        circle, stacks = spot.circle, spot.stacks(1 + has_two_stacks)
        stack, beside = stacks[0], stacks[-1]
        if has_two_stacks:
            width = min(spot.room.width(), 2.7 * stack.width)
            circle = centred_on(circle.center(), width, circle.height())
        self.sprites[Key("circle", seat, index)] = self._ring(circle, self._is_chosen(seat))
        if won > 0:
            paid = partial(stack_picture, beside.width, max(1, whole_chips(won)), beside.rise, like)
            self.sprites[Key("winnings", seat, index)] = self._paid(seat, paid, beside.base)
        if kept:
            rise = stack.rise * bet / won if won > bet else stack.rise  # a blackjack's payout stands taller
            chips = partial(stack_picture, stack.width, kept, rise, like)
            staked = self._staked(seat, chips, stack.base)
            self.sprites[Key("bet", seat, index)] = staked._replace(size=stack.width)
        if index == 0:  # they lie by the first hand, so that a seat's figures add up to its profit
            won += sum(each.profit for each in (insurance, *state.seats[seat].side_bets) if each)
        if hands[0].secret:
            self._add_secret(seat, spot, hands[0])
        elif not state.seats[seat].sitting_out:
            self._add_amount((seat, index), spot, won if hands[0].result else bet, hands)
            self.descriptions[seat].append((f"{state.seats[seat].name}, {numbers.money(bet)}", circle))
        if insurance:
            self._add_insurance(seat, insurance, beside)

    def _staked(self, seat: int, chips: "partial[QPixmap]", base: QPointF) -> Sprite:
        """Return a stake's chips. In a round, they slide in from the player's plate and out to the dealer."""
        if self._state.betting:
            return Sprite(chips, base, Layer.CHIPS)
        return Sprite(chips, base, Layer.CHIPS, self._places[seat].plate.center(), self._bank)

    def _paid(self, seat: int, chips: "partial[QPixmap]", base: QPointF) -> Sprite:
        return Sprite(chips, base, Layer.CHIPS + 1, self._bank, self._places[seat].plate.center())

    def _ring(self, circle: QRectF, is_lit: bool) -> Sprite:
        ink = theme.GOLD if is_lit else theme.translucent(theme.PALE_GOLD, 150)
        line = min((0.03 if is_lit else 0.018) * self._shape.scale, circle.height() / 12)
        return drawn_in(circle, Layer.CLOTH, circle_picture, ink, line)._replace(size=circle.width())

    def _is_chosen(self, seat: int) -> bool:
        """Say whether the chips that are tapped go to this seat's own bet."""
        return self._state.betting and self._state.active == (seat, 0) and not self._state.circle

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
                self.sprites[Key("side circle", seat, 0, number)] = self._ring(circle, is_lit)
            if side_bet:
                self._add_side_bet((seat, 0, number), side_bet, circle)

    def _add_side_bet(self, place: tuple[int, int, int], side_bet: SideBetState, circle: QRectF) -> None:
        """A stake that has lost has no chips, so that they go to the dealer."""
        state, seat, is_open = self._state, place[0], self._is_open(place[0])
        width = circle.width() * (0.56 if is_open else 0.7)
        if side_bet.profit >= 0:
            chips = partial(stack_picture, width, whole_chips(side_bet.stake), width * 0.3)
            staked = self._staked(seat, chips, circle.center())
            self.sprites[Key("side bet", *place)] = staked._replace(layer=Layer.CHIPS + 2, size=width)
        if side_bet.profit > 0:
            chips = partial(stack_picture, width, whole_chips(side_bet.stake + side_bet.profit), width * 0.7)
            paid = self._paid(seat, chips, circle.center())
            self.sprites[Key("side winnings", *place)] = paid._replace(layer=Layer.CHIPS + 3, size=width)
        if is_open:
            centre = circle.center() + QPointF(0, circle.height() * 0.3)
            room = centred_on(centre, circle.width(), circle.height() * 0.42)
            ink, face = LIT if state.circle == side_bet.bet else (theme.PALE_GOLD, theme.PILL)
            texts = numbers.shortened(side_bet.stake)
            self.sprites[Key("side amount", *place)] = pill_sprite(room, texts, ink, face)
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
            self.sprites[Key("cover", seat)] = Sprite(cover, spot.circle.center(), Layer.CHIPS + 1)
        self.sprites[Key("amount", seat)] = pill_sprite(spot.amount, hand.secret, theme.PALE_GOLD)
        self.descriptions[seat].append((f"{self._state.seats[seat].name}, {hand.secret[0]}", spot.circle))

    def _add_amount(
        self, owner: tuple[int, int], spot: Spot, amount: int, hands: Sequence[HandState]
    ) -> None:
        """Show the bet under its circle or, once the round is over, its profit."""
        is_over = hands[0].result is not None
        ink, face = theme.TONES[tone_of(amount)] if is_over else theme.PALE_GOLD, theme.PILL
        if (is_over and amount > 0) or self._is_chosen(owner[0]):
            ink, face = LIT
        texts = (NO_CHANGE,) if is_over and amount == 0 else numbers.shortened(amount, signed=is_over)
        if len(hands) > 1 and is_over:
            texts = (tr("Total {amount}").format(amount=texts[0]), *texts)
        elif len(hands) > 1 and len({hand.bet for hand in hands}) == 1:
            each = numbers.money(hands[0].bet)
            texts = (tr("{amount} each").format(amount=each), f"{len(hands)}×{each}", *texts)
        if not is_over and owner[1] == 0 and (others := self._beside_the_bet(owner[0])):
            stake = numbers.money(others)
            texts = (f"{texts[0]} + {stake}", f"{texts[0]}+{stake}", *texts)
        key = Key("profit" if is_over else "amount", *owner)
        if is_over or self._state.betting:
            self.sprites[key] = pill_sprite(spot.amount, texts, ink, face)
        else:
            self.sprites[key] = drawn_in(spot.amount, Layer.LABELS, figure_picture, texts)

    def _add_insurance(self, seat: int, insurance: InsuranceState, stack: Stack) -> None:
        if insurance.profit >= 0:
            chips = max(1, whole_chips(insurance.stake + insurance.profit))
            picture = partial(insurance_picture, stack.width, chips, stack.rise)
            self.sprites[Key("insurance", seat)] = self._staked(seat, picture, stack.base)
        self.descriptions[seat].append((insurance.words[0], stack.bounds))
