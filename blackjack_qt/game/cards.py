"""Playing cards and their short codes, such as `AS` and `10H`."""

from collections.abc import Iterable
from enum import StrEnum
from typing import NamedTuple

ACE = 1
SEVEN = 7
TEN = 10
VALUES = range(ACE, TEN + 1)


class Rank(StrEnum):
    """A card's rank, as it is written in a code."""

    ACE = "A"
    TWO = "2"
    THREE = "3"
    FOUR = "4"
    FIVE = "5"
    SIX = "6"
    SEVEN = "7"
    EIGHT = "8"
    NINE = "9"
    TEN = "10"
    JACK = "J"
    QUEEN = "Q"
    KING = "K"


class Suit(StrEnum):
    """A card's suit, as it is written in a code."""

    SPADES = "S"
    HEARTS = "H"
    DIAMONDS = "D"
    CLUBS = "C"


RED_SUITS = (Suit.HEARTS, Suit.DIAMONDS)
RANK_VALUES = {rank: min(place, TEN) for place, rank in enumerate(Rank, start=ACE)}


class Card(NamedTuple):
    """A playing card."""

    rank: Rank
    suit: Suit

    @classmethod
    def from_code(cls, code: str) -> "Card":
        """Read a code such as `10H`, and raise ValueError for anything else."""
        return cls(Rank(code[:-1]), Suit(code[-1:]))

    @property
    def code(self) -> str:
        return self.rank + self.suit

    @property
    def value(self) -> int:
        """A card is worth 1 to 10. An ace is 1 here, since only a hand can tell when it counts 11."""
        return RANK_VALUES[self.rank]

    @property
    def is_red_seven(self) -> bool:
        return self.rank is Rank.SEVEN and self.suit in RED_SUITS


DECK = tuple(Card(rank, suit) for suit in Suit for rank in Rank)


def read_cards(codes: str) -> tuple[Card, ...]:
    """Read card codes with spaces between them.

    >>> [card.value for card in read_cards("AS 10H KD")]
    [1, 10, 10]
    """
    return tuple(Card.from_code(code) for code in codes.split())


def write_cards(cards: Iterable[Card]) -> str:
    return " ".join(card.code for card in cards)
