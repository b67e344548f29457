"""How each rival bets in a match."""

from collections.abc import Callable
from typing import NamedTuple

from blackjack_qt.game.bets import within_limits
from blackjack_qt.game.money import whole_chips
from blackjack_qt.game.rivals import Rival
from blackjack_qt.game.rules import Rules

CLOSING_ROUNDS = 4
BEAR_SHARE = 10
OWL_TOP_COUNT = 4
PLANNED_ROUNDS = {Rival.FOX: CLOSING_ROUNDS, Rival.TORTOISE: 1}
"""In so many last rounds, these rivals drop their habit and bet for their best chance of winning."""


class Outlook(NamedTuple):
    """All that a habit goes by. Nobody's bet is part of it, and money is in tenths of a chip."""

    rules: Rules
    purse: int
    last_profit: int = 0
    true_count: int = 0
    whim: float = 0
    """The whim is a random number from 0 to 1."""


def habit_bet(rival: Rival, outlook: Outlook) -> int:
    return within_limits(HABITS[rival](outlook), outlook.rules, outlook.purse)


def is_planning(rival: Rival | None, rounds_left: int) -> bool:
    return rival in PLANNED_ROUNDS and rounds_left <= PLANNED_ROUNDS[rival]


def _between_limits(rules: Rules, share: float) -> int:
    """Return a bet that is so far from the smallest to the largest, as a multiple of the smallest."""
    return rules.min_bet * round(1 + share * (rules.max_bet / rules.min_bet - 1))


HABITS: dict[Rival, Callable[[Outlook], int]] = {
    Rival.TORTOISE: lambda seen: seen.rules.min_bet,
    Rival.BEAR: lambda seen: whole_chips(seen.purse) // BEAR_SHARE,
    Rival.HARE: lambda seen: seen.rules.max_bet,
    Rival.MAGPIE: lambda seen: _between_limits(seen.rules, seen.whim),
    Rival.OWL: lambda seen: _between_limits(seen.rules, seen.true_count / OWL_TOP_COUNT),
    Rival.FOX: lambda seen: seen.rules.min_bet,
    Rival.OTTER: lambda seen: seen.rules.min_bet + 2 * whole_chips(seen.last_profit),
}
