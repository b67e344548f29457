"""One window for each data folder: a second launch calls the first forward and leaves."""

import os
import sys
import time
import zlib
from contextlib import suppress
from pathlib import Path
from typing import Self

from PySide6.QtCore import QLockFile, QObject, Signal, Slot
from PySide6.QtNetwork import QLocalServer, QLocalSocket

from blackjack_qt.storage import files

CALL_ATTEMPTS = 30
CALL_PAUSE_MS = 100


class SingleInstance(QObject):
    """Holds the data folder's lock, and listens for a second launch."""

    called = Signal()

    def __init__(self, data_dir: Path) -> None:
        super().__init__()
        self._data_dir = data_dir
        self._lock = QLockFile(str(data_dir / files.LOCK))
        self._lock.setStaleLockTime(0)  # stale only when its process has gone, however old it is
        self._server: QLocalServer | None = None
        self.is_first = True

    def __enter__(self) -> Self:
        """A folder that cannot be written is no second launch; opening the database will report it."""
        with suppress(OSError):
            self._data_dir.mkdir(parents=True, exist_ok=True)
        self.is_first = self._take_lock() or self._lock.error() != QLockFile.LockError.LockFailedError
        return self

    def __exit__(self, *_: object) -> None:
        if self._server:
            self._server.close()
        self._lock.unlock()

    @Slot()
    def listen(self) -> None:

        QLocalServer.removeServer(self._name())  # left behind by a kill
        self._server = QLocalServer(self)
        self._server.setSocketOptions(QLocalServer.SocketOption.UserAccessOption)
        self._server.newConnection.connect(self._answer)
        self._server.listen(self._name())

    def call_first(self) -> None:
        """It may be starting, and not listening yet."""

        _let_others_come_forward()
        socket = QLocalSocket()
        for _ in range(CALL_ATTEMPTS):
            socket.connectToServer(self._name())
            if socket.waitForConnected(CALL_PAUSE_MS):
                return
            time.sleep(CALL_PAUSE_MS / 1000)

    def _take_lock(self) -> bool:
        # A power cut can leave the file empty, and Qt would respect that for ever.
        # The removal fails while a live process holds the file.
        return self._lock.tryLock(0) or (self._lock.removeStaleLockFile() and self._lock.tryLock(0))

    def _name(self) -> str:
        folder = os.fsencode(os.path.normcase(self._data_dir.resolve()))
        return f"blackjack-qt-{zlib.crc32(folder):08x}"

    @Slot()
    def _answer(self) -> None:
        if self._server:
            self._server.nextPendingConnection().deleteLater()
        self.called.emit()


def _let_others_come_forward() -> None:
    """Windows lets a window take the foreground only if the process just launched allows it."""
    if sys.platform == "win32":
        import ctypes

        any_process = -1
        ctypes.windll.user32.AllowSetForegroundWindow(any_process)
