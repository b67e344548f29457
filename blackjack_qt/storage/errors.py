"""What can go wrong with the disk, kept apart from bugs."""

import errno
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from enum import Enum, auto

import peewee


class StorageErrorKind(Enum):
    FULL = auto()
    READ_ONLY = auto()
    LOCKED = auto()
    DAMAGED = auto()
    NEWER = auto()
    DISK = auto()
    BACKUP_MISSING = auto()
    BACKUP_UNUSABLE = auto()
    OWN_FOLDER = auto()


class StorageError(Exception):
    """A failure of the disk or the database file, as opposed to a bug."""

    def __init__(self, kind: StorageErrorKind, detail: str = "") -> None:
        super().__init__(kind.name, detail)
        self.kind = kind
        self.detail = detail


SQLITE_ERROR_KINDS = {
    sqlite3.SQLITE_FULL: StorageErrorKind.FULL,
    sqlite3.SQLITE_READONLY: StorageErrorKind.READ_ONLY,
    sqlite3.SQLITE_CANTOPEN: StorageErrorKind.READ_ONLY,
    sqlite3.SQLITE_PERM: StorageErrorKind.READ_ONLY,
    sqlite3.SQLITE_BUSY: StorageErrorKind.LOCKED,
    sqlite3.SQLITE_LOCKED: StorageErrorKind.LOCKED,
    sqlite3.SQLITE_PROTOCOL: StorageErrorKind.LOCKED,
    sqlite3.SQLITE_CORRUPT: StorageErrorKind.DAMAGED,
    sqlite3.SQLITE_NOTADB: StorageErrorKind.DAMAGED,
    sqlite3.SQLITE_IOERR: StorageErrorKind.DISK,
}
SYSTEM_ERROR_KINDS = {
    errno.ENOSPC: StorageErrorKind.FULL,
    errno.EDQUOT: StorageErrorKind.FULL,
    errno.EACCES: StorageErrorKind.READ_ONLY,
    errno.EPERM: StorageErrorKind.READ_ONLY,
    errno.EROFS: StorageErrorKind.READ_ONLY,
}
PRIMARY_CODE = 0xFF
NOT_TEXT = "Could not decode to UTF-8"  # raised by Python's driver, so it has no code


@contextmanager
def disk_errors() -> Iterator[None]:
    """Turn a failure of the disk into a StorageError, and let a bug through as it is."""
    try:
        yield
    except OSError as error:
        kind = SYSTEM_ERROR_KINDS.get(error.errno or 0, StorageErrorKind.DISK)
        raise StorageError(kind, error.strerror or str(error)) from error
    except (sqlite3.Error, peewee.PeeweeException) as error:
        # peewee wraps SQLite's error, and a failed rollback may wrap that in turn.
        for cause in _causes(error):
            if known := SQLITE_ERROR_KINDS.get(getattr(cause, "sqlite_errorcode", 0) & PRIMARY_CODE):
                raise StorageError(known, str(cause)) from error
        if str(error).startswith(NOT_TEXT):
            raise StorageError(StorageErrorKind.DAMAGED, NOT_TEXT) from error
        raise


@contextmanager
def stored_values() -> Iterator[None]:
    """Report a stored value that makes no sense as damage, which SQLite itself does not notice."""
    try:
        yield
    except ValueError as error:
        raise StorageError(StorageErrorKind.DAMAGED, str(error)) from error


def _causes(error: BaseException | None) -> Iterator[BaseException]:
    while error is not None:
        yield error
        error = error.__context__
