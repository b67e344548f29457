"""The few figures that the home page, the counter's path, the list of tables and the bet page show."""

from itertools import accumulate
from typing import NamedTuple

from blackjack_qt.advice.rows import LONG_ROWS
from blackjack_qt.game.money import from_chips
from blackjack_qt.game.moves import Move
from blackjack_qt.game.profiles import Player
from blackjack_qt.game.tables import Table
from blackjack_qt.storage.schema.learning_models import SkillRow
from blackjack_qt.storage.schema.models import PurseRow, ScoreRow, TableRow
from blackjack_qt.storage.transactions import database, reading
from blackjack_qt.training.records import Habit, PurseRecap
from blackjack_qt.training.repetition import LEARNT

RECENT_ROUNDS = 60


class Overview(NamedTuple):
    """How far a player has come."""

    recent_profit: tuple[int, ...] = (0,)
    """The running profit starts from 0, and has a point for each of the latest rounds."""
    hands_learnt: int = 0


def overview(player: int, table: int) -> Overview:
    """Return a player's recent profit at every table, and how much of this table's chart they know."""
    with reading():
        scores = ScoreRow.select(ScoreRow.profit).where(ScoreRow.player == player)
        latest = list(scores.order_by(ScoreRow.round.desc()).limit(RECENT_ROUNDS).scalars())
        learnt = SkillRow.select().filter(player=player, table=table).where(SkillRow.level >= LEARNT)
        learnt = learnt.where(SkillRow.section.not_in(list(LONG_ROWS)))  # the goal is the same at every table
        return Overview(tuple(accumulate(reversed(latest), initial=0)), learnt.count())


def balances(player: int) -> dict[int, int]:
    """Return a player's balance at each table where they have sat."""
    with reading():
        rows = PurseRow.select(PurseRow, TableRow).join(TableRow).where(PurseRow.player == player)
        return {row.table.id: row.balance for row in rows}


SINCE_LAST_BROKE = """
    WITH mine AS NOT MATERIALIZED (
        SELECT * FROM scores WHERE player_id = :player AND table_id = :table AND purse IS NOT NULL)
    SELECT count(*), coalesce(max(max(purse, purse - profit)), 0), min(round_id) FROM mine WHERE round_id >
    coalesce((SELECT round_id FROM mine WHERE purse < :least ORDER BY round_id DESC LIMIT 1 OFFSET 1), 0)"""
COSTLIEST_MISTAKE = """
    SELECT table_id, section, row, up, move, best, count(*), total(cost) AS lost FROM decisions
    WHERE round_id >= :first AND player_id = :player AND table_id = :table AND move != best
    GROUP BY section, row, up, move, best ORDER BY lost DESC LIMIT 1"""


def purse_recap(player: Player, table: Table) -> PurseRecap:
    """Sum up the rounds of a player who has just gone broke, since the last time that they did."""
    values = {"player": player.id, "table": table.id, "least": from_chips(table.rules.min_bet)}
    with reading():
        rounds, best, first = database.execute_sql(SINCE_LAST_BROKE, values).fetchone()
        found = database.execute_sql(COSTLIEST_MISTAKE, values | {"first": first}).fetchone()
    mistake = found and Habit(*found)._replace(move=Move(found[4]), best=Move(found[5]))
    return PurseRecap(rounds, best, mistake)
