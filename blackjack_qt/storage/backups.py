"""Backups of the database, and setting a damaged one aside."""

import shutil
import sqlite3
from contextlib import ExitStack, closing
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from enum import StrEnum
from pathlib import Path

from blackjack_qt.storage import files
from blackjack_qt.storage.errors import StorageError, disk_errors
from blackjack_qt.storage.inspection import check_whole, read_only, version_of

AUTOMATIC_KEPT = 5
AUTOMATIC_INTERVAL = timedelta(minutes=10)


class BackupKind(StrEnum):
    """Why a backup was made."""

    AUTOMATIC = "automatic"
    MANUAL = "manual"
    BEFORE_UPGRADE = "before-upgrade"
    BEFORE_RESTORE = "before-restore"
    BEFORE_DELETING = "before-deleting"


@dataclass(frozen=True)
class Backup:
    """A file in the backups folder."""

    path: Path
    kind: BackupKind | None
    """None for a file that someone else put in the folder."""
    made_at: datetime


def list_backups(data_dir: Path) -> list[Backup]:
    """Newest first."""
    with disk_errors():
        found = [_describe(path) for path in (data_dir / files.BACKUPS).glob("*.sqlite3")]
    return sorted(found, key=lambda backup: backup.made_at, reverse=True)


def back_up(data_dir: Path, kind: BackupKind) -> Backup:
    path = data_dir / files.BACKUPS / f"{files.stamp()}_{kind}.sqlite3"
    with disk_errors():
        path.parent.mkdir(exist_ok=True)
        with files.replacing(path) as draft:
            _copy(data_dir / files.DATABASE, draft)
            check_whole(draft)
    return _describe(path)


def back_up_if_due(data_dir: Path) -> None:
    """The oldest automatic backup goes only once a newer one has proved whole."""
    earlier = [backup for backup in list_backups(data_dir) if backup.kind is BackupKind.AUTOMATIC]
    if earlier and abs(datetime.now(UTC) - earlier[0].made_at) < AUTOMATIC_INTERVAL:
        return
    back_up(data_dir, BackupKind.AUTOMATIC)
    with disk_errors():
        interrupted = (data_dir / files.BACKUPS).glob(f"*_{BackupKind.AUTOMATIC}.sqlite3.part*")
        for path in [*interrupted, *(old.path for old in earlier[AUTOMATIC_KEPT - 1 :])]:
            path.unlink()


def last_good_backup(data_dir: Path) -> Backup | None:
    return next((backup for backup in list_backups(data_dir) if is_good(backup)), None)


def is_good(backup: Backup) -> bool:
    try:
        check_whole(backup.path)
        return version_of(backup.path) > 0
    except StorageError:
        return False


def replace_damaged(data_dir: Path, backup: Backup | None) -> None:
    """Move the closed database to a folder of its own, and start from a backup or from nothing."""
    with disk_errors(), ExitStack() as stack:
        if backup:  # copied first: if the disk is full, the next launch must not find an empty folder
            draft = stack.enter_context(files.replacing(data_dir / files.DATABASE))
            shutil.copyfile(backup.path, draft)
        _set_aside(data_dir)


def _set_aside(data_dir: Path) -> None:
    aside = data_dir / f"damaged-{files.stamp()}"
    aside.mkdir()
    # The journal goes first: left behind, it would be played into the next database.
    for path in [*data_dir.glob(files.DATABASE + "-*"), *data_dir.glob(files.DATABASE)]:
        path.rename(aside / path.name)


def _copy(source: Path, target: Path) -> None:
    # Copying the file itself would lose the commits that are still in its journal.
    with closing(read_only(source)) as original, closing(sqlite3.connect(target)) as copy:
        original.execute("BEGIN")
        original.execute("SELECT count(*) FROM sqlite_master")  # fails on a lock, where backup() would wait
        original.backup(copy)
        copy.execute("PRAGMA journal_mode = delete")


def _describe(path: Path) -> Backup:
    made_at, _, kind = path.stem.partition("_")
    try:
        return Backup(path, BackupKind(kind), datetime.fromisoformat(made_at).astimezone())
    except ValueError:
        return Backup(path, None, datetime.fromtimestamp(path.stat().st_mtime).astimezone())
