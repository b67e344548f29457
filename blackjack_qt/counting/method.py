"""A counter's method is their system, rounding, indices and ramp. This module must not load NumPy."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from enum import Enum, StrEnum, auto
from typing import NamedTuple

from blackjack_qt.advice.rows import INSURANCE, UP_CARDS, Cell, Section
from blackjack_qt.counting.plays import ORDER, USUAL_NUMBER, Indices, Play
from blackjack_qt.counting.ramps import Ramp
from blackjack_qt.counting.systems import (
    HI_LO,
    TRUE_COUNTS,
    Count,
    CountingSystem,
    Rounding,
    estimate_step,
    rounded_count,
)
from blackjack_qt.game.cards import ACE, TEN
from blackjack_qt.game.moves import Move

PlayName = tuple[Cell, Move]
"""A play is known by its cell and its question, whatever its index."""


def _named(move: Move, section: Section, *hands: tuple[int, int]) -> frozenset[PlayName]:
    return frozenset((Cell(section, row, up), move) for row, up in hands)


# Don Schlesinger chose these plays, in Blackjack Attack. Their indices are still derived for each table.
ILLUSTRIOUS_18 = frozenset({(INSURANCE, Move.INSURE)}).union(
    _named(Move.STAND, Section.HARD, (16, 10), (16, 9), (15, 10), (13, 2), (13, 3)),
    _named(Move.STAND, Section.HARD, (12, 2), (12, 3), (12, 4), (12, 5), (12, 6)),
    _named(Move.DOUBLE, Section.HARD, (11, ACE), (10, 10), (10, ACE), (9, 2), (9, 7)),
    _named(Move.SPLIT, Section.PAIRS, (TEN, 5), (TEN, 6)),
)
FAB_4 = _named(Move.SURRENDER, Section.HARD, (14, 10), (15, 10), (15, 9), (15, ACE))
PUBLISHED_SETS = {"i18": ILLUSTRIOUS_18, "i18+fab4": ILLUSTRIOUS_18 | FAB_4}
"""Saved data and `--indices` know the sets by these names."""
TEN_SPLITS = _named(Move.SPLIT, Section.PAIRS, *((TEN, up) for up in UP_CARDS))
EVERY_PLAY = 1000
"""No table has this many plays."""


def name_of(play: Play) -> PlayName:
    return play.cell, play.question


class Ranking(StrEnum):
    """The most valuable plays are those that gain most with one of these ways to bet."""

    RAMP = auto()
    FLAT = auto()

    def place(self, play: Play) -> tuple[bool, float]:
        """Return a key that sorts insurance first, and then the most valuable."""
        return play.cell != INSURANCE, -(play.gain if self is Ranking.FLAT else play.gain_with_ramp)


@dataclass(frozen=True)
class IndexChoices:
    """A player learns up to `number` plays: first those that they have named, and then the most valuable."""

    number: int = USUAL_NUMBER
    book: Mapping[PlayName, int] = field(default_factory=dict)
    """These indices, from the player's book, replace the derived ones."""
    named: frozenset[PlayName] = ILLUSTRIOUS_18
    ranking: Ranking | None = Ranking.RAMP
    """With no ranking, only the named plays are learnt."""
    splits_tens: bool = True

    def learnt(self, derived: Indices) -> Indices:
        chosen = self.chosen(derived)
        return Indices(tuple(self.as_played(play) for play in derived.plays if name_of(play) in chosen))

    def chosen(self, derived: Indices) -> frozenset[PlayName]:
        by_worth = map(name_of, sorted(derived.plays, key=(self.ranking or Ranking.RAMP).place))
        wanted = [name for name in by_worth if self.ranking or name in self.named]
        allowed = [name for name in wanted if self.splits_tens or name not in TEN_SPLITS]
        return frozenset(sorted(allowed, key=lambda name: name not in self.named)[: self.number])

    def alternatives(self, derived: Indices, cell: Cell) -> Iterator[Indices]:
        """Yield the learnt indices with all, or any one, of a cell's others: the book's or as derived."""
        learnt = self.learnt(derived).plays
        as_derived = [play for question in ORDER if (play := derived.play_for(cell, question))]
        in_the_book = list(map(self.as_played, as_derived))
        for more in (in_the_book, as_derived, *([play] for play in (*in_the_book, *as_derived))):
            yield Indices((*learnt, *more))

    def only(self, named: frozenset[PlayName]) -> "IndexChoices":
        return replace(self, number=len(named), named=named, ranking=None)

    def most_valuable(self, number: int, ranking: Ranking = Ranking.RAMP) -> "IndexChoices":
        return replace(self, number=number, named=frozenset(), ranking=ranking)

    def down_to(self, play: Play, derived: Indices) -> "IndexChoices":
        """Learn a play and all those that rank above it."""
        above = derived.top(derived.plays.index(play) + 1)
        return self.only(frozenset(map(name_of, above.plays)))

    def with_number(self, number: int) -> "IndexChoices":
        """Add the most valuable of the other plays, or drop the least valuable, to make this many."""
        return replace(self, number=number, ranking=self.ranking or Ranking.RAMP)

    def toggled(self, play: Play, derived: Indices) -> "IndexChoices":
        """Tick or untick one play, and leave the others as they are."""
        named = self.chosen(derived) ^ {name_of(play)}
        return replace(self.only(named), splits_tens=self.splits_tens or name_of(play) in TEN_SPLITS)

    def as_played(self, play: Play) -> Play:
        """Give a play the book's index, if it has one. Its rank and gain stay as they were derived."""
        return replace(play, index=self.book.get(name_of(play), play.index))

    def with_index(self, play: Play, index: int | None, counts: range = TRUE_COUNTS) -> "IndexChoices":
        """Set the book's index for a play, as one of these counts. None puts the derived index back."""
        book = dict(self.book)
        if index is None:
            book.pop(name_of(play), None)
        elif index in counts:
            book[name_of(play)] = index
        else:
            raise ValueError(f"An index is from {counts[0]} to {counts[-1]}, not {index}")
        return replace(self, book=book)


