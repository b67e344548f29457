"""Between rounds: choosing a table, seating players and looking after their purses."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from blackjack_qt.counting.method import CountSettings
from blackjack_qt.game.bets import needs_top_up
from blackjack_qt.game.custom import check_sense
from blackjack_qt.game.faces import Look
from blackjack_qt.game.matches import Match
from blackjack_qt.game.players import READY_MADE_NAMES, check_party, known_spelling, name_key, read_name
from blackjack_qt.game.profiles import Coaching, Player, SeatedPlayer, Yardstick
from blackjack_qt.game.refusals import Reason, RefusalError
from blackjack_qt.game.rivals import Rival, so_many_rivals
from blackjack_qt.game.rules import Rules
from blackjack_qt.game.shoe import Shoe
from blackjack_qt.game.tables import Table
from blackjack_qt.services.table.computers import computer_bet, habit_bets
from blackjack_qt.services.table.shoe_supply import lasting_shoe
from blackjack_qt.storage.backups.backups import BackupKind, back_up
from blackjack_qt.storage.connection import open_folder
from blackjack_qt.storage.queries import matches, purses, tables
from blackjack_qt.storage.queries.methods import count_settings_by_player
from blackjack_qt.storage.queries.purses import Funding
from blackjack_qt.storage.queries.rounds import has_anyone_bet
from blackjack_qt.storage.schema.models import unfinished_row
from blackjack_qt.storage.transactions import reading, writing

USUAL_TABLE = "casino"


@dataclass(frozen=True)
class Lobby:
    """All that the bet page and the players page show."""

    table: Table
    seated_players: tuple[SeatedPlayer, ...]
    """These are the people at the table, without the computer players."""
    tables: tuple[Table, ...]
    known: tuple[Player, ...]
    is_first_visit: bool = False
    computers: tuple[SeatedPlayer, ...] = ()
    latest_night: Match | None = None
    count_settings: Mapping[int, CountSettings] = field(default_factory=dict)
    """Each player's counting system and rounding, by id."""
    shoe: Shoe | None = None
    """In a match, this is the shoe that the coming round is dealt from, unless it gets a new one."""
    match: Match | None = None
    """The table has a match if it belongs to a game night, or to a visit to a venue."""
    has_matches: bool = False

    @property
    def everyone(self) -> list[SeatedPlayer]:
        """People and computer players are listed together, in the order of play."""
        return sorted((*self.seated_players, *self.computers), key=lambda seated: seated.seat)

    @property
    def allows_sitting_out(self) -> bool:
        """Rising stakes make everyone play, or the safest way to win a match would be to watch it."""
        return len(self.everyone) > 1 and not (self.match and self.match.stakes_rise)

    @property
    def computer_bets(self) -> dict[Player, int]:
        """A rival who works its bet out at the deal is left out."""
        if self.match:
            return habit_bets(self.match, self.computers, self.shoe)
        return {each.player: computer_bet(self.table.rules, each.purse) for each in self.computers}


def look(table: Table) -> Lobby:
    with reading():
        if table.policy.is_match:  # its limits may have risen
            table = tables.table_with_id(table.id)
        shoe = lasting_shoe(table) if table.policy.is_match else None
        return Lobby(
            table,
            purses.seated_players(table),
            tables.list_tables(),
            purses.list_players(),
            not has_anyone_bet(),
            purses.seated_computers(table),
            matches.latest_night(),
            count_settings_by_player(),
            shoe.cards if shoe else None,
            matches.match_at(table),
            matches.has_any_match(),
        )


def enter(table: Table, names: Sequence[str] = ()) -> Lobby:
    """Go to a table. Without names, its last players sit down again."""
    if not names and table.policy.keeps_records and table == tables.last_table() and people_at(table):
        return look(table)  # the usual launch, which need not wait for a commit
    with writing():
        if names or not purses.seated_players(table):
            check_party(names, table.rules)
            purses.seat_players(table, names or _newcomers(table))
        if table.policy.keeps_records:
            tables.remember_table(table)
        elif not unfinished_row():  # its stakes may be more than a new purse could pay
            purses.restart_purses(table)
    return look(table)


def leave_match(table: Table) -> Lobby:
    """Go back to the usual table. If nobody was ever chosen to sit there, the match's people do."""
    with writing():
        usual, party = usual_table(table), people_at(table)
        strangers = {READY_MADE_NAMES[0]} - set(party)
        if set(people_at(usual)) - strangers:
            return enter(usual)
        roomy = (each for each in (usual, *tables.list_tables()) if keeping_seats(party, each.rules))
        chosen = next(roomy, usual)
        return enter(chosen, keeping_seats(party, chosen.rules))


def usual_table(table: Table) -> Table:
    """Return the table itself or, for a match's table, the one that was in use before."""
    if not table.policy.is_match:
        return table
    return matches.table_before(table) or tables.find_table(USUAL_TABLE)


def people_at(table: Table) -> tuple[str, ...]:
    return tuple(seated.player.name for seated in purses.seated_players(table))


