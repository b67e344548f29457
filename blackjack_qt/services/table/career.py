"""Starting or resuming a visit to a venue."""

from blackjack_qt.game.profiles import Player
from blackjack_qt.game.refusals import Reason, RefusalError
from blackjack_qt.game.venues import Venue
from blackjack_qt.services.table import lobby
from blackjack_qt.services.table.lobby import Lobby
from blackjack_qt.storage.queries import matches, purses, tables
from blackjack_qt.storage.queries.career import career_of
from blackjack_qt.storage.transactions import writing


def play(player: Player, venue: Venue, afresh: bool = False) -> Lobby:
    """Seat a person at a venue. A visit that waits there goes on, unless it is to start afresh."""
    with writing():
        career = career_of(player.id)
        if not career.is_open(venue):
            raise RefusalError(Reason.VENUE_LOCKED)
        if waiting := career.waiting.get(venue):
            if not afresh:
                return lobby.enter(waiting.table)
            matches.scrap_match(waiting.table)
        origin = next(table for table in tables.list_tables() if table.standard_name == venue.table)
        came_from = lobby.usual_table(tables.last_table())
        table = matches.create_visit(venue, origin, came_from)
        purses.seat_players(table, [player.name])
        purses.seat_computers(table, venue.rivals)
        return lobby.enter(table)
