"""Planning a game night, starting it, and ending it early."""

from typing import NamedTuple

from blackjack_qt.game.matches import USUAL_ROUNDS, Match
from blackjack_qt.game.players import check_party, name_key, read_name
from blackjack_qt.game.profiles import Player
from blackjack_qt.game.refusals import Reason, RefusalError
from blackjack_qt.game.rivals import Rival
from blackjack_qt.game.tables import Table
from blackjack_qt.services.table import lobby
from blackjack_qt.services.table.lobby import USUAL_TABLE, Lobby
from blackjack_qt.storage.queries import matches, purses, tables
from blackjack_qt.storage.transactions import reading, writing


class NightPlan(NamedTuple):
    """Who plays, for how many rounds, and by which table's rules."""

    table: Table
    names: tuple[str, ...]
    rounds: int = USUAL_ROUNDS
    rivals: tuple[Rival, ...] = ()


def usual_plan() -> NightPlan:
    """Return the last night's plan or, for a first night, one for those at the table in use."""
    with reading():
        usual, night = tables.find_table(USUAL_TABLE), matches.latest_night()
        if night is None:
            return NightPlan(usual, lobby.people_at(tables.last_table()))
        plan = plan_of(night)
        return plan if plan.table in tables.list_tables() else plan._replace(table=usual)


def plan_of(night: Match) -> NightPlan:
    """Plan a rematch for those who were there at the end, in the order in which they first sat.

    It is by the rules of the same table, even if that has been deleted since.
    """
    with reading():
        table = tables.table_with_id(night.table.records_id)
        seated = [each.player for each in purses.everyone_seated(night.table)]
    seated = [player for player in dict.fromkeys([*night.entrants, *seated]) if player in seated]
    names = tuple(player.name for player in seated if not player.is_computer)
    return NightPlan(table, names, night.rounds, tuple(player.rival for player in seated if player.rival))


def check_plan(plan: NightPlan) -> None:
    if not plan.names:
        raise RefusalError(Reason.NOBODY_PLAYS)
    check_party([read_name(name, plan.table.rules) for name in plan.names], plan.table.rules)
    if len(plan.rivals) > (free_seats := plan.table.rules.seats - len(plan.names)):
        raise RefusalError(Reason.TOO_MANY_COMPUTERS, most=free_seats)


def start(plan: NightPlan) -> Lobby:
    """Start a game night, and end any that is under way."""
    check_plan(plan)
    with writing():
        if earlier := matches.latest_night():
            matches.end_match(earlier.table)
        table = matches.create_match(
            plan.table, plan.rounds, came_from=lobby.usual_table(tables.last_table())
        )
        lobby.enter(table, plan.names)
        return lobby.set_rivals(table, plan.rivals)


def fits_plan(night: Match, plan: NightPlan) -> bool:
    """Say whether a plan describes this night, whoever has joined it or left it since it began."""
    entered = [player.name for player in night.entrants if not player.is_computer]
    people = {name_key(name) for name in (*lobby.people_at(night.table), *entered)}
    same_terms = (night.table.origin, night.rounds) == (plan.table.id, plan.rounds)
    return same_terms and people.issuperset(map(name_key, plan.names))


def is_last_person(player: Player) -> bool:
    """Say whether the game night under way would have no person left without this one."""
    night = lobby.night_under_way()
    return night is not None and lobby.people_at(night.table) == (player.name,)


def end_early(night: Match) -> Lobby:
    """End a night now. One with no round behind it has no podium, so go back to the usual table."""
    with writing():
        matches.end_match(night.table)
        return lobby.enter(night.table) if night.standings else lobby.leave_match(tables.last_table())


def scrap(night: Match) -> Lobby:
    """End a night with no winner, and go back to the usual table."""
    with writing():
        matches.scrap_match(night.table)
        return lobby.leave_match(tables.last_table())
