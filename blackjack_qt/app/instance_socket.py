"""How a second launch calls the first window forward."""

import os
import sys
import time
import zlib
from pathlib import Path

from PySide6.QtCore import QObject, Signal, Slot
from PySide6.QtNetwork import QLocalServer, QLocalSocket

CALL_ATTEMPTS = 30
CALL_PAUSE_MS = 100


class InstanceSocket(QObject):
    """A local socket named after the data folder."""

    called = Signal()

    def __init__(self, data_dir: Path) -> None:
        super().__init__()
        folder = os.fsencode(os.path.normcase(data_dir.resolve()))
        self._name = f"blackjack-qt-{zlib.crc32(folder):08x}"
        self._server = QLocalServer(self)

    def close(self) -> None:
        self._server.close()

    def listen(self) -> None:
        QLocalServer.removeServer(self._name)  # left behind by a kill
        self._server.setSocketOptions(QLocalServer.SocketOption.UserAccessOption)
        self._server.newConnection.connect(self._answer)
        self._server.listen(self._name)

    def call_first(self) -> None:
        """Ask the running game to come forward, and keep trying while it may still be starting."""
        _let_others_come_forward()
        socket = QLocalSocket()
        for _ in range(CALL_ATTEMPTS):
            socket.connectToServer(self._name)
            if socket.waitForConnected(CALL_PAUSE_MS):
                return
            time.sleep(CALL_PAUSE_MS / 1000)

    @Slot()
    def _answer(self) -> None:
        self._server.nextPendingConnection().deleteLater()
        self.called.emit()


def _let_others_come_forward() -> None:
    """Windows lets a window take the foreground only if the process just launched allows it."""
    if sys.platform == "win32":
        import ctypes

        any_process = -1
        ctypes.windll.user32.AllowSetForegroundWindow(any_process)
