"""How a purse was lost."""

from blackjack_qt.advice.records import PurseRecap
from blackjack_qt.game.money import from_chips
from blackjack_qt.game.profiles import Player
from blackjack_qt.game.tables import Table
from blackjack_qt.storage.transactions import database, reading

SINCE_LAST_BROKE = """
    WITH mine AS NOT MATERIALIZED (
        SELECT * FROM scores WHERE player_id = :player AND table_id = :table AND purse IS NOT NULL)
    SELECT count(*), coalesce(max(max(purse, purse - profit)), 0), total(cost) FROM mine WHERE round_id >
    coalesce((SELECT round_id FROM mine WHERE purse < :least ORDER BY round_id DESC LIMIT 1 OFFSET 1), 0)"""


def purse_recap(player: Player, table: Table) -> PurseRecap:
    """For a player who has just gone broke: their rounds since the time before."""
    values = {"player": player.id, "table": table.id, "least": from_chips(table.rules.min_bet)}
    with reading():
        return PurseRecap(*database.execute_sql(SINCE_LAST_BROKE, values).fetchone())
