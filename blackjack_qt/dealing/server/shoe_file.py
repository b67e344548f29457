"""The SQLite file that holds a server's shoes: opening it, transactions, and replacing it when damaged."""

import sqlite3
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from threading import Lock
from typing import TypeVar

Result = TypeVar("Result")

FILE_NAME = "shoes.sqlite3"
COMPANION_SUFFIXES = ("-wal", "-shm")
BUSY_SECONDS = 3.0
BUSY_PAUSE_SECONDS = 0.002
COMMITS_A_CHECKPOINT = 300
PRAGMAS = ("PRAGMA journal_mode = WAL", "PRAGMA synchronous = FULL", "PRAGMA wal_autocheckpoint = 0")
PRIMARY_CODE_MASK = 0xFF
# The statements here never change, so a plain SQL error means that the tables are not ours.
DAMAGE_CODES = {sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR}
SCHEMA = (
    """CREATE TABLE IF NOT EXISTS shoe (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        cards BLOB NOT NULL,
        dealt INTEGER NOT NULL DEFAULT 0,
        used_at REAL NOT NULL
    )""",
    "CREATE INDEX IF NOT EXISTS shoe_by_use ON shoe (used_at)",
)


class ShoeFileError(Exception):
    """The shoes cannot be read or written. Its text is the system's reason."""


class ShoeFile:
    """The database of shoes, which threads and processes can safely share."""

    def __init__(self, data_dir: Path) -> None:
        self._path = data_dir / FILE_NAME
        self._lock = Lock()
        self._connection: sqlite3.Connection | None = None
        self._inode: int | None = None
        self._commits = 0
        self.transact(lambda _database: None)

    def transact(self, work: Callable[[sqlite3.Connection], Result]) -> Result:
        """Run the work in one transaction, and return only once it is on the disk."""
        with self._lock, self._reporting_failure():
            try:
                return self._commit_in_turn(work)
            except sqlite3.Error as error:
                if _code(error) not in DAMAGE_CODES:
                    raise
            self._set_aside()
            return self._commit_in_turn(work)

    def close(self) -> None:
        with self._lock:
            self._disconnect()

    @contextmanager
    def _reporting_failure(self) -> Iterator[None]:
        try:
            yield
        except (sqlite3.Error, OSError) as error:
            self._disconnect()
            raise ShoeFileError(getattr(error, "strerror", None) or str(error)) from error

    def _commit_in_turn(self, work: Callable[[sqlite3.Connection], Result]) -> Result:
        # SQLite's own waiting backs off until a busy neighbour starves it, and skips the switch to WAL.
        give_up_at = time.monotonic() + BUSY_SECONDS
        while True:
            try:
                return self._commit(work)
            except sqlite3.Error as error:
                if _code(error) != sqlite3.SQLITE_BUSY or time.monotonic() > give_up_at:
                    raise
            time.sleep(BUSY_PAUSE_SECONDS)

    def _commit(self, work: Callable[[sqlite3.Connection], Result]) -> Result:
        self._connection = self._connection or self._connect()
        if self._commits >= COMMITS_A_CHECKPOINT:
            self._checkpoint(self._connection)
        with self._connection as database:
            # IMMEDIATE takes the write lock before the first read, so two servers never read the same card.
            database.execute("BEGIN IMMEDIATE")
            self._commits += 1
            return work(database)

    def _checkpoint(self, database: sqlite3.Connection) -> None:
        # Before SQLite 3.51.3, another server's write during a checkpoint can damage the file (the WAL-reset
        # bug). So one connection holds the write lock while a second makes the checkpoint.
        with database, closing(sqlite3.connect(self._path)) as other:
            database.execute("BEGIN IMMEDIATE")
            other.execute("PRAGMA wal_checkpoint(PASSIVE)")
        self._commits = 0

    def _connect(self) -> sqlite3.Connection:
        self._path.parent.mkdir(parents=True, exist_ok=True)
        connection = sqlite3.connect(self._path, timeout=0, isolation_level=None, check_same_thread=False)
        try:
            self._inode = self._path.stat().st_ino
            for statement in (*PRAGMAS, *SCHEMA):
                connection.execute(statement)
        except BaseException:
            connection.close()
            raise
        return connection

    def _disconnect(self) -> None:
        if self._connection:
            self._connection.close()
        self._connection = None

    def _set_aside(self) -> None:
        self._disconnect()
        try:
            if self._path.stat().st_ino != self._inode:
                return  # another server on this folder has already replaced it
        except FileNotFoundError:
            return
        new_name = f"{FILE_NAME}.damaged-{time.time_ns()}"
        for suffix in (*COMPANION_SUFFIXES, ""):
            with suppress(FileNotFoundError):
                self._path.with_name(FILE_NAME + suffix).rename(self._path.with_name(new_name + suffix))


def _code(error: sqlite3.Error) -> int:
    return getattr(error, "sqlite_errorcode", sqlite3.SQLITE_OK) & PRIMARY_CODE_MASK
