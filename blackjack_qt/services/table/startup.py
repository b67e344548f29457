"""Starting up: open the data, do what the command line asks, and find any unfinished round."""

from dataclasses import dataclass, replace
from pathlib import Path

from blackjack_qt.dealing.source import CardProvider
from blackjack_qt.game.bets import Wager, check_side_stakes, read_side_stakes, within_limits
from blackjack_qt.game.matches import match_rules
from blackjack_qt.game.players import name_key, read_names
from blackjack_qt.game.refusals import Reason, RefusalError
from blackjack_qt.game.rivals import so_many_rivals
from blackjack_qt.game.rules import CASINO, MOST_CHIPS, Rules
from blackjack_qt.game.side_bets import NO_STAKES, SideStakes
from blackjack_qt.game.tables import Table
from blackjack_qt.services.table import lobby, nights
from blackjack_qt.services.table.live_round import LiveRound
from blackjack_qt.services.table.nights import NightPlan
from blackjack_qt.services.table.opening_bets import read_opening_bets
from blackjack_qt.storage.connection import open_database
from blackjack_qt.storage.queries import tables
from blackjack_qt.storage.queries.matches import is_in_round, match_at
from blackjack_qt.storage.transactions import writing


@dataclass(frozen=True)
class LaunchOptions:
    """The command line's options for the table, as they were typed."""

    table: str | None = None
    players: str | None = None
    bets: str | None = None
    computer_players: int | None = None
    game_night: int | None = None
    """The game night is to last this many rounds."""
    side_bets: str | None = None


@dataclass(frozen=True)
class ProposedNight:
    """A game night that the options ask for while another is under way. The players choose between them."""

    plan: NightPlan
    bets: tuple[int, ...]


@dataclass(frozen=True)
class StartupState:
    """What the game opens on."""

    lobby: lobby.Lobby
    bets: tuple[int, ...]
    unfinished: LiveRound | None
    proposed_night: ProposedNight | None = None
    side_stakes: SideStakes = NO_STAKES
    """Every person opens with these side bets."""


def start_up(data_dir: Path, options: LaunchOptions, cards: CardProvider) -> StartupState:
    open_database(data_dir)
    lobby.end_deserted_matches()
    side_stakes = read_side_stakes(options.side_bets or "")
    return replace(_open_table(options, cards), side_stakes=side_stakes)


def _open_table(options: LaunchOptions, cards: CardProvider) -> StartupState:
    if options.game_night is not None:
        return _open_night(options, options.game_night, cards)
    table = _table_in_use(options) if options.table is None else tables.find_table(options.table)
    names = () if table.policy.is_match else _named_players(options, table)
    if (options.bets, options.side_bets, options.computer_players) == (None, None, None) and not names:
        return StartupState(lobby.enter(table, names), (), LiveRound.resume(cards))
    with writing():  # refused options must leave the seats as they were
        entered = lobby.enter(table, names)
        if names or options.computer_players is not None:  # a list of players is all who play
            entered = lobby.set_computers(table, options.computer_players or 0)
        bets = _opening_bets(options, table, len(entered.seated_players))
    if bets and table.policy.is_match and options.players is not None:
        bets = _in_seat_order(bets, options.players, table)
    return StartupState(entered, bets, LiveRound.resume(cards))


def _in_seat_order(bets: tuple[int, ...], players: str, table: Table) -> tuple[int, ...]:
    """Give each bet to the player that it was typed for, since a match's seats move round."""
    by_name = dict(zip(_name_keys(players), bets, strict=True))
    return tuple(by_name[name_key(name)] for name in lobby.people_at(table))


def _name_keys(players: str) -> list[str]:
    names = read_names(players, CASINO, lobby.known_names())  # no table's limits are wider
    return [name_key(name) for name in names]


def _table_in_use(options: LaunchOptions) -> Table:
    """Return the last table used. A match's gives way, and waits, if the options seat others."""
    table = tables.last_table()
    if not table.policy.is_match or _stays_at_match(options, table):
        return table
    return lobby.usual_table(table)


def _stays_at_match(options: LaunchOptions, table: Table) -> bool:
    people = set(map(name_key, lobby.people_at(table)))
    match = match_at(table)
    if match and match.is_erased:
        return False
    if options == LaunchOptions():
        return bool(people)
    if match is None or match.is_over or options.computer_players is not None:
        return False
    return options.players is None or people == set(_name_keys(options.players))


def _open_night(options: LaunchOptions, rounds: int, cards: CardProvider) -> StartupState:
    """Start the night asked for, or go on with it. Only an undealt one on other terms is ended here."""
    table = tables.find_table(lobby.USUAL_TABLE if options.table is None else options.table)
    if not table.policy.keeps_records:
        raise RefusalError(Reason.PRACTICE_NIGHT)
    rules = match_rules(table.rules, 0, rounds)
    _check_side_bets(options, rules)
    named = _named_players(options, table)
    rivals = so_many_rivals(options.computer_players or 0)
    plan = NightPlan(table, named or tuple(lobby.party_at(table)), rounds, rivals)
    night, unfinished = lobby.night_under_way(), LiveRound.resume(cards)
    has_begun = night is not None and (night.played > 0 or is_in_round(night.table))
    if night and nights.fits_plan(night, plan._replace(names=named)):
        people = lobby.people_at(night.table)
        is_as_seated = not has_begun and people == plan.names  # otherwise the bets would go to others
        bets = _opening_bets(options, night.table, len(people)) if is_as_seated else ()
        return StartupState(lobby.enter(night.table), bets, unfinished)
    nights.check_plan(plan)
    bets = _match_bets(options, rules, len(plan.names))
    if night and (has_begun or nights.fits_plan(night, plan._replace(names=()))):
        return StartupState(lobby.enter(night.table), (), unfinished, ProposedNight(plan, bets))
    return StartupState(nights.start(plan), bets, unfinished)


def _named_players(options: LaunchOptions, table: Table) -> tuple[str, ...]:
    if options.players is None:
        return ()
    return read_names(options.players, table.rules, lobby.known_names())


def _opening_bets(options: LaunchOptions, table: Table, players: int) -> tuple[int, ...]:
    if options.bets is None or table.policy.is_match:
        _check_side_bets(options, table.rules)
        return _match_bets(options, table.rules, players)
    bets = read_opening_bets(options.bets, table.rules, players)
    _check_side_bets(options, table.rules, min(bets))
    return bets


def _check_side_bets(options: LaunchOptions, rules: Rules, bet: int | None = None) -> None:
    """Refuse side bets above the bet or, where that is not settled yet, above the table's largest."""
    check_side_stakes(Wager(bet or rules.max_bet, read_side_stakes(options.side_bets or "")), rules)


def _match_bets(options: LaunchOptions, rules: Rules, players: int) -> tuple[int, ...]:
    """Read the opening bets of a match, which moves each into its limits."""
    if options.bets is None:
        return ()
    bets = read_opening_bets(options.bets, replace(rules, min_bet=1, max_bet=MOST_CHIPS), players)
    return tuple(within_limits(bet, rules) for bet in bets)
