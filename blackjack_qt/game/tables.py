"""A table: its name, its rules, and whether play at it counts."""

from dataclasses import dataclass
from typing import NamedTuple

from blackjack_qt.game.rules import Rules

PRACTICE = "practice"
"""The name of the table for split practice."""
FIRST_TABLES = ("solo", "friends", "casino")
WORLD_TABLES = ("vegas", "double-deck", "europe", "australia")
"""They came later than custom tables, so a custom table may have had the name first."""
NAMESAKE_SUFFIX = " (built-in table)"
"""For a built-in table whose name was taken. It makes the name longer than any custom one."""


class TablePolicy(NamedTuple):
    """All that sets split practice, guided hands, a counter's test and a game night apart from usual play."""

    counts_cards: bool
    """Whether the shoe is followed: for the odds, the count, advice, and spotting an impossible card."""
    keeps_records: bool
    """Whether its rounds and purses last, and the game comes back to it at the next launch."""
    fixed_shoe: str | None = None
    """The card server's shoe that it always deals from."""
    is_night: bool = False
    """Whether it is one game night's own: never listed or edited, and with no top-up."""
    shows_totals: bool = True


REAL_PLAY = TablePolicy(counts_cards=True, keeps_records=True)
GAME_NIGHT = TablePolicy(counts_cards=True, keeps_records=True, is_night=True)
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
    """For a game night's table, the one whose rules it copies."""

    @property
    def standard_name(self) -> str | None:
        """Which built-in table it is; None for a custom one."""
        return None if self.custom else self.name.removesuffix(NAMESAKE_SUFFIX)

    @property
    def records_id(self) -> int:
        """The table that its statistics and drills go under."""
        return self.origin or self.id
