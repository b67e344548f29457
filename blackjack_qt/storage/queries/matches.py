"""Game nights and visits to venues. Each has a hidden table, and so its own purses, seats and shoe."""

import json
from dataclasses import replace
from datetime import datetime

from peewee import ModelSelect, fn

from blackjack_qt.game.matches import Match, Standing, is_winner, match_rules, next_seating, rank_among
from blackjack_qt.game.profiles import PlayerKind
from blackjack_qt.game.refusals import Reason, RefusalError
from blackjack_qt.game.tables import Table
from blackjack_qt.game.venues import Venue
from blackjack_qt.storage.errors import stored_values
from blackjack_qt.storage.queries.purses import everyone_seated, player_of, purse_of, seated_players
from blackjack_qt.storage.queries.tables import table_of, write_rules
from blackjack_qt.storage.schema.models import (
    EntrantRow,
    MatchRow,
    PlayerRow,
    PurseRow,
    SeatRow,
    TableRow,
    unfinished_row,
)
from blackjack_qt.storage.transactions import database, reading, writing


def create_match(origin: Table, rounds: int, came_from: Table) -> Table:
    """Create a match, and return its hidden table, whose key nobody can type."""
    with writing():
        number = TableRow.select(fn.MAX(TableRow.id)).scalar() + 1
        row = TableRow.create(
            name=origin.name,
            key=f"night\t{number}",
            rules=write_rules(match_rules(origin.rules, 0, rounds)),
            custom=origin.custom,
            origin=origin.id,
            venue=origin.venue.number if origin.venue else None,
        )
        MatchRow.create(table=row.id, rounds=rounds, came_from=came_from.id)
    return table_of(row)


def create_visit(venue: Venue, origin: Table, came_from: Table) -> Table:
    return create_match(replace(origin, rules=venue.rules, venue=venue), venue.rounds, came_from)


def visits_under_way(player: int | None = None) -> list[Match]:
    """Return one person's unfinished visits to venues, or everyone's, the oldest first."""
    rows = MatchRow.select().join(TableRow, on=MatchRow.table).where(TableRow.venue.is_null(False))
    if player is not None:
        rows = rows.where(TableRow.id.in_(PurseRow.select(PurseRow.table).where(PurseRow.player == player)))
    with reading():
        return [_match_of(row) for row in rows.where(~MatchRow.ended).order_by(MatchRow.id)]


def has_any_match() -> bool:
    with reading():
        return bool(MatchRow.select().exists())


def match_at(table: Table) -> Match | None:
    if not table.policy.is_match:
        return None
    with reading():
        return _match_of(_row_at(table))


def latest_night() -> Match | None:
    """Return the newest game night. No other can be under way, since starting one ends the one before."""
    with reading():
        row = _game_nights().order_by(MatchRow.id.desc()).first()
        return _match_of(row) if row else None


def past_nights(most: int) -> list[Match]:
    """Return the nights that were played and have ended, the newest first.

    A night whose people have all been erased is left out, although its rivals keep their places.
    """
    people = EntrantRow.select(EntrantRow.match).join(PlayerRow).where(PlayerRow.kind == PlayerKind.PERSON)
    with reading():
        rows = _game_nights().where(MatchRow.ended, MatchRow.id.in_(people))
        return [_match_of(row) for row in rows.order_by(MatchRow.id.desc()).limit(most)]


def nights_won(player_id: int) -> int:
    return wins_by_player().get(player_id, 0)


def wins_by_player() -> dict[int, int]:
    """Return the number of nights won by each person who has finished one."""
    with reading():
        rows = EntrantRow.select(EntrantRow.player, fn.SUM(EntrantRow.won)).join(PlayerRow)
        rows = rows.where(EntrantRow.match.in_(_game_nights().select(MatchRow.id)))
        finished = rows.where(EntrantRow.rank.is_null(False), PlayerRow.kind == PlayerKind.PERSON)
        return dict(database.execute(finished.group_by(EntrantRow.player)).fetchall())


def table_before(table: Table) -> Table | None:
    """Return the table that was in use before this match, unless it has been deleted since."""
    with reading():
        row = _row_at(table).came_from
        return None if row.retired else table_of(row)


