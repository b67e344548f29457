"""Players, where they sit, and their purse at each table."""

from collections.abc import Sequence
from enum import StrEnum

from peewee import Expression

from blackjack_qt.game.bets import needs_top_up, read_side_stakes
from blackjack_qt.game.faces import Look, animal_look, new_look
from blackjack_qt.game.matches import joining_chips, lifeline
from blackjack_qt.game.money import from_chips
from blackjack_qt.game.players import name_key
from blackjack_qt.game.profiles import Coaching, Player, PlayerKind, SeatedPlayer, Yardstick
from blackjack_qt.game.refusals import Reason, RefusalError
from blackjack_qt.game.rivals import RIVAL_NAMES, Rival
from blackjack_qt.game.rules import LIMITS
from blackjack_qt.game.tables import Table
from blackjack_qt.storage.errors import stored_values
from blackjack_qt.storage.schema.models import EntrantRow, FundingRow, MatchRow, PlayerRow, PurseRow
from blackjack_qt.storage.transactions import reading, writing

IS_PERSON = PlayerRow.kind == PlayerKind.PERSON


class Funding(StrEnum):
    """Why chips entered a purse other than by play."""

    START = "start"
    REBUY = "rebuy"
    LIFELINE = "lifeline"
    CARRIED = "carried"
    """The balance was carried over a reset of the statistics."""


def player_of(row: PlayerRow) -> Player:
    with stored_values():
        coaching, yardstick, kind = Coaching(row.coaching), Yardstick(row.yardstick), PlayerKind(row.kind)
        return Player(row.id, row.name, coaching, yardstick, kind, Look(row.face, int(row.colour)))


def list_players() -> tuple[Player, ...]:
    with reading():
        return tuple(player_of(row) for row in PlayerRow.select().where(IS_PERSON).order_by(PlayerRow.key))


def everyone_seated(table: Table) -> tuple[SeatedPlayer, ...]:
    """Return those who have a place, in seat order. A computer player gives up its seat to a person."""
    with reading():
        rows = PurseRow.select(PurseRow, PlayerRow).join(PlayerRow)
        seated = rows.where(PurseRow.table == table.id, PurseRow.seat.is_null(False))
        people_first = seated.order_by(IS_PERSON.desc(), PurseRow.seat)
        fitting = [row for row in people_first if _has_fitting_name(row.player, table)]
    placed = (_seated_player(row, table) for row in fitting[: table.rules.seats])
    return tuple(sorted(placed, key=lambda each: each.seat))


def seated_players(table: Table) -> tuple[SeatedPlayer, ...]:
    """Return the people at a table, in seat order."""
    return tuple(seated for seated in everyone_seated(table) if not seated.player.is_computer)


def seated_computers(table: Table) -> tuple[SeatedPlayer, ...]:
    return tuple(seated for seated in everyone_seated(table) if seated.player.is_computer)


def seat_players(table: Table, names: Sequence[str]) -> None:
    """Seat these people. Computer players stay, as far as there is room."""
    with writing():
        chips, funded = _starting_chips(table), _funded_players(table)
        _unseat(table, PlayerKind.PERSON)
        for seat, name in enumerate(names):
            look = new_look([player.look for player in list_players()])
            row, _ = PlayerRow.get_or_create(key=name_key(name), defaults={"name": name, **look._asdict()})
            _seat(table, row.id, seat, None if row.id in funded else chips)
        free_lost_seats(table)


def seat_computers(table: Table, rivals: Sequence[Rival]) -> None:
    """Seat computer players after the people. Their keys have a space, which no typed name can."""
    with writing():
        chips, funded = _starting_chips(table), _funded_players(table)
        _unseat(table, PlayerKind.COMPUTER)
        for number, rival in enumerate(rivals, start=1):
            who = {"name": RIVAL_NAMES[rival], "kind": PlayerKind.COMPUTER, **animal_look(rival)._asdict()}
            row, _ = PlayerRow.get_or_create(key=f"computer {list(Rival).index(rival) + 1}", defaults=who)
            _seat(table, row.id, LIMITS["seats"][-1] + number, None if row.id in funded else chips)


def top_up_computers(table: Table) -> None:
    with writing():
        for seated in seated_computers(table):
            if not table.policy.is_match and needs_top_up(table.rules, seated.purse):
                fill_purse(table, seated.player.id, Funding.REBUY)


def give_lifelines(table: Table, players: Sequence[Player]) -> None:
    """Make up the smallest bet for any of these players who is short of it in a match."""
    for seated in everyone_seated(table) if table.policy.is_match else ():
        if seated.lifeline and seated.player in players:
            _fund(table, seated.player.id, Funding.LIFELINE, seated.balance)


