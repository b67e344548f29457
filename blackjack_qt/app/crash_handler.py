"""Handles unexpected errors and Ctrl-C."""

import logging
import signal
import socket
import sys
import threading
from contextlib import ExitStack
from logging.handlers import RotatingFileHandler
from pathlib import Path
from types import TracebackType
from typing import Self

from PySide6.QtCore import QObject, QSocketNotifier, Qt, Signal, Slot

from blackjack_qt import __version__
from blackjack_qt.storage import files
from blackjack_qt.wording.errors import ExpectedError

LOG_BYTES = 500_000
OLD_LOGS_KEPT = 2

log = logging.getLogger(__name__)


class CrashHandler(QObject):
    """Sends every warning and uncaught exception to the log in the data folder, and lets Ctrl-C through."""

    crashed = Signal()
    interrupted = Signal()
    _caught = Signal()

    def __init__(self, data_dir: Path) -> None:
        super().__init__()
        self._path = data_dir / files.LOG
        self._reporting = False
        self._installed = ExitStack()
        # Queued, so that the code that failed has unwound before anything is shown.
        self._caught.connect(self._report, Qt.ConnectionType.QueuedConnection)

    def __enter__(self) -> Self:
        self._install_log()
        self._install_hooks()
        self._install_interrupt()
        return self

    def __exit__(self, _kind: object, error: BaseException | None, _trace: object) -> None:
        if isinstance(error, Exception) and not isinstance(error, ExpectedError):
            _log(error)  # before the event loop: there is no window to say it in
        self._installed.close()

    def _install_log(self) -> None:
        handler = RotatingFileHandler(self._path, "a", LOG_BYTES, OLD_LOGS_KEPT, "utf-8", delay=True)
        handler.setFormatter(logging.Formatter("%(asctime)s %(threadName)s %(message)s"))
        logging.root.addHandler(handler)
        self._installed.callback(handler.close)
        self._installed.callback(logging.root.removeHandler, handler)

    def _install_hooks(self) -> None:
        self._installed.callback(setattr, sys, "excepthook", sys.excepthook)
        self._installed.callback(setattr, threading, "excepthook", threading.excepthook)
        sys.excepthook = self._on_error
        threading.excepthook = lambda failure: _log(failure.exc_value)

    def _install_interrupt(self) -> None:
        """Python handles a signal only while it runs, so the signal must wake Qt's event loop."""
        self._wakeup, writer = map(self._installed.enter_context, socket.socketpair())
        writer.setblocking(False)
        self._installed.callback(signal.set_wakeup_fd, signal.set_wakeup_fd(writer.fileno()))
        self._installed.callback(signal.signal, signal.SIGINT, signal.signal(signal.SIGINT, lambda *_: None))
        notifier = QSocketNotifier(self._wakeup.fileno(), QSocketNotifier.Type.Read, self)
        notifier.activated.connect(self._read_signal)
        self._installed.callback(notifier.setEnabled, False)

    def _on_error(self, kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
        _log(error)
        if sys.stderr:
            sys.__excepthook__(kind, error, trace)
        if not self._reporting:  # an error in showing the message must not ask for it again
            self._caught.emit()

    @Slot()
    def _read_signal(self) -> None:
        if self._wakeup.recv(1)[0] == signal.SIGINT:
            self.interrupted.emit()

    @Slot()
    def _report(self) -> None:
        self._reporting = True
        self.crashed.emit()
        self._reporting = False


def _log(error: BaseException | None) -> None:
    log.error("Unexpected error in version %s", __version__, exc_info=error)