def count_round(table: Table, round_id: int) -> None:
    """Count a round in the transaction that settles it, so a match is never out of step with its purses."""
    match = _row_at(table)
    _record_stacks(match, round_id)
    match.played += 1
    match.save()
    if match.played >= match.rounds:
        _end(match)
        return
    if match.stakes_rise:
        rules = write_rules(match_rules(table.rules, match.played, match.rounds))
        TableRow.update(rules=rules).where(TableRow.id == table.id).execute()
    people = [seated.player for seated in seated_players(table)]
    entrants = [player_of(entrant.player) for entrant in _entrants(match)]
    for place, player in enumerate(next_seating(people, entrants)):
        PurseRow.update(seat=place).where(purse_of(player.id, table.id)).execute()


def _record_stacks(match: MatchRow, round_id: int) -> None:
    """Add everyone's chips to their entry. Whoever is seated has one, even if they sat the round out."""
    seats = SeatRow.select().where(SeatRow.round == round_id, SeatRow.spot == 1)
    at_deal = {seat.player.id: seat.purse for seat in seats if seat.player}
    seated = {each.player.id: each.balance for each in everyone_seated(table_of(match.table))}
    for player, chips in (seated | at_deal).items():
        joining = {"joined_after": match.played, "stacks": f"[{chips}]"}
        EntrantRow.get_or_create(match=match.id, player=player, defaults=joining)
    for entrant in _entrants(match):
        stacks, player = json.loads(entrant.stacks), entrant.player.id
        entrant.lifelines += at_deal.get(player, stacks[-1]) - stacks[-1]
        entrant.stacks = json.dumps([*stacks, PurseRow.get(purse_of(player, match.table.id)).balance])
        entrant.save()


def is_in_round(table: Table) -> bool:
    with reading():
        row = unfinished_row()
        return row is not None and row.table.id == table.id


def end_match(table: Table) -> None:
    """End a match at once or, if one of its rounds is being played, with that round."""
    with writing():
        match = _row_at(table)
        if is_in_round(table):
            match.rounds = match.played + 1
            match.save()
        elif not match.ended:
            _end(match)


def scrap_match(table: Table) -> None:
    """End a match with no result, so that it has no winner and is not among the past nights."""
    with writing():
        match = _row_at(table)
        if is_in_round(table):
            raise RefusalError(Reason.ROUND_UNFINISHED)
        _end(match)
        for entrant in _entrants(match):
            entrant.delete_instance()


def _end(match: MatchRow) -> None:
    """End a match and store its ranks, so that erasing the winner makes nobody else one."""
    for latecomer in _latecomers(match):
        latecomer.save()
    entrants = _entrants(match)
    chips = [json.loads(entrant.stacks)[-1] for entrant in entrants]
    for entrant, theirs in zip(entrants, chips, strict=True):
        entrant.rank = rank_among(theirs, chips)
        entrant.won = is_winner(theirs, chips)
        entrant.save()
    match.ended = True
    match.save()


def _row_at(table: Table) -> MatchRow:
    return MatchRow.get(MatchRow.table == table.id)


def _game_nights() -> "ModelSelect[MatchRow]":
    return MatchRow.select().join(TableRow, on=MatchRow.table).where(TableRow.venue.is_null())


def _entrants(match: MatchRow) -> list[EntrantRow]:
    rows = EntrantRow.select(EntrantRow, PlayerRow).join(PlayerRow)
    return list(rows.where(EntrantRow.match == match.id).order_by(EntrantRow.id))


def _latecomers(match: MatchRow) -> list[EntrantRow]:
    """Return an unsaved entry for each player who has sat down since the last round was counted."""
    if match.ended or not match.played:
        return []
    entered = {entrant.player.id for entrant in _entrants(match)}
    return [
        EntrantRow(match=match, player=each.player.id, joined_after=match.played, stacks=f"[{each.balance}]")
        for each in everyone_seated(table_of(match.table))
        if each.player.id not in entered
    ]


def _match_of(row: MatchRow) -> Match:
    with stored_values():
        standings = _standings([*_entrants(row), *_latecomers(row)])
        started_at = datetime.fromisoformat(row.started_at)
    ranked = tuple(sorted(standings, key=lambda standing: standing.rank))
    table, players = table_of(row.table), tuple(standing.player for standing in standings)
    return Match(
        row.id, table, row.rounds, row.played, started_at, row.ended, ranked, players, row.stakes_rise
    )


def _standings(entrants: list[EntrantRow]) -> list[Standing]:
    chips = [json.loads(entrant.stacks)[-1] for entrant in entrants]
    standings = []
    for each in entrants:
        player, stacks = player_of(each.player), tuple(json.loads(each.stacks))
        rank = each.rank or rank_among(stacks[-1], chips)
        standings.append(Standing(player, rank, each.joined_after, stacks, each.won, each.lifelines))
    return standings
