"""A counter's plan and index choices, and the method that is kept with each round that they grade."""

import json
from dataclasses import asdict
from typing import NamedTuple

from blackjack_qt.advice.rows import Cell, Section
from blackjack_qt.counting.method import CountSettings, IndexChoices, Method
from blackjack_qt.counting.plans import SETTING_RANGES, Plan, table_bankroll, usual_plan
from blackjack_qt.counting.plays import USUAL_NUMBER
from blackjack_qt.counting.ramps import Ramp
from blackjack_qt.counting.systems import SYSTEMS, CountingSystem, Rounding
from blackjack_qt.game.moves import Move
from blackjack_qt.game.tables import Table
from blackjack_qt.storage.errors import stored_values
from blackjack_qt.storage.schema.learning_models import BookIndexRow, IndexSetRow, PlanRow
from blackjack_qt.storage.schema.models import PlayerRow
from blackjack_qt.storage.transactions import reading, writing


def read_plan(player: int, table: Table) -> Plan:
    """Return a player's plan at a table, or the usual one if they have not changed it."""
    with reading():
        row = PlanRow.get_or_none(player=player, table=table.records_id)
    if row is None:
        return usual_plan(table.rules)
    with stored_values():
        settings = {setting: getattr(row, setting) for setting in (*SETTING_RANGES, "leaving_steps")}
        if not row.has_own_bankroll:
            settings["bankroll"] = table_bankroll(table.rules)
        return Plan(tuple(map(int, row.bets.split())), **settings).within(table.rules)


def save_plan(player: int, table: Table, plan: Plan) -> None:
    columns = asdict(plan) | {"bets": " ".join(map(str, plan.bets))}
    columns["has_own_bankroll"] = plan.bankroll != table_bankroll(table.rules)
    with writing():
        PlanRow.replace(player=player, table=table.records_id, **columns).execute()


class IndexSetKey(NamedTuple):
    """The player, table and counting system that a choice of indices belongs to."""

    player: int
    table: int
    system: CountingSystem


def read_choices(key: IndexSetKey) -> IndexChoices:
    with reading(), stored_values():
        chosen = IndexSetRow.select().filter(**key._asdict()).first()
        book = {
            (Cell(Section(row.section), row.row, row.up), Move(row.question)): row.true_count
            for row in BookIndexRow.select().filter(**key._asdict())
        }
    return IndexChoices(chosen.number if chosen else USUAL_NUMBER, book)


def save_number(key: IndexSetKey, number: int) -> None:
    with writing():
        IndexSetRow.replace(**key._asdict(), number=number).execute()


def save_book_index(key: IndexSetKey, cell: Cell, question: Move, index: int | None) -> None:
    """Save an index from a player's book, or put the derived one back if it is None."""
    with writing():
        if index is None:
            BookIndexRow.delete_by_id((*key, *cell, question))
        else:
            BookIndexRow.replace(
                **key._asdict(), **cell._asdict(), question=question, true_count=index
            ).execute()


def count_settings_by_player() -> dict[int, CountSettings]:
    with reading(), stored_values():
        return {
            row.id: CountSettings(SYSTEMS[row.count_system], Rounding(row.count_rounding))
            for row in PlayerRow.select()
        }


def save_count_settings(player: int, settings: CountSettings) -> None:
    with writing():
        change = PlayerRow.update(count_system=settings.system.name, count_rounding=settings.rounding)
        change.where(PlayerRow.id == player).execute()


def method_of(player: int, table: Table) -> Method:
    settings = count_settings_by_player()[player]
    choices = read_choices(IndexSetKey(player, table.records_id, settings.system))
    return Method(*settings, choices, read_plan(player, table).ramp(settings.system))


def write_method(method: Method) -> str:
    book = [[*cell, question, index] for (cell, question), index in method.choices.book.items()]
    return json.dumps([method.system.name, method.rounding, method.choices.number, book, method.ramp.steps])


def read_method(text: str) -> Method:
    system, rounding, number, book, steps = json.loads(text)
    indices = {(Cell(Section(section), row, up), Move(move)): index for section, row, up, move, index in book}
    ramp = Ramp(tuple((start, bet) for start, bet in steps))
    return Method(SYSTEMS[system], Rounding(rounding), IndexChoices(number, indices), ramp)
