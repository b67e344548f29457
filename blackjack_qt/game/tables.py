"""A table: its name, its rules, and whether play at it counts."""

from dataclasses import dataclass
from typing import NamedTuple

from blackjack_qt.game.rules import Rules
from blackjack_qt.game.venues import Venue

PRACTICE = "practice"
"""Split practice is played at the table of this name."""
FIRST_TABLES = ("solo", "friends", "casino")
WORLD_TABLES = ("vegas", "double-deck", "europe", "australia")
PARTY_TABLE = "party"
"""The world's tables and this one came later than custom tables, which may have taken their names."""
NAMESAKE_SUFFIX = " (built-in table)"
"""A built-in table whose name was taken gets this suffix, which makes it longer than any custom name."""


class TablePolicy(NamedTuple):
    """All that sets split practice, guided hands, an exam and a match apart from usual play."""

    counts_cards: bool
    """Whether the shoe is followed: for the odds, the count, advice, and spotting an impossible card."""
    keeps_records: bool
    """Whether the table's rounds and purses last, and the game comes back to it at the next launch."""
    fixed_shoe: str | None = None
    """If this is set, the table always deals from the card server's shoe of that id."""
    is_match: bool = False
    """A match has a table of its own, which is never listed or edited, and has no top-up."""
    shows_totals: bool = True


REAL_PLAY = TablePolicy(counts_cards=True, keeps_records=True)
MATCH = TablePolicy(counts_cards=True, keeps_records=True, is_match=True)
GUIDED_HANDS = TablePolicy(counts_cards=True, keeps_records=False)
EXAM = TablePolicy(counts_cards=True, keeps_records=False, shows_totals=False)
SPLIT_PRACTICE = TablePolicy(counts_cards=False, keeps_records=False, fixed_shoe="0")


@dataclass(frozen=True)
class Table:
    """A built-in or custom table."""

    id: int
    name: str
    rules: Rules
    custom: bool = False
    policy: TablePolicy = REAL_PLAY
    origin: int | None = None
    """A match's table copies its rules from the table with this id."""
    venue: Venue | None = None
    """A visit to a venue is a match at a table that names the venue."""

    @property
    def standard_name(self) -> str | None:
        """A built-in table has a standard name, such as `casino`. A custom table has none."""
        if self.custom:
            return None
        return self.name.removesuffix(NAMESAKE_SUFFIX)

    @property
    def records_id(self) -> int:
        """Statistics and drills go under this id, which for a match is that of the table it copies."""
        return self.origin or self.id
