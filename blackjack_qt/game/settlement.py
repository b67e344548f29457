"""Who wins what. All money is in tenths of a chip."""

from collections.abc import Iterable, Sequence
from enum import StrEnum
from typing import NamedTuple

from blackjack_qt.game.cards import Card
from blackjack_qt.game.hands import Hand, is_blackjack, total_of
from blackjack_qt.game.rules import Rules

INSURANCE_PAYS = 2


class Outcome(StrEnum):
    """How a hand ended."""

    BLACKJACK = "blackjack"
    WIN = "win"
    PUSH = "push"
    LOSE = "lose"
    BUST = "bust"
    SURRENDER = "surrender"


RETURNS = {
    Outcome.WIN: (1, 1),
    Outcome.PUSH: (0, 1),
    Outcome.LOSE: (-1, 1),
    Outcome.BUST: (-1, 1),
    Outcome.SURRENDER: (-1, 2),
}


class HandResult(NamedTuple):
    """One hand's outcome and profit."""

    seat: int
    outcome: Outcome
    profit: int


class Result(NamedTuple):
    """The settlement of a whole round."""

    hands: tuple[HandResult, ...]
    insurance: tuple[int, ...]
    """The side bet's profit, by seat."""

    def profit(self, seat: int) -> int:
        return self.insurance[seat] + sum(hand.profit for hand in self.hands if hand.seat == seat)

    def profit_of(self, seats: Iterable[int]) -> int:
        return sum(map(self.profit, seats))

    @property
    def dealer_profit(self) -> int:
        return -sum(self.profit(seat) for seat in range(len(self.insurance)))


def outcome_of(hand: Hand, dealer: Sequence[Card]) -> Outcome:
    theirs = total_of(dealer)
    first_match_wins = (
        (is_blackjack(dealer) and hand.blackjack, Outcome.PUSH),
        (is_blackjack(dealer), Outcome.LOSE),
        (hand.blackjack, Outcome.BLACKJACK),
        (hand.surrendered, Outcome.SURRENDER),
        (hand.total.bust, Outcome.BUST),
        (theirs.bust or hand.total.points > theirs.points, Outcome.WIN),
        (hand.total.points == theirs.points, Outcome.PUSH),
    )
    return next((outcome for applies, outcome in first_match_wins if applies), Outcome.LOSE)


def settle_hand(rules: Rules, hand: Hand, dealer: Sequence[Card]) -> HandResult:
    outcome = Outcome.SURRENDER if hand.surrendered and rules.early_surrender else outcome_of(hand, dealer)
    won, staked = RETURNS.get(outcome, rules.blackjack_pays.ratio)
    return HandResult(hand.seat, outcome, hand.bet * won // staked)


def settle_hands(rules: Rules, hands: Sequence[Hand], dealer: Sequence[Card]) -> tuple[HandResult, ...]:
    results = [settle_hand(rules, hand, dealer) for hand in hands]
    if rules.original_bets_only and is_blackjack(dealer):
        for index, hand in enumerate(hands):
            if index and hands[index - 1].seat == hand.seat:  # its bet came from a split
                results[index] = HandResult(hand.seat, Outcome.PUSH, 0)
            elif hand.doubled:
                results[index] = HandResult(hand.seat, Outcome.LOSE, -hand.bet // 2)
    return tuple(results)


def settle_insurance(stake: int, dealer: Sequence[Card]) -> int:
    if is_blackjack(dealer):
        return stake * INSURANCE_PAYS
    return -stake
