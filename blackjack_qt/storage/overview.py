"""The few figures that the home page, the counter's path and the list of tables show."""

from collections.abc import Collection
from itertools import accumulate
from typing import NamedTuple

from blackjack_qt.advice.records import Drill, DrillResult
from blackjack_qt.advice.repetition import LEARNT
from blackjack_qt.storage.learning_models import DrillRow, SkillRow
from blackjack_qt.storage.models import PurseRow, ScoreRow, TableRow
from blackjack_qt.storage.transactions import reading

RECENT_ROUNDS = 60


class Overview(NamedTuple):
    """How far a player has come."""

    recent_profit: tuple[int, ...] = (0,)
    """From 0, after each of their latest rounds."""
    hands_learnt: int = 0


def overview(player: int, table: int) -> Overview:
    """Rounds count wherever they were played, but each table has its own chart to learn."""
    with reading():
        scores = ScoreRow.select(ScoreRow.profit).where(ScoreRow.player == player)
        latest = list(scores.order_by(ScoreRow.round.desc()).limit(RECENT_ROUNDS).scalars())
        learnt = SkillRow.select().filter(player=player, table=table).where(SkillRow.level >= LEARNT)
        return Overview(tuple(accumulate(reversed(latest), initial=0)), learnt.count())


def latest_results(player: int, drill: Drill, variants: Collection[str], number: int) -> list[DrillResult]:
    """Of those variants together, the oldest first."""
    with reading():
        rows = DrillRow.select().filter(player=player, drill=drill).where(DrillRow.variant.in_(variants))
        latest = rows.order_by(DrillRow.id.desc()).limit(number)
        return [DrillResult(row.right, row.asked, row.error, row.seconds) for row in latest][::-1]


def balances(player: int) -> dict[int, int]:
    """By table, wherever the player has sat."""
    with reading():
        rows = PurseRow.select(PurseRow, TableRow).join(TableRow).where(PurseRow.player == player)
        return {row.table.id: row.balance for row in rows}
