"""Comparing database files by the play that they hold, since their dates may be wrong."""

import sqlite3
from contextlib import closing
from pathlib import Path

from blackjack_qt.storage.errors import StorageError, disk_errors
from blackjack_qt.storage.inspection import read_only

HISTORY_TABLES = {"rounds", "seats", "inputs", "hands", "scores", "decisions", "dealt", "shoes"}
HISTORY_SUMMARY = (
    "SELECT * FROM rounds ORDER BY id DESC LIMIT 1",
    "SELECT * FROM inputs WHERE round_id = (SELECT max(id) FROM rounds)",
    "SELECT * FROM shoes WHERE id IN (SELECT max(id) FROM shoes GROUP BY table_id)",
    "SELECT count(*) FROM rounds WHERE edge IS NULL",
    "SELECT count(*) FROM scores",
)
"""The history is too long to compare whole. Playing, grading and erasing each change one of these."""
IDENTITY = "SELECT number FROM identity"
LAST_ROUND = "SELECT id, started_at FROM rounds ORDER BY id DESC LIMIT 1"
SAME_ROUND = "SELECT 1 FROM rounds WHERE id = ? AND started_at = ?"


def same_games(database: Path, backup: Path) -> bool:
    with disk_errors():
        now = _summary(database)
    try:
        with disk_errors():
            return now == _summary(backup)
    except StorageError:
        return False


def same_identity(one: Path, other: Path) -> bool:
    """Say whether two files are copies of one database. If either cannot be read, they are not."""
    try:
        with closing(read_only(one)) as first, closing(read_only(other)) as second:
            return first.execute(IDENTITY).fetchall() == second.execute(IDENTITY).fetchall()
    except sqlite3.Error:
        return False


def holds_last_round(later: Path, earlier: Path) -> bool:
    """Say whether one file holds the last round of another. If either cannot be read, it does not."""
    try:
        with closing(read_only(earlier)) as old, closing(read_only(later)) as new:
            last = old.execute(LAST_ROUND).fetchone()
            return last is None or new.execute(SAME_ROUND, last).fetchone() is not None
    except sqlite3.Error:
        return False


def _summary(path: Path) -> list[object]:
    with closing(read_only(path)) as connection:
        connection.execute("BEGIN")
        tables = connection.execute("SELECT name FROM sqlite_master WHERE type = 'table' ORDER BY name")
        whole = [f'SELECT * FROM "{name}"' for (name,) in tables if name not in HISTORY_TABLES]
        return [connection.execute(query).fetchall() for query in (*whole, *HISTORY_SUMMARY)]
