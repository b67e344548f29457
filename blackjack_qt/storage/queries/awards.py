"""Reading what a game night's awards are given for."""

from collections.abc import Iterator
from itertools import groupby

from blackjack_qt.game.cards import read_cards
from blackjack_qt.game.matches import Match
from blackjack_qt.game.profiles import Player
from blackjack_qt.storage.errors import stored_values
from blackjack_qt.storage.queries.purses import player_of
from blackjack_qt.storage.queries.statistics import totals_in_match
from blackjack_qt.storage.schema.models import EntrantRow, MatchRow, PlayerRow, RoundRow
from blackjack_qt.storage.transactions import database, reading
from blackjack_qt.training.awards import Awards, PlayedSpot, give_awards

HANDS_NEWEST_FIRST = """
    SELECT round_id, seat, player_id, seats.profit, seats.bet, seats.purse, mistakes, side_profit,
        hands.bet, cards
    FROM seats JOIN scores USING (round_id, player_id) JOIN hands USING (round_id, seat)
    WHERE round_id IN (SELECT id FROM rounds WHERE table_id = ?) ORDER BY round_id DESC, seat, number"""


def awards_of(night: Match) -> Awards | None:
    """Return a night's awards, or None until the coach has graded every round."""
    with reading():
        if RoundRow.select().where(RoundRow.table == night.table.id, RoundRow.edge.is_null()).exists():
            return None
        return _awards(MatchRow.get_by_id(night.id))


def withdraw_awards(players: list[int]) -> None:
    """Withdraw the awards that only these players hold, so that erasing them passes none to another."""
    theirs = EntrantRow.select(EntrantRow.match).where(EntrantRow.player.in_(players))
    for night in list(MatchRow.select().where(MatchRow.ended, MatchRow.id.in_(theirs))):
        holders = _awards(night).holders
        lost = [kind for kind in holders if all(holder.id in players for holder in holders[kind])]
        night.withdrawn_awards = " ".join([*night.withdrawn_awards.split(), *lost])
        night.save()


def _awards(night: MatchRow) -> Awards:
    totals, withdrawn = totals_in_match(night.table.id), night.withdrawn_awards.split()
    players = {row.id: player_of(row) for row in PlayerRow.select().where(PlayerRow.id.in_(list(totals)))}
    with stored_values():
        spots = list(_played_spots(night.table.id, players))
    awards = give_awards({player: totals[number] for number, player in players.items()}, spots)
    kept = {kind: holders for kind, holders in awards.holders.items() if kind not in withdrawn}
    return awards._replace(holders=kept)


def _played_spots(table_id: int, players: dict[int, Player]) -> Iterator[PlayedSpot]:
    rows = database.execute_sql(HANDS_NEWEST_FIRST, [table_id])
    for (round_id, _, player, profit, bet, purse, *rest), hands in groupby(rows, key=lambda row: row[:-2]):
        bets, cards = zip(*(row[-2:] for row in hands), strict=True)
        held = tuple(map(read_cards, cards))
        yield PlayedSpot(players[player], round_id, held, max(bets) > bet, profit, purse, *rest)
