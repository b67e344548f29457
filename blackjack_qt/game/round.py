"""One round, as a pure state machine: it waits for a card, a decision or nothing.

>>> from blackjack_qt.game.cards import read_cards
>>> from blackjack_qt.game.rules import SOLO
>>> round_ = Round.open(SOLO, [Seat("Ana", bet=100, purse=1000)]).replay(read_cards("JH 7S 9D 5C"))
>>> print(*round_.moves)
hit stand
>>> round_.replay([Move.STAND, *read_cards("10C")]).result.profit(0)
100
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import cached_property, reduce
from typing import NamedTuple

from blackjack_qt.game.bets import Wager, check_bet, check_side_stakes
from blackjack_qt.game.cards import ACE, Card
from blackjack_qt.game.dealer import dealer_draws
from blackjack_qt.game.hands import OPENING_CARDS, Hand, is_blackjack, total_of
from blackjack_qt.game.money import from_chips, whole_chips
from blackjack_qt.game.moves import (
    HANDS_AFTER,
    INSURANCE_MOVES,
    SURRENDER_MOVES,
    Circumstances,
    Move,
    allows_surrender,
    asks_to_surrender,
    hand_moves,
)
from blackjack_qt.game.refusals import Reason, RefusalError
from blackjack_qt.game.rules import Rules, SplitOrder
from blackjack_qt.game.settlement import Result, settle_hand, settle_insurance
from blackjack_qt.game.side_bets import NO_STAKES, SideResult, SideStakes, settle_side_bets

Input = Card | Move


class Need(Enum):
    """What a round is waiting for."""

    CARD = auto()
    DECISION = auto()
    NOTHING = auto()


class Phase(Enum):
    """The stages of a round, in order."""

    DEAL = auto()
    SURRENDER = auto()
    INSURANCE = auto()
    PLAYERS = auto()
    DEALER = auto()
    OVER = auto()


QUESTIONS: dict[tuple[Move, ...], Phase] = {
    SURRENDER_MOVES: Phase.SURRENDER,
    INSURANCE_MOVES: Phase.INSURANCE,
}


class IllegalInputError(ValueError):
    """The round is not waiting for this card or move."""


class Seat(NamedTuple):
    """A player as the round opens. Money is in tenths of a chip, and the purse still holds the bet."""

    name: str
    bet: int
    purse: int | None
    spot: int = 1
    """A player's seats lie side by side, are numbered from 1, and share one purse."""
    side_stakes: SideStakes = NO_STAKES

    @property
    def staked(self) -> int:
        """The bet and the side bets leave the purse together."""
        return self.bet + from_chips(self.side_stakes.chips)

    @property
    def insurance_price(self) -> int:
        return self.bet // 2


def seats_sharing(seats: Sequence[Seat], seat: int) -> range:
    """Return all the seats of the player who has this one.

    >>> list(seats_sharing([Seat("", 100, None, spot) for spot in (1, 1, 2, 3, 1)], seat=2))
    [1, 2, 3]
    """
    later_players = (other for other in range(seat + 1, len(seats)) if seats[other].spot == 1)
    return range(seat - seats[seat].spot + 1, next(later_players, len(seats)))


class Turn(NamedTuple):
    """The hand to act, and its legal moves."""

    hand: int
    moves: tuple[Move, ...] = ()
    """There are no moves while the hand, or its twin from a split, waits for a card."""


