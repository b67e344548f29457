"""A game night's awards, which go only to people."""

from collections.abc import Mapping, Sequence
from enum import StrEnum, auto
from itertools import groupby
from typing import NamedTuple, TypeVar

from blackjack_qt.game.cards import Card
from blackjack_qt.game.profiles import Player
from blackjack_qt.training.records import Totals

Merit = TypeVar("Merit", int, tuple[float, int], "Comeback")


class AwardKind(StrEnum):
    """The awards are stored under these names."""

    HAND = auto()
    COMEBACK = auto()
    MOVES = auto()
    WINS = auto()


class PlayedSpot(NamedTuple):
    """A spot's round comes with the mistakes that its player made in it. Money is in tenths of a chip."""

    player: Player
    round_id: int
    hands: tuple[tuple[Card, ...], ...]
    doubled: bool
    profit: int
    purse: int
    """The player had these chips before the round."""
    mistakes: int
    side_profit: int = 0
    """This part of the profit came from side bets."""


class Comeback(NamedTuple):
    regained: int
    low: int


class Awards(NamedTuple):
    """Each award that somebody earned has its holders, and the figures that earned it."""

    holders: Mapping[AwardKind, tuple[Player, ...]]
    totals: Mapping[Player, Totals]
    comebacks: Mapping[Player, Comeback]
    hand: PlayedSpot | None


def give_awards(totals: Mapping[Player, Totals], newest_first: Sequence[PlayedSpot]) -> Awards:
    """Give the awards. Each player's merit is their own, so leaving out a loser changes no award."""
    climbs = {each: _comeback([spot for spot in newest_first if spot.player == each]) for each in totals}
    comebacks = {player: climb for player, climb in climbs.items() if climb.regained}
    moves = {player: (each.accuracy, each.mistakes) for player, each in totals.items() if each.accuracy}
    wins = [spot for spot in newest_first if spot.profit > 0]
    hand = max(wins, key=lambda win: (win.profit, -win.mistakes), default=None)
    holders = {
        AwardKind.HAND: (hand.player,) if hand else (),
        AwardKind.COMEBACK: _best(comebacks),
        AwardKind.MOVES: _best(moves),
        AwardKind.WINS: _best({player: each.wins for player, each in totals.items() if each.wins}),
    }
    return Awards({kind: players for kind, players in holders.items() if players}, totals, comebacks, hand)


def _best(merits: Mapping[Player, Merit]) -> tuple[Player, ...]:
    return tuple(player for player, merit in merits.items() if merit == max(merits.values()))


def _comeback(newest_first: Sequence[PlayedSpot]) -> Comeback:
    """Find the most that a run of rounds won, starting from fewer chips than the player began with.

    It adds up profits, so a lifeline is no comeback.
    """
    best, run = Comeback(0, 0), 0
    for _, group in groupby(newest_first, key=lambda spot: spot.round_id):
        spots = list(group)
        run = max(0, run + sum(spot.profit for spot in spots))
        if spots[0].purse < newest_first[-1].purse and run > best.regained:
            best = Comeback(run, spots[0].purse)
    return best
