"""A worker thread. Jobs run on it in order, and their results come back on the UI thread by signal."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass
from queue import SimpleQueue
from threading import Thread
from typing import TypeVar

from PySide6.QtCore import QObject, Qt, Signal, Slot

from blackjack_qt.storage.connection import close_database
from blackjack_qt.viewmodels.wording.problems import Problem

Value = TypeVar("Value")
OnProblem = Callable[[Problem], None]


@dataclass(frozen=True)
class Reply:
    era: int
    deliver: Callable[[], object]


class Worker(QObject):
    """The thread is a daemon, not a QThread: closing the window must never wait for a blocked job."""

    failed = Signal(object)
    """A `Problem` in a job that gave no handler of its own."""
    _replied = Signal(object)

    def __init__(self, name: str, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._era = 0
        self._jobs: SimpleQueue[Callable[[], None] | None] = SimpleQueue()
        self._replied.connect(self._deliver, Qt.ConnectionType.QueuedConnection)
        self._thread = Thread(target=self._work, name=name, daemon=True)
        self._thread.start()

    def run(
        self,
        job: Callable[[], Value],
        done: Callable[[Value], object] = lambda _value: None,
        failed: OnProblem | None = None,
    ) -> None:
        self.stream(lambda: [job()], done, failed)

    def stream(
        self,
        job: Callable[[], Iterable[Value]],
        each: Callable[[Value], object],
        failed: OnProblem | None = None,
    ) -> None:
        """Hand over each value as soon as the job yields it."""
        era = self._era

        def reply(handler: Callable[..., object], value: object) -> None:
            with suppress(RuntimeError):  # the program has closed, and this object with it
                self._replied.emit(Reply(era, lambda: handler(value)))

        def attempt() -> None:
            try:
                for value in job():
                    reply(each, value)
            except Exception as error:
                reply((failed or self.failed.emit) if isinstance(error, Problem) else _raise, error)

        self._jobs.put(attempt)

    def forget(self) -> None:
        """Drop the replies to every job given so far. The jobs themselves still run."""
        self._era += 1

    def stop(self) -> None:
        """Once the jobs already given are done."""
        self.forget()
        self._jobs.put(None)

    def has_stopped(self, patience_seconds: float = 0) -> bool:
        self._thread.join(patience_seconds)
        return not self._thread.is_alive()

    def _work(self) -> None:
        for job in iter(self._jobs.get, None):
            job()
        close_database()

    @Slot(object)
    def _deliver(self, reply: Reply) -> None:
        if reply.era == self._era:
            reply.deliver()


def _raise(bug: Exception) -> None:
    """On the UI thread, a bug reaches the same exception hook as any other."""
    raise bug
