"""A game night: a match of a few rounds, from equal chips."""

from collections.abc import Iterable, Mapping, Sequence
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
    """Return a table's rules with a purse, which a night needs even if the table has none."""
    return replace(rules, purse=rules.purse or max(USUAL_CHIPS, FEWEST_BETS * rules.min_bet))


def rank_among(chips: int, everyone: Sequence[int]) -> int:
    """Return the rank of a stack among all the stacks. Equal chips share a rank.

    >>> [rank_among(chips, [30, 30, 10]) for chips in (30, 10)]
    [1, 3]
    """
    return 1 + sum(other > chips for other in everyone)


def is_winner(chips: int, everyone: Sequence[int]) -> bool:
    """Say whether a final stack wins the night. A shared first place does; playing alone does not."""
    return len(everyone) > 1 and chips == max(everyone)


def is_out(chips: int, rules: Rules) -> bool:
    return chips < from_chips(rules.min_bet)


def joining_chips(seated_chips: Iterable[int], rules: Rules) -> int:
    """Return what a latecomer starts with: the lowest stack still in play, or else a full purse."""
    return min(
        (chips for chips in seated_chips if not is_out(chips, rules)), default=from_chips(rules.purse or 0)
    )


def night_is_over(rounds_left: int, people_chips: Iterable[int], rules: Rules) -> bool:
    """Say whether the last round has been played or every person is out. Computers do not play on alone."""
    return rounds_left <= 0 or all(is_out(chips, rules) for chips in people_chips)


def next_seating(chips_in_seat_order: Mapping[Player, int], rules: Rules) -> list[Player]:
    """Seat the people for the next round: the first to play goes last, and those who are out sit after."""
    out = [player for player, chips in chips_in_seat_order.items() if is_out(chips, rules)]
    in_play = [player for player in chips_in_seat_order if player not in out]
    return [*in_play[1:], *in_play[:1], *out]


class Standing(NamedTuple):
    """One player's night so far. Money is in tenths of a chip."""

    player: Player
    rank: int
    joined_after: int
    """This is the number of rounds that were played before the player's first."""
    stacks: tuple[int, ...]
    """These are their chips as they joined, and after each round since."""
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
        """Say whether the round that is being played, or is about to be, ends the night."""
        return self.played + 1 == self.rounds

    @property
    def leaders(self) -> list[Standing]:
        return [standing for standing in self.standings if standing.rank == 1]

    @property
    def just_out(self) -> list[Player]:
        """Return those whom the latest round left without the smallest bet."""
        rules = self.table.rules
        out = [each for each in self.standings if is_out(each.chips, rules)]
        return [each.player for each in out if not is_out(each.stacks[-2], rules)]

    def ranks_with(self, chips: Mapping[Player, int]) -> dict[Player, int]:
        """Return everyone's rank if these players have these chips, or no ranks while all are level."""
        everyone = {each.player: each.chips for each in self.standings} | dict(chips)
        stacks = list(everyone.values())
        if len(set(stacks)) <= 1:
            return {}
        return {player: rank_among(theirs, stacks) for player, theirs in everyone.items()}
