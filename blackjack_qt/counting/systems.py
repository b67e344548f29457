"""Card counting. The tags are those published for each system; docs/drills.md names the source."""

from collections.abc import Iterable
from enum import StrEnum, auto
from fractions import Fraction
from math import floor, trunc
from typing import NamedTuple

from blackjack_qt.game.cards import DECK, Card
from blackjack_qt.game.shoe import Counts


class System(StrEnum):
    """A card-counting system."""

    HI_LO = auto()
    HI_OPT_II = auto()
    OMEGA_II = auto()
    ZEN = auto()


TAGS = {
    System.HI_LO: (-1, 1, 1, 1, 1, 1, 0, 0, 0, -1),
    System.HI_OPT_II: (0, 1, 1, 2, 2, 1, 1, 0, 0, -2),
    System.OMEGA_II: (0, 1, 1, 2, 2, 2, 1, 0, -1, -2),
    System.ZEN: (-1, 1, 1, 2, 2, 2, 1, 0, 0, -2),
}
"""For aces, twos … ten-value cards."""
HALF = Fraction(1, 2)
HALF_DECK, QUARTER_DECK = len(DECK) // 2, len(DECK) // 4
MOST_DECKS_IN_QUARTERS = 2


def count_of(system: System, cards: Iterable[Card]) -> int:
    return sum(TAGS[system][card.value - 1] for card in cards)


def running_count(system: System, unseen: Counts) -> int:
    """A whole shoe counts 0 in every system, so the cards shown count the opposite of the rest."""
    return -sum(tag * left for tag, left in zip(TAGS[system], unseen, strict=True))


def decks_in(cards: int) -> Fraction:
    return Fraction(cards, len(DECK))


def estimate_step(decks: int) -> int:
    """In cards: how finely the discard tray is judged."""
    return QUARTER_DECK if decks <= MOST_DECKS_IN_QUARTERS else HALF_DECK


def true_count(running: int, unseen: int) -> Fraction:
    """
    >>> true_count(+4, unseen=104)
    Fraction(2, 1)
    """
    return running / decks_in(unseen) if unseen else Fraction(0)


class Rounding(StrEnum):
    """How a true count is made a whole number."""

    FLOOR = auto()
    TRUNCATE = auto()
    ROUND = auto()


def rounded_count(true: Fraction, rounding: Rounding) -> int:
    """
    >>> [rounded_count(Fraction(-3, 2), rounding) for rounding in Rounding]
    [-2, -1, -2]
    """
    if rounding is Rounding.FLOOR:
        return floor(true)
    if rounding is Rounding.TRUNCATE:
        return trunc(true)
    return trunc(true + HALF if true > 0 else true - HALF)


class Count(NamedTuple):
    """What a counter knows at one moment."""

    running: int
    unseen: int
    """How many cards."""

    @classmethod
    def of(cls, system: System, unseen: Counts) -> "Count":
        return cls(running_count(system, unseen), sum(unseen))

    @property
    def true(self) -> Fraction:
        return true_count(self.running, self.unseen)

    def misjudged(self, cards: int) -> "Count":
        """As it seems to someone who takes the shoe to hold so many cards more."""
        return Count(self.running, max(self.unseen + cards, min(self.unseen, QUARTER_DECK)))