class Preset(Enum):
    """A player can tick any of these sets of plays at once."""

    USUAL = auto()
    ILLUSTRIOUS_18 = auto()
    WITH_THE_FAB_4 = auto()
    ALL = auto()
    NONE = auto()
    MOST_VALUABLE = auto()
    MOST_VALUABLE_FLAT = auto()

    def applied(self, choices: IndexChoices, derived: Indices) -> IndexChoices:
        """Return the choices with this preset's plays. The book stays, as does not splitting tens."""
        number = len(choices.chosen(derived)) or USUAL_NUMBER
        return {
            Preset.USUAL: IndexChoices(book=choices.book, splits_tens=choices.splits_tens),
            Preset.ILLUSTRIOUS_18: choices.only(ILLUSTRIOUS_18),
            Preset.WITH_THE_FAB_4: choices.only(ILLUSTRIOUS_18 | FAB_4),
            Preset.ALL: choices.most_valuable(EVERY_PLAY),
            Preset.NONE: choices.most_valuable(0),
            Preset.MOST_VALUABLE: choices.most_valuable(number),
            Preset.MOST_VALUABLE_FLAT: choices.most_valuable(number, Ranking.FLAT),
        }[self]


class CountSettings(NamedTuple):
    """A counter keeps these settings from table to table."""

    system: CountingSystem = HI_LO
    rounding: Rounding = Rounding.FLOOR

    def with_system(self, system: CountingSystem) -> "CountSettings":
        """Change the system. A running count in halves is floored, so that 2½ is not "3 or more"."""
        keeps_rounding = system.is_balanced or not system.has_halves
        return CountSettings(system, self.rounding if keeps_rounding else Rounding.FLOOR)


USUAL_SETTINGS = CountSettings()


@dataclass(frozen=True)
class Method:
    """A counter is graded by their own method. Its ramp is in whole chips."""

    system: CountingSystem
    rounding: Rounding
    choices: IndexChoices
    ramp: Ramp

    def true_count(self, count: Count) -> int:
        """Return the whole number that the player looks up in their ramp and their indices."""
        rounded = rounded_count(self.system.betting_count(count), self.rounding)
        reach = self.system.reach
        return min(max(rounded, -reach), reach) if self.system.is_balanced else rounded

    def plausible_counts(self, count: Count, decks: int) -> range:
        """Return the true counts that a fair estimate of the decks left can give."""
        allowance = estimate_step(decks)
        low, high = sorted(self.true_count(count.misjudged(cards)) for cards in (-allowance, allowance))
        return range(low, high + 1)
