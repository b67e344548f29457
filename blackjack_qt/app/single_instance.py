"""One window for each data folder: a second launch calls the first forward and leaves."""

from contextlib import suppress
from pathlib import Path
from typing import Self

from PySide6.QtCore import QLockFile

from blackjack_qt.storage import files


class SingleInstance:
    """Holds the data folder's lock."""

    def __init__(self, data_dir: Path) -> None:
        self._data_dir = data_dir
        self._lock = QLockFile(str(data_dir / files.LOCK))
        self._lock.setStaleLockTime(0)  # stale only when its process has gone, however old it is
        self.is_first = True

    def __enter__(self) -> Self:
        """Try to take the lock. A folder that cannot be written is left for the database to report."""
        with suppress(OSError):
            self._data_dir.mkdir(parents=True, exist_ok=True)
        self.is_first = self._take_lock() or self._lock.error() != QLockFile.LockError.LockFailedError
        return self

    def __exit__(self, *_: object) -> None:
        self._lock.unlock()

    def _take_lock(self) -> bool:
        # A power cut can leave the file empty, and Qt would respect that for ever.
        # The removal fails while a live process holds the file.
        return self._lock.tryLock(0) or (self._lock.removeStaleLockFile() and self._lock.tryLock(0))
