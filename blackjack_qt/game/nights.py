"""A game night: a match of a few rounds, from equal chips."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from typing import NamedTuple

from blackjack_qt.game.money import from_chips
from blackjack_qt.game.profiles import Player
from blackjack_qt.game.rules import Rules
from blackjack_qt.game.tables import Table

NIGHT_ROUNDS = range(1, 1001)
USUAL_ROUNDS = 10
USUAL_CHIPS = 1000
FEWEST_BETS = 20


def night_rules(rules: Rules) -> Rules:
    """A night is played for a purse, even by the rules of a table that has none."""
    return replace(rules, purse=rules.purse or max(USUAL_CHIPS, FEWEST_BETS * rules.min_bet))


def rank_among(chips: int, everyone: Sequence[int]) -> int:
    """Equal chips share a rank.

    >>> [rank_among(chips, [30, 30, 10]) for chips in (30, 10)]
    [1, 3]
    """
    return 1 + sum(other > chips for other in everyone)


class Standing(NamedTuple):
    """One player's night so far. Money is in tenths of a chip."""

    player: Player
    rank: int
    joined_after: int
    """How many rounds had been played before their first."""
    stacks: tuple[int, ...]
    """Their chips as they joined, and after each round since."""
    won: bool = False

    @property
    def chips(self) -> int:
        return self.stacks[-1]


@dataclass(frozen=True)
class Night:
    """A night at its own table, with the standings from the first place down."""

    id: int
    table: Table
    rounds: int
    played: int
    started_at: datetime
    is_over: bool
    standings: tuple[Standing, ...]

    @property
    def is_last_round(self) -> bool:
        """Of the round that is being played, or is about to be."""
        return self.played + 1 == self.rounds

    @property
    def leaders(self) -> list[Standing]:
        return [standing for standing in self.standings if standing.rank == 1]

    @property
    def just_out(self) -> list[Player]:
        """Those whom the latest round left without the smallest bet."""
        least = from_chips(self.table.rules.min_bet)
        return [each.player for each in self.standings if each.stacks[-2] >= least > each.chips]

    def ranks_with(self, chips: Mapping[Player, int]) -> dict[Player, int]:
        """Everyone's rank if these players have these chips; none while all are level."""
        everyone = {each.player: each.chips for each in self.standings} | dict(chips)
        stacks = list(everyone.values())
        if len(set(stacks)) <= 1:
            return {}
        return {player: rank_among(theirs, stacks) for player, theirs in everyone.items()}
