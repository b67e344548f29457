"""Each person's stars, and their visits to venues. A visit is a match whose table names a venue."""

from typing import NamedTuple

from peewee import fn

from blackjack_qt.game.career import Career, stars_of
from blackjack_qt.game.matches import Match
from blackjack_qt.game.tables import Table
from blackjack_qt.game.venues import Star, Venue, venue_numbered
from blackjack_qt.storage.errors import stored_values
from blackjack_qt.storage.queries.matches import match_at, visits_under_way
from blackjack_qt.storage.schema.models import DecisionRow, MatchRow, PurseRow, RoundRow, StarRow, TableRow
from blackjack_qt.storage.transactions import database, reading, writing


class Faults(NamedTuple):
    """These are what keep a visit from the star for making no mistake."""

    mistakes: int
    hints: int


def career_of(player: int) -> Career:
    stars: dict[Venue, frozenset[Star]] = {}
    with reading():
        rows, visits = list(StarRow.select().where(StarRow.player == player)), visits_under_way(player)
    with stored_values():
        for row in rows:
            venue = venue_numbered(row.venue)
            stars[venue] = stars.get(venue, frozenset()) | {Star(row.star)}
    return Career(stars, {visit.table.venue: visit for visit in visits if visit.table.venue})


def has_visited(player: int, venue: Venue) -> bool:
    tables = TableRow.select(TableRow.id).where(TableRow.venue == venue.number)
    with reading():
        return bool(PurseRow.select().where(PurseRow.player == player, PurseRow.table.in_(tables)).exists())


def star_counts() -> dict[int, int]:
    """Return the number of stars of each person who has any, by their id."""
    with reading():
        counts = StarRow.select(StarRow.player, fn.COUNT(StarRow.star)).group_by(StarRow.player)
        return dict(database.execute(counts).fetchall())


def first_earned_in(visit: Match) -> frozenset[Star]:
    with reading():
        return frozenset(Star(row.star) for row in StarRow.select().where(StarRow.match == visit.id))


def rounds_at(table: Table) -> list[int]:
    with reading():
        rows = RoundRow.select(RoundRow.id).where(RoundRow.table == table.id).order_by(RoundRow.id)
        return list(rows.scalars())


def note_bet_hint(table: Table) -> None:
    with writing():
        MatchRow.update(bet_hints=MatchRow.bet_hints + 1).where(MatchRow.table == table.id).execute()


def faults_in(visit: Match) -> Faults:
    with reading():
        moves = list(DecisionRow.select().where(DecisionRow.round.in_(rounds_at(visit.table))))
        hints = MatchRow.get_by_id(visit.id).bet_hints + sum(each.hinted for each in moves)
    return Faults(sum(each.move != each.best for each in moves), hints)


def stars_in(visit: Match) -> frozenset[Star]:
    """Return what a visit has earned. It is not known to be faultless until all its rounds are graded."""
    with reading():
        graded = RoundRow.select().where(RoundRow.table == visit.table.id, RoundRow.edge.is_null(False))
        return stars_of(visit, graded.count() == visit.rounds and not any(faults_in(visit)))


def award_stars(table: Table) -> None:
    """Save a visit's stars in the transaction that settles or grades a round, so a kill loses none."""
    if table.venue is None or (visit := match_at(table)) is None or not visit.is_over:
        return
    for player in (each for each in visit.entrants if not each.is_computer):
        for star in stars_in(visit):
            row = StarRow.insert(player=player.id, venue=table.venue.number, star=star, match=visit.id)
            row.on_conflict_ignore().execute()
