"""The career is a ladder of eight venues. Each is a short match against rivals, with three stars to earn."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import Enum, StrEnum, auto

from blackjack_qt.game.dealer import STANDS_ON
from blackjack_qt.game.hands import BEST_TOTAL, Total
from blackjack_qt.game.moves import Move
from blackjack_qt.game.rivals import Rival
from blackjack_qt.game.rules import CASINO, DOUBLE_DECK, EUROPE, PARTY, VEGAS, Doubling, Rules, Splitting

HIGHEST_SAFE_TOTAL = BEST_TOTAL - 10
LAST_FOR_BEGINNERS = 3


class Star(StrEnum):
    """A venue has these stars, which are earned separately and kept."""

    AHEAD_OF_HOST = "ahead_of_host"
    WIN = "win"
    NO_MISTAKE = "no_mistake"


class Flaw(Enum):
    """A venue may give a rival one of these ways of straying from the chart."""

    NEVER_BUSTS = auto()
    COPIES_DEALER = auto()


@dataclass(frozen=True)
class Venue:
    """A venue is numbered from 1. Its records go under the built-in table that it names."""

    number: int
    table: str
    rules: Rules
    rounds: int
    rivals: tuple[Rival, ...]
    flaws: Mapping[Rival, Flaw] = field(default_factory=dict, compare=False)

    @property
    def host(self) -> Rival:
        return self.rivals[0]

    @property
    def offers_more_hands(self) -> bool:
        """One hand is enough for a beginner, who is still learning the moves."""
        return self.number > LAST_FOR_BEGINNERS

    @property
    def following(self) -> "Venue | None":
        return next(iter(VENUES[self.number :]), None)


WITH_SPLITS = replace(CASINO, surrender=False, insurance=False)
WITH_DOUBLES = replace(WITH_SPLITS, split=Splitting.NONE, double_after_split=False, max_hands=2)
HIT_OR_STAND = replace(WITH_DOUBLES, double=Doubling.NONE)
VENUES = (
    Venue(1, "casino", HIT_OR_STAND, 5, (Rival.TORTOISE,), {Rival.TORTOISE: Flaw.NEVER_BUSTS}),
    Venue(2, "casino", WITH_DOUBLES, 5, (Rival.BEAR, Rival.MAGPIE), {Rival.BEAR: Flaw.COPIES_DEALER}),
    Venue(3, "casino", WITH_SPLITS, 6, (Rival.HARE, Rival.TORTOISE)),
    Venue(4, "casino", CASINO, 8, (Rival.OTTER, Rival.BEAR, Rival.HARE)),
    Venue(5, "party", PARTY, 8, (Rival.MAGPIE, Rival.HARE, Rival.TORTOISE)),
    Venue(6, "europe", EUROPE, 8, (Rival.OWL, Rival.TORTOISE, Rival.HARE)),
    Venue(7, "vegas", VEGAS, 10, (Rival.HARE, Rival.FOX, Rival.MAGPIE, Rival.OTTER)),
    Venue(8, "double-deck", DOUBLE_DECK, 12, (Rival.FOX, Rival.OWL, Rival.HARE, Rival.TORTOISE)),
)
MOST_STARS = len(VENUES) * len(Star)


def venue_numbered(number: int) -> Venue:
    if not 1 <= number <= len(VENUES):
        raise ValueError(f"there is no venue {number}")
    return VENUES[number - 1]


def flawed_move(flaw: Flaw | None, total: Total, charted: Move) -> Move:
    """Return what a rival does with a hand that the chart plays in this way.

    >>> flawed_move(Flaw.NEVER_BUSTS, Total(12, soft=False), Move.HIT).name
    'STAND'
    """
    if flaw is Flaw.COPIES_DEALER and total.points < STANDS_ON:
        return Move.HIT
    if flaw is Flaw.COPIES_DEALER:
        return Move.STAND
    if flaw is Flaw.NEVER_BUSTS and not total.soft and total.points > HIGHEST_SAFE_TOTAL:
        return Move.STAND
    return charted
