"""Card counting. The tags are those published for each system; docs/learning.md names the source."""

from collections.abc import Iterable
from enum import StrEnum, auto
from fractions import Fraction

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


def count_of(system: System, cards: Iterable[Card]) -> int:
    return sum(TAGS[system][card.value - 1] for card in cards)


def running_count(system: System, unseen: Counts) -> int:
    """A whole shoe counts 0 in every system, so the cards shown count the opposite of the rest."""
    return -sum(tag * left for tag, left in zip(TAGS[system], unseen, strict=True))


def decks_in(cards: int) -> Fraction:
    return Fraction(cards, len(DECK))


def true_count(running: int, unseen: int) -> Fraction:
    """
    >>> true_count(+4, unseen=104)
    Fraction(2, 1)
    """
    return running / decks_in(unseen) if unseen else Fraction(0)
