"""A counting system turns the cards that have been seen into a running count and a true count."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import Enum, StrEnum, auto
from fractions import Fraction
from functools import cached_property
from math import ceil, floor, sqrt, trunc
from statistics import covariance, pvariance
from typing import NamedTuple

from blackjack_qt.game.cards import DECK, SEVEN, VALUES, Card
from blackjack_qt.game.numbers import plain
from blackjack_qt.game.shoe import CardCounts, Counts, full_counts

HALF = Fraction(1, 2)
HALF_DECK, QUARTER_DECK = len(DECK) // 2, len(DECK) // 4
MOST_DECKS_IN_QUARTERS = 2
LARGEST_TAG = 12
LEAST_REACH, STEPS_OF_REACH = 20, 8
TRUE_COUNTS = range(-LEAST_REACH, LEAST_REACH + 1)
"""The published balanced systems tell these counts apart."""


class Count(NamedTuple):
    """At any moment a counter knows the running count and the number of cards still unseen."""

    running: float
    unseen: int

    @property
    def true(self) -> Fraction:
        return true_count(self.running, self.unseen)

    def misjudged(self, cards: int) -> "Count":
        """Return the count as it seems to someone who takes the shoe to hold so many cards more."""
        return Count(self.running, max(self.unseen + cards, min(self.unseen, QUARTER_DECK)))


@dataclass(frozen=True)
class CountingSystem:
    """A system gives each card a tag, which is added to the running count when the card is seen.

    A balanced system, whose tags add up to 0, bets and plays by the true count. Any other goes by the running
    count. Tags and running counts are whole numbers or halves, which a float holds exactly.
    """

    name: str
    """Saved data and `--system` know the system by this name."""
    title: str
    """The command line prints this. The screens have their own translations of it."""
    tags: tuple[float, ...]
    """There is one tag for each card value, from the ace to the ten. It is the average over the suits."""
    last_count: int = 0
    """The running count starts wherever it must to come to this at the end of the shoe."""
    by_colour: bool = False
    """If true, the red sevens carry all of the seven's tag, and the black ones none."""

    def __str__(self) -> str:
        return self.name

    @cached_property
    def imbalance(self) -> int:
        """Return what a whole deck adds to the running count."""
        return round(self.count_of(DECK))

    @property
    def is_balanced(self) -> bool:
        return not self.imbalance

    @property
    def is_own(self) -> bool:
        return self.name not in SYSTEMS

    @property
    def has_halves(self) -> bool:
        return any(self.tag(card) % 1 for card in DECK)

    @property
    def is_backwards(self) -> bool:
        """Say whether the count rises as the shoe gets worse."""
        return covariance([self.tag(card) for card in DECK], [HI_LO.tag(card) for card in DECK]) < 0

    @cached_property
    def variance(self) -> float:
        """Return the variance of a card's tag."""
        return pvariance([float(self.tag(card)) for card in DECK])

    @cached_property
    def level(self) -> int:
        """Return how many points of this count are worth about one of Hi-Lo's."""
        return max(1, round(sqrt(self.variance / HI_LO.variance)))

    @property
    def reach(self) -> int:
        """Return the furthest true count from 0 that is told apart from those beyond it."""
        return max(LEAST_REACH, STEPS_OF_REACH * self.level)

    def tag(self, card: Card) -> float:
        if self.by_colour and card.value == SEVEN:
            return round(2 * self.tags[SEVEN - 1]) * card.is_red_seven
        return self.tags[card.value - 1]

    def count_of(self, cards: Iterable[Card]) -> float:
        """Return what these cards add to the running count."""
        return _tidy(sum(map(self.tag, cards)))

    def starting_count(self, decks: int) -> int:
        """Return the running count of a shoe that has just been shuffled."""
        return self.last_count - self.imbalance * decks

    def count(self, decks: int, unseen: Counts) -> Count:
        """Return the count of a shoe of which all but these cards have been seen."""
        values = zip(self.tags, full_counts(decks), unseen, strict=True)
        seen = sum(tag * (full - left) for tag, full, left in values)
        if self.by_colour and isinstance(unseen, CardCounts):  # otherwise half of the sevens pass for red
            seen += self.tags[SEVEN - 1] * (unseen[SEVEN - 1] - 2 * unseen.red_sevens)
        return Count(_tidy(self.starting_count(decks) + seen), sum(unseen))

    def betting_count(self, count: Count) -> Fraction:
        """Return the count that this system bets and plays by, before any rounding."""
        return count.true if self.is_balanced else Fraction(count.running)

    def true_count(self, count: Count) -> Fraction:
        """Return the true count net of any imbalance, which is 0 for a fresh shoe and sets the edge.

        >>> KO.true_count(Count(running=-2, unseen=156))
        Fraction(2, 1)
        """
        return self.imbalance + true_count(count.running - self.last_count, count.unseen)

    def step_width(self, decks: int) -> int:
        """Return how many points of the betting count are worth about one Hi-Lo true count."""
        return self.level if self.is_balanced else ceil(self.level * decks / 2)

    def counts(self, decks: int) -> range:
        """Return the betting counts that are told apart. One beyond them is taken for the nearest."""
        reach = max(self.reach, STEPS_OF_REACH * self.step_width(decks))
        low, high = sorted((self.starting_count(decks), self.last_count))
        return range(low - reach, high + reach + 1)


