"""A counter's plan and index choices, and the method that is kept with each round that they grade."""

import json
from dataclasses import asdict
from typing import Any, NamedTuple

from blackjack_qt.advice.rows import Cell, Section
from blackjack_qt.counting.method import (
    PUBLISHED_SETS,
    CountSettings,
    IndexChoices,
    Method,
    PlayName,
    Ranking,
)
from blackjack_qt.counting.plans import SETTING_RANGES, Plan, table_bankroll, usual_plan
from blackjack_qt.counting.ramps import Bet, Ramp
from blackjack_qt.counting.systems import CountingSystem, Rounding, system_named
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
        bets, hands = zip(*map(Bet.read, row.bets.split()), strict=True)
        return Plan(bets, hands=hands, **settings).within(table.rules)


def save_plan(player: int, table: Table, plan: Plan) -> None:
    columns = asdict(plan) | {"bets": " ".join(map(str, plan.whole_bets))}
    del columns["hands"]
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
        chosen = IndexSetRow.select().filter(**key._asdict()).dicts().first()
        book = {
            (Cell(Section(row.section), row.row, row.up), Move(row.question)): row.true_count
            for row in BookIndexRow.select().filter(**key._asdict())
        }
        return _choices_from(chosen, book) if chosen else IndexChoices(book=book)


def save_choices(key: IndexSetKey, choices: IndexChoices) -> None:
    """Save which plays are learnt. The book's indices are saved one by one."""
    with writing():
        IndexSetRow.replace(**key._asdict(), **_columns_of(choices)).execute()


def _columns_of(choices: IndexChoices) -> dict[str, object]:
    """A published set is written by its name, since a copy goes with every round."""
    each = sorted("/".join(map(str, (*cell, question))) for cell, question in choices.named)
    named = next((name for name, plays in PUBLISHED_SETS.items() if plays == choices.named), " ".join(each))
    return {
        "number": choices.number,
        "named": named,
        "ranking": choices.ranking,
        "splits_tens": choices.splits_tens,
    }


def _choices_from(columns: dict[str, Any], book: dict[PlayName, int]) -> IndexChoices:
    named = PUBLISHED_SETS.get(columns["named"]) or frozenset(map(_read_play_name, columns["named"].split()))
    ranking = Ranking(columns["ranking"]) if columns["ranking"] else None
    return IndexChoices(columns["number"], book, named, ranking, bool(columns["splits_tens"]))


def _read_play_name(text: str) -> PlayName:
    section, row, up, question = text.split("/")
    return Cell(Section(section), int(row), int(up)), Move(question)


def save_book_index(key: IndexSetKey, cell: Cell, question: Move, index: int | None) -> None:
    """Save an index from a player's book, or put the derived one back if it is None."""
    place = {**key._asdict(), **cell._asdict(), "question": question}
    with writing():
        if index is None:
            BookIndexRow.delete_by_id((*key, *cell, question))
        else:
            BookIndexRow.replace(**place, true_count=index).execute()


def count_settings_by_player() -> dict[int, CountSettings]:
    with reading(), stored_values():
        return {
            row.id: CountSettings(system_named(row.count_system), Rounding(row.count_rounding))
            for row in PlayerRow.select()
        }


def save_count_settings(player: int, settings: CountSettings) -> None:
    with writing():
        change = PlayerRow.update(count_system=settings.system.name, count_rounding=settings.rounding)
        change.where(PlayerRow.id == player).execute()


def method_of(player: int, table: Table) -> Method:
    settings = count_settings_by_player()[player]
    choices = read_choices(IndexSetKey(player, table.records_id, settings.system))
    return Method(*settings, choices, read_plan(player, table).ramp(settings.system, table.rules.decks))


def write_method(method: Method) -> str:
    book = [[*cell, question, index] for (cell, question), index in method.choices.book.items()]
    parts = [method.system.name, method.rounding, _columns_of(method.choices), book, method.ramp.steps]
    return json.dumps([*parts, method.ramp.leave_at, method.ramp.hands])


def read_method(text: str) -> Method:
    system, rounding, chosen, book, steps, *added = json.loads(text)
    indices = {(Cell(Section(section), row, up), Move(move)): index for section, row, up, move, index in book}
    if isinstance(chosen, int):  # format 3 kept only how many of the best plays at flat bets were learnt
        choices = IndexChoices(book=indices).most_valuable(chosen, Ranking.FLAT)
    else:
        choices = _choices_from(chosen, indices)
    leave_at, hands = added or (None, ())  # format 3 had neither
    ramp = Ramp(tuple((start, bet) for start, bet in steps), leave_at, tuple(hands))
    return Method(system_named(system), Rounding(rounding), choices, ramp)
