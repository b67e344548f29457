"""Work off the UI thread. Jobs run in order on a worker, and their results come back on the UI thread."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from queue import SimpleQueue
from threading import Event, Thread
from typing import Any, TypeVar

from PySide6.QtCore import QObject, Qt, Signal, Slot

from blackjack_qt.storage.connection import close_database
from blackjack_qt.wording.errors import ExpectedError

Value = TypeVar("Value")
OnError = Callable[[ExpectedError], object]


class Job(QObject):
    """The handle of one piece of work."""

    finished = Signal()
    """This is always emitted, and last: after success, failure or cancelling."""
    _yielded = Signal(object)
    _raised = Signal(object)
    _ended = Signal()

    def __init__(
        self,
        work: Callable[[], Iterable[Any]],
        each: Callable[[Any], object],
        failed: OnError,
        parent: QObject,
    ) -> None:
        super().__init__(parent)
        self._work, self._each, self._failed = work, each, failed
        self._cancelled = Event()
        self._is_wanted = True
        self._yielded.connect(self._deliver, Qt.ConnectionType.QueuedConnection)
        self._raised.connect(self._report, Qt.ConnectionType.QueuedConnection)
        self._ended.connect(self._finish, Qt.ConnectionType.QueuedConnection)

    def cancel(self) -> None:
        """Drop the job if it is waiting, or stop a stream at its next value. No handler is called."""
        self._cancelled.set()
        self.discard_result()

    def discard_result(self) -> None:
        """Let the work run, as a save must, but call no handler."""
        self._is_wanted = False

    def execute(self) -> None:
        """Do the work. The worker calls this on its own thread."""
        with suppress(RuntimeError):  # the program has closed, and this object with it
            try:
                self._emit_values()
            except Exception as error:
                self._raised.emit(error)
            self._ended.emit()

    def _emit_values(self) -> None:
        if self._cancelled.is_set():
            return
        for value in self._work():
            if self._cancelled.is_set():
                return
            self._yielded.emit(value)

    @Slot(object)
    def _deliver(self, value: object) -> None:
        if self._is_wanted:
            self._each(value)

    @Slot(object)
    def _report(self, error: Exception) -> None:
        if not isinstance(error, ExpectedError):
            raise error  # on the UI thread, a bug reaches the same exception hook as any other
        if self._is_wanted:
            self._failed(error)

    @Slot()
    def _finish(self) -> None:
        self.finished.emit()
        self.deleteLater()


class Worker(QObject):
    """A thread with a queue of jobs. It is a daemon, not a QThread, so that closing never waits for one."""

    failed = Signal(object)
    """This carries the `ExpectedError` of a job that has no handler of its own."""

    def __init__(self, name: str, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._queue: SimpleQueue[Job | None] = SimpleQueue()
        self._thread = Thread(target=self._work, name=name, daemon=True)

    def start(self) -> None:
        """Start the thread. Jobs submitted earlier wait for this."""
        if self._thread.ident is None:
            self._thread.start()

    def run(
        self,
        work: Callable[[], Value],
        done: Callable[[Value], object] = lambda _value: None,
        failed: OnError | None = None,
    ) -> Job:
        return self.stream(lambda: [work()], done, failed)

    def stream(
        self,
        work: Callable[[], Iterable[Value]],
        each: Callable[[Value], object],
        failed: OnError | None = None,
    ) -> Job:
        """Hand over each value as soon as the work yields it."""
        job = Job(work, each, failed or self.failed.emit, self)
        self._queue.put(job)
        return job

    def discard_results(self) -> None:
        for job in self.findChildren(Job):
            job.discard_result()

    def stop(self) -> None:
        """Let the thread end once the jobs already submitted are done."""
        self.discard_results()
        self._queue.put(None)
        self.start()

    def has_stopped(self, patience_seconds: float = 0) -> bool:
        self._thread.join(patience_seconds)
        return not self._thread.is_alive()

    def _work(self) -> None:
        for job in iter(self._queue.get, None):
            job.execute()
        close_database()


class LatestJob(QObject):
    """Runs jobs of which only the newest matters: starting one cancels the one before."""

    running_changed = Signal()

    def __init__(self, worker: Worker, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._worker = worker
        self._job: Job | None = None

    @property
    def is_running(self) -> bool:
        return self._job is not None

    def start(
        self, work: Callable[[], Value], done: Callable[[Value], object], failed: OnError | None = None
    ) -> Job:
        return self.stream(lambda: [work()], done, failed)

    def stream(
        self,
        work: Callable[[], Iterable[Value]],
        each: Callable[[Value], object],
        failed: OnError | None = None,
    ) -> Job:
        if self._job:
            self._job.cancel()
        job = self._worker.stream(work, each, failed)
        job.finished.connect(self._forget_finished)
        self._set_job(job)
        return job

    @Slot()
    def cancel(self) -> None:
        if self._job:
            self._job.cancel()
            self._set_job(None)

    @Slot()
    def _forget_finished(self) -> None:
        if self.sender() is self._job:
            self._set_job(None)

    def _set_job(self, job: Job | None) -> None:
        was_running, self._job = self.is_running, job
        if was_running != self.is_running:
            self.running_changed.emit()
