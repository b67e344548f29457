"""A match: a few rounds from equal chips, played as a game night or as a visit to a venue."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from math import ceil
from typing import NamedTuple

from blackjack_qt.game.money import from_chips
from blackjack_qt.game.profiles import Player
from blackjack_qt.game.rules import Rules
from blackjack_qt.game.tables import Table

MATCH_ROUNDS = range(1, 1001)
USUAL_ROUNDS = 10
USUAL_CHIPS = 1000
STAKES = ((1, 10), (2, 15), (3, 20), (5, 40))
"""The limits in each third of a match, and then in its last round, are these percentages of its purse."""


def match_rules(rules: Rules, played: int, rounds: int) -> Rules:
    """Return a table's rules with a match's purse, and its limits once so many rounds have been played.

    >>> [match_rules(Rules(), played, 10).max_bet for played in range(10)]
    [100, 100, 100, 150, 150, 150, 200, 200, 200, 400]
    """
    purse = rules.purse or USUAL_CHIPS
    least, most = (ceil(purse * percent / 100) for percent in _stakes(played, rounds))
    return replace(rules, purse=purse, min_bet=least, max_bet=most)


def _stakes(played: int, rounds: int) -> tuple[int, int]:
    *thirds, last = STAKES
    if played >= rounds - 1:
        return last
    return thirds[len(thirds) * played // (rounds - 1)]


def lifeline(chips: int, rules: Rules) -> int:
    """Return what a player is given so that they can make the smallest bet."""
    return max(0, from_chips(rules.min_bet) - chips)


def rank_among(chips: int, everyone: Sequence[int]) -> int:
    """Return the rank of a stack among all the stacks. Equal chips share a rank.

    >>> [rank_among(chips, [30, 30, 10]) for chips in (30, 10)]
    [1, 3]
    """
    return 1 + sum(other > chips for other in everyone)


def is_winner(chips: int, everyone: Sequence[int]) -> bool:
    """Say whether a final stack wins the match. A shared first place does; playing alone does not."""
    return len(everyone) > 1 and chips == max(everyone)


def joining_chips(seated_chips: Iterable[int], rules: Rules) -> int:
    """Return what a player starts with: the lowest stack at the table, or a full purse at an empty one."""
    lowest = min(seated_chips, default=from_chips(rules.purse or 0))
    return lowest + lifeline(lowest, rules)


def next_seating(people: Sequence[Player], entrants: Sequence[Player]) -> list[Player]:
    """Given this round's order of play, return the next: it starts one place further round the table."""
    if not people:
        return []
    places = [player for player in dict.fromkeys((*entrants, *people)) if player in people]
    start = places.index(people[0]) + 1
    return [*places[start:], *places[:start]]


class Standing(NamedTuple):
    """One player's match so far. Money is in tenths of a chip."""

    player: Player
    rank: int
    joined_after: int
    """This is the number of rounds that were played before the player's first."""
    stacks: tuple[int, ...]
    """These are their chips as they joined, and after each round since."""
    won: bool = False
    lifelines: int = 0
    """The player was given this much in all, to make the smallest bet."""

    @property
    def chips(self) -> int:
        return self.stacks[-1]

    @property
    def profit(self) -> int:
        return self.chips - self.stacks[0] - self.lifelines


@dataclass(frozen=True)
class Match:
    """A match at its own table, with the standings from the first place down."""

    id: int
    table: Table
    rounds: int
    played: int
    started_at: datetime
    is_over: bool
    standings: tuple[Standing, ...]
    entrants: tuple[Player, ...] = ()
    """These are the players of the standings, in the order in which they first sat."""
    stakes_rise: bool = True
    """A match that an earlier release began keeps its table's limits throughout."""

    @property
    def is_last_round(self) -> bool:
        """Say whether the round that is being played, or is about to be, ends the match."""
        return self.played + 1 == self.rounds

    @property
    def chips(self) -> dict[Player, int]:
        return {standing.player: standing.chips for standing in self.standings}

    @property
    def leaders(self) -> list[Standing]:
        return [standing for standing in self.standings if standing.rank == 1]

    @property
    def is_erased(self) -> bool:
        """Say whether the match has ended and no person is left in its result."""
        return self.is_over and all(player.is_computer for player in self.entrants)

    @property
    def has_risen(self) -> bool:
        """Say whether the coming round has higher limits than the one before it."""
        return self.played > 0 and self.rules_in(self.played - 1) != self.table.rules

    def rules_in(self, number: int) -> Rules:
        """Return the rules of a round, counted from 0. The table has those of the coming one."""
        if not self.stakes_rise:
            return self.table.rules
        return match_rules(self.table.rules, number, self.rounds)

    def ranks_with(self, chips: Mapping[Player, int]) -> dict[Player, int]:
        """Return everyone's rank if these players have these chips, or no ranks while all are level."""
        everyone = self.chips | dict(chips)
        stacks = list(everyone.values())
        if len(set(stacks)) <= 1:
            return {}
        return {player: rank_among(theirs, stacks) for player, theirs in everyone.items()}