# These are the published tags. The manual names the sources.
HI_LO = CountingSystem("hi_lo", "Hi-Lo", (-1, 1, 1, 1, 1, 1, 0, 0, 0, -1))
KO = CountingSystem("ko", "KO", (-1, 1, 1, 1, 1, 1, 1, 0, 0, -1), last_count=4)
RED_7 = CountingSystem("red_7", "Red 7", (-1, 1, 1, 1, 1, 1, 0.5, 0, 0, -1), by_colour=True)
HI_OPT_II = CountingSystem("hi_opt_ii", "Hi-Opt II", (0, 1, 1, 2, 2, 1, 1, 0, 0, -2))
OMEGA_II = CountingSystem("omega_ii", "Omega II", (0, 1, 1, 2, 2, 2, 1, 0, -1, -2))
ZEN = CountingSystem("zen", "Zen", (-1, 1, 1, 2, 2, 2, 1, 0, 0, -2))
HALVES = CountingSystem("halves", "Halves", (-1, 0.5, 1, 1, 1.5, 1, 0.5, 0, -0.5, -1))
SYSTEMS = {system.name: system for system in (HI_LO, KO, RED_7, HI_OPT_II, OMEGA_II, ZEN, HALVES)}


class TagFault(Enum):
    NUMBER = auto()
    """The list does not have ten tags, one for each card value."""
    TAG = auto()
    """A tag is not a whole number or a half, or is larger than `LARGEST_TAG`."""
    ALIKE = auto()
    """Every card has the same tag, so the count would say nothing about the cards that are left."""


class TagsError(ValueError):
    """Some tags make no counting system. `found` is the tag at fault, or else how many there were."""

    def __init__(self, fault: TagFault, found: str) -> None:
        super().__init__(fault, found)
        self.fault, self.found = fault, found


def own_system(tags: Sequence[float]) -> CountingSystem:
    """Make a system of a player's own tags, from the ace to the ten. The tags are its name."""
    if len(tags) != len(VALUES):
        raise TagsError(TagFault.NUMBER, str(len(tags)))
    for tag in tags:
        if tag % HALF or abs(tag) > LARGEST_TAG:
            raise TagsError(TagFault.TAG, f"{tag:g}")
    if len(set(tags)) == 1:
        raise TagsError(TagFault.ALIKE, str(len(tags)))
    tidy = tuple(map(_tidy, tags))
    name = ",".join(map(str, tidy))
    return CountingSystem(name, name, tidy)


def read_tags(typed: str) -> CountingSystem:
    """Read ten tags as people write them. Where spaces or semicolons part the tags, 0,5 is a half.

    >>> read_tags("-1 +½ 1 1 1½ 1 0,5 0 -1/2 -1").name
    '-1,0.5,1,1,1.5,1,0.5,0,-0.5,-1'
    """
    text = re.sub(r"(?<![\d/])1/2(?!\d)", ".5", plain(typed.replace("½", ".5"))).strip("[]()")
    words = [word.strip(",") for word in re.findall(r"[^; ]+", text) if word.strip(",")]
    if len(words) != len(VALUES):
        words = re.findall(r"[^,; ]+", text)
    return own_system([_read_tag(word) for word in words])


def _read_tag(word: str) -> float:
    if not re.fullmatch(r"[+-]?([0-9]{1,9}|[0-9]{0,9}[.,][0-9]+)", word):
        raise TagsError(TagFault.TAG, word)
    return float(word.replace(",", "."))


def system_named(name: str) -> CountingSystem:
    return SYSTEMS.get(name) or read_tags(name)


def _tidy(number: float) -> float:
    """Make a whole number an int, so that it is written with no decimals."""
    return number if number % 1 else int(number)


def decks_in(cards: int) -> Fraction:
    return Fraction(cards, len(DECK))


def estimate_step(decks: int) -> int:
    """Return how finely the discard tray is judged, in cards."""
    return QUARTER_DECK if decks <= MOST_DECKS_IN_QUARTERS else HALF_DECK


def true_count(running: float, unseen: int) -> Fraction:
    """Divide a running count by the number of decks that the unseen cards make.

    >>> true_count(+4, unseen=104)
    Fraction(2, 1)
    """
    return Fraction(running) / decks_in(unseen) if unseen else Fraction(0)


class Rounding(StrEnum):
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