def seat(table: Table, names: Sequence[str]) -> Lobby:
    """Change who plays. Whoever stays, and was sitting out, still is."""
    if list(names) != party_at(table):
        _check_not_venue(table)
    check_party(names, table.rules)
    with writing():
        resting = [seated.player for seated in purses.seated_players(table) if seated.sitting_out]
        purses.seat_players(table, names)
        for player in resting if len(purses.everyone_seated(table)) > 1 else ():
            purses.sit_out(table, player, out=name_key(player.name) in map(name_key, names))
    return look(table)


def set_computers(table: Table, count: int) -> Lobby:
    """Seat so many computer players, keeping those who are there."""
    with writing():
        _check_room(table, count)
        seated = [each.player.rival for each in purses.seated_computers(table) if each.player.rival]
        return set_rivals(table, so_many_rivals(count, seated))


def set_rivals(table: Table, rivals: Sequence[Rival]) -> Lobby:
    """Seat these computer players. Someone who is left alone at the table no longer sits out."""
    _check_not_venue(table)
    with writing():
        people = purses.seated_players(table)
        _check_room(table, len(rivals))
        purses.seat_computers(table, rivals)
        if len(people) == 1 and not rivals:
            purses.sit_out(table, people[0].player, out=False)
    return look(table)


def sit_out(table: Table, player: Player, out: bool) -> Lobby:
    purses.sit_out(table, player, out)
    return look(table)


def set_looks(table: Table, looks: dict[Player, Look]) -> Lobby:
    with writing():
        for player, chosen in looks.items():
            purses.set_look(player, chosen)
    return look(table)


def rename(table: Table, player: Player, typed: str) -> Lobby:
    name = read_name(typed, table.rules)
    with writing():
        _check_unlike_others(player, name)
        purses.rename(player, name)
        for each in _open_tables():
            purses.free_lost_seats(each)
        end_deserted_matches()
    return look(table)


def end_deserted_matches() -> None:
    """End the game night under way, and any visit to a venue, if no person is left in it."""
    for match in (night_under_way(), *matches.visits_under_way()):
        if match and not purses.seated_players(match.table):
            matches.end_match(match.table)


def night_under_way() -> Match | None:
    night = matches.latest_night()
    return night if night and not night.is_over else None


def seats_lost(player: Player, name: str) -> list[Table]:
    """Return the tables at which the player sits, but which would not take this name."""
    with reading():
        return [
            table
            for table in _open_tables()
            if table.policy.keeps_records
            and len(name) > table.rules.longest_name
            and any(seated.player.id == player.id for seated in purses.seated_players(table))
        ]


def keeping_seats(names: Sequence[str], rules: Rules) -> list[str]:
    """Return the names in a party for which these rules have a seat."""
    return [name for name in names if len(name) <= rules.longest_name][: rules.seats]


def set_coaching(table: Table, player: Player, setting: str, value: Coaching | Yardstick) -> Lobby:
    purses.set_coaching(player, setting, value)
    return look(table)


def top_up(table: Table, player: Player) -> Lobby:
    for seated in purses.seated_players(table):
        if seated.player == player and needs_top_up(table.rules, seated.purse) and not table.policy.is_match:
            purses.fill_purse(table, player.id, Funding.REBUY)
    return look(table)


def save_table(name: str, rules: Rules, edited: Table | None) -> Lobby:
    """Create or change a custom table. A new starting purse starts its purses again, after a backup."""
    check_sense(rules)
    restarts_purses = edited is not None and edited.rules.purse != rules.purse
    if restarts_purses:
        back_up(open_folder(), BackupKind.BEFORE_DELETING)
    with writing():
        table = tables.save_table(name, rules, edited)
        purses.free_lost_seats(table)
        if restarts_purses:
            purses.restart_purses(table)
        return enter(table)


def retire_table(table: Table) -> Lobby:
    with writing():
        tables.retire_table(table)
        return enter(tables.last_table())


def known_names() -> list[str]:
    return [player.name for player in purses.list_players()]


def _check_not_venue(table: Table) -> None:
    if table.venue:
        raise RefusalError(Reason.VENUE_SEATS)


def _check_room(table: Table, computers: int) -> None:
    free_seats = table.rules.seats - max(1, len(purses.seated_players(table)))
    if not 0 <= computers <= free_seats:
        raise RefusalError(Reason.TOO_MANY_COMPUTERS, most=free_seats)


def _check_unlike_others(player: Player, name: str) -> None:
    if (namesake := known_spelling(name, known_names())) not in (name, player.name):
        raise RefusalError(Reason.NAME_TAKEN, name=namesake)


def _open_tables() -> list[Table]:
    """Return the listed tables, and that of the game night under way."""
    night = night_under_way()
    return [*tables.list_tables(), *([night.table] if night else [])]


def _newcomers(table: Table) -> list[str]:
    """Choose who sits at an empty table: those at the last one, or else someone known, as far as they fit."""
    names = people_at(tables.last_table()) or keeping_seats(known_names(), table.rules)[:1]
    return keeping_seats(names, table.rules) or [READY_MADE_NAMES[0]]


def party_at(table: Table) -> list[str]:
    """Return the names of those who would play at a table, if it were entered now."""
    return list(people_at(table)) or _newcomers(table)
