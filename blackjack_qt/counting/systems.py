"""A counting system turns the cards that have been seen into a running count and a true count."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import Enum, StrEnum, auto
from fractions import Fraction
from math import floor, trunc
from typing import NamedTuple

from blackjack_qt.game.cards import DECK, Card
from blackjack_qt.game.shoe import Counts, full_counts

HALF = Fraction(1, 2)
HALF_DECK, QUARTER_DECK = len(DECK) // 2, len(DECK) // 4
MOST_DECKS_IN_QUARTERS = 2


class Count(NamedTuple):
    """At any moment a counter knows the running count and the number of cards still unseen."""

    running: int
    unseen: int

    @property
    def true(self) -> Fraction:
        return true_count(self.running, self.unseen)

    def misjudged(self, cards: int) -> "Count":
        """Return the count as it seems to someone who takes the shoe to hold so many cards more."""
        return Count(self.running, max(self.unseen + cards, min(self.unseen, QUARTER_DECK)))


class BetsBy(Enum):
    """A system's ramp and indices are read from one of these counts."""

    TRUE_COUNT = auto()
    RUNNING_COUNT = auto()


@dataclass(frozen=True)
class CountingSystem:
    """A system gives each card a tag, which is added to the running count when the card is seen."""

    name: str
    """Saved data and `--system` know the system by this name."""
    title: str
    """The command line prints this. The screens have their own translations of it."""
    tags: tuple[int, ...]
    """There is one tag for each card value, from the ace to the ten."""
    start: int = 0
    start_per_deck: int = 0
    bets_by: BetsBy = BetsBy.TRUE_COUNT

    def __str__(self) -> str:
        return self.name

    def tag(self, card: Card) -> int:
        return self.tags[card.value - 1]

    def count_of(self, cards: Iterable[Card]) -> int:
        """Return what these cards add to the running count."""
        return sum(map(self.tag, cards))

    def starting_count(self, decks: int) -> int:
        """Return the running count of a shoe that has just been shuffled."""
        return self.start + self.start_per_deck * decks

    def count(self, decks: int, unseen: Counts) -> Count:
        """Return the count of a shoe of which all but these cards have been seen."""
        values = zip(self.tags, full_counts(decks), unseen, strict=True)
        seen = sum(tag * (full - left) for tag, full, left in values)
        return Count(self.starting_count(decks) + seen, sum(unseen))

    def betting_count(self, count: Count) -> Fraction:
        """Return the count that this system bets and plays by, before any rounding."""
        return count.true if self.bets_by is BetsBy.TRUE_COUNT else Fraction(count.running)


# These are the published tags. docs/drills.md names the source.
HI_LO = CountingSystem("hi_lo", "Hi-Lo", (-1, 1, 1, 1, 1, 1, 0, 0, 0, -1))
HI_OPT_II = CountingSystem("hi_opt_ii", "Hi-Opt II", (0, 1, 1, 2, 2, 1, 1, 0, 0, -2))
OMEGA_II = CountingSystem("omega_ii", "Omega II", (0, 1, 1, 2, 2, 2, 1, 0, -1, -2))
ZEN = CountingSystem("zen", "Zen", (-1, 1, 1, 2, 2, 2, 1, 0, 0, -2))
SYSTEMS = {system.name: system for system in (HI_LO, HI_OPT_II, OMEGA_II, ZEN)}


def decks_in(cards: int) -> Fraction:
    return Fraction(cards, len(DECK))


def estimate_step(decks: int) -> int:
    """Return how finely the discard tray is judged, in cards."""
    return QUARTER_DECK if decks <= MOST_DECKS_IN_QUARTERS else HALF_DECK


def true_count(running: int, unseen: int) -> Fraction:
    """Divide a running count by the number of decks that the unseen cards make.

    >>> true_count(+4, unseen=104)
    Fraction(2, 1)
    """
    return running / decks_in(unseen) if unseen else Fraction(0)


class Rounding(StrEnum):
    """A counter makes a true count a whole number in one of these ways."""

    FLOOR = auto()
    TRUNCATE = auto()
    ROUND = auto()


def rounded_count(true: Fraction, rounding: Rounding) -> int:
    """Make a true count a whole number.

    >>> [rounded_count(Fraction(-3, 2), rounding) for rounding in Rounding]
    [-2, -1, -2]
    """
    if rounding is Rounding.FLOOR:
        return floor(true)
    if rounding is Rounding.TRUNCATE:
        return trunc(true)
    return trunc(true + HALF if true > 0 else true - HALF)
