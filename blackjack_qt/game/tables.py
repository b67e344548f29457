"""A table: its name, its rules, and whether play at it counts."""

from dataclasses import dataclass
from typing import NamedTuple

from blackjack_qt.game.rules import Rules

PRACTICE = "practice"
"""The name of the table for split practice."""


class TablePolicy(NamedTuple):
    """All that sets split practice and the guided hands apart from real play."""

    counts_cards: bool
    """Whether the shoe is followed: for the odds, the count, advice, and spotting an impossible card."""
    keeps_records: bool
    """Whether its rounds and purses last, and the game comes back to it at the next launch."""
    fixed_shoe: str | None = None
    """The card server's shoe that it always deals from."""


REAL_PLAY = TablePolicy(counts_cards=True, keeps_records=True)
GUIDED_HANDS = TablePolicy(counts_cards=True, keeps_records=False)
SPLIT_PRACTICE = TablePolicy(counts_cards=False, keeps_records=False, fixed_shoe="0")


@dataclass(frozen=True)
class Table:
    """A built-in or custom table."""

    id: int
    name: str
    rules: Rules
    custom: bool = False
    policy: TablePolicy = REAL_PLAY
