"""What is left in a shoe, and the odds of the next card."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cache, cached_property
from math import ceil

from blackjack_qt.game.cards import DECK, VALUES, Card
from blackjack_qt.game.hands import Hand, total_of_values

Counts = tuple[int, ...]
"""How many aces, twos … ten-value cards."""
RED_SEVENS = tuple(card for card in DECK if card.is_red_seven)


class CardCounts(tuple[int, ...]):
    """Counts of real cards also say how many of the sevens are red, which one counting system needs."""

    red_sevens: int

    @classmethod
    def of(cls, cards: Counter[Card]) -> "CardCounts":
        found = Counter[int]()
        for card, copies in cards.items():
            found[card.value] += copies
        counts = cls(found[value] for value in VALUES)
        counts.red_sevens = sum(cards[card] for card in RED_SEVENS)
        return counts


def count_values(cards: Iterable[Card]) -> Counts:
    return CardCounts.of(Counter(cards))


@cache
def full_counts(decks: int) -> Counts:
    return tuple(count * decks for count in count_values(DECK))


def less(counts: Counts, values: Sequence[int]) -> Counts:
    return tuple(count - values.count(value) for value, count in zip(VALUES, counts, strict=True))


def busting_values(hand: Hand) -> frozenset[int]:
    held = [card.value for card in hand.cards]
    return frozenset(value for value in VALUES if total_of_values([*held, value]).bust)


@dataclass(frozen=True)
class Shoe:
    """Some decks, less the cards drawn from them."""

    decks: int
    gone: tuple[Card, ...] = ()
    """These are the cards that the shoe was opened without, and then those drawn from it."""

    @property
    def size(self) -> int:
        return self.decks * len(DECK)

    @cached_property
    def undealt(self) -> Counts:
        return self.unseen(())

    def unseen(self, hidden: Iterable[Card]) -> Counts:
        cards = Counter(dict.fromkeys(DECK, self.decks))
        cards.subtract(Counter(self.gone))
        cards.update(hidden)
        return CardCounts.of(cards)

    def holds(self, card: Card) -> bool:
        return self.gone.count(card) < self.decks

    def without(self, card: Card) -> "Shoe":
        return replace(self, gone=(*self.gone, card))

    def until_shuffle(self, penetration: float) -> int:
        return max(0, ceil(self.size * penetration / 100) - len(self.gone))

    def remainder(self, on_table: tuple[Card, ...]) -> "Shoe":
        """Return the shoe that finishes a round: this one or, if empty, a new one less the cards in play."""
        if len(self.gone) < self.size:
            return self
        fresh = Shoe(self.decks, tuple((Counter(on_table) & Counter(DECK * self.decks)).elements()))
        if len(fresh.gone) < self.size:
            return fresh
        return Shoe(self.decks)  # eight players' splits can put a whole deck on the table
