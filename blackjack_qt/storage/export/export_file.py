"""The file that an export goes to: which ones it must never replace, and writing it whole or not at all."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from fnmatch import fnmatch
from pathlib import Path
from typing import TextIO

from blackjack_qt.storage import files

ENCODING = "utf-8-sig"  # Excel reads UTF-8 only after a byte order mark
SQLITE_HEADER = b"SQLite format 3\0"
GAME_FILES = (
    "*.sqlite3*",
    "*settings*.json*",
    f"{files.LOG}*",
    f"{files.LOCK}*",
    f"{files.BACKUP_INDEX}*",
    files.BACKUPS,
)
"""These patterns match the game's files, with their journals, drafts and older copies."""
DESCRIPTOR_FOLDERS = (Path("/dev"), Path("/dev/fd"), Path("/proc/self/fd"))


def is_protected(path: Path, data_dir: Path) -> bool:
    """Say whether a path is an SQLite database, or one of the game's own files in any data folder."""
    target = Path(os.path.realpath(path))
    if any(fnmatch(target.name.lower(), pattern) for pattern in GAME_FILES):
        known = (data_dir.resolve(), files.user_data_dir().resolve())
        if any(folder in known or files.exists(folder / files.DATABASE) for folder in target.parents[:2]):
            return True
    if not (files.exists(target) and target.is_file()):
        return False
    with target.open("rb") as existing:
        return existing.read(len(SQLITE_HEADER)) == SQLITE_HEADER


def is_stream(path: Path) -> bool:
    """Say whether a path is a device (Windows' NUL and CON too), a pipe or an open descriptor."""
    return path.parent in DESCRIPTOR_FOLDERS or (files.exists(path) and not path.is_file())


@contextmanager
def create(path: Path) -> Iterator[TextIO]:
    """Write a file, which replaces an earlier one only once it is whole."""
    with _destination(path) as destination, destination.open("w", encoding=ENCODING, newline="") as output:
        yield output


def write_bytes(path: Path, content: bytes) -> None:
    """Write a file, which replaces an earlier one only once it is whole."""
    with _destination(path) as destination:
        destination.write_bytes(content)


@contextmanager
def _destination(path: Path) -> Iterator[Path]:
    target = Path(os.path.realpath(path))
    if is_stream(path) or not os.access(target.parent, os.W_OK):  # no draft can be put beside it
        yield path
        return
    if files.exists(target):
        target.open("ab").close()  # renaming would replace even a read-only file
    with files.replacing(target) as draft:
        if files.exists(target):
            draft.touch()
            shutil.copymode(target, draft)
        yield draft
