"""Where things are in the data folder, and how a file is put there safely."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from pathlib import Path

import platformdirs

DATABASE = "blackjack.sqlite3"
SETTINGS = "settings.json"
BACKUPS = "backups"
BACKUP_INDEX = "backups.json"
CACHE = "cache"
LOG = "blackjack.log"
LOCK = "blackjack.lock"


def user_data_dir() -> Path:
    return platformdirs.user_data_path("blackjack-qt", appauthor=False)


def exists(path: Path) -> bool:
    """Say whether a path exists, and raise OSError if the system cannot tell.

    From Python 3.14, `Path.exists()` takes whatever is in an unreadable folder to be missing.
    """
    try:
        path.stat()
    except (FileNotFoundError, NotADirectoryError):
        return False
    return True


def stamp() -> str:
    """Return the time for a file name, in UTC so that files sort by age wherever the tablet travels."""
    return datetime.now(UTC).strftime("%Y%m%dT%H%M%S.%fZ")


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Give a draft to write, and put it in place only once it is whole and on the disk."""
    draft = path.with_name(path.name + ".part")
    try:
        draft.unlink(missing_ok=True)
        yield draft
        with draft.open("rb+") as written:
            os.fsync(written.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
