"""Making backups of the database and pruning them, and setting a damaged database aside."""

import shutil
import sqlite3
import time
from collections.abc import Iterable
from contextlib import ExitStack, closing, suppress
from dataclasses import dataclass
from datetime import datetime, timedelta
from enum import StrEnum
from pathlib import Path
from threading import RLock

from blackjack_qt.storage import files
from blackjack_qt.storage.backup_index import BackupIndex
from blackjack_qt.storage.comparing import furthest_first, same_games
from blackjack_qt.storage.errors import StorageError, StorageErrorKind, disk_errors
from blackjack_qt.storage.inspection import check_whole, read_only, version_of
from blackjack_qt.storage.migrations import latest_version

AUTOMATIC_INTERVAL = timedelta(minutes=10)
KEPT_OF_A_KIND = 5
MOST_GIGABYTES = 1
MOST_BYTES = MOST_GIGABYTES * 10**9

_one_at_a_time = RLock()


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
    """None for a file with a name of the player's choosing."""
    made_at: datetime
    """By the tablet's clock, which may have been wrong."""
    size: int


def list_backups(data_dir: Path) -> list[Backup]:
    """Those in the index, newest first, and then the others, by the play that they hold."""
    with disk_errors():
        own = _own_backups(data_dir)
        paths = set((data_dir / files.BACKUPS).glob("*.sqlite3")) - {backup.path for backup in own}
        others = {backup.path: backup for backup in _describe_all(paths)}
    by_clock = sorted(others, key=lambda path: others[path].made_at, reverse=True)
    return [*own, *(others[path] for path in furthest_first(by_clock))]


def back_up(data_dir: Path, kind: BackupKind, spared: Path | None = None) -> Backup:
    """Old backups go, except `spared`, only once the new one has proved whole."""
    with _one_at_a_time, disk_errors():
        path = data_dir / files.BACKUPS / f"{files.stamp()}_{kind}.sqlite3"
        path.parent.mkdir(exist_ok=True)
        _clear_drafts(data_dir)
        index = BackupIndex.load(data_dir)
        index.names = [path.name, *(backup.path.name for backup in _own_backups(data_dir))]
        with files.replacing(path) as draft:
            _copy(data_dir, draft)
            if kind is BackupKind.AUTOMATIC:
                index.automatic_at = time.monotonic()
            index.save(data_dir)  # first, or a kill could leave a backup that is never pruned
        _remove(old.path for old in _surplus(_own_backups(data_dir)) if old.path.resolve() != spared)
        return _describe(path)


def back_up_if_due(data_dir: Path) -> None:
    with _one_at_a_time, disk_errors():
        _clear_drafts(data_dir)
        # The monotonic clock runs on between launches. After a restart it can delay one backup at worst.
        last = BackupIndex.load(data_dir).automatic_at
        if last is not None and 0 <= time.monotonic() - last < AUTOMATIC_INTERVAL.total_seconds():
            return
        own = _own_backups(data_dir)
        if not own or not same_games(data_dir / files.DATABASE, own[0].path):
            back_up(data_dir, BackupKind.AUTOMATIC)


def save_copy(data_dir: Path, target: Path) -> None:
    """A backup in a place of the player's choosing."""
    with _one_at_a_time, disk_errors():
        if target.resolve().parent in (data_dir.resolve(), (data_dir / files.BACKUPS).resolve()):
            raise StorageError(StorageErrorKind.OWN_FOLDER)
        with files.replacing(target) as draft:
            _copy(data_dir, draft)


def check_restorable(path: Path) -> None:
    """What is wrong with a backup is never reported as damage to the saved games."""
    try:
        version = version_of(path)
        check_whole(path)
    except StorageError as error:
        if not path.exists():
            raise StorageError(StorageErrorKind.BACKUP_MISSING) from error
        raise StorageError(StorageErrorKind.BACKUP_UNUSABLE, error.detail) from error
    if version < 1:
        raise StorageError(StorageErrorKind.BACKUP_UNUSABLE, "it is empty")
    if version > latest_version():
        raise StorageError(StorageErrorKind.NEWER)


