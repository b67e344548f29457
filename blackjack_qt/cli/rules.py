"""The rules that `--table` and `--rule` ask for."""

import argparse
from functools import cache
from pathlib import Path

from blackjack_qt.advice.position import card_of
from blackjack_qt.game.custom import customise
from blackjack_qt.game.players import printable
from blackjack_qt.game.refusals import Reason, RefusalError
from blackjack_qt.game.rules import TABLES, Rules
from blackjack_qt.game.shorthand import write_shorthand
from blackjack_qt.game.tables import FIRST_TABLES
from blackjack_qt.game.typed_table import looks_like_shorthand, read_shorthand
from blackjack_qt.storage import files
from blackjack_qt.storage.connection import open_database
from blackjack_qt.storage.queries.tables import find_table

DEFAULT_TABLE = "solo"


def chosen_rules(options: argparse.Namespace, table: str | None = None) -> Rules:
    settings = dict(rule.partition("=")[::2] for rule in options.rule)
    return customise(_table_rules(table or options.table or DEFAULT_TABLE, options.data_dir), settings)


def table_heading(options: argparse.Namespace, rules: Rules, default: str = DEFAULT_TABLE) -> str:
    """Return the line that opens a text answer: the table, the changes to it, and the rules that result."""
    table = (options.table or "").strip() or f"{default} (the default)"
    changes = f", with {', '.join(options.rule)}" if options.rule else ""
    return f"Table: {table}{changes}. Rules: {write_shorthand(rules)}."


@cache
def _table_rules(name: str, data_dir: Path) -> Rules:
    """Return the rules of the table with this name or, if there is none, of this shorthand."""
    try:
        return _named_rules(name, data_dir)
    except RefusalError:
        if not looks_like_shorthand(name):
            raise
    return read_shorthand(name)


def _named_rules(name: str, data_dir: Path) -> Rules:
    key = name.strip().lower()
    if key not in FIRST_TABLES and files.exists(data_dir / files.DATABASE):  # it may be a custom table's name
        open_database(data_dir)
        return find_table(name).rules
    if key not in TABLES:
        raise RefusalError(Reason.UNKNOWN_TABLE, name=printable(name), choices=", ".join(TABLES))
    return TABLES[key]


def card_sign(value: int) -> str:
    return card_of(value).rank.value
