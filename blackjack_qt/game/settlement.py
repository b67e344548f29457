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
    """Each seat has a profit from insurance, which is 0 if it took none."""
    side_bets: tuple[int, ...]
    """Each seat has a profit from its side bets, likewise."""

    def profit(self, seat: int) -> int:
        on_hands = sum(hand.profit for hand in self.hands if hand.seat == seat)
        return on_hands + self.insurance[seat] + self.side_bets[seat]

    def profit_of(self, seats: Iterable[int]) -> int:
        return sum(map(self.profit, seats))

    @property
    def dealer_profit(self) -> int:
        return -sum(self.profit(seat) for seat in range(len(self.insurance)))


def settle_hand(rules: Rules, hand: Hand, dealer: Sequence[Card]) -> HandResult:
    stake = _stake_at_risk(rules, hand, dealer)
    if not stake:
        return HandResult(hand.seat, Outcome.PUSH, 0)
    outcome = _outcome(rules, hand, dealer)
    won, staked = RETURNS.get(outcome, rules.blackjack_pays.ratio)
    return HandResult(hand.seat, outcome, stake * won // staked)


def settle_insurance(stake: int, dealer: Sequence[Card]) -> int:
    """Return the profit of an insurance bet."""
    if is_blackjack(dealer):
        return stake * INSURANCE_PAYS
    return -stake


def _stake_at_risk(rules: Rules, hand: Hand, dealer: Sequence[Card]) -> int:
    if rules.original_bets_only and is_blackjack(dealer):
        return hand.original_bet
    return hand.bet


def _outcome(rules: Rules, hand: Hand, dealer: Sequence[Card]) -> Outcome:
    theirs = total_of(dealer)
    first_match_wins = (
        (hand.surrendered and rules.early_surrender, Outcome.SURRENDER),
        (is_blackjack(dealer) and hand.blackjack, Outcome.PUSH),
        (is_blackjack(dealer), Outcome.LOSE),
        (hand.blackjack, Outcome.BLACKJACK),
        (hand.surrendered, Outcome.SURRENDER),
        (hand.total.bust, Outcome.BUST),
        (hand.is_charlie(rules), Outcome.WIN),
        (theirs.bust or hand.total.points > theirs.points, Outcome.WIN),
        (hand.total.points == theirs.points, Outcome.PUSH),
    )
    return next((outcome for applies, outcome in first_match_wins if applies), Outcome.LOSE)
