"""The settings that a saved copy carries to another tablet, in a table that only such a copy has."""

import json
import sqlite3
from contextlib import closing
from dataclasses import asdict
from pathlib import Path

from blackjack_qt.storage.inspection import read_only
from blackjack_qt.storage.settings import load_settings, valid_settings

LEFT_BEHIND = ("card_server", "card_api")
"""These settings belong to a tablet's network, not to its players."""


def write(copy: sqlite3.Connection, data_dir: Path) -> None:
    """Store a data folder's settings in a copy of its database."""
    remove(copy)
    with copy:
        copy.execute("CREATE TABLE carried_settings (json TEXT NOT NULL)")
        carried = _portable(asdict(load_settings(data_dir)))
        copy.execute("INSERT INTO carried_settings VALUES (?)", [json.dumps(carried)])


def read(path: Path) -> dict[str, object]:
    """Return the valid settings that a file carries. A backup or an older release's copy has none."""
    try:
        with closing(read_only(path)) as copy:
            [(text,)] = copy.execute("SELECT json FROM carried_settings")
        return _portable(valid_settings(dict(json.loads(text))))
    except (sqlite3.Error, ValueError, TypeError):
        return {}


def changes(path: Path, data_dir: Path) -> dict[str, object]:
    """Return the settings that a file carries and that differ from those saved in a data folder."""
    saved = asdict(load_settings(data_dir))
    return {name: value for name, value in read(path).items() if value != saved[name]}


def remove(connection: sqlite3.Connection) -> None:
    connection.execute("DROP TABLE IF EXISTS carried_settings")


def _portable(settings: dict[str, object]) -> dict[str, object]:
    return {name: value for name, value in settings.items() if name not in LEFT_BEHIND}
