"""Opening the database: its version is checked before anything is written."""

import sqlite3
from contextlib import closing
from pathlib import Path

from blackjack_qt.storage import files
from blackjack_qt.storage.backups import backups, carried_settings
from blackjack_qt.storage.backups.backups import BackupKind
from blackjack_qt.storage.errors import StorageError, StorageErrorKind, disk_errors
from blackjack_qt.storage.inspection import read_only, version_of
from blackjack_qt.storage.schema import migrations, upgrades
from blackjack_qt.storage.transactions import (
    JOURNAL_BYTES,
    checkpoint,
    compact,
    database,
    write_turn,
    writing,
)

PRAGMAS = {
    "journal_mode": "wal",
    "synchronous": "full",  # or a power cut can take the last commits
    "foreign_keys": "on",
    "wal_autocheckpoint": 0,  # see `checkpoint`
    "journal_size_limit": JOURNAL_BYTES,
}
LOCK_PATIENCE_SECONDS = 3


def open_database(data_dir: Path) -> None:
    """Open the database in a data folder, creating or upgrading it as needed."""
    with disk_errors():
        data_dir.mkdir(parents=True, exist_ok=True)
        version = _known_version(data_dir / files.DATABASE)
        if not version and backups.list_backups(data_dir):
            raise StorageError(StorageErrorKind.DAMAGED, "it is missing or empty, but has backups")
        _connect(data_dir)
        if not version:
            migrations.create()
        elif version < migrations.latest_version():
            backups.back_up(data_dir, BackupKind.BEFORE_UPGRADE)
            migrations.upgrade(version)
            compact()  # earlier releases left the names of deleted players in the file


def start_afresh(data_dir: Path) -> None:
    """Set the closed, damaged database aside, and open a new one although there may be backups."""
    backups.replace_damaged(data_dir, None)
    _connect(data_dir)
    migrations.create()


def open_folder() -> Path:
    """Return the data folder whose database is open."""
    return Path(database.database).parent


def needs_upgrade(data_dir: Path) -> bool:
    with disk_errors():
        return 0 < version_of(data_dir / files.DATABASE) < migrations.latest_version()


def close_database() -> None:
    """Close the calling thread's connection; each thread has its own."""
    if not database.deferred:
        database.close()


def restore(data_dir: Path, backup: Path) -> None:
    """Replace a working database's contents by a backup's, after backing it up in turn.

    No other thread may write until the end, since an old backup has its old tables until it is upgraded.
    """
    with write_turn():
        backups.check_restorable(backup)
        with closing(read_only(backup)) as source:
            backups.back_up_before_restoring(data_dir, backup)
            source.backup(database.connection(), progress=_give_up_if_locked)
            carried_settings.remove(database.connection())
            checkpoint()
        is_from_before_version_4 = version_of(backup) < 4
        open_database(data_dir)
        if is_from_before_version_4:  # this folder's settings file may be another tablet's than the copy's
            with writing():
                upgrades.give_players_their_count_settings(in_file={})


def _connect(data_dir: Path) -> None:
    database.init(str(data_dir / files.DATABASE), pragmas=PRAGMAS, timeout=LOCK_PATIENCE_SECONDS)


def _give_up_if_locked(status: int, _remaining: int, _total: int) -> None:
    if status in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED):  # left alone, the copy retries for ever
        raise StorageError(StorageErrorKind.LOCKED)


def _known_version(path: Path) -> int:
    version = version_of(path)
    if version > migrations.latest_version():
        raise StorageError(StorageErrorKind.NEWER)
    return version
