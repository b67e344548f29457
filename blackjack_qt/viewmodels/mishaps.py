"""Unexpected errors: each goes to a rotating log in the data folder, and raises a signal."""

import logging
import sys
import threading
from contextlib import suppress
from pathlib import Path
from types import TracebackType
from typing import Self

from PySide6.QtCore import QObject, Qt, Signal, Slot

from blackjack_qt import __version__
from blackjack_qt.storage import files
from blackjack_qt.viewmodels.wording.problems import Problem

LOG_BYTES = 500_000
OLD_LOGS_KEPT = 2


class Mishaps(QObject):
    happened = Signal()
    _caught = Signal()

    def __init__(self, data_dir: Path) -> None:
        super().__init__()
        self._path = data_dir / files.LOG
        self._reporting = False
        # Queued, so that the code that failed has unwound before anything is shown.
        self._caught.connect(self._report, Qt.ConnectionType.QueuedConnection)

    def __enter__(self) -> Self:
        self._hooks = sys.excepthook, threading.excepthook
        sys.excepthook, threading.excepthook = self._on_error, self._on_thread_error
        return self

    def __exit__(self, _kind: object, error: BaseException | None, _trace: object) -> None:
        if isinstance(error, Exception) and not isinstance(error, Problem):
            self._log(error)  # before the event loop: there is no window to say it in
        sys.excepthook, threading.excepthook = self._hooks

    def _on_error(self, kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
        self._log(error)
        if sys.stderr:
            sys.__excepthook__(kind, error, trace)
        if not self._reporting:  # an error in showing the message must not ask for it again
            self._caught.emit()

    def _on_thread_error(self, failure: threading.ExceptHookArgs) -> None:
        self._log(failure.exc_value)

    def _log(self, error: BaseException | None) -> None:
        from logging.handlers import RotatingFileHandler

        with suppress(OSError):
            handler = RotatingFileHandler(self._path, "a", LOG_BYTES, OLD_LOGS_KEPT, "utf-8")
            handler.setFormatter(logging.Formatter("%(asctime)s %(threadName)s %(message)s"))
            log = logging.Logger(__name__)
            log.addHandler(handler)
            log.error("Unexpected error in version %s", __version__, exc_info=error)
            handler.close()

    @Slot()
    def _report(self) -> None:
        self._reporting = True
        self.happened.emit()
        self._reporting = False
