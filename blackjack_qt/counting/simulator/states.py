"""The simulator looks a table's rules up in arrays, in which a hand is a small integer: its state.

The arrays are filled in by the game's own code for a hand's moves, the dealer's draws and a hand's profit.
The order of a round, insurance, the limit on splits and "original bets only" are written a second time, in
rounds.py. A test deals the same shoes to the simulator and to the game, to keep the two alike.
"""

from collections.abc import Callable, Hashable, Iterator
from functools import lru_cache, partial
from typing import Any

import numpy as np
from numpy.typing import NDArray

from blackjack_qt.game.cards import Card, Rank, Suit
from blackjack_qt.game.dealer import dealer_draws
from blackjack_qt.game.hands import BEST_TOTAL, OPENING_CARDS, Hand
from blackjack_qt.game.moves import HANDS_AFTER, Circumstances, Move, hand_moves
from blackjack_qt.game.rules import Rules
from blackjack_qt.game.settlement import settle_hand

Numbers = NDArray[np.integer[Any]]

CARDS = (*(Card(rank, Suit.SPADES) for rank in Rank), Card(Rank.SEVEN, Suit.HEARTS))
"""In a simulated shoe, a card is its place in this tuple. Only a seven's colour ever matters."""
ONE_DECK = np.array(
    [
        len(Rank) if Card(rank, suit).is_red_seven else place
        for place, rank in enumerate(Rank)
        for suit in Suit
    ]
)
UNIT = 10
"""With this bet, every profit is a whole number."""
EMPTY = Hand(seat=0, bet=UNIT)


class States:
    """Every hand that can follow from an empty one gets a number. Those that play and pay alike share it."""

    def __init__(self, following: Callable[[Hand], Iterator[Hand]], charlie: int | None = None) -> None:
        self._likeness = likeness = partial(_likeness, length_counts=bool(charlie))
        self.hands, self._numbers = [EMPTY], {likeness(EMPTY): 0}
        for hand in self.hands:  # it grows as it is read
            for later in following(hand):
                if self._numbers.setdefault(likeness(later), len(self.hands)) == len(self.hands):
                    self.hands.append(later)
        self.after_card = np.array(
            [[self._numbers.get(likeness(_with(hand, card)), 0) for card in CARDS] for hand in self.hands]
        )
        """The next state is indexed by state and card."""
        self.opening = self.after_card[self.after_card[0]]
        """An opening hand's state is indexed by its first and second cards."""

    def number(self, hand: Hand) -> int:
        return self._numbers[self._likeness(hand._replace(stood=hand.doubled))]

    def table(self, entry: Callable[[Hand], object]) -> NDArray[Any]:
        return np.array([entry(hand) for hand in self.hands])


class RuleTables:
    """These arrays hold all that the simulator looks up, but for the strategy."""

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.player = player = States(self._player_hands, rules.charlie)
        self.dealer = dealer = States(_dealer_hands)
        self.needs_card = player.table(lambda hand: hand.drawing)
        self.is_split = player.table(lambda hand: hand.from_split and len(hand.cards) == 1)
        self.is_surrendered = player.table(lambda hand: hand.surrendered)
        self.to_beat = player.table(self._to_beat)
        self.is_blackjack = dealer.table(lambda hand: hand.blackjack)
        self.dealer_draws = dealer.table(
            lambda hand: [dealer_draws(rules, hand.total, best or None) for best in range(BEST_TOTAL + 1)]
        )
        """The table is indexed by the dealer's state and the best total to beat."""
        self.profits = player.table(self._profits)
        """The table is indexed by the player's state and the dealer's."""

    def _player_hands(self, hand: Hand) -> Iterator[Hand]:
        if hand.needs_card:
            return (_with(hand, card) for card in CARDS)
        moves = hand_moves(self.rules, hand, Circumstances())
        return (HANDS_AFTER[move](hand)[0]._replace(stood=move is Move.DOUBLE) for move in moves)

    def _to_beat(self, hand: Hand) -> int:
        """Return the hand's total, or 0 if the dealer need not beat it."""
        return hand.total.points * (hand.live and not hand.needs_card and not hand.is_charlie(self.rules))

    def _profits(self, hand: Hand) -> list[int]:
        if hand.needs_card:  # the pair that was split: its two hands are paid instead
            return [0] * len(self.dealer.hands)
        return [settle_hand(self.rules, hand, dealer.cards).profit for dealer in self.dealer.hands]


rule_tables = lru_cache(maxsize=8)(RuleTables)


def _dealer_hands(hand: Hand) -> Iterator[Hand]:
    return iter(()) if hand.total.bust else (_with(hand, card) for card in CARDS)


def _with(hand: Hand, card: Card) -> Hand:
    return hand._replace(cards=(*hand.cards, card), drawing=False)


def _likeness(hand: Hand, length_counts: bool) -> Hashable:
    """Return all that a hand's moves, its place on the chart and its profit depend on."""
    total, (first, second, *_) = hand.total, (*hand.cards, None, None)
    stakes = hand.doubled, hand.surrendered, hand.drawing
    if total.bust:
        return "bust", stakes
    if len(hand.cards) > OPENING_CARDS or any(stakes):
        return total, stakes, length_counts and len(hand.cards)
    if first is None or second is None:
        return first and first.rank, hand.from_split
    pair = first.value == second.value and (first.rank, first.rank == second.rank)
    return total, pair, hand.from_split, hand.split_ace
