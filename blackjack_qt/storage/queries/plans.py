"""Each player's bet ramp at each table, with its settings."""

from dataclasses import asdict

from blackjack_qt.counting.plans import SETTING_RANGES, Plan, usual_plan
from blackjack_qt.game.tables import Table
from blackjack_qt.storage.errors import stored_values
from blackjack_qt.storage.schema.learning_models import PlanRow
from blackjack_qt.storage.transactions import reading, writing


def read_plan(player: int, table: Table) -> Plan:
    """Return a player's plan at a table, or the usual one if they have not changed it."""
    with reading():
        row = PlanRow.get_or_none(player=player, table=table.records_id)
    if row is None:
        return usual_plan(table.rules)
    with stored_values():
        settings = {setting: getattr(row, setting) for setting in SETTING_RANGES}
        return Plan(tuple(map(int, row.bets.split())), **settings).within(table.rules)


def save_plan(player: int, table: Table, plan: Plan) -> None:
    columns = asdict(plan) | {"bets": " ".join(map(str, plan.bets))}
    with writing():
        PlanRow.replace(player=player, table=table.records_id, **columns).execute()
