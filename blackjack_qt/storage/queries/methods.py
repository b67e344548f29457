"""A counter's method: as it stands now, and as it is kept with each round that it grades."""

import json

from blackjack_qt.advice.rows import Cell, Section
from blackjack_qt.counting.method import CountSettings, IndexChoices, Method
from blackjack_qt.counting.ramps import Ramp
from blackjack_qt.counting.systems import SYSTEMS, Rounding
from blackjack_qt.game.moves import Move
from blackjack_qt.game.tables import Table
from blackjack_qt.storage.errors import stored_values
from blackjack_qt.storage.queries.index_choices import IndexSetKey, read_choices
from blackjack_qt.storage.queries.plans import read_plan
from blackjack_qt.storage.schema.models import PlayerRow
from blackjack_qt.storage.transactions import reading, writing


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
