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
PROGRESS = """
    SELECT (SELECT coalesce(max(seq), 0) FROM sqlite_sequence WHERE name = 'rounds'),
        count(*) = 0, count(*) FROM inputs
    WHERE round_id = (SELECT max(id) FROM rounds)
        AND (SELECT played_at IS NULL FROM rounds WHERE id = round_id)"""
"""Rounds begun, whether the last has ended, and if not how far it has got."""
LAST_ROUND = "SELECT id, started_at FROM rounds ORDER BY id DESC LIMIT 1"


def same_games(database: Path, backup: Path) -> bool:
    with disk_errors():
        now = _summary(database)
    try:
        with disk_errors():
            return now == _summary(backup)
    except StorageError:
        return False


def furthest_first(paths: list[Path]) -> list[Path]:
    """The given order, except that a file comes after any that holds its last round and later play too."""
    last = {path: _ask(path, LAST_ROUND) for path in paths}
    progress = {path: _ask(path, PROGRESS) for path in paths}

    def continues(later: Path, earlier: Path) -> bool:
        if progress[later] <= progress[earlier]:
            return False
        same_round = "SELECT 1 FROM rounds WHERE id = ? AND started_at = ?"
        return not last[earlier] or bool(_ask(later, same_round, last[earlier]))

    waiting, ordered = list(paths), []
    while waiting:
        ordered.append(next(path for path in waiting if not any(continues(each, path) for each in waiting)))
        waiting.remove(ordered[-1])
    return ordered


def _summary(path: Path) -> list[object]:
    with closing(read_only(path)) as connection:
        connection.execute("BEGIN")
        tables = connection.execute("SELECT name FROM sqlite_master WHERE type = 'table' ORDER BY name")
        whole = [f'SELECT * FROM "{name}"' for (name,) in tables if name not in HISTORY_TABLES]
        return [connection.execute(query).fetchall() for query in (*whole, *HISTORY_SUMMARY)]


def _ask(path: Path, query: str, values: tuple[object, ...] = ()) -> tuple[object, ...]:
    """The first row; nothing if there is none, or if the file is no database of ours."""
    try:
        with closing(read_only(path)) as connection:
            return connection.execute(query, values).fetchone() or ()
    except sqlite3.Error:
        return ()
