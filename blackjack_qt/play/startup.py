"""Starting up: open the data, do what the command line asks, and find any unfinished round."""

from dataclasses import dataclass
from pathlib import Path

from blackjack_qt.dealing.source import CardProvider
from blackjack_qt.game.players import read_names
from blackjack_qt.game.refusals import Reason, RefusalError
from blackjack_qt.play import lobby, nights
from blackjack_qt.play.live_round import LiveRound
from blackjack_qt.play.opening_bets import read_opening_bets
from blackjack_qt.storage import tables
from blackjack_qt.storage.connection import open_database
from blackjack_qt.storage.transactions import writing


@dataclass(frozen=True)
class LaunchOptions:
    """As typed on the command line."""

    table: str | None = None
    players: str | None = None
    bets: str | None = None
    computer_players: int | None = None
    game_night: int | None = None
    """How many rounds."""


@dataclass(frozen=True)
class StartupState:
    """What the game opens on."""

    lobby: lobby.Lobby
    bets: tuple[int, ...]
    unfinished: LiveRound | None


def start_up(data_dir: Path, options: LaunchOptions, cards: CardProvider) -> StartupState:
    open_database(data_dir)
    if options.game_night is not None:
        return _start_night(options, options.game_night, cards)
    table = tables.last_table() if options.table is None else tables.find_table(options.table)
    names = () if options.players is None else read_names(options.players, table.rules)
    if options.bets is None and options.computer_players is None and not names:
        return StartupState(lobby.enter(table, names), (), LiveRound.resume(cards))
    with writing():  # refused options must leave the seats as they were
        entered = lobby.enter(table, names)
        if names or options.computer_players is not None:  # a list of players is all who play
            entered = lobby.set_computers(table, options.computer_players or 0)
        bets = _opening_bets(options, entered)
    return StartupState(entered, bets, LiveRound.resume(cards))


def _start_night(options: LaunchOptions, rounds: int, cards: CardProvider) -> StartupState:
    table = tables.find_table(nights.USUAL_TABLE if options.table is None else options.table)
    if not table.policy.keeps_records:
        raise RefusalError(Reason.PRACTICE_NIGHT)
    names = lobby.party_at(table) if options.players is None else read_names(options.players, table.rules)
    plan = nights.NightPlan(table, tuple(names), rounds, options.computer_players or 0)
    with writing():  # refused bets must start no night
        entered = nights.start_or_resume(plan)
        bets = _opening_bets(options, entered)
    is_under_way = entered.night is not None and entered.night.played > 0  # the seats have rotated
    return StartupState(entered, () if is_under_way else bets, LiveRound.resume(cards))


def _opening_bets(options: LaunchOptions, entered: lobby.Lobby) -> tuple[int, ...]:
    if options.bets is None:
        return ()
    return read_opening_bets(options.bets, entered.table.rules, len(entered.seated_players))
