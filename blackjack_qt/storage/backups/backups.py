"""Making backups of the database and pruning them, and setting a damaged database aside.

Pruning never removes the last copy of any play: a backup goes only if a later good one is on its branch.
"""

import shutil
import sqlite3
import time
from collections.abc import Iterable
from contextlib import ExitStack, closing, suppress
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from enum import StrEnum
from pathlib import Path
from threading import RLock

from blackjack_qt.storage import files
from blackjack_qt.storage.backups import carried_settings
from blackjack_qt.storage.backups.comparing import holds_last_round, same_games, same_identity
from blackjack_qt.storage.backups.index import BackupIndex
from blackjack_qt.storage.errors import StorageError, StorageErrorKind, disk_errors
from blackjack_qt.storage.inspection import check_whole, read_only, version_of
from blackjack_qt.storage.schema.migrations import latest_version

AUTOMATIC_INTERVAL = timedelta(minutes=10)
KEPT_OF_A_KIND = 5
MOST_GIGABYTES = 1
MOST_BYTES = MOST_GIGABYTES * 10**9

_one_at_a_time = RLock()


class BackupKind(StrEnum):
    AUTOMATIC = "automatic"
    MANUAL = "manual"
    BEFORE_UPGRADE = "before-upgrade"
    BEFORE_RESTORE = "before-restore"
    BEFORE_DELETING = "before-deleting"


@dataclass(frozen=True)
class Backup:
    path: Path
    kind: BackupKind | None
    """The kind is None for a file with a name of the player's choosing."""
    made_at: datetime
    """The date is by the tablet's clock, which may have been wrong."""
    size: int


def list_backups(data_dir: Path) -> list[Backup]:
    """Return this folder's own backups, last made first, and then any others by date."""
    with disk_errors():
        own = _own_backups(data_dir)
        others = _describe_all(
            set((data_dir / files.BACKUPS).glob("*.sqlite3")) - {each.path for each in own}
        )
    return [*own, *sorted(others, key=lambda backup: backup.made_at, reverse=True)]


def back_up(data_dir: Path, kind: BackupKind, spared: Path | None = None) -> Backup:
    """Make a backup and, once it has proved whole, prune the old ones, except `spared`."""
    with _one_at_a_time, disk_errors():
        path = data_dir / files.BACKUPS / f"{files.stamp()}_{kind}.sqlite3"
        path.parent.mkdir(exist_ok=True)
        _clear_drafts(data_dir)
        with files.replacing(path) as draft:
            _copy(data_dir, draft)
            _add_to_index(data_dir, path.name, kind, draft)  # first, or a kill could leave it out for good
        _prune(data_dir, spared)
        return _describe(path)


def back_up_before_restoring(data_dir: Path, restored: Path) -> None:
    """Make sure that a backup holds the live database, and end its branch.

    The last backup of a branch stays for good, so merely trying one backup after another makes no new ones.
    """
    with _one_at_a_time, disk_errors():
        live = data_dir / files.DATABASE
        if not any(same_games(live, each.path) and is_good(each) for each in _own_backups(data_dir)):
            back_up(data_dir, BackupKind.BEFORE_RESTORE, spared=restored.resolve())
        _end_branch(data_dir)


def delete_backup(backup: Backup) -> None:
    with _one_at_a_time, disk_errors():
        backup.path.unlink(missing_ok=True)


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
    """Save the games and the settings in one file, with no trace of anything that was erased."""
    with _one_at_a_time, disk_errors():
        if target.resolve().parent in (data_dir.resolve(), (data_dir / files.BACKUPS).resolve()):
            raise StorageError(StorageErrorKind.OWN_FOLDER)
        with files.replacing(target) as draft:
            _copy(data_dir, draft)
            with closing(sqlite3.connect(draft)) as copy:
                carried_settings.write(copy, data_dir)
                copy.execute("VACUUM")


def check_restorable(path: Path) -> None:
    """Raise if a backup cannot be restored, but never as damage to the saved games."""
    try:
        version = version_of(path)
        check_whole(path)
    except StorageError as error:
        with suppress(OSError):  # one in an unreadable folder is unusable, not missing
            if not files.exists(path):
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
            if not files.exists(backup.path):
                raise StorageError(StorageErrorKind.BACKUP_MISSING)
            draft = stack.enter_context(files.replacing(data_dir / files.DATABASE))
            shutil.copyfile(backup.path, draft)
        _end_branch(data_dir)
        _set_aside(data_dir)


def _set_aside(data_dir: Path) -> None:
    aside = data_dir / f"damaged-{files.stamp()}"
    # The journal goes first: left behind, it would be played into the next database.
    for path in [*data_dir.glob(files.DATABASE + "-*"), *data_dir.glob(files.DATABASE)]:
        aside.mkdir(exist_ok=True)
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


def _add_to_index(data_dir: Path, name: str, kind: BackupKind, draft: Path) -> None:
    index, own = BackupIndex.load(data_dir), _own_backups(data_dir)
    previous = next((each for each in own if index.branch_of(each.path) == index.live_branch), None)
    if previous is None or not _follows(draft, previous):
        index.live_branch = name
    index.branches = {name: index.live_branch} | {each.path.name: index.branch_of(each.path) for each in own}
    index.names = list(index.branches)
    if kind is BackupKind.AUTOMATIC:
        index.automatic_at = time.monotonic()
    index.save(data_dir)


def _follows(copy: Path, previous: Backup) -> bool:
    """Say whether a copy goes on from a backup. It does not if someone has swapped the database's file."""
    may_lack_rounds = previous.kind is BackupKind.BEFORE_DELETING
    return same_identity(copy, previous.path) and (may_lack_rounds or holds_last_round(copy, previous.path))


def _end_branch(data_dir: Path) -> None:
    replace(BackupIndex.load(data_dir), live_branch="").save(data_dir)


def _prune(data_dir: Path, spared: Path | None) -> None:
    index, own = BackupIndex.load(data_dir), _own_backups(data_dir)

    def is_superseded(old: Backup) -> bool:
        branch = index.branch_of(old.path)
        later = [each for each in own[: own.index(old)] if index.branch_of(each.path) == branch]
        return own[0] in later or any(map(is_good, later))  # the newest has just been checked

    _remove([old.path for old in _surplus(own) if old.path.resolve() != spared and is_superseded(old)])


def _surplus(newest_first: list[Backup]) -> list[Backup]:
    """Return the backups beyond the bounds, but neither the player's own nor the newest of each kind."""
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
    """Remove the backups that quitting or a kill cut short, with their journals."""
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
