"""Game nights and visits to venues. Each has a hidden table, and so its own purses, seats and shoe."""

import json
from dataclasses import replace
from datetime import datetime

from peewee import ModelSelect, fn

from blackjack_qt.game.nights import Night, Standing, is_winner, next_seating, night_rules, rank_among
from blackjack_qt.game.profiles import PlayerKind
from blackjack_qt.game.refusals import Reason, RefusalError
from blackjack_qt.game.tables import Table
from blackjack_qt.game.venues import Venue
from blackjack_qt.storage.errors import stored_values
from blackjack_qt.storage.queries.purses import everyone_seated, player_of, purse_of, seated_players
from blackjack_qt.storage.queries.tables import table_of, write_rules
from blackjack_qt.storage.schema.models import (
    EntrantRow,
    NightRow,
    PlayerRow,
    PurseRow,
    SeatRow,
    TableRow,
    unfinished_row,
)
from blackjack_qt.storage.transactions import database, reading, writing


def create_night(origin: Table, rounds: int, came_from: Table) -> Table:
    """Create a night, and return its hidden table, whose key nobody can type."""
    with writing():
        number = TableRow.select(fn.MAX(TableRow.id)).scalar() + 1
        row = TableRow.create(
            name=origin.name,
            key=f"night\t{number}",
            rules=write_rules(night_rules(origin.rules, 0, rounds)),
            custom=origin.custom,
            origin=origin.id,
            venue=origin.venue.number if origin.venue else None,
        )
        NightRow.create(table=row.id, rounds=rounds, came_from=came_from.id)
    return table_of(row)


def create_visit(venue: Venue, origin: Table, came_from: Table) -> Table:
    return create_night(replace(origin, rules=venue.rules, venue=venue), venue.rounds, came_from)


def visits_under_way(player: int | None = None) -> list[Night]:
    """Return one person's unfinished visits to venues, or everyone's, the oldest first."""
    rows = NightRow.select().join(TableRow, on=NightRow.table).where(TableRow.venue.is_null(False))
    if player is not None:
        rows = rows.where(TableRow.id.in_(PurseRow.select(PurseRow.table).where(PurseRow.player == player)))
    with reading():
        return [_night_of(row) for row in rows.where(~NightRow.ended).order_by(NightRow.id)]


def has_any_match() -> bool:
    with reading():
        return bool(NightRow.select().exists())


def night_at(table: Table) -> Night | None:
    if not table.policy.is_night:
        return None
    with reading():
        return _night_of(NightRow.get(NightRow.table == table.id))


def latest_night() -> Night | None:
    """Return the newest game night. No other can be under way, since starting one ends the one before."""
    with reading():
        row = _game_nights().order_by(NightRow.id.desc()).first()
        return _night_of(row) if row else None


def past_nights(most: int) -> list[Night]:
    """Return the nights that were played and have ended, the newest first."""
    with reading():
        rows = _game_nights().where(NightRow.ended, NightRow.id.in_(EntrantRow.select(EntrantRow.night)))
        return [_night_of(row) for row in rows.order_by(NightRow.id.desc()).limit(most)]


def nights_won(player_id: int) -> int:
    return wins_by_player().get(player_id, 0)


def wins_by_player() -> dict[int, int]:
    """Return the number of nights won by each person who has finished one."""
    with reading():
        rows = EntrantRow.select(EntrantRow.player, fn.SUM(EntrantRow.won)).join(PlayerRow)
        rows = rows.where(EntrantRow.night.in_(_game_nights().select(NightRow.id)))
        finished = rows.where(EntrantRow.rank.is_null(False), PlayerRow.kind == PlayerKind.PERSON)
        return dict(database.execute(finished.group_by(EntrantRow.player)).fetchall())


def table_before(table: Table) -> Table | None:
    """Return the table that was in use before this night, unless it has been deleted since."""
    with reading():
        row = NightRow.get(NightRow.table == table.id).came_from
        return None if row.retired else table_of(row)


def count_round(table: Table, round_id: int) -> None:
    """Count a round in the transaction that settles it, so a night is never out of step with its purses."""
    night = NightRow.get(NightRow.table == table.id)
    _record_stacks(night, round_id)
    night.played += 1
    night.save()
    if night.played >= night.rounds:
        _end(night)
        return
    if night.stakes_rise:
        rules = write_rules(night_rules(table.rules, night.played, night.rounds))
        TableRow.update(rules=rules).where(TableRow.id == table.id).execute()
    people = [seated.player for seated in seated_players(table)]
    entrants = [player_of(entrant.player) for entrant in _entrants(night)]
    for place, player in enumerate(next_seating(people, entrants)):
        PurseRow.update(seat=place).where(purse_of(player.id, table.id)).execute()


