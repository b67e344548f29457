"""Reading what a game night's awards are given for."""

from collections.abc import Iterator
from itertools import groupby

from blackjack_qt.game.cards import read_cards
from blackjack_qt.game.nights import Night
from blackjack_qt.game.profiles import Player
from blackjack_qt.storage.errors import stored_values
from blackjack_qt.storage.queries.statistics import totals_at_night
from blackjack_qt.storage.schema.models import RoundRow
from blackjack_qt.storage.transactions import database, reading
from blackjack_qt.training.awards import Awards, PlayedSpot, give_awards
from blackjack_qt.training.records import Totals

HANDS_NEWEST_FIRST = """
    SELECT round_id, seat, player_id, seats.profit, seats.bet, mistakes, hands.bet, cards
    FROM seats JOIN scores USING (round_id, player_id) JOIN hands USING (round_id, seat)
    WHERE round_id IN (SELECT id FROM rounds WHERE table_id = ?) ORDER BY round_id DESC, seat, number"""


def awards_of(night: Night) -> Awards | None:
    """Return a night's awards, or None until the coach has graded every round."""
    players = {standing.player.id: standing.player for standing in night.standings}
    with reading(), stored_values():
        if RoundRow.select().where(RoundRow.table == night.table.id, RoundRow.edge.is_null()).exists():
            return None
        totals = totals_at_night(night.table.id)
        spots = list(_played_spots(night, players))
    return give_awards({player: totals.get(player.id, Totals()) for player in players.values()}, spots)


def _played_spots(night: Night, players: dict[int, Player]) -> Iterator[PlayedSpot]:
    rows = database.execute_sql(HANDS_NEWEST_FIRST, [night.table.id])
    for (_, _, player, profit, bet, mistakes), hands in groupby(rows, key=lambda row: row[:-2]):
        bets, cards = zip(*(row[-2:] for row in hands), strict=True)
        if player in players:
            yield PlayedSpot(
                players[player], tuple(map(read_cards, cards)), max(bets) > bet, profit, bet, mistakes
            )