def is_good(backup: Backup) -> bool:
    try:
        check_restorable(backup.path)
    except StorageError:
        return False
    return True


def last_good_backup(data_dir: Path) -> Backup | None:
    return next((backup for backup in list_backups(data_dir) if is_good(backup)), None)


def replace_damaged(data_dir: Path, backup: Backup | None) -> None:
    """Move the closed database to a folder of its own, and start from a backup or from nothing."""
    with _one_at_a_time, disk_errors(), ExitStack() as stack:
        if backup:  # copied first: if the disk is full, the next launch must not find an empty folder
            if not backup.path.exists():
                raise StorageError(StorageErrorKind.BACKUP_MISSING)
            draft = stack.enter_context(files.replacing(data_dir / files.DATABASE))
            shutil.copyfile(backup.path, draft)
        _set_aside(data_dir)


def _set_aside(data_dir: Path) -> None:
    aside = data_dir / f"damaged-{files.stamp()}"
    aside.mkdir()
    # The journal goes first: left behind, it would be played into the next database.
    for path in [*data_dir.glob(files.DATABASE + "-*"), *data_dir.glob(files.DATABASE)]:
        path.rename(aside / path.name)


def _copy(data_dir: Path, target: Path) -> None:
    # Copying the file itself would lose the commits that are still in its journal.
    with closing(read_only(data_dir / files.DATABASE)) as original, closing(sqlite3.connect(target)) as copy:
        original.execute("BEGIN")
        original.execute("SELECT count(*) FROM sqlite_master")  # fails on a lock, where backup() would wait
        original.backup(copy)
        copy.execute("PRAGMA journal_mode = delete")
    try:
        check_whole(target)
    except StorageError as error:
        check_whole(data_dir / files.DATABASE)  # if this passes, the fault is in the copy alone
        raise StorageError(StorageErrorKind.DISK, error.detail) from error


def _surplus(newest_first: list[Backup]) -> list[Backup]:
    """Those beyond the bounds. The player's own stay, and so does the newest of each kind."""
    newest: dict[BackupKind | None, Backup] = {}
    older = []
    for backup in newest_first:
        if backup.kind is not BackupKind.MANUAL and newest.setdefault(backup.kind, backup) != backup:
            older.append(backup)
    kept = list(newest.values())
    for backup in older:
        has_room = sum(each.size for each in kept) + backup.size <= MOST_BYTES
        if has_room and sum(each.kind is backup.kind for each in kept) < KEPT_OF_A_KIND:
            kept.append(backup)
    return [backup for backup in older if backup not in kept]


def _clear_drafts(data_dir: Path) -> None:
    """Those that quitting or a kill cut short, with their journals."""
    for kind in BackupKind:
        _remove((data_dir / files.BACKUPS).glob(f"*_{kind}.sqlite3.part*"))


def _remove(paths: Iterable[Path]) -> None:
    for path in paths:
        with suppress(OSError):  # Windows keeps a file that is open; it goes next time
            path.unlink()


def _own_backups(data_dir: Path) -> list[Backup]:
    return _describe_all(data_dir / files.BACKUPS / name for name in BackupIndex.load(data_dir).names)


def _describe_all(paths: Iterable[Path]) -> list[Backup]:
    found = []
    for path in paths:
        with suppress(FileNotFoundError):
            found.append(_describe(path))
    return found


def _describe(path: Path) -> Backup:
    made_at, _, kind = path.stem.partition("_")
    status = path.stat()
    try:
        return Backup(path, BackupKind(kind), datetime.fromisoformat(made_at).astimezone(), status.st_size)
    except ValueError:
        return Backup(path, None, datetime.fromtimestamp(status.st_mtime).astimezone(), status.st_size)
