"""The tables that can be played at: the standard ones, split practice, and custom ones."""

import json
import unicodedata
from dataclasses import asdict
from functools import lru_cache

from blackjack_qt.game.custom import customise
from blackjack_qt.game.players import has_invisible, name_key, printable
from blackjack_qt.game.refusals import Reason, RefusalError
from blackjack_qt.game.rules import CASINO, SOLO, TABLES, Rules
from blackjack_qt.game.tables import (
    FIRST_TABLES,
    MATCH,
    PARTY_TABLE,
    PRACTICE,
    REAL_PLAY,
    SPLIT_PRACTICE,
    WORLD_TABLES,
    Table,
)
from blackjack_qt.game.venues import venue_numbered
from blackjack_qt.storage.errors import stored_values
from blackjack_qt.storage.schema.models import TableRow
from blackjack_qt.storage.transactions import reading, writing

LONGEST_TABLE_NAME = 20


def write_rules(rules: Rules) -> str:
    return json.dumps(asdict(rules), separators=(",", ":"))


@lru_cache(maxsize=64)
def read_rules(text: str) -> Rules:
    with stored_values():
        return customise(CASINO, json.loads(text))


def table_of(row: TableRow) -> Table:
    if row.origin:
        with stored_values():
            venue = venue_numbered(row.venue) if row.venue else None
        return Table(row.id, row.name, read_rules(row.rules), row.custom, MATCH, row.origin, venue)
    policy = SPLIT_PRACTICE if row.practice else REAL_PLAY
    return Table(row.id, row.name, read_rules(row.rules), row.custom, policy)


def table_with_id(table_id: int) -> Table:
    """Return a table, even a retired one."""
    with reading():
        return table_of(TableRow.get_by_id(table_id))


def create_standard_tables() -> None:
    for name in FIRST_TABLES:
        TableRow.create(name=name, key=name, rules=write_rules(TABLES[name]), chosen=TABLES[name] is SOLO)
    TableRow.create(name=PRACTICE, key=PRACTICE, rules=write_rules(SOLO), practice=True)
    for name in (*WORLD_TABLES, PARTY_TABLE):
        TableRow.create(name=name, key=name, rules=write_rules(TABLES[name]))


def list_tables() -> tuple[Table, ...]:
    with reading():
        rows = TableRow.select().where(~TableRow.retired, TableRow.origin.is_null())
        return tuple(map(table_of, rows.order_by(TableRow.custom, TableRow.id)))


def find_table(name: str) -> Table:
    """Find a table by name. A custom table comes before a built-in one of the same name."""
    tables = list_tables()
    by_name = {table.standard_name: table for table in tables}
    by_name |= {name_key(table.name): table for table in tables}
    if found := by_name.get(name_key(name.strip())):
        return found
    choices = ", ".join(table.name for table in tables if table.policy.keeps_records)
    raise RefusalError(Reason.UNKNOWN_TABLE, name=printable(name), choices=choices)


def last_table() -> Table:
    with reading():
        open_tables = TableRow.select().where(~TableRow.retired)
        return table_of(open_tables.order_by(TableRow.chosen.desc(), TableRow.id).get())


def remember_table(table: Table) -> None:
    with writing():
        TableRow.update(chosen=TableRow.id == table.id).execute()


def save_table(typed_name: str, rules: Rules, edited: Table | None) -> Table:
    """Create or change a custom table."""
    name = " ".join(unicodedata.normalize("NFC", typed_name).split())
    if not 1 <= len(name) <= LONGEST_TABLE_NAME or has_invisible(name):
        raise RefusalError(Reason.TABLE_NAME, most=LONGEST_TABLE_NAME)
    with writing():
        _claim_name(name, edited)
        row = TableRow.get_by_id(edited.id) if edited else TableRow(custom=True)
        row.name, row.key, row.rules = name, name_key(name), write_rules(rules)
        row.save()
        TableRow.update(name=name).where(TableRow.origin == row.id).execute()
    return table_of(row)


def retire_table(table: Table) -> None:
    """Take a custom table off the list. Its rounds stay in the statistics."""
    with writing():
        TableRow.update(retired=True).where(TableRow.id == table.id, TableRow.custom).execute()


def _claim_name(name: str, edited: Table | None) -> None:
    """Claim a name for a table. A retired namesake keeps it for its rounds, but gives up its key."""
    namesake: TableRow | None = TableRow.get_or_none(TableRow.key == name_key(name))
    if namesake is None or (edited and namesake.id == edited.id):
        return
    if not namesake.retired:
        raise RefusalError(Reason.TABLE_NAME_TAKEN, name=name)
    TableRow.update(key=f"retired\t{namesake.id}").where(TableRow.id == namesake.id).execute()
