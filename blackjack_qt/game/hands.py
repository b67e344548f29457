"""What a hand of cards is worth, and a player's hand with its stake."""

from collections.abc import Sequence
from typing import NamedTuple

from blackjack_qt.game.cards import ACE, Card
from blackjack_qt.game.rules import Rules

BEST_TOTAL = 21
SOFT_BONUS = 10
OPENING_CARDS = 2


class Total(NamedTuple):
    """A hand's points, and whether an ace counts 11 in them."""

    points: int
    soft: bool

    @property
    def bust(self) -> bool:
        return self.points > BEST_TOTAL


def total_of_values(values: Sequence[int]) -> Total:
    """Return the best total of some card values, in which an ace is 1.

    >>> total_of_values([1, 6]), total_of_values([1, 6, 10])
    (Total(points=17, soft=True), Total(points=17, soft=False))
    """
    hard = sum(values)
    if ACE in values and hard + SOFT_BONUS <= BEST_TOTAL:
        return Total(hard + SOFT_BONUS, soft=True)
    return Total(hard, soft=False)


def total_of(cards: Sequence[Card]) -> Total:
    return total_of_values([card.value for card in cards])


def is_blackjack(cards: Sequence[Card]) -> bool:
    return len(cards) == OPENING_CARDS and total_of(cards).points == BEST_TOTAL


class Hand(NamedTuple):
    """One hand of a player: its cards, its stake and how it has been played."""

    seat: int
    bet: int
    """The bet is in tenths of a chip, and includes any double."""
    cards: tuple[Card, ...] = ()
    from_split: bool = False
    drawing: bool = False
    stood: bool = False
    doubled: bool = False
    surrendered: bool = False
    split_off: bool = False
    """Whether a split added this hand, with a new bet, beside the one that holds the original bet."""

    @property
    def original_bet(self) -> int:
        """The part of the bet that was placed before the deal."""
        if self.split_off:
            return 0
        if self.doubled:
            return self.bet // 2
        return self.bet

    @property
    def total(self) -> Total:
        return total_of(self.cards)

    @property
    def blackjack(self) -> bool:
        return not self.from_split and is_blackjack(self.cards)

    @property
    def live(self) -> bool:
        return not (self.surrendered or self.blackjack or self.total.bust)

    def is_charlie(self, rules: Rules) -> bool:
        return len(self.cards) == rules.charlie and not self.total.bust

    def is_one_short(self, rules: Rules) -> bool:
        """Say whether one more card would make a Charlie, unless it busts the hand."""
        return len(self.cards) + 1 == rules.charlie and not self.total.bust

    @property
    def needs_card(self) -> bool:
        return self.drawing or len(self.cards) < OPENING_CARDS

    @property
    def split_ace(self) -> bool:
        return self.from_split and self.cards[0].value == ACE
