"""A game night's awards, from the coach's grades. None of them favours a larger bet, except luck."""

from typing import NamedTuple

from blackjack_qt.game.cards import Card, read_cards
from blackjack_qt.game.nights import Night
from blackjack_qt.game.profiles import Player
from blackjack_qt.storage.errors import stored_values
from blackjack_qt.storage.queries.statistics import totals_at_night
from blackjack_qt.storage.schema.models import HandRow, RoundRow, ScoreRow, SeatRow
from blackjack_qt.storage.transactions import reading
from blackjack_qt.training.records import Totals


class BestHand(NamedTuple):
    """One spot's round. Money is in tenths of a chip."""

    player: Player
    hands: tuple[tuple[Card, ...], ...]
    doubled: bool
    profit: int


class Awards(NamedTuple):
    """Each is empty if nobody earned it."""

    best_players: tuple[Player, ...] = ()
    accuracy: float = 0
    luckiest: tuple[Player, ...] = ()
    luck: int = 0
    hand: BestHand | None = None


def awards_of(night: Night) -> Awards | None:
    """None until the coach has graded every round."""
    players = {standing.player.id: standing.player for standing in night.standings}
    with reading():
        if RoundRow.select().where(RoundRow.table == night.table.id, RoundRow.edge.is_null()).exists():
            return None
        totals = totals_at_night(night.table.id)
        hand = _best_hand(night, players)
    theirs = {player: totals.get(player.id, Totals()) for player in players.values()}
    accuracy = {player: each.accuracy for player, each in theirs.items() if each.accuracy}
    luck = {player: each.parts[-1] for player, each in theirs.items() if each.parts[-1] > 0}
    best, most = max(accuracy.values(), default=0), max(luck.values(), default=0)
    return Awards(
        tuple(player for player in accuracy if accuracy[player] == best),
        best,
        tuple(player for player in luck if luck[player] == most),
        most,
        hand,
    )


def _best_hand(night: Night, players: dict[int, Player]) -> BestHand | None:
    """Of the wins with the fewest mistakes, the one that paid most for its bet, and then the latest."""
    same_player = (ScoreRow.round == SeatRow.round) & (ScoreRow.player == SeatRow.player)
    seat = (
        SeatRow.select()
        .join(RoundRow)
        .join_from(SeatRow, ScoreRow, on=same_player)
        .where(RoundRow.table == night.table.id, SeatRow.profit > 0, SeatRow.player.in_(list(players)))
        .order_by(ScoreRow.mistakes, (SeatRow.profit.cast("REAL") / SeatRow.bet).desc(), SeatRow.round.desc())
        .first()
    )
    if seat is None:
        return None
    rows = (
        HandRow.select()
        .where(HandRow.round == seat.round, HandRow.seat == seat.seat)
        .order_by(HandRow.number)
    )
    with stored_values():
        hands = tuple(read_cards(row.cards) for row in rows)
    return BestHand(players[seat.player.id], hands, any(row.bet > seat.bet for row in rows), seat.profit)