def free_lost_seats(table: Table) -> None:
    """Unseat whoever has been left without a place, so that they do not come back unasked."""
    with writing():
        staying = [seated.player.id for seated in everyone_seated(table)]
        lost = (PurseRow.table == table.id) & PurseRow.player.not_in(staying)
        PurseRow.update(seat=None, sitting_out=False).where(lost).execute()


def sit_out(table: Table, player: Player, out: bool) -> None:
    with writing():
        PurseRow.update(sitting_out=out).where(purse_of(player.id, table.id)).execute()


def rename(player: Player, name: str) -> None:
    with writing():
        if PlayerRow.select().where(PlayerRow.key == name_key(name), PlayerRow.id != player.id).exists():
            raise RefusalError(Reason.NAME_TAKEN, name=name)
        PlayerRow.update(name=name, key=name_key(name)).where(PlayerRow.id == player.id).execute()


def set_look(player: Player, look: Look) -> None:
    with writing():
        PlayerRow.update(**look._asdict()).where(PlayerRow.id == player.id).execute()


def set_coaching(player: Player, setting: str, value: Coaching | Yardstick) -> None:
    with writing():
        PlayerRow.update(**{setting: value}).where(PlayerRow.id == player.id).execute()


def fill_purse(table: Table, player_id: int, why: Funding) -> None:
    """Bring a purse to the table's starting amount, and record the difference."""
    _fund(table, player_id, why, from_chips(table.rules.purse or 0))


def _fund(table: Table, player_id: int, why: Funding, chips: int) -> None:
    with writing():
        amount = chips - PurseRow.get(purse_of(player_id, table.id)).balance
        PurseRow.update(balance=chips).where(purse_of(player_id, table.id)).execute()
        if amount and table.policy.keeps_records:
            FundingRow.create(player=player_id, table=table.id, kind=why, amount=amount)


def restart_purses(table: Table) -> None:
    with writing():
        for row in list(PurseRow.select().where(PurseRow.table == table.id)):
            fill_purse(table, row.player.id, Funding.START)


def purse_of(player_id: int, table_id: int) -> Expression:
    return (PurseRow.player == player_id) & (PurseRow.table == table_id)


def _has_fitting_name(player: PlayerRow, table: Table) -> bool:
    return player.kind != PlayerKind.PERSON or len(player.name) <= table.rules.longest_name


def _unseat(table: Table, kind: PlayerKind) -> None:
    theirs = PurseRow.player.in_(PlayerRow.select(PlayerRow.id).where(PlayerRow.kind == kind))
    PurseRow.update(seat=None, sitting_out=False).where(PurseRow.table == table.id, theirs).execute()


def _seat(table: Table, player_id: int, seat: int, starting_chips: int | None) -> None:
    PurseRow.get_or_create(player=player_id, table=table.id)
    PurseRow.update(seat=seat).where(purse_of(player_id, table.id)).execute()
    if starting_chips is not None:
        _fund(table, player_id, Funding.START, starting_chips)


def _funded_players(table: Table) -> set[int]:
    """Return who has chips at a table. Whoever left a match without playing comes back as a latecomer."""
    rows = PurseRow.select(PurseRow.player).where(PurseRow.table == table.id)
    if table.policy.is_match:
        entrants = EntrantRow.select(EntrantRow.player).join(MatchRow).where(MatchRow.table == table.id)
        rows = rows.where(PurseRow.seat.is_null(False) | PurseRow.player.in_(entrants))
    return set(rows.scalars())


def _starting_chips(table: Table) -> int:
    if table.policy.is_match:
        return joining_chips((seated.balance for seated in everyone_seated(table)), table.rules)
    return from_chips(table.rules.purse or 0)


def _lifeline_due(row: PurseRow, table: Table) -> int:
    due = lifeline(row.balance, table.rules) if table.policy.is_match and not row.sitting_out else 0
    return due if due and not MatchRow.get(MatchRow.table == table.id).ended else 0


def _seated_player(row: PurseRow, table: Table) -> SeatedPlayer:
    given = _lifeline_due(row, table)
    balance = row.balance + given
    with stored_values():
        other_bets = tuple(map(int, row.other_bets.split()))
        side_stakes = tuple(map(read_side_stakes, row.side_stakes.split(";")))
    return SeatedPlayer(
        player_of(row.player),
        balance,
        None if table.rules.purse is None else balance,
        row.last_bet,
        row.sitting_out,
        other_bets,
        row.seat or 0,
        given,
        side_stakes if table.rules.side_bets else (),
    )
