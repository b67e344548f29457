"""Each player's totals."""

from dataclasses import dataclass

from peewee import Node, fn

from blackjack_qt.game.settlement import Outcome
from blackjack_qt.storage.models import HandRow, PlayerRow, RoundRow, SeatRow, database, reading


@dataclass(frozen=True)
class Totals:
    """Wins, losses and pushes count hands. A blackjack that was paid is among the wins too."""

    name: str
    rounds: int
    wins: int
    losses: int
    pushes: int
    blackjacks: int
    profit: int


def player_totals(table_id: int | None = None) -> tuple[Totals, ...]:
    """At one table or at all, the highest profit first."""
    first_hand = HandRow.number == 1
    profit = fn.SUM(SeatRow.profit * first_hand)
    query = (
        SeatRow.select(
            PlayerRow.name,
            fn.SUM(first_hand),
            _count(Outcome.WIN, Outcome.BLACKJACK),
            _count(Outcome.LOSE, Outcome.BUST, Outcome.SURRENDER),
            _count(Outcome.PUSH),
            _count(Outcome.BLACKJACK),
            profit,
        )
        .join_from(SeatRow, PlayerRow)
        .join_from(SeatRow, HandRow, on=(HandRow.round == SeatRow.round) & (HandRow.seat == SeatRow.seat))
        .group_by(PlayerRow.id)
        .order_by(profit.desc(), PlayerRow.key)
    )
    if table_id is not None:
        query = query.join_from(SeatRow, RoundRow).where(RoundRow.table == table_id)
    with reading():
        return tuple(Totals(*row) for row in database.execute(query))


def _count(*outcomes: Outcome) -> Node:
    return fn.SUM(HandRow.outcome.in_(outcomes))
