"""Looking at a database file without changing it."""

import sqlite3
from contextlib import closing
from pathlib import Path

from blackjack_qt.storage import files
from blackjack_qt.storage.errors import StorageError, StorageErrorKind, disk_errors

APPLICATION_ID = 0x424A5154  # "BJQT"


def read_only(path: Path) -> sqlite3.Connection:
    # SQLite refuses a host name in a URI, so that of a Windows share goes in the path.
    address = path.absolute().as_uri().removeprefix("file://")
    return sqlite3.connect(
        f"file://{address if address.startswith('/') else '//' + address}?mode=ro", uri=True
    )


def version_of(path: Path) -> int:
    """Return the schema version, or 0 for a file that is missing or was never filled."""
    with disk_errors():
        if not files.exists(path):
            return 0
    with disk_errors(), closing(read_only(path)) as connection:
        (version,) = connection.execute("PRAGMA user_version").fetchone()
        (application,) = connection.execute("PRAGMA application_id").fetchone()
        (tables,) = connection.execute("SELECT count(*) FROM sqlite_master").fetchone()
    if tables and not version:
        raise StorageError(StorageErrorKind.DAMAGED, "no schema version")
    if (version or application) and application != APPLICATION_ID:
        raise StorageError(StorageErrorKind.DAMAGED, "another program's database")
    return int(version)


def check_whole(path: Path) -> None:
    """Read every page, and raise if any is damaged."""
    with disk_errors(), closing(read_only(path)) as connection:
        (verdict,) = connection.execute("PRAGMA quick_check(1)").fetchone()
    if verdict != "ok":
        raise StorageError(StorageErrorKind.DAMAGED, verdict)