def _record_stacks(night: NightRow, round_id: int) -> None:
    """Add everyone's chips to their entry. Whoever is seated has one, even if they sat the round out."""
    seats = SeatRow.select().where(SeatRow.round == round_id, SeatRow.spot == 1)
    at_deal = {seat.player.id: seat.purse for seat in seats if seat.player}
    seated = {each.player.id: each.balance for each in everyone_seated(table_of(night.table))}
    for player, chips in (seated | at_deal).items():
        joining = {"joined_after": night.played, "stacks": f"[{chips}]"}
        EntrantRow.get_or_create(night=night.id, player=player, defaults=joining)
    for entrant in _entrants(night):
        stacks, player = json.loads(entrant.stacks), entrant.player.id
        entrant.lifelines += at_deal.get(player, stacks[-1]) - stacks[-1]
        entrant.stacks = json.dumps([*stacks, PurseRow.get(purse_of(player, night.table.id)).balance])
        entrant.save()


def end_night(table: Table) -> None:
    """End a night at once or, if one of its rounds is being played, with that round."""
    with writing():
        night, waiting = NightRow.get(NightRow.table == table.id), unfinished_row()
        if waiting and waiting.table.id == table.id:
            night.rounds = night.played + 1
            night.save()
        elif not night.ended:
            _end(night)


def scrap_night(table: Table) -> None:
    """End a night with no result, so that it has no winner and is not among the past nights."""
    with writing():
        night, waiting = NightRow.get(NightRow.table == table.id), unfinished_row()
        if waiting and waiting.table.id == table.id:
            raise RefusalError(Reason.ROUND_UNFINISHED)
        _end(night)
        for entrant in _entrants(night):
            entrant.delete_instance()


def _end(night: NightRow) -> None:
    """End a night and store its ranks, so that erasing the winner makes nobody else one."""
    for latecomer in _latecomers(night):
        latecomer.save()
    entrants = _entrants(night)
    chips = [json.loads(entrant.stacks)[-1] for entrant in entrants]
    for entrant, theirs in zip(entrants, chips, strict=True):
        entrant.rank = rank_among(theirs, chips)
        entrant.won = is_winner(theirs, chips)
        entrant.save()
    night.ended = True
    night.save()


def _game_nights() -> "ModelSelect[NightRow]":
    return NightRow.select().join(TableRow, on=NightRow.table).where(TableRow.venue.is_null())


def _entrants(night: NightRow) -> list[EntrantRow]:
    rows = EntrantRow.select(EntrantRow, PlayerRow).join(PlayerRow)
    return list(rows.where(EntrantRow.night == night.id).order_by(EntrantRow.id))


def _latecomers(night: NightRow) -> list[EntrantRow]:
    """Return an unsaved entry for each player who has sat down since the last round was counted."""
    if night.ended or not night.played:
        return []
    entered = {entrant.player.id for entrant in _entrants(night)}
    return [
        EntrantRow(night=night, player=each.player.id, joined_after=night.played, stacks=f"[{each.balance}]")
        for each in everyone_seated(table_of(night.table))
        if each.player.id not in entered
    ]


def _night_of(row: NightRow) -> Night:
    entrants = [*_entrants(row), *_latecomers(row)]
    with stored_values():
        stacks = [tuple(json.loads(entrant.stacks)) for entrant in entrants]
        chips = [theirs[-1] for theirs in stacks]
        standings = [
            Standing(
                player_of(each.player),
                each.rank or rank_among(theirs[-1], chips),
                each.joined_after,
                theirs,
                each.won,
                each.lifelines,
            )
            for each, theirs in zip(entrants, stacks, strict=True)
        ]
        started_at = datetime.fromisoformat(row.started_at)
    ranked = tuple(sorted(standings, key=lambda standing: standing.rank))
    table, players = table_of(row.table), tuple(standing.player for standing in standings)
    return Night(
        row.id, table, row.rounds, row.played, started_at, row.ended, ranked, players, row.stakes_rise
    )
