"""A game night's awards, from the coach's grades. None of them favours a larger bet, except luck."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from blackjack_qt.game.cards import Card
from blackjack_qt.game.profiles import Player
from blackjack_qt.training.records import Totals


class PlayedSpot(NamedTuple):
    """One spot's round, with the mistakes that its player made in it. Money is in tenths of a chip."""

    player: Player
    hands: tuple[tuple[Card, ...], ...]
    doubled: bool
    profit: int
    bet: int
    mistakes: int


class Awards(NamedTuple):
    """A night's awards, each of which is empty if nobody earned it."""

    best_players: tuple[Player, ...] = ()
    accuracy: float = 0
    luckiest: tuple[Player, ...] = ()
    luck: int = 0
    hand: PlayedSpot | None = None


def give_awards(totals: Mapping[Player, Totals], newest_first: Sequence[PlayedSpot]) -> Awards:
    accuracy = {player: each.accuracy for player, each in totals.items() if each.accuracy}
    luck = {player: each.parts[-1] for player, each in totals.items() if each.parts[-1] > 0}
    best, most = max(accuracy.values(), default=0), max(luck.values(), default=0)
    return Awards(
        tuple(player for player in accuracy if accuracy[player] == best),
        best,
        tuple(player for player in luck if luck[player] == most),
        most,
        _best_hand(newest_first),
    )


def _best_hand(newest_first: Sequence[PlayedSpot]) -> PlayedSpot | None:
    """Pick the win with the fewest mistakes, then the one that paid most for its bet, then the latest."""
    wins = [spot for spot in newest_first if spot.profit > 0]
    return min(wins, key=lambda win: (win.mistakes, -win.profit / win.bet), default=None)