@dataclass(frozen=True)
class Round:
    """An immutable round. Applying a card or a move gives the next one."""

    rules: Rules
    seats: tuple[Seat, ...]
    hands: tuple[Hand, ...]
    insurance: tuple[int | None, ...]
    """Each seat's insurance stake is None until it is asked, and 0 if it declines."""
    dealer: tuple[Card, ...] = ()
    """The dealer's cards are in the order dealt, hidden card first. Show a `Scene`, and never these."""
    asked_to_surrender: int = 0
    """How many seats are past the question of an early surrender."""
    side_results: tuple[tuple[SideResult, ...], ...] = ()
    """Each seat's side bets are decided as the deal ends. Until then this is empty."""

    @classmethod
    def open(cls, rules: Rules, seats: Sequence[Seat]) -> "Round":
        if not seats:
            raise RefusalError(Reason.NOBODY_PLAYS)
        for place, seat in enumerate(seats):
            staked = sum(each.staked for each in seats[seats_sharing(seats, place).start : place])
            bet, purse = whole_chips(seat.bet), _less(seat.purse, staked)
            check_bet(bet, rules, purse)
            check_side_stakes(Wager(bet, seat.side_stakes), rules, purse)
        hands = tuple(Hand(place, seat.bet) for place, seat in enumerate(seats))
        return cls(rules, tuple(seats), hands, insurance=(None,) * len(seats))

    def apply(self, given: Input) -> "Round":
        if isinstance(given, Card) and self.need is Need.CARD:
            return self._deal(given)._with_side_results()
        if isinstance(given, Move) and given in self.moves:
            return self._play(given)
        raise IllegalInputError(given)

    def replay(self, inputs: Iterable[Input]) -> "Round":
        return reduce(Round.apply, inputs, self)

    @cached_property
    def need(self) -> Need:
        if self.moves:
            return Need.DECISION
        if not self.turned or self._dealer_draws():
            return Need.CARD
        return Need.NOTHING

    @property
    def phase(self) -> Phase:
        if self._dealing:
            return Phase.DEAL
        if self.turn is not None:
            return QUESTIONS.get(self.turn.moves, Phase.PLAYERS)
        if self.need is Need.CARD:
            return Phase.DEALER
        return Phase.OVER

    @cached_property
    def turn(self) -> Turn | None:
        """It is nobody's turn during the deal, or once the players are done."""
        if self._dealing:
            return None
        if (seat := self._next_to_surrender()) is not None:
            return Turn(seat, SURRENDER_MOVES)
        if (seat := self._next_to_insure()) is not None:
            return Turn(seat, INSURANCE_MOVES)
        if self.rules.checks and is_blackjack(self.dealer[:OPENING_CARDS]):
            return None
        return next(filter(None, map(self._turn_of, range(len(self.hands)))), None)

    @property
    def moves(self) -> tuple[Move, ...]:
        if self.turn is None:
            return ()
        return self.turn.moves

    @property
    def turned(self) -> bool:
        """The dealer's hidden card, if any, is turned face up once the players are done."""
        return not self._dealing and self.turn is None

    @property
    def up_card(self) -> Card:
        """The dealer has an up card only once the deal is over."""
        return self.dealer[self.rules.up_card_place]

    @cached_property
    def result(self) -> Result | None:
        if self.need is not Need.NOTHING:
            return None
        hands = tuple(settle_hand(self.rules, hand, self.dealer) for hand in self.hands)
        insurance = tuple(settle_insurance(stake or 0, self.dealer) for stake in self.insurance)
        side_bets = tuple(sum(each.profit for each in results) for results in self.side_results)
        return Result(hands, insurance, side_bets)

    @property
    def cards(self) -> tuple[Card, ...]:
        return (*self.dealer, *(card for hand in self.hands for card in hand.cards))

    def chips_left(self, seat: int) -> int | None:
        """Return what a player has not staked yet, or None where there is no purse."""
        return _less(self.seats[seat].purse, sum(map(self._staked_on, seats_sharing(self.seats, seat))))

    def _staked_on(self, seat: int) -> int:
        beside = (self.insurance[seat] or 0) + from_chips(self.seats[seat].side_stakes.chips)
        return sum(hand.bet for hand in self._hands_of(seat)) + beside

    @property
    def _dealing(self) -> bool:
        if self.rules.hole_card:
            return len(self.dealer) < OPENING_CARDS
        return len(self.hands[-1].cards) < OPENING_CARDS and not self.hands[-1].from_split

    def _hands_of(self, seat: int) -> list[Hand]:
        return [hand for hand in self.hands if hand.seat == seat]

    def _can_stake(self, seat: int, money: int) -> bool:
        left = self.chips_left(seat)
        return left is None or left >= money

    def _next_to_surrender(self) -> int | None:
        if not asks_to_surrender(self.rules, self.up_card.value):
            return None
        unasked = range(self.asked_to_surrender, len(self.seats))
        return next((seat for seat in unasked if not self._hands_of(seat)[0].blackjack), None)

    def _next_to_insure(self) -> int | None:
        if not self.rules.insurance or self.up_card.value != ACE:
            return None
        return next(filter(self._may_insure, range(len(self.seats))), None)

    def _may_insure(self, seat: int) -> bool:
        if self.insurance[seat] is not None or any(hand.surrendered for hand in self._hands_of(seat)):
            return False
        return self._can_stake(seat, self.seats[seat].insurance_price)

    def _turn_of(self, index: int) -> Turn | None:
        hand = self.hands[index]
        if hand.needs_card or self._twin_needs_card(index):
            return Turn(index)
        if moves := hand_moves(self.rules, hand, self._circumstances(hand)):
            return Turn(index, moves)
        return None

    def _circumstances(self, hand: Hand) -> Circumstances:
        up = self.up_card.value
        return Circumstances(
            hands=len(self._hands_of(hand.seat)),
            can_stake=self._can_stake(hand.seat, hand.bet),
            may_surrender=allows_surrender(self.rules, up) and not asks_to_surrender(self.rules, up),
        )

    def _twin_needs_card(self, index: int) -> bool:
        """The first hand of a split keeps the turn, and waits, until the second has its card too."""
        if self.rules.split_order is SplitOrder.ONE_AT_A_TIME:
            return False
        return [len(hand.cards) for hand in self.hands[index + 1 : index + 3]] in ([1], [1, OPENING_CARDS])

    def _dealer_draws(self) -> bool:
        to_beat = (hand for hand in self.hands if hand.live and not hand.is_charlie(self.rules))
        best = max((hand.total.points for hand in to_beat), default=None)
        return len(self.dealer) < OPENING_CARDS or dealer_draws(self.rules, total_of(self.dealer), best)

    def _deal(self, card: Card) -> "Round":
        index = self._next_to_receive()
        if index is None:
            return replace(self, dealer=(*self.dealer, card))
        hand = self.hands[index]
        return self._with_hands(index, [hand._replace(cards=(*hand.cards, card), drawing=False)])

    def _with_side_results(self) -> "Round":
        if self.side_results or self._dealing:
            return self
        spots = zip(self.seats, self.hands, strict=True)
        results = (settle_side_bets(seat.side_stakes, (*hand.cards, self.up_card)) for seat, hand in spots)
        return replace(self, side_results=tuple(results))

    def _next_to_receive(self) -> int | None:
        """Return the hand that the next card goes to, or None for the dealer."""
        if self._dealing:
            behind = (index for index, hand in enumerate(self.hands) if len(hand.cards) == len(self.dealer))
            return next(behind, None)
        return next((index for index, hand in enumerate(self.hands) if hand.needs_card), None)

    def _play(self, move: Move) -> "Round":
        assert self.turn is not None
        index = self.turn.hand
        if self.turn.moves == SURRENDER_MOVES:
            hand = self.hands[index]._replace(surrendered=move is Move.SURRENDER)
            return replace(self._with_hands(index, [hand]), asked_to_surrender=index + 1)
        if move not in INSURANCE_MOVES:
            return self._with_hands(index, HANDS_AFTER[move](self.hands[index]))
        stake = 0
        if move is Move.INSURE:
            stake = self.seats[index].insurance_price
        return replace(self, insurance=(*self.insurance[:index], stake, *self.insurance[index + 1 :]))

    def _with_hands(self, index: int, hands: Sequence[Hand]) -> "Round":
        return replace(self, hands=(*self.hands[:index], *hands, *self.hands[index + 1 :]))


def _less(purse: int | None, staked: int) -> int | None:
    if purse is None:
        return None
    return purse - staked
