"""Starting up: open the data, do what the command line asks, and find any unfinished round."""

from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from blackjack_qt.dealing.source import Cards
from blackjack_qt.game.bets import read_bet
from blackjack_qt.game.players import read_names
from blackjack_qt.game.refusals import Reason, RefusalError
from blackjack_qt.game.rules import Rules
from blackjack_qt.play import lobby
from blackjack_qt.storage import tables
from blackjack_qt.storage.connection import open_database
from blackjack_qt.storage.models import unfinished_row, writing

if TYPE_CHECKING:
    from blackjack_qt.play.hosting import HostedRound


@dataclass(frozen=True)
class Wishes:
    """As typed on the command line."""

    table: str | None = None
    players: str | None = None
    bets: str | None = None


@dataclass(frozen=True)
class Opening:
    lobby: lobby.Lobby
    bets: tuple[int, ...]
    unfinished: "HostedRound | None"


def open_up(data_dir: Path, wishes: Wishes, cards: Cards) -> Opening:
    open_database(data_dir)
    table = tables.last_table() if wishes.table is None else tables.find_table(wishes.table)
    names = () if wishes.players is None else read_names(wishes.players, table.rules)
    if wishes.bets is None:
        return Opening(lobby.enter(table, names), (), _resume(cards))
    with writing():  # refused bets must leave the seats as they were
        entered = lobby.enter(table, names)
        bets = _read_bets(wishes.bets, table.rules, len(entered.sitters))
    return Opening(entered, bets, _resume(cards))


def _resume(cards: Cards) -> "HostedRound | None":
    if unfinished_row() is None:
        return None
    from blackjack_qt.play.hosting import HostedRound

    return HostedRound.resume(cards)


def _read_bets(line: str, rules: Rules, players: int) -> tuple[int, ...]:
    """One bet for each player, or one for all."""
    bets = tuple(read_bet(typed, rules) for typed in line.strip().removesuffix(",").split(","))
    if len(bets) not in (1, players):
        raise RefusalError(Reason.BET_COUNT, bets=len(bets), players=players)
    return bets * (players // len(bets))
