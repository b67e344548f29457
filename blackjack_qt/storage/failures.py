"""What can go wrong with the disk, kept apart from bugs."""

import errno
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from enum import Enum, auto

import peewee


class Trouble(Enum):
    FULL = auto()
    READ_ONLY = auto()
    LOCKED = auto()
    DAMAGED = auto()
    NEWER = auto()
    DISK = auto()


class StorageError(Exception):
    def __init__(self, trouble: Trouble, detail: str = "") -> None:
        super().__init__(trouble.name, detail)
        self.trouble = trouble
        self.detail = detail


SQLITE_TROUBLES = {
    sqlite3.SQLITE_FULL: Trouble.FULL,
    sqlite3.SQLITE_READONLY: Trouble.READ_ONLY,
    sqlite3.SQLITE_CANTOPEN: Trouble.READ_ONLY,
    sqlite3.SQLITE_PERM: Trouble.READ_ONLY,
    sqlite3.SQLITE_BUSY: Trouble.LOCKED,
    sqlite3.SQLITE_LOCKED: Trouble.LOCKED,
    sqlite3.SQLITE_PROTOCOL: Trouble.LOCKED,
    sqlite3.SQLITE_CORRUPT: Trouble.DAMAGED,
    sqlite3.SQLITE_NOTADB: Trouble.DAMAGED,
    sqlite3.SQLITE_IOERR: Trouble.DISK,
}
SYSTEM_TROUBLES = {
    errno.ENOSPC: Trouble.FULL,
    errno.EDQUOT: Trouble.FULL,
    errno.EACCES: Trouble.READ_ONLY,
    errno.EPERM: Trouble.READ_ONLY,
    errno.EROFS: Trouble.READ_ONLY,
}
PRIMARY_CODE = 0xFF
NOT_TEXT = "Could not decode to UTF-8"  # raised by Python's driver, so it has no code


@contextmanager
def disk_errors() -> Iterator[None]:
    """Turn a failure of the disk into a StorageError, and let a bug through as it is."""
    try:
        yield
    except OSError as error:
        trouble = SYSTEM_TROUBLES.get(error.errno or 0, Trouble.DISK)
        raise StorageError(trouble, error.strerror or str(error)) from error
    except (sqlite3.Error, peewee.PeeweeException) as error:
        # peewee wraps SQLite's error, and a failed rollback may wrap that in turn.
        for cause in _causes(error):
            if known := SQLITE_TROUBLES.get(getattr(cause, "sqlite_errorcode", 0) & PRIMARY_CODE):
                raise StorageError(known, str(cause)) from error
        if str(error).startswith(NOT_TEXT):
            raise StorageError(Trouble.DAMAGED, NOT_TEXT) from error
        raise


@contextmanager
def stored_values() -> Iterator[None]:
    """SQLite does not notice damage inside a value; it shows when the value makes no sense."""
    try:
        yield
    except ValueError as error:
        raise StorageError(Trouble.DAMAGED, str(error)) from error


def _causes(error: BaseException | None) -> Iterator[BaseException]:
    while error is not None:
        yield error
        error = error.__context__
