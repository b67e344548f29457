"""The connection, and the turns that threads take at it."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from threading import RLock

from peewee import SqliteDatabase

from blackjack_qt.storage.errors import StorageError, StorageErrorKind, disk_errors

JOURNAL_BYTES = 4 * 2**20

database = SqliteDatabase(None)
_turn = RLock()


@contextmanager
def write_turn() -> Iterator[None]:
    """Keep other threads from writing, for work that cannot be in a transaction, such as VACUUM."""
    with _turn, disk_errors():
        yield


@contextmanager
def writing() -> Iterator[None]:
    """Run the block in one durable transaction: all of it is saved, or none."""
    with write_turn():
        if not database.in_transaction() and _journal_is_long():
            checkpoint()
        with database.atomic("IMMEDIATE"):
            yield


def checkpoint() -> None:
    """Move the journal into the database while holding the write lock, which binds other processes too.

    Before SQLite 3.51.3, a write during a checkpoint can damage the file (the WAL-reset bug), so the
    automatic checkpoints are off. The one on closing is safe: it runs only under an exclusive lock.
    """
    with write_turn(), database.atomic("IMMEDIATE"), closing(sqlite3.connect(database.database)) as other:
        other.execute("PRAGMA wal_checkpoint(PASSIVE)")  # a connection in a transaction may not do it


def compact() -> None:
    """Rewrite the database and empty its journal, so that neither keeps a trace of deleted rows."""
    try:
        with write_turn():
            database.execute_sql("VACUUM")
            database.execute_sql("PRAGMA wal_checkpoint(TRUNCATE)").fetchall()
    except StorageError as error:  # on a full disk the data still stands, and later rounds use the room
        if error.kind is StorageErrorKind.DAMAGED:
            raise


def _journal_is_long() -> bool:
    journal = Path(f"{database.database}-wal")
    try:
        return journal.stat().st_size > JOURNAL_BYTES
    except FileNotFoundError:
        return False


@contextmanager
def reading() -> Iterator[None]:
    """Give the block one consistent view, whatever another thread commits meanwhile."""
    with disk_errors(), database.atomic():
        yield
